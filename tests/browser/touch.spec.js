import { centre, fingers } from "./support/fingers.js";
import { expect, test } from "./support/game.js";
import { playTidily } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const NAMES = { left: "Move left", right: "Move right", cw: "Rotate right", ccw: "Rotate left", flip: "Half turn", hardDrop: "Hard drop" };

test("a game is played to its end with the buttons", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.vibrate = (ms) => (window.buzzed = ms)));
  await game.open("", { countdown: 0, goalLines: 4, speeds: "0" });
  await game.button(/^Custom/).tap();
  await game.button("Play").tap();
  await game.shows("playing");
  const { status } = await playTidily(page, Infinity, (action) => game.button(NAMES[action]).tap());
  expect(status).toBe("finished");
  expect(await page.evaluate(() => window.buzzed)).toBeGreaterThan(0);
  await game.button("Home").tap();
  await game.shows("home");
});

test("two thumbs, a double tap and a long press all act, and nothing zooms or scrolls", async ({ game, page }) => {
  await game.holdClock();
  await game.play();
  const touch = await fingers(game);
  const [left, turn] = [await centre(game.button("Move left"), 1), await centre(game.button("Rotate right"), 2)];
  await touch("touchStart", [left]);
  for (let tap = 0; tap < 2; tap++) {
    await touch("touchStart", [left, turn]);
    await touch("touchEnd", [turn]);
  }
  await game.pass(900);
  await touch("touchEnd");
  expect([await game.left(), (await game.state()).active.facing]).toEqual([0, "south"]);
  expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, ""]);
  const opensMenu = (canvas) => canvas.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }));
  expect(await page.locator("canvas").evaluate(opensMenu)).toBe(false);
});

test("a drag shifts, a tap turns and a flick drops", async ({ game, page }) => {
  await game.holdClock();
  await game.play();
  const touch = await fingers(game);
  const stroke = async (dx, dy) => {
    await touch("touchStart", [{ x: 180, y: 200 }]);
    for (const share of dx || dy ? [0.25, 0.5, 0.75, 1] : []) {
      await touch("touchMove", [{ x: 180 + dx * share, y: 200 + dy * share }]);
    }
    await touch("touchEnd");
  };
  await stroke(-52, 0);
  expect(await game.left()).toBe(1);
  await stroke(0, 0);
  await stroke(0, 160);
  expect((await game.state()).board).toEqual(Array(4).fill("...I......"));
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

for (const [width, height] of [[360, 640], [844, 390]]) {
  for (const leftHanded of [false, true]) {
    test(`at ${width}x${height}, ${leftHanded ? "left" : "right"}-handed, the buttons are under the thumbs`, async ({ game, page }) => {
      await page.setViewportSize({ width, height });
      await game.play("zen", { leftHanded });
      for (const button of await page.locator("[data-control]").all()) {
        await expect(button).toBeInViewport({ ratio: 1 });
        const box = await button.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        expect(box.y).toBeGreaterThan(height / 2);
      }
      expect((await centre(game.button("Move left"))).x > width / 2).toBe(leftHanded);
    });
  }
}

test("the finesse drill is passed by a drag, and by the buttons", async ({ game, page }) => {
  // With no entropy, the drill always sets the same tasks.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(1)));
  await game.holdClock();
  await game.open("#/drill");
  const touch = await fingers(game);
  for (const streak of [1, 2, 3, 4]) {
    for (const name of ["Move left", "Move right", "Hard drop"]) await game.button(name).tap();
    const steps = (await page.locator("[data-slot=advice]").textContent()).split(", then ");
    for (const step of steps.flatMap((step) => Array(Number(step.match(/×(\d)/)?.[1] ?? 1)).fill(step))) {
      const name = step.match(/(Move|Rotate) \w+|Hard drop/)[0];
      if (step.includes("wall") && streak % 2) {
        const [from, to] = name === "Move left" ? [340, 10] : [20, 350];
        await touch("touchStart", [{ x: from, y: 200 }]);
        await touch("touchMove", [{ x: to, y: 200 }]);
      } else {
        await touch("touchStart", [await centre(game.button(name), 1)]);
        if (step.includes("wall")) await game.pass(500);
      }
      await touch("touchEnd");
    }
    await expect(page.getByText("Clean in a row: 1")).toBeVisible();
  }
});

test("the first game asks gestures or buttons, once, and teaches only those", async ({ game, page }) => {
  await game.holdClock();
  await game.open();
  await game.button("Play").tap();
  await game.pass(4000);
  await game.button(/^Gestures/).tap();
  await expect(page.getByText("Drag sideways")).toBeVisible();
  await expect(page.locator("[data-control]")).toHaveCount(0);
  await game.pass(3010);
  await game.shows("playing");
  await game.goTo("#/play/sprint", "countdown");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("with no answer the first game still begins", async ({ game }) => {
  await game.holdClock();
  await game.open("#/play/sprint");
  await game.pass(9010);
  await game.shows("playing");
  await expect(game.button("Hard drop")).toContainText("Hard drop");
});

test("a tap on the hold's box holds, and a higher sensitivity takes a shorter drag", async ({ game, page }) => {
  await game.holdClock();
  await game.play("zen", { touch: "gestures", dragSensitivity: 200 });
  await page.touchscreen.tap(30, 120);
  await expect.poll(async () => (await game.state()).hold).toBe("I");
  const touch = await fingers(game);
  await touch("touchStart", [{ x: 180, y: 300 }]);
  await touch("touchMove", [{ x: 154, y: 300 }]);
  await touch("touchEnd");
  expect(await game.left()).toBe(1);
});

test("a button is moved and resized, and stays so in a game until it is reset", async ({ game, page }) => {
  await game.holdClock();
  await game.open("#/settings", { countdown: 0 });
  await game.button("Move and resize buttons").tap();
  const hold = game.button("Hold");
  const [before, touch] = [await hold.boundingBox(), await fingers(game)];
  await touch("touchStart", [await centre(hold, 1)]);
  await touch("touchMove", [{ x: 250, y: 400, id: 1 }]);
  await touch("touchEnd");
  await page.getByLabel("Size: Hold").fill("150");
  await game.goTo("#/play/zen?seed=0", "playing");
  const moved = await centre(hold);
  expect(Math.hypot(moved.x - 250, moved.y - 400)).toBeLessThan(3);
  expect((await hold.boundingBox()).width).toBeCloseTo(1.5 * before.width, 0);
  await page.touchscreen.tap(250, 400);
  await expect.poll(async () => (await game.state()).hold).toBe("I");
  await game.goTo("#/buttons", "buttons");
  await game.button("Reset").tap();
  expect(await hold.boundingBox()).toEqual(before);
});

test("a button acts as soon as it shows, while the rest of its screen is still being built", async ({ game, page }) => {
  await game.open("", { countdown: 0 });
  await page.evaluate(() => {
    // On a clock this fast, each pass over the document makes one element.
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => now() + (ahead += 5);
    new MutationObserver((_, observer) => {
      const play = document.querySelector("#screen .bar [data-slot=play]");
      if (!play) return;
      observer.disconnect();
      performance.now = now;
      window.screenAtPress = document.documentElement.dataset.screen;
      play.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await game.button(/^Custom/).tap();
  await game.shows("playing");
  expect(await page.evaluate(() => window.screenAtPress)).not.toBe("custom");
});
