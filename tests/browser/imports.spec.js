// Other games' replays: dropped, picked and pasted; then watched, reviewed and reported on.
import { readFileSync } from "node:fs";

import { expect, test } from "./support/game.js";

test.describe.configure({ timeout: 300_000 });

const LEAGUE = readFileSync("tests/fixtures/imports/league.ttrm", "utf8");

test("a dropped match is watched, reviewed at its lessons, and taken over against the bot", async ({ game, page }) => {
  await game.open("", { countdown: 0 });
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "match.ttrm"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, LEAGUE);
  await game.shows("replay");
  await expect(page.getByRole("heading")).toHaveText("<b>ada</b> wins 2 – 1 · TETR.IO");
  await expect(page.locator("canvas")).toHaveCount(2);

  await page.getByRole("combobox", { name: "Round" }).selectOption("1");
  await game.button("Review").click();
  await expect(page.locator(".moment")).toHaveCount(3);
  await game.finishJudging();
  await expect(page.getByText("Chance of winning")).toBeVisible();
  await page.locator(".moment").nth(1).click();
  const piece = await page.locator(".moment strong").nth(2).textContent();
  await expect(page.locator(".move [data-slot=piece]").first()).toHaveText(piece);
  await expect(page.locator(".diagram")).toHaveCount(2);
  await page.reload();
  await expect(page.locator(".move [data-slot=piece]").first()).toHaveText(piece);

  await game.button("Back").click();
  await game.shows("replay");
  await game.does("next");
  await page.getByRole("slider").fill("1000");
  await game.frames();
  const { board } = await game.state();
  await game.button("Take over").click();
  await game.shows("paused");
  expect((await game.state()).board).toEqual(board);
  await game.does("resume");
  await game.runFor(200);
});

test("several files are picked at once, kept, and reported on after a reload", async ({ game, page }) => {
  await game.open();
  await game.button("Review").click();
  await game.shows("import");
  await game.openFiles({ "a.ttrm": LEAGUE, "b.json": `\ufeff${LEAGUE.replace("2026-08", "2026-09")}`, "c.png": "\x89PNG" });
  await expect(page.getByRole("alert")).toContainText("c.png");
  await expect(page.getByText("Kept in Records: 2")).toBeVisible();
  await game.button("Player report").first().click();
  await expect(page.getByText("Rounds 4 – 2")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Rounds 4 – 2")).toBeVisible();
  await game.finishJudging();
  await expect(page.getByText(/what your plain faults cost/)).toBeVisible();
  await page.getByRole("combobox", { name: "Player" }).selectOption("方块");
  await expect(page.getByText("Rounds 2 – 4")).toBeVisible();
  await page.locator(".game-row").first().click();
  await game.shows("review");
  await expect(page.getByRole("combobox", { name: "Player" })).toHaveValue("1");
});

test("a pasted Jstris link says how to get its text, in the player's language", async ({ game, page }) => {
  await game.open("", { language: "zh-Hans" });
  await game.paste("https://jstris.jezevec10.com/replay/12345");
  await expect(page.getByRole("alert")).toContainText("链接只包含一个编号");
});
