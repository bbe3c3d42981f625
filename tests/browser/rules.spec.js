// The rule sets and the modes, with real keys and fingers.
import { expect, test } from "./support/game.js";

const FRAME_MS = 1000 / 60;

/** The pixels down the middle of the board, where a piece enters. */
const middleOfBoard = (page) =>
  page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(canvas.width / 2 + 5, 0, 1, canvas.height).data.join());

test.beforeEach(({ game }) => game.holdClock());

test("Classic is chosen from Home, auto-shifts as the console does, and is remembered", async ({ game, page }) => {
  await game.open("", { countdown: 0 });
  await game.button("More: Classic · Master").click();
  await game.button("Level 18").click();
  await game.shows("playing");
  const column = await game.left();
  await page.keyboard.down("ArrowLeft");
  await game.pass(16 * FRAME_MS);
  expect(await game.left()).toBe(column - 1);
  await game.pass(FRAME_MS);
  expect(await game.left()).toBe(column - 2);
  await page.keyboard.press("Space");
  await game.pass(FRAME_MS);
  expect(await game.state()).toMatchObject({ level: 18, pieces: 0, ghost: null });
  await expect(page.locator("dl.unseen")).toContainText(/Quad rate.*Drought.*Burn.*Transition/);
  await expect(page.locator(".hints")).not.toContainText(/Hard drop|Hold|Half turn/);

  await game.goTo("#/", "home");
  await game.button(/^Classic · Level 18/).click();
  expect((await game.state()).level).toBe(18);
});

test("each of Classic's levels paints the same pieces in its own colours", async ({ game, page }) => {
  const palettes = new Set();
  await game.open("", { countdown: 0 });
  for (const level of [8, 9, 18, 19, 8]) {
    await game.goTo(`#/play/classic?level=${level}&seed=1`, "playing");
    await game.pass(100);
    expect((await game.state()).level).toBe(level);
    palettes.add(await middleOfBoard(page));
  }
  expect(palettes.size).toBe(4);
});

test("Master turns a piece as it enters, and its result has the grade", async ({ game, page }) => {
  await game.open("#/play/master?level=500&seed=1");
  await page.keyboard.down("KeyZ");
  await game.pass(3100);
  expect(await game.state()).toMatchObject({ grade: "9", active: { facing: "east" } });
  await game.pass(100_000);
  await expect(page.locator(".headline")).toHaveText("Grade9");
});

test("a League match against the bot sends garbage by League's rules", async ({ game, page }) => {
  await game.open("#/versus", { countdown: 0, botLevel: 10 });
  await page.getByText("More: rules").click();
  await page.getByLabel("Rules").selectOption("League");
  await game.button("Play the bot").click();
  await expect(page).toHaveURL(/rules=league/);
  await expect(page.locator("dl.unseen")).toContainText(/Back-to-back.*Surge/);
  await expect.poll(() => game.pass(200).then(() => game.state()).then(({ incoming }) => incoming), { intervals: [0], timeout: 100_000 }).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("Classic has buttons only for what it allows", async ({ game, page }) => {
    await game.play("classic");
    const controls = page.locator(".touch-buttons button:visible");
    expect(await controls.evaluateAll((all) => all.map(({ dataset }) => dataset.control))).toEqual(["softDrop", "left", "right", "ccw", "cw"]);
    const column = await game.left();
    await game.button("Move left").tap();
    await game.pass(FRAME_MS);
    expect(await game.left()).toBe(column - 1);
  });
});
