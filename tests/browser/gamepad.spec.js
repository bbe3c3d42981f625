import { expect, test } from "./support/game.js";
import { plugIn } from "./support/gamepad.js";
import { playTidily } from "./support/player.js";

test("a gamepad plugged in late picks a mode, plays, pauses and quits", async ({ game, page }) => {
  await game.open("", { countdown: 0 });
  const tap = await plugIn(page);
  await tap(...Array(6).fill("down"));
  await expect(game.button(/^Sprint/)).toBeFocused();
  await tap("a");
  await game.shows("playing");
  expect((await playTidily(page, 15, tap)).lines).toBeGreaterThan(0);
  await tap("start");
  await expect(page.getByRole("dialog")).toContainText("Pad A");
  await tap("down", "down", "a");
  await game.shows("home");
});

test("a gamepad changes settings, binds its own button and goes back", async ({ game, page }) => {
  await game.goTo("#/settings", "settings");
  const tap = await plugIn(page);
  await page.getByLabel("Language").focus();
  await tap("down", "right", "down", "down", "down", "left", "down", "a");
  expect((await game.saved()).values).toEqual({ theme: "light", countdown: 2, hints: false });

  await game.button("Add a key or button for Hold").focus();
  await tap("a", "flip");
  expect((await game.saved()).bindings.hold).toContain("PadY");
  await tap("b");
  await game.shows("home");
});

test("on the practice board, Pause moves a gamepad between the pieces and the controls", async ({ game, page }) => {
  await game.goTo("#/board", "board");
  const tap = await plugIn(page);
  await tap("hardDrop");
  expect((await game.state()).pieces).toBe(1);
  await tap("start", "down", "down", "down", "down");
  await expect(game.button("Clear")).toBeFocused();
  await tap("a");
  expect((await game.state()).board).toEqual([]);
  await expect(page.getByText("Pause moves between the board")).toBeVisible();
});

test("an arcade stick whose directions are a hat among its axes moves the piece", async ({ game, page }) => {
  const tilt = async (hat) => {
    const pad = { index: 0, connected: true, mapping: "", axes: [...Array(9).fill(0), hat], buttons: [] };
    await page.evaluate((pad) => void (navigator.getGamepads = () => [pad]), pad);
    await game.frames();
  };
  const [rest, left, up] = [9 / 7, 5 / 7, -1];
  await game.holdClock();
  await game.play();
  for (const hat of [rest, left, rest, up, rest]) await tilt(hat);
  expect((await game.state()).board).toEqual(["..IIII...."]);
});
