// Keys go where the player means, whatever has the focus and whatever the layout.
import { readFileSync } from "node:fs";

import { expect, test } from "./support/game.js";

const REPLAY = readFileSync("www/demo.fourfall", "utf8").trim();

test("after a queue is typed or a hold chosen, the keys play", async ({ game, page }) => {
  await game.open("#/board");
  const queue = page.getByRole("textbox", { name: "Queue" });
  await queue.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("izo");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  expect((await game.state()).board).toEqual(["..IIII...."]);

  await page.getByRole("combobox", { name: "Hold" }).focus();
  await page.getByRole("combobox", { name: "Hold" }).selectOption("T");
  await page.keyboard.press("ArrowUp");
  expect(await game.state()).toMatchObject({ hold: "T", active: { piece: "Z", facing: "east" } });
});

test("Enter in the pattern finds the odds", async ({ game, page }) => {
  await game.open("#/board/v115@9gB8EeF8DeG8CeF8DeC8JeAgH");
  await page.getByText("Perfect-clear odds").click();
  await page.getByRole("textbox", { name: "Pattern" }).fill("I,*p4");
  await page.keyboard.press("Enter");
  await expect(page.getByText("711/840")).toBeVisible();
});

test("after a click on the timeline, the arrows step by pieces", async ({ game, page }) => {
  await game.open(`#/replay/${REPLAY}`);
  await game.button("Pause").click();
  await page.getByRole("slider", { name: "Timeline" }).click();
  const { pieces } = await game.state();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  expect((await game.state()).pieces).toBe(pieces + 2);
});

for (const route of ["#/board", "#/play/zen"]) {
  test(`Ctrl+Z undoes at ${route} on any layout, and with Ctrl bound to a turn`, async ({ game, page }) => {
    await game.open("#/settings", { countdown: 0 });
    await game.button("Add a key or button for Rotate left").click();
    await page.keyboard.press("ControlLeft");
    await page.goto(game.url + route);
    await expect(page.locator("canvas[data-stage=main]")).toBeVisible();
    for (const [code, key] of [["KeyZ", "я"], ["KeyZ", "ζ"], ["KeyW", "z"]]) {
      await page.keyboard.press("Space");
      expect((await game.state()).board).not.toEqual([]);
      await page.keyboard.down("ControlLeft");
      await page.locator("body").dispatchEvent("keydown", { code, key, ctrlKey: true });
      await page.keyboard.up("ControlLeft");
      expect((await game.state()).board).toEqual([]);
    }
  });
}
