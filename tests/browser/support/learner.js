// A player who asks for a hint before each piece, and does what it says.
import { centre, fingers } from "./fingers.js";
import { expect } from "./game.js";

const KEYS = { "Move left": "ArrowLeft", "Move right": "ArrowRight", "Rotate right": "ArrowUp", "Rotate left": "z", "Half turn": "a", "Soft drop": "ArrowDown", "Hard drop": "Space", Hold: "c" };
/** Long enough to reach a wall or the floor. */
const HELD_MS = 2000;

export const byKeys = (game) => async (name, isHeld) => {
  await game.page.keyboard.down(KEYS[name]);
  if (isHeld) await game.pass(HELD_MS);
  await game.page.keyboard.up(KEYS[name]);
};

export async function byButtons(game) {
  const session = await game.page.context().newCDPSession(game.page);
  return async (name, isHeld) => {
    const touchPoints = [await centre(game.page.locator(`[data-control][aria-label="${name}"]`))];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    if (isHeld) await game.frames().then(() => game.pass(HELD_MS));
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

export async function byGestures(game) {
  const touch = await fingers(game);
  return async (name, isHeld) => {
    const { x, y, width, height } = await game.page.locator("canvas").boundingBox();
    // A cell and a half, whether the width or the height sets their size.
    const step = 1.5 * Math.min(width / 15, height / 22);
    const [from, by, restMs] = {
      "Move left": [[0.9, 0.5], [isHeld ? -0.8 * width : -step, 0]],
      "Move right": [[0.1, 0.5], [isHeld ? 0.8 * width : step, 0]],
      "Rotate right": [[0.6, 0.5]],
      "Rotate left": [[0.1, 0.7]],
      "Soft drop": [[0.5, 0.02], [0, isHeld ? 0.96 * height : step], 1500],
      "Hard drop": [[0.5, 0.3], [0, 0.3 * height]],
      Hold: [[0.5, 0.7], [0, -0.3 * height]],
    }[name];
    const start = { x: x + from[0] * width, y: y + from[1] * height };
    await touch("touchStart", [start]);
    if (by) await touch("touchMove", [{ x: start.x + by[0], y: start.y + by[1] }]);
    if (restMs) await game.pass(restMs);
    await touch("touchEnd");
  };
}

export const card = (game) => game.page.locator(".exercise");

/** Plays the try on show to its end. */
export async function followHints(game, press) {
  do {
    await game.button(/^Hint/).dispatchEvent("click");
    await expect(card(game)).toHaveAttribute("data-mood", "hint");
    const [, keys] = (await card(game).locator(".remark").textContent()).match(/Moves: (.*)\.$/);
    for (const key of keys.split(", then ")) {
      const [, name, held, times = 1] = key.match(/^(.*?)(, held to the wall| to the floor)?(?: ×(\d+))?$/);
      for (let count = 0; count < times; count++) await press(name, Boolean(held));
    }
    await expect(card(game)).not.toHaveAttribute("data-mood", "hint");
  } while ((await card(game).getAttribute("data-mood")) === "going");
  await expect(card(game)).toHaveAttribute("data-mood", "solved");
}
