const BUTTONS = { a: 0, b: 1, cw: 0, ccw: 1, flip: 3, start: 9, up: 12, hardDrop: 12, down: 13, left: 14, right: 15 };

/** Plugs in a gamepad, and returns a function that taps its buttons by name. */
export async function plugIn(page) {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { index: 1, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, pad];
  });
  return (...names) =>
    page.evaluate(async (indexes) => {
      for (const index of indexes) {
        for (const value of [1, 0]) {
          navigator.getGamepads()[1].buttons[index] = { pressed: value > 0, value };
          await new Promise(requestAnimationFrame);
        }
      }
    }, names.map((name) => BUTTONS[name]));
}
