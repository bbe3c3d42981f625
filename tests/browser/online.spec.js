// The released ways to meet: an invite by hand, and a room at a signalling server.
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chrome.js";
import { expect, Game, test as base } from "./support/game.js";
import { codeOn, meetByInvite, sharedLink, start, startMatchbox, tradeGarbage } from "./support/online.js";

const test = base.extend({
  otherBrowser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await chromium.launch(launchOptions);
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  /** A player in a browser of their own. */
  guest: async ({ otherBrowser, site, problems }, use) => {
    const page = await otherBrowser.newPage({ serviceWorkers: "block", viewport: { width: 800, height: 500 } });
    page.on("pageerror", (error) => problems.push(String(error)));
    await use(new Game(page, site.url));
    await page.close();
  },
  matchbox: async ({ context, guest, problems }, use) => {
    const server = await startMatchbox();
    for (const browser of [context, guest.page]) {
      await browser.route("**/config.json", (route) => route.fulfill({ json: { signalling: server.url } }));
    }
    await use(server);
    await Promise.all(context.pages().map((page) => page.close()));
    server.stop();
    // The browser reports each try to reach a server that a test has stopped.
    problems.splice(0, Infinity, ...problems.filter((problem) => !problem.startsWith(`WebSocket connection to '${server.url}`)));
  },
});

test.use({ viewport: { width: 800, height: 500 } });

const places = ({ page }) => page.locator(".member strong");
const dialog = ({ page }) => page.getByRole("dialog");

/** Leaves each connection's data channel and configuration where a test can reach them. */
const exposeChannel = ({ page }) =>
  page.addInitScript(() => {
    const { createDataChannel } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function (...options) {
      window.configuration = this.getConfiguration();
      return (window.channel = createDataChannel.apply(this, options));
    };
  });

test("two browsers meet by invite, trade garbage, agree on the result, and play again", async ({ game, guest }) => {
  await exposeChannel(game);
  await meetByInvite(game, guest);
  await guest.page.getByLabel("Your name").fill("<img src=x>");
  await expect(places(game)).toHaveText(["Player 1", "<img src=x>"]);
  await start([game, guest]);
  await expect(game.page.getByText(/<img src=x> · \d+\sms/)).toBeVisible();
  await tradeGarbage([game, guest]);
  await game.lose();

  for (const side of [game, guest]) await expect(dialog(side)).toContainText("<img src=x> wins");
  expect([(await game.state()).status, (await guest.state()).status]).toEqual(["lost", "finished"]);
  expect(await sharedLink(game)).toBe(await sharedLink(guest));
  expect(await game.page.evaluate(() => window.configuration.iceServers)).toEqual([]);

  await guest.button("Rematch").click();
  await expect(dialog(game)).toContainText("Everyone else is ready");
  await game.button("Rematch").click();
  await guest.shows("playing");
});

test("two browsers meet in a room, a third watches, and the match outlives the server", async ({ game, guest, context, matchbox }) => {
  await game.open("#/room/大厅");
  await game.button("Ready").click();
  await guest.page.goto(await codeOn(game));
  await expect(guest.page.getByText("Everyone else is ready.")).toBeVisible();
  await guest.button("Ready").click();
  for (const side of [game, guest]) await side.shows("playing");

  const third = new Game(await context.newPage(), game.url);
  await third.open("#/room/大厅");
  await third.shows("watching");
  matchbox.stop();
  await tradeGarbage([game, guest]);
  await guest.lose();
  for (const side of [game, guest, third]) await expect(dialog(side)).toContainText("Player 1 wins");
});

test("a player who reloads in a room's lobby is let back in", async ({ game, guest, matchbox }) => {
  for (const side of [game, guest]) await side.open("#/room/a");
  await expect(places(game)).toHaveCount(2);
  await guest.page.reload();
  await expect(places(guest)).toHaveCount(2);
  matchbox.stop();
  await start([game, guest]);
});

