// Players in different homes, with a real relay, coturn, and routers that translate addresses.
import { setTimeout } from "node:timers/promises";

import { expect, test as base } from "./support/game.js";
import { hasNamespace, Internet, SERVERS } from "./support/internet.js";
import { codeOn, sharedLink, start, tradeGarbage } from "./support/online.js";
import { startRelay } from "./support/relay.js";
import { newMember } from "./support/rooms.js";
import { serve } from "./support/server.js";

/** A failed connection is given ten seconds, and a silent player eleven. */
const PATIENTLY = { timeout: 45_000 };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  world: async ({}, use, { line }) => {
    const internet = new Internet(line);
    const relay = await startRelay({ host: SERVERS });
    const { stun, turn } = await internet.startTurn();
    const config = { relays: [relay.url], iceServers: [stun] };
    const site = await serve("dist", { config, host: SERVERS });
    const player = async (name, router) => {
      const home = await internet.addHome(router);
      return Object.assign(await newMember(home.browser, site.url, name), { home });
    };
    await use({ player, config, relay, turn });
    await internet.close();
    relay.stop();
    site.close();
  },
});

test.skip(!hasNamespace, "needs the network namespace of scripts/isolate");
test.describe.configure({ timeout: 240_000 });

async function expectSameResult(players, winner) {
  for (const player of players) await expect(player.dialog).toContainText(`${winner} wins`, PATIENTLY);
  const links = await Promise.all(players.map(sharedLink));
  expect(new Set(links).size).toBe(1);
}

test("two homes meet by one link and play, and a cut between them is undecided on both sides", async ({ world }) => {
  const [kim, lee] = [await world.player("Kim"), await world.player("Lee")];
  await lee.page.goto(await kim.createRoom());
  await lee.lists("Kim", "Lee");
  await start([kim, lee]);
  await tradeGarbage([kim, lee]);
  await kim.lose();
  await expectSameResult([kim, lee], "Lee");

  for (const player of [kim, lee]) await player.button("Rematch").click();
  await kim.shows("playing");
  lee.home.block();
  for (const player of [kim, lee]) {
    await expect(player.dialog).toContainText("Undecided", PATIENTLY);
    await expect(player.dialog).not.toContainText("wins");
    expect((await player.state()).status).toBe("finished");
  }

  lee.home.unblock();
  for (const player of [kim, lee]) await player.button("Room").click();
  for (const player of [kim, lee]) await expect(player.page.locator(".member")).toHaveCount(2, PATIENTLY);
});

test("behind a strict router both are told that TURN is needed, and with it they play", async ({ world }) => {
  const [kim, lee] = [await world.player("Kim"), await world.player("Lee", { isStrict: true })];
  await lee.page.goto(await kim.createRoom());
  for (const player of [kim, lee]) await player.says(/a router between you needs TURN/, PATIENTLY);

  await lee.page.getByText("Servers", { exact: true }).click();
  await lee.page.getByLabel("TURN user").fill(world.turn.username);
  await lee.page.getByLabel("TURN password").fill(world.turn.credential);
  await lee.page.getByLabel("Addresses").fill(world.turn.urls);
  await expect(kim.page.locator(".member")).toHaveCount(2, PATIENTLY);
  await start([kim, lee]);
  await lee.lose();
  await expectSameResult([kim, lee], "Kim");
});

test("two who cannot reach each other play through a third", async ({ world }) => {
  const [kim, lee, max] = [await world.player("Kim"), await world.player("Lee"), await world.player("Max")];
  kim.home.block(`ip daddr ${lee.home.address}`);
  const link = await kim.createRoom();
  await max.page.goto(link);
  await max.lists("Kim", "Max");
  await max.page.getByLabel("Only watch").check();
  await lee.page.goto(link);
  await expect(kim.place("Lee")).toContainText("Through another player");
  await start([kim, lee]);
  await max.shows("watching");
  await tradeGarbage([kim, lee]);
  await lee.lose();
  await expectSameResult([kim, lee, max], "Kim");
});

test("a network that blocks the relay, or STUN, is named as the cause on each side", async ({ world }) => {
  const [kim, lee] = [await world.player("Kim"), await world.player("Lee")];
  lee.home.block(`tcp dport ${world.relay.port}`);
  await lee.page.goto(await kim.createRoom());
  await lee.says(/No relay can be reached/, PATIENTLY);
  lee.home.unblock();
  lee.home.block("ip protocol udp");
  await lee.says(/no STUN server answered yours/, { timeout: 90_000 });
  await kim.says(/no STUN server answered the other/, PATIENTLY);
});

test("an invite by hand works between two homes, with a reply that takes most of a minute", async ({ world }) => {
  const [kim, lee] = [await world.player("Kim"), await world.player("Lee")];
  await kim.page.goto(`${kim.url}#/invite`);
  await lee.page.goto(await codeOn(kim));
  const reply = await codeOn(lee);
  // By then the guest's browser would have stopped calling, and its router would have closed.
  await setTimeout(45_000);
  await kim.page.getByLabel(/Paste it here/).fill(reply);
  await lee.lists("Kim", "Lee");
});
