import { readFileSync } from "node:fs";

import { expect, test } from "./support/game.js";

const STORAGE = JSON.parse(readFileSync("tests/fixtures/release-1/storage.json", "utf8"));

/** Fills this browser's storage as the first release left it. */
async function restore({ records, replays, localStorage: local }) {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("fourfall", 1);
  opening.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries({ records, replays })) {
      const store = opening.result.createObjectStore(name);
      for (const [id, text] of Object.entries(entries)) store.put(text, id);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

test("a profile of the first release has its settings, its save and its records", async ({ game, page, problems }) => {
  await page.goto(`${game.url}config.json`);
  await page.evaluate(restore, STORAGE);
  problems.length = 0;
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(game.button(/^Sprint/)).toContainText("Best 0:16.095");
  await game.button(/^Continue Zen/).click();
  await game.button("Resume").click();
  await page.keyboard.press("Space");
  await page.reload();
  await game.shows("paused");
  expect((await game.state()).pieces).toBe(331);

  await page.goto(`${game.url}#/records`);
  await game.button(/^Versus 0 – 2/).click();
  await expect(page.getByRole("heading")).toHaveText("Bot level 8 wins 2 – 0");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a backup of the first release is imported whole", async ({ game, page }) => {
  await game.open();
  await page.locator("#file").setInputFiles("tests/fixtures/release-1/backup.json");
  await expect(page.getByText("New games: 9.")).toBeVisible();
  expect((await game.saved()).values).toMatchObject({ das: 101, theme: "light" });
});
