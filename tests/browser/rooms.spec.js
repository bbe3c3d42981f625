// Rooms that meet through real Nostr relays, on loopback.
import AxeBuilder from "@axe-core/playwright";

import { findCutOff } from "./support/cut-off.js";
import { expect } from "./support/game.js";
import { codeOn, sharedLink, start, tradeGarbage } from "./support/online.js";
import { startRelay } from "./support/relay.js";
import { test } from "./support/rooms.js";

test.describe.configure({ timeout: 240_000 });

test("a link or a code leads into the room, one relay is enough, and the relays learn nothing", async ({ member, relays }) => {
  const [kim, lee, max] = [await member("Kim"), await member("kim"), await member("")];
  relays[0].stop();
  const link = await kim.createRoom();
  expect(link).toBe(kim.page.url());
  await expect(kim.page.getByRole("img", { name: /QR code/ })).toBeVisible();
  const code = await kim.page.locator(".short strong").textContent();
  await lee.page.goto(link);
  await lee.lists("Kim", "kim (2)");
  await max.page.goto(`${max.url}#/online`);
  await max.page.getByLabel(/code or link/).fill(` ${code.toLowerCase().replaceAll("-", " ")}`);
  await max.page.keyboard.press("Enter");
  await kim.lists("Kim", "kim (2)", "Player 3");
  await lee.page.getByLabel("Your name").fill("<img src=x>");
  await max.lists("Kim", "<img src=x>", "Player 3");

  const heard = relays[1].heard.join();
  const contents = relays[1].heard.map((text) => atob(JSON.parse(text)[1].content ?? "")).join();
  expect(contents.length).toBeGreaterThan(1000);
  for (const secret of [code, "Hello", '"Code"']) expect(contents).not.toContain(secret);
  expect(heard).not.toContain(code);
});

test("nothing is contacted before the player agrees, and the answer is remembered", async ({ member, relays, config }) => {
  config.relays = [relays[0].url.replace("127.0.0.1", "localhost")];
  config.iceServers = [{ urls: "stun:127.0.0.2:9" }];
  const kim = await member("Kim");
  await kim.page.addInitScript(() => {
    window.used = [];
    for (const name of ["WebSocket", "RTCPeerConnection"]) {
      window[name] = new Proxy(window[name], { construct: (real, given) => (window.used.push(JSON.stringify(given)), new real(...given)) });
    }
  });
  const used = () => kim.page.evaluate(() => window.used.join());
  await kim.page.goto(`${kim.url}#/invite`);
  await codeOn(kim);
  await kim.page.goto(`${kim.url}#/online`);
  await kim.button("Quick match").click();
  await kim.button("Create room").click();
  await expect(kim.button("Connect")).toHaveAccessibleDescription(/other players.*learn your IP address.*localhost.*127\.0\.0\.2/s);
  await kim.says(/needs the servers above/);
  expect(await used()).toBe('[{"iceServers":[]}]');

  await kim.button("Connect").click();
  await expect.poll(() => relays[0].clients.size).toBe(1);
  await kim.page.reload();
  await kim.lists("Kim");
  await expect(kim.button("Connect")).toBeHidden();

  await kim.page.getByText("Servers", { exact: true }).click();
  await kim.button(/Stop using/).click();
  await expect(kim.button("Connect")).toBeVisible();
  await expect.poll(() => relays[0].clients.size).toBe(0);
});

test("three play the host's match with a bot, a latecomer watches, and all hold one replay", async ({ room, member }) => {
  const [kim, lee] = await room("Kim", "Lee");
  await lee.page.setViewportSize({ width: 1366, height: 768 });
  await kim.page.getByLabel("Rules").selectOption("League");
  await kim.page.getByLabel(/Handicap of Lee/).selectOption("+3 rows");
  await kim.button("Add a bot").click();
  await expect(lee.place("Lee")).toContainText("+3 rows");
  await lee.button("Ready").click();
  await expect(kim.place("Lee")).toContainText("Ready");
  await lee.button("Not ready").click();
  await expect(kim.place("Lee")).not.toContainText("Ready");
  await start([kim, lee]);
  expect((await lee.state()).board.filter((row) => row.includes("X"))).toHaveLength(3);
  await expect(lee.page.locator("dl.unseen")).toContainText("Surge");

  await kim.button("Aim at Pip").click();
  await expect(lee.page.locator(".seat", { hasText: /^\s*Kim/ })).toContainText("→ Pip", { useInnerText: true });
  await kim.page.keyboard.press("Digit3");
  await expect(lee.page.locator(".seat", { hasText: /^\s*Kim/ })).toContainText("→ Lee", { useInnerText: true });

  const max = await member("Max");
  await max.page.goto(kim.page.url());
  await max.shows("watching");
  await kim.topOut();
  await kim.says("You are out");
  await lee.topOut();
  for (const side of [kim, lee, max]) await expect(side.dialog).toContainText("Pip wins");
  const links = await Promise.all([kim, lee, max].map(sharedLink));
  expect(new Set(links).size).toBe(1);

  await lee.button("Good game!").click();
  await max.says("Lee: Good game!");
  await max.button("Room").click();
  await expect(max.page.getByRole("table", { name: "Scores" }).getByRole("row").nth(1)).toHaveText(/Pip\s*1\s*1\s*1/);
  await max.button("Ready").click();
  for (const side of [kim, lee]) await side.button("Rematch").click();
  await max.shows("playing");
});

