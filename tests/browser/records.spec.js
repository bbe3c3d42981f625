import { readFileSync } from "node:fs";

import { expect, Game, test } from "./support/game.js";
import { playTidily } from "./support/player.js";
import { storedReplays } from "./support/storage.js";

const BACKUP = JSON.parse(readFileSync("tests/fixtures/backup-v1.json", "utf8"));

test("two tabs keep both their games, and a backup carries them to another browser once", async ({ game, page, context, browser }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  const second = new Game(await context.newPage(), game.url);
  await game.play("marathon", { das: 77 });
  await second.play("marathon");
  await page.evaluate(() => tetris.state().status === "paused" && tetris.input("pause"));
  await Promise.all([game.lose(), second.lose()]);
  await page.waitForFunction(() => window.askedToPersist && localStorage.length === 1);
  await page.goto(`${game.url}#/records`);
  await expect(page.getByText("Games 1 to 2 of 2.")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Export backup").click()]);

  const other = new Game(await browser.newPage({ serviceWorkers: "block" }), game.url);
  await other.open();
  for (const news of [2, 0]) {
    await other.openFile(readFileSync(await download.path()));
    await expect(other.page.getByText(`New games: ${news}.`)).toBeVisible();
  }
  await other.page.reload();
  await expect(other.page.getByText("Games 1 to 2 of 2.")).toBeVisible();
  expect((await other.saved()).values.das).toBe(77);
  await other.button("Watch best").click();
  await other.shows("replay");
  await other.page.close();
});

test("two tabs in the same mode each get their own game back", async ({ game, context }) => {
  const tabs = [game, new Game(await context.newPage(), game.url)];
  for (const [index, tab] of tabs.entries()) {
    await tab.play("sprint");
    await playTidily(tab.page, 3 + index);
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.page.reload();
    await tab.shows("paused");
    expect((await tab.state()).pieces).toBe(3 + index);
  }
});

test("10,000 games are listed a page at a time, with the best among them", async ({ game, page }) => {
  const { replay } = BACKUP.games[1];
  const games = Array.from({ length: 10_000 }, (_, n) => ({
    record: `1 g${n} ${1e12 + n * 1e6} sprint standard goal ${40_000 + Math.abs(n - 7000)} 9000 40 100`,
    replay,
  }));
  await game.open("#/records");
  await game.openFile(JSON.stringify({ ...BACKUP, games }));
  await expect(page.getByText("New games: 10,000.")).toBeVisible({ timeout: 90_000 });
  await page.reload();
  await game.button("Older").click();
  await expect(page.getByText("Games 21 to 40 of 10,000.")).toBeVisible();
  await expect(page.locator(".game-row")).toHaveCount(20);
  await game.button("Back").click();
  await expect(game.button(/^Sprint/)).toContainText("Best 0:40.000");
});

test("records from a newer release are left as they are, and the game still plays", async ({ game, page }) => {
  await page.addInitScript(() => (indexedDB.open("fourfall", 9).onsuccess = ({ target }) => target.result.close()));
  await game.play("marathon");
  await expect(page.getByText(/records could not be read/)).toBeVisible();
  await game.lose();
  await expect(page.getByText(/Could not add the game/)).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "fourfall", version: 9 }]);
});

test("a game is deleted for good, unless that is undone", async ({ game, page }) => {
  await game.open("#/records");
  await game.openFile(JSON.stringify(BACKUP));
  // The paused game is listed first, to be continued.
  await expect(game.button("Delete")).toHaveCount(3);
  for (let count = 0; count < 2; count++) await game.button("Delete").first().click();
  await expect(page.locator(".game-row")).toHaveCount(1);
  await game.button("Undo").click();
  await expect(page.locator(".game-row").first()).toBeFocused();
  await page.locator(".game-row").first().click();
  await game.shows("replay");
  await page.goBack();
  await page.reload();
  await expect(page.getByText("Games 1 to 2 of 2.")).toBeVisible();
});

test("Records says when the browser may clear the games", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await game.play("sprint");
  await game.lose();
  await page.goto(`${game.url}#/records`);
  await expect(page.getByText(/Safari does after seven days/)).toBeVisible();
});

test("with local storage really full, a game outlives reload after reload", async ({ game, page }) => {
  await game.play("sprint");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes(".save.")) delete localStorage[key];
    for (let [key, size] = [0, 1 << 23]; size > 0; size >>= 1) {
      try {
        localStorage[key++] = "x".repeat(size);
      } catch {
        // A smaller one may fit.
      }
    }
  });
  for (const pieces of [2, 4, 6]) {
    await playTidily(page, pieces);
    await page.keyboard.press("Escape");
    const replay = await page.evaluate(() => tetris.replay());
    await expect.poll(async () => Object.values(await storedReplays(page))).toContain(replay);
    await page.reload();
    await game.shows("paused");
    expect((await game.state()).pieces).toBe(pieces);
    await game.button("Resume").click();
  }
});

test.describe("in Berlin", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("each game has the time that the clock showed, in winter and in summer", async ({ game, page }) => {
    const games = [0, 6].map((month) => ({
      record: `1 g${month} ${Date.UTC(2026, month, 15, 12)} sprint standard goal 40000 9000 40 100`,
      replay: BACKUP.games[1].replay,
    }));
    await game.open("#/records");
    await game.openFile(JSON.stringify({ ...BACKUP, games }));
    await expect(page.locator(".game-row [data-slot=date]")).toHaveText(["2026-07-15 14:00", "2026-01-15 13:00"]);
  });
});
