import { decoder, encoder, Field } from "tetris-fumen";
import { expect, test } from "./support/game.js";
import { playTidily, tidyActions } from "./support/player.js";

const OPENER = Field.create("XX_____XXX" + "XXX____XXX" + "XXXX___XXX" + "XXX____XXX");

const rows = (field) => field.str({ garbage: false }).replaceAll("_", ".").split("\n").filter(Boolean);

/** The middle of a cell of the practice board, by the proportions of src/view/layout.rs. */
async function cellPoint(page, x, y) {
  const box = await page.getByRole("application").boundingBox();
  const cell = Math.floor(Math.min(box.height / 22.6, box.width / 15.4));
  return [box.x + box.width / 2 + (x - 4.5) * cell, box.y + box.height / 2 + (10.4 - y) * cell];
}

test("a finished game is reviewed, and its worst moment tried again", async ({ game, page }) => {
  await game.play("sprint");
  await playTidily(page, 6);
  await game.lose();
  await game.button("Review").click();
  await expect(game.button(/^Piece \d+ (Mistake|Blunder) \+[\d.]+ s This /)).toHaveCount(3);
  await expect(game.button("Cancel")).toBeHidden();
  await expect(page.getByText(/^\d+\.\d%$/)).toBeVisible();
  await expect(page.locator(".side figcaption")).toHaveText(["Played", /^Better/]);

  await page.getByRole("slider", { name: "Timeline" }).fill("6");
  await game.button("Try again").click();
  await expect(page.getByText("Find a better move")).toBeVisible();
  const start = await game.state();
  await page.keyboard.press("Space");
  await expect(page.getByText(/It covers a hole. Undo to try once more/)).toBeVisible();
  await page.keyboard.press("Control+z");
  expect((await game.state()).board).toEqual(start.board);
  await page.evaluate((keys) => keys.forEach((key) => tetris.input(key)), tidyActions(start));
  await expect(page.getByText(/you found a good move/)).toBeVisible();

  await game.button("Back").click();
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveValue("6");
});

test("a pasted fumen is paged through, and solved to a perfect clear", async ({ game, page }) => {
  const pages = [{ field: OPENER, comment: "<b>开局</b>" }, { comment: "#Q=[](I)TLJO" }];
  await game.open();
  await game.paste(`https://fumen.zui.jp/?${encoder.encode(pages)}`);
  await expect(page.getByText("<b>开局</b>")).toBeVisible();
  await game.button("Next page").click();
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Queue" })).toHaveValue("ITLJO");
  expect((await game.state()).board).toEqual(rows(OPENER));

  await game.button("Perfect clear").click();
  await expect(page.getByText(/solution 1 of \d+, piece 1 of 4/)).toBeVisible();
  for (let step = 0; step < 3; step++) await game.button("Next piece").click();
  await expect(page.getByText(/piece 4 of 4/)).toBeVisible();

  await page.getByText("Perfect-clear odds").click();
  await page.getByRole("textbox", { name: "Pattern" }).fill("I,*p4");
  await game.button("Find the odds").click();
  await expect(page.getByText("711/840")).toBeVisible();
  await game.button("IIJLZ").click();
  await game.button("Perfect clear").click();
  await expect(page.getByText(/No perfect clear/)).toBeVisible();
});

test("the odds' height follows a board that is pasted", async ({ game, page }) => {
  await game.open("#/board");
  await page.getByText("Perfect-clear odds").click();
  await game.paste(encoder.encode([{ field: OPENER }]));
  await expect(page.getByRole("combobox", { name: "Lines" }).locator("option").first()).toHaveText("4");
  await expect(page.getByRole("combobox", { name: "Lines" })).toHaveValue("4");
});

test("a long search shows its progress, and cancelling it stops the worker", async ({ game, page }) => {
  await game.open("#/board");
  await page.getByText("Perfect-clear odds").click();
  await page.getByRole("textbox", { name: "Pattern" }).fill("*p7,*p4");
  await game.button("Find the odds").click();
  await expect(page.getByText(/Tried [\d,]+ of 4,233,600/)).toBeVisible();
  await game.button("Cancel").click();
  await expect.poll(() => page.workers()).toEqual([]);
});

test("a painted position and a played game export as fumens that tetris-fumen reads alike", async ({ game, page }) => {
  await game.open("#/board");
  await page.mouse.move(...(await cellPoint(page, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, 5, 0)));
  await page.mouse.up();
  await page.getByRole("textbox", { name: "Queue" }).fill("tio");
  await game.button("Copy fumen").click();
  const [position] = decoder.decode(await page.getByRole("textbox", { name: /was copied/ }).inputValue());
  expect([rows(position.field), position.comment]).toEqual([["XXXXXX...."], "#Q=[](T)IO"]);

  await game.play("dig", {}, 5);
  const boards = [];
  for (let pieces = 0; pieces <= 30; pieces++) boards.push((await playTidily(page, pieces)).board);
  await page.goto(`${game.url}#/replay/${await page.evaluate(() => tetris.replay())}`);
  await game.button("Copy fumen").click();
  const pages = decoder.decode(await page.getByRole("textbox", { name: /Link to/ }).inputValue());
  expect(pages.map(({ field }) => rows(field))).toEqual(boards);
  for (const page of pages.slice(0, -1)) expect(page.field.canLock(page.operation)).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger plays until a brush is chosen, and then paints", async ({ game, page }) => {
    await game.open("#/board/v115@vhAAgH");
    await page.getByRole("textbox", { name: "Queue" }).fill("T");
    await page.touchscreen.tap(...(await cellPoint(page, 7, 0)));
    expect(await game.state()).toMatchObject({ board: [], active: { facing: "east" } });
    await game.button("Paint S").tap();
    await page.touchscreen.tap(...(await cellPoint(page, 7, 0)));
    expect((await game.state()).board).toEqual([".......S.."]);
  });
});

test("a second fumen pasted into the box takes the first one's place, and of two the player chooses", async ({ game, page, context }) => {
  const [first, second] = ["v115@RhhlEeR4AeglEeR4RpJeAgH", "v115@RhBtIeBtCezhJeAgH"];
  const pasteInBox = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.getByRole("textbox", { name: /^Paste a fumen/ }).press("ControlOrMeta+v");
  };
  await context.grantPermissions(["clipboard-write"]);
  await game.open("#/board");
  await pasteInBox(`${first} and tell me`);
  await pasteInBox(second);
  expect((await game.state()).board).toEqual(["ZZ........", ".ZZ...IIII"]);
  await expect(game.button("Next page")).toHaveCount(0);

  await pasteInBox(`${first}\n${second}`);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await game.paste(`${second} or ${first}`);
  await game.button(/^2. Board/).click();
  expect((await game.state()).board).toEqual(["LL.....SS.", "L.....SSOO"]);
});
