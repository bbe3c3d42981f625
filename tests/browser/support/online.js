import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { expect } from "./game.js";
import { tidyActions } from "./player.js";

/** Starts a real matchbox_server on loopback. */
export async function startMatchbox() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const server = spawn("matchbox_server", [`127.0.0.1:${port}`], { stdio: "ignore" });
  await once(server, "spawn");
  const isUp = () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(() => socket.destroy(), () => false);
  };
  while (!(await isUp())) await setTimeout(50);
  return { url: `ws://127.0.0.1:${port}`, stop: () => server.kill() };
}

export const codeOn = ({ page }) => page.getByRole("textbox", { name: "Link or code to send" }).inputValue();

export async function meetByInvite(host, guest) {
  await host.open("#/invite");
  await guest.page.goto(await codeOn(host));
  await host.page.getByLabel(/Paste it here/).fill(await codeOn(guest));
}

export async function start(games) {
  for (const game of games) await game.button("Ready").click();
  for (const game of games) await game.shows("playing");
}

/** Plays tidily, a few pieces a second, until each board has been sent garbage. */
export async function tradeGarbage(games) {
  const threatened = new Set();
  while (threatened.size < 2) {
    for (const game of games) {
      const state = await game.state();
      expect(state.status).toBe("playing");
      if (state.incoming > 0 || state.board.join().includes("X")) threatened.add(game);
      await game.page.evaluate((keys) => keys.forEach((key) => tetris.input(key)), tidyActions(state));
    }
    await setTimeout(60);
  }
}

export async function sharedLink(game) {
  await game.button("Share").click();
  return game.page.getByRole("textbox", { name: "Link to this replay" }).inputValue();
}