test("the room holds through a replay, a review, a reload, its relays' loss and its host's leaving", async ({ room, relays }) => {
  const [kim, lee, max] = await room("Kim", "Lee", "Max");
  await max.page.getByLabel("Only watch").check();
  await start([kim, lee]);
  await tradeGarbage([kim, lee]);
  await kim.lose();
  await max.button("Room").click();
  for (const [button, screen] of [["Watch", "replay"], ["Review", "review"]]) {
    await lee.button(button).click();
    await lee.shows(screen);
    await expect(max.place("Lee")).toContainText("Away");
    await lee.page.goBack();
    await expect(lee.dialog).toContainText("Lee wins");
  }

  for (const relay of relays) relay.stop();
  await max.says(/No relay can be reached/);
  relays[1] = await startRelay({ port: relays[1].port });
  await lee.page.reload();
  await expect(lee.page.getByRole("row", { name: /^Lee 1 1/ })).toBeVisible({ timeout: 60_000 });

  await kim.page.close();
  await max.lists("Lee", "Max");
  await expect(max.place("Max")).toContainText("Host");
  await max.page.getByLabel("Only watch").uncheck();
  await start([lee, max]);
});

test("the host removes someone and locks the room", async ({ room, member }) => {
  const [kim, lee, max] = await room("Kim", "Lee", "Max");
  await kim.button("Remove Lee").click();
  await lee.says("The host has removed you");
  await lee.page.reload();
  await lee.says("The host has removed you");
  await kim.page.getByLabel("Lock the room").check();
  const stranger = await member("Noor");
  await stranger.page.goto(kim.page.url());
  await stranger.says("The host has locked this room");
  await max.page.reload();
  await max.lists("Kim", "Max");
});

test("leaving is a loss: the leaver is warned first, and told after", async ({ room }) => {
  const [kim, lee] = await room("Kim", "Lee");
  const link = kim.page.url();
  await start([kim, lee]);
  const warnings = [];
  lee.page.on("dialog", (dialog) => (warnings.push(dialog.type()), dialog.accept()));
  await lee.page.reload();
  await expect(kim.dialog).toContainText(/Kim wins.*Lee left/s);
  await lee.says(/You left an online match/);
  expect(warnings).toEqual(["beforeunload"]);

  await lee.button("Ready").click();
  await kim.button("Rematch").click();
  await kim.shows("playing");
  await kim.page.evaluate(() => history.back());
  await expect(kim.dialog).toContainText("Leaving counts as a loss");
  expect(kim.page.url()).toBe(link);
  await kim.button("Leave the match").click();
  await kim.says(/You left an online match/);
  await expect(lee.dialog).toContainText(/Lee wins.*Kim left/s);

  for (const side of [kim, lee]) {
    await side.goTo("#/records", "records");
    await expect(side.button(/^Versus 0 – 1/)).toContainText("Lost");
    await expect(side.button(/^Versus 1 – 0/)).toContainText("Won");
  }
});

test("quick match pairs two who wait, and calls one back from the bot", async ({ member }) => {
  const [kim, lee] = [await member("Kim"), await member("Lee")];
  for (const side of [kim, lee]) await side.page.goto(`${side.url}#/online`);
  await kim.button("Quick match").click();
  await kim.button("Play the bot meanwhile").click();
  await kim.shows("playing");
  await lee.button("Quick match").click();
  for (const side of [kim, lee]) await expect(side.page.locator(".member")).toHaveCount(2);
  expect(kim.page.url()).toBe(lee.page.url());
  await start([kim, lee]);
});

for (const [width, height, isMobile, language, theme] of [
  [360, 640, true, "en", "dark"],
  [844, 390, true, "en", "light"],
  [1366, 768, false, "zh-Hans", "contrast"],
  [2560, 1440, false, "en", "dark"],
]) {
  test(`at ${width}x${height} a full room fits, and axe finds no violation`, async ({ member, config }) => {
    config.iceServers = [{ urls: "stun:127.0.0.2:9" }];
    const options = { viewport: { width, height }, hasTouch: isMobile, isMobile, values: { language, theme } };
    const [host, guest] = [await member("W".repeat(24), options), await member("Lee")];
    const look = async (screen, name) => {
      await host.shows(screen);
      await host.page.evaluate(() => document.getElementById("screen").getAnimations({ subtree: true }).forEach((animation) => animation.finish()));
      if (process.env.FIT_SHOTS) await host.page.screenshot({ path: `${process.env.FIT_SHOTS}/${width}-room-${name}.png` });
      expect.soft(await host.page.evaluate(findCutOff), name).toEqual([]);
      if (screen === "playing") return;
      const { violations } = await new AxeBuilder({ page: host.page }).setLegacyMode().analyze();
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`), name).toEqual([]);
    };
    await host.page.goto(`${host.url}#/online`);
    await host.page.locator("[data-do=connect]").waitFor();
    await look("lobby", "entrance");
    await host.does("connect");
    await host.does("room");
    await host.page.locator(".qr").waitFor();
    await guest.page.goto(host.page.url());
    await expect(host.page.locator(".member")).toHaveCount(2);
    for (let bots = 0; bots < 6; bots++) await host.does("bot");
    await guest.button("Ready").click();
    await expect(host.page.locator(".member[data-ready=true]")).toHaveCount(1);
    await look("lobby", "lobby");
    await host.does("ready");
    await host.shows("playing");
    await look("playing", "playing");
    for (const side of [host, guest]) await side.topOut();
    await host.does("share");
    await look("result", "result");
    await host.does("lobby");
    await host.page.locator(".evening").scrollIntoViewIfNeeded();
    await look("lobby", "scores");
  });
}
