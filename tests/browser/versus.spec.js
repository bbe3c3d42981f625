import { expect, test } from "./support/game.js";
import { plugIn } from "./support/gamepad.js";
import { playTidily } from "./support/player.js";

test("a match against the bot is played to its end, and replays to the same winner", async ({ game, page }) => {
  await game.open("", { countdown: 0 });
  await game.button(/^Versus/).click();
  await game.button(/^Apex/).click();
  await page.getByText("More: rules").click();
  await page.getByRole("spinbutton", { name: "Bot pace" }).fill("400");
  expect(page.workers()).toEqual([]);
  await game.button("Play the bot").click();
  await game.runFor(1);
  await playTidily(page, 6);
  await page.waitForFunction(() => tetris.state().incoming > 0);
  while ((await game.state()).status === "playing") await page.keyboard.press("Space", { delay: 600 });
  const end = await game.state();
  expect(end.board.join()).toContain("X");
  await expect(page.getByRole("dialog")).toContainText("Apex (level 10) wins");

  await game.button("Watch").click();
  await expect(page.getByRole("heading")).toHaveText("Apex (level 10) wins 1 – 0");
  await expect(page.locator("canvas")).toHaveCount(2);
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  expect(await game.state()).toEqual(end);
  await expect.poll(() => page.workers()).toEqual([]);
  await page.goto(`${game.url}#/records`);
  await expect(game.button(/^Versus 0 – 1/)).toContainText("Lost");
});

test("each opponent has a face, and a round against one gives the player a rating", async ({ game, page }) => {
  await game.open("#/versus", { countdown: 0 });
  const faces = page.getByRole("group", { name: "Bot level" }).locator("img");
  await expect(faces).toHaveCount(10);
  for (const face of await faces.all()) await face.evaluate((image) => image.decode());
  await game.button(/^Mole/).click();
  await expect(page.getByText("A digger")).toBeVisible();
  await game.button("Play the bot").click();
  await expect(page).toHaveURL(/level=3/);
  await game.runFor(1);
  await game.lose();
  await expect(page.getByRole("dialog")).toContainText(/Your rating is \d/);
  await page.goto(`${game.url}#/versus`);
  await expect(page.getByText("0 won, 1 lost")).toBeVisible();
});

test("a player meets seven bots, sees every board, and watches the match again", async ({ game, page }) => {
  await game.open("#/versus", { countdown: 0, botLevel: 3 });
  await page.getByText("More: rules").click();
  await page.getByRole("spinbutton", { name: "Bots" }).fill("7");
  await game.button("Play 7 bots").click();
  await expect(page).toHaveURL(/bots=7/);
  await game.runFor(1);
  await expect(page.locator("canvas")).toHaveCount(8);
  for (const board of await page.locator("canvas").all()) await expect(board).toBeInViewport({ ratio: 1 });
  await game.lose();
  await expect(page.getByRole("dialog")).toContainText(/Bot \d wins/);
  await game.button("Watch").click();
  await game.shows("replay");
  await expect(page.locator("canvas")).toHaveCount(8);
});

test("a worker that dies is reported, and another takes its place", async ({ game, page }) => {
  await game.open("#/versus/bot?level=10", { countdown: 0 });
  await game.runFor(1);
  const replaced = page.waitForEvent("worker");
  await page.workers()[0].evaluate(() => setTimeout(close));
  await expect(page.getByText(/The bot stopped/)).toBeVisible();
  await replaced;
  await page.waitForFunction(() => tetris.state().incoming > 0, null, { timeout: 60_000 });
});

test("a worker that cannot load is reported, and the match starts once it can", async ({ game, page, context, problems }) => {
  await context.route(/worker_bg/, (route) => route.abort());
  await game.open("#/versus/bot?level=1", { countdown: 0 });
  await expect(page.getByText(/bot could not be loaded/)).toBeVisible();
  expect((await game.state()).timeMs).toBe(0);
  await context.unrouteAll();
  await game.runFor(100);
  problems.length = 0;
});

test("a keyboard plays against a gamepad", async ({ game, page }) => {
  await game.holdClock();
  await game.open("#/versus/local", { countdown: 0 });
  await game.shows("playing");
  const tap = await plugIn(page);
  await page.keyboard.press("KeyW");
  while ((await game.state()).status === "playing") await tap("hardDrop");
  expect(await game.state()).toMatchObject({ status: "finished", pieces: 1 });
  await expect(page.getByRole("dialog")).toContainText("Player 1 wins");
  await game.button("Rematch").click();
  await game.shows("playing");
});

test("the home screen shows the bot playing, unless motion is reduced", async ({ game, page }) => {
  await game.open();
  const demo = page.getByRole("img", { name: "The bot playing" });
  const pixels = () => demo.evaluate((canvas) => canvas.toDataURL());
  await game.frames();
  await expect.poll(pixels).not.toBe(await pixels());
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(demo).toHaveCount(0);
});
