import { expect, test } from "./support/game.js";
import { KEYS, playTidily } from "./support/player.js";

test("a Sprint is played from the home screen to its result with real keys", async ({ game, page }) => {
  await game.holdClock();
  await game.open();
  await expect(game.button("Play")).toBeFocused();
  await game.button(/^Sprint/).click();
  await game.shows("countdown");
  await expect(page.getByText("Hard drop")).toBeVisible();
  await page.goto(`${game.url}#/play/sprint?seed=7`);
  await game.frames();
  await game.pass(3900);
  await game.shows("playing");

  const { status, lines, timeMs } = await playTidily(page);
  expect(status).toBe("finished");
  expect(lines).toBeGreaterThanOrEqual(40);
  const time = new Date(timeMs).toISOString().slice(15, 23);
  await expect(page.getByRole("dialog")).toContainText(time);
  await expect(page.locator("[aria-live]").filter({ hasText: "Finished" })).toContainText(time);

  await game.button("Again").click();
  await game.shows("countdown");
  expect((await game.state()).pieces).toBe(0);
});

test("hard drops that outlast the game press no button", async ({ game, page }) => {
  await game.holdClock();
  await game.play("marathon");
  for (let press = 0; press < 40; press++) {
    await page.keyboard.press("Space");
    await game.pass(20);
  }
  await game.shows("result");
  await expect(page.getByRole("dialog")).toContainText(/Block out|Lock out/);
  await expect(game.button("Again")).toBeFocused();
  await game.pass(2000);
  await page.keyboard.press("Enter");
  await game.shows("playing");
});

test("a key shows in the very next frame", async ({ game, page }) => {
  await game.play();
  await game.frames();
  const changed = await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const { width, height } = canvas;
    const top = () => canvas.getContext("2d").getImageData(width / 3, 0, width / 3, height / 4).data.join();
    const before = top();
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowUp" }));
    await new Promise(requestAnimationFrame);
    return top() !== before;
  });
  expect(changed).toBe(true);
});

test("losing focus pauses and lets go of a held key", async ({ game, page }) => {
  await game.play();
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
    dispatchEvent(new Event("blur"));
  });
  await game.shows("paused");
  await game.button("Resume").click();
  await game.runFor(400);
  expect(await game.left()).toBe(4);
});

test("hiding the tab pauses", async ({ game, page }) => {
  await game.play();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect((await game.state()).status).toBe("paused");
});

test("keys go by position, are labelled by layout, and leave shortcuts alone", async ({ game, page }) => {
  await game.play();
  const press = (init) =>
    page.evaluate((key) => {
      const taken = !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...key }));
      dispatchEvent(new KeyboardEvent("keyup", key));
      return [taken, tetris.state().active.facing];
    }, init);
  expect(await press({ code: "KeyZ", key: "W" })).toEqual([true, "west"]);
  expect(await press({ code: "KeyZ", key: "Process", isComposing: true })).toEqual([true, "south"]);
  expect(await press({ code: "KeyR", key: "r", ctrlKey: true })).toEqual([false, "south"]);
  expect(await press({ code: "ArrowUp", key: "ArrowUp", metaKey: true })).toEqual([false, "south"]);
  expect(await press({ code: "F5", key: "F5" })).toEqual([false, "south"]);
  await expect(page.locator("kbd").getByText("W", { exact: true })).toBeVisible();
});

test("quit and Back move between screens", async ({ game, page }) => {
  await game.holdClock();
  await game.open();
  await page.keyboard.press("Enter");
  await game.shows("countdown");
  await page.goBack();
  await game.shows("home");
  await game.button(/^Dig/).click();
  await page.keyboard.press("Escape");
  await game.button("Quit").click();
  await game.shows("home");
});

for (const [width, height, deviceScaleFactor] of [[1366, 768, 1], [1001, 733, 1.25], [360, 640, 3]]) {
  test.describe(`at ${width}x${height} and a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test("the canvas has a pixel for each of the screen's, also after a resize", async ({ game, page }) => {
      const excess = () =>
        page.locator("canvas").evaluate((canvas) => {
          const box = canvas.getBoundingClientRect();
          const errors = ["width", "height"].map((side) => canvas[side] - box[side] * devicePixelRatio);
          return Math.max(...errors.map(Math.abs));
        });
      await game.play();
      await expect.poll(excess).toBeLessThan(1);
      await page.setViewportSize({ width: height, height: width });
      await expect.poll(excess).toBeLessThan(1);
    });
  });
}

test("repainting only what changed leaves the same pixels as painting all", async ({ game, page }) => {
  const differingPixels = () =>
    page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      const piecemeal = pixels();
      document.dispatchEvent(new Event("visibilitychange"));
      await new Promise(requestAnimationFrame);
      const whole = pixels();
      // A nearly clear pixel can have any colour, so each channel counts by how much of it shows.
      const shown = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
      // Curves are smoothed a little differently when they are clipped.
      return whole.filter((_, at) => Math.abs(shown(whole, at) - shown(piecemeal, at)) > 64).length;
    });
  await game.holdClock();
  await game.play("dig");
  for (const pieces of [4, 8, 12]) {
    await playTidily(page, pieces, (action) => page.keyboard.press(KEYS[action]).then(() => game.pass(40)));
    expect(await differingPixels()).toBe(0);
  }

  await page.locator("canvas").evaluate((canvas) => {
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(canvas.width / 2, canvas.height / 2, 2, 2);
  });
  expect(await differingPixels(), "a stale colour on the opaque board is seen").toBeGreaterThan(0);
});

for (const [effects, dips] of [["full", true], ["low", false]]) {
  test(`with ${effects} effects, a drop ${dips ? "nudges the board for a moment" : "leaves the board still"}`, async ({ game, page }) => {
    await game.holdClock();
    await game.play("zen", { effects });
    await game.frames(6);
    const top = async () => (await page.locator("canvas").boundingBox()).y;
    const rest = await top();
    await page.keyboard.press("Space");
    await game.pass(20);
    expect((await top()) > rest).toBe(dips);
    await game.pass(200);
    expect(await top()).toBe(rest);
  });
}

test("a key that comes before a slow page has shown its menu acts on that menu", async ({ game, page }) => {
  await game.play("zen");
  // Every update now seems long, and nothing that it puts off comes by itself.
  await page.evaluate(() => {
    let time = performance.now();
    performance.now = () => (time += 10);
    window.setTimeout = () => 0;
  });
  await page.keyboard.press("Escape");
  expect((await game.state()).status).toBe("paused");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("Enter");
  expect((await game.state()).status).toBe("playing");
});
