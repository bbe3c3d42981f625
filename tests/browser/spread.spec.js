// What leaves the game for other places: a link's card, an embedded player, and a result's picture.
import { readFileSync } from "node:fs";

import { findCutOff } from "./support/cut-off.js";
import { expect, test } from "./support/game.js";
import { playQuickly } from "./support/player.js";

const MATCH = readFileSync("tests/fixtures/release-1/match.fourfall", "utf8").trim();

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function finishSprint(game) {
  await game.play("sprint", {}, 7);
  await playQuickly(game.page);
  await game.does("share");
}

/** Pastes the embed code far down another page, and gives its frame. */
async function embed(game, name) {
  const { page } = game;
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  // The clipboard outlives a test, and a puzzle's code comes from a worker some time after the click.
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await game.button("Copy embed code").click();
  await expect.poll(clipboard).toContain("<iframe");
  const code = await clipboard();
  const body = `<!doctype html><link rel="icon" href="data:,"><input autofocus><p style="height: 900px"></p>${code}`;
  await page.route("**/blog", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(new URL("/blog", game.url).href);
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await frame.locator("canvas").first().waitFor();
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "INPUT"]);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await frame.waitForFunction(() => document.querySelector("canvas").width !== 300);
  if (process.env.FIT_SHOTS) await page.locator("iframe").screenshot({ path: `${process.env.FIT_SHOTS}/embed-${name}.png` });
  expect(await frame.evaluate(findCutOff)).toEqual([]);
  await expect(frame.getByRole("button", { name: /Back|Share|Copy/ })).toHaveCount(0);
  return frame;
}

test("a result's embed code plays it in another page, and leads to the whole game", async ({ game }) => {
  await finishSprint(game);
  const frame = await embed(game, "sprint");
  await frame.waitForFunction(() => tetris.state().pieces > 0);
  await expect(frame.getByRole("link", { name: "Open in Fourfall" })).toHaveAttribute("href", /^#\/replay\/FFG/);
});

test("a match is embedded with both boards", async ({ game }) => {
  await game.open(`#/replay/${MATCH}`);
  await game.does("share");
  await expect((await embed(game, "match")).locator("canvas")).toHaveCount(2);
});

test("an embedded puzzle is played where it stands", async ({ game, page }) => {
  await game.open("#/puzzle/000014");
  const frame = await embed(game, "puzzle");
  await frame.locator("canvas").click();
  await page.keyboard.press("Space");
  await frame.waitForFunction(() => tetris.state().pieces === 1);
  await expect(frame.getByRole("link")).toHaveAttribute("href", "#/puzzle/000014");
});

test("a result is saved as a picture of 1200 by 630", async ({ game, page }) => {
  await finishSprint(game);
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Save picture").click()]);
  const png = readFileSync(await download.path());
  if (process.env.FIT_SHOTS) await download.saveAs(`${process.env.FIT_SHOTS}/postcard.png`);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
  // A blank one packs into a few kilobytes.
  expect(png.length).toBeGreaterThan(20_000);
});

test("the page names a preview card that the site has", async ({ game, page }) => {
  await game.open();
  const picture = await page.locator("meta[property='og:image']").getAttribute("content");
  // A build may have put the site's public address before it.
  const file = picture.slice(picture.indexOf("icons/"));
  expect((await page.request.get(game.url + file)).headers()["content-type"]).toBe("image/jpeg");
});