test("a match runs with no frames, recovers from a suspended page, and ends when a tab closes", async ({ game, guest }) => {
  await meetByInvite(game, guest);
  await start([game, guest]);
  await guest.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    dispatchEvent(new Event("blur"));
  });
  const before = (await guest.state()).timeMs;
  await expect.poll(async () => (await guest.state()).timeMs).toBeGreaterThan(before + 1000);

  const session = await guest.page.context().newCDPSession(guest.page);
  await session.send("Debugger.enable");
  await session.send("Debugger.pause");
  await expect(game.page.getByText("Waiting for the connection…")).toBeVisible();
  await expect(game.page.getByText("Waiting for Player 2…")).toBeVisible();
  await session.send("Debugger.resume");
  await expect(game.page.getByText(/Player 2 · \d+\sms/)).toBeVisible();
  await expect.poll(async () => (await guest.state()).timeMs).toBeGreaterThan(before + 6000);

  await guest.page.close();
  await expect(dialog(game)).toContainText("Player 2 left");
  expect((await game.state()).status).toBe("finished");
  await game.page.goto(`${game.url}#/records`);
  await expect(game.button(/^Versus 1/)).toContainText("Won");
});

test("a player who reloads in a match finds the forfeit in their own history", async ({ game, guest }) => {
  await meetByInvite(game, guest);
  await start([game, guest]);
  await game.page.keyboard.press("Space");
  await game.page.reload();
  await game.page.goto(`${game.url}#/records`);
  await expect(game.button(/^Versus 0 – 1/)).toContainText("Lost");
});

test("the inviter picks League, and both play and share that match", async ({ game, guest }) => {
  await meetByInvite(game, guest);
  await game.page.getByLabel("Rules").selectOption("League");
  await expect(guest.page.getByLabel("Rules")).toHaveValue("league");
  await start([game, guest]);
  await expect(game.page.locator("dl.unseen")).toContainText("Surge");
  await guest.lose();
  await game.shows("result");
  expect(await sharedLink(game)).toBe(await sharedLink(guest));
});

test("a peer that sends nonsense is dropped, and both are told why", async ({ game, guest }) => {
  await exposeChannel(guest);
  await meetByInvite(game, guest);
  await start([game, guest]);
  await guest.page.evaluate(() => window.channel.send(new Uint8Array(9)));
  for (const side of [game, guest]) {
    await expect(side.page.getByText("A malformed message came from Player 2").first()).toBeVisible();
    await expect(dialog(side)).toContainText("Undecided");
  }
});

test("a peer on the first protocol is told to reload", async ({ game, guest }) => {
  await exposeChannel(guest);
  await meetByInvite(game, guest);
  await expect(places(guest)).toHaveCount(2);
  await guest.page.evaluate(() => window.channel.send("F1AAAgIC"));
  await expect(game.page.getByText(/different version.*reload/)).toBeVisible();
});

test("a reply to a stale invite is named as one, and a fresh invite works", async ({ game, guest }) => {
  await game.open("#/invite");
  const stale = await codeOn(game);
  await guest.page.goto(stale);
  await game.button("Make a fresh invite").click();
  await expect.poll(() => codeOn(game)).not.toBe(stale);
  await game.page.getByLabel(/Paste it here/).fill(await codeOn(guest));
  await expect(game.page.getByText(/answers another invite/)).toBeVisible();

  await guest.page.goto("about:blank");
  await guest.page.goto(await codeOn(game));
  await game.page.getByLabel(/Paste it here/).fill(` "${await codeOn(guest)}" `);
  await expect(game.button("Ready")).toBeVisible();
});

test("with no server named, a room says so, and the lobby says what the internet needs", async ({ game, page }) => {
  await game.open("#/room/a");
  await expect(page.getByText(/has no signalling server/)).toBeVisible();
  await expect(page.getByText(/Play across the internet needs one/)).toBeVisible();
  await expect(game.button("Use a public STUN server")).toHaveAccessibleDescription(/learns your IP address/);
});
