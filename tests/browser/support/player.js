// A greedy player that sees only `state()`.

const WIDTH = 10;

function mess(board, cells) {
  const rows = board.toReversed().map((row) => [...row].map((cell) => cell !== "."));
  const fits = (dy) => cells.every(([x, y]) => y - dy >= 0 && !rows[y - dy]?.[x]);
  let fall = 0;
  while (fits(fall + 1)) fall++;
  while (rows.length < 24) rows.push(Array(WIDTH).fill(false));
  for (const [x, y] of cells) rows[y - fall][x] = true;
  const left = rows.filter((row) => !row.every(Boolean));
  let total = cells.reduce((sum, [, y]) => sum + y - fall, 0);
  left.forEach((row, y) => {
    for (let x = 0; x <= WIDTH; x++) {
      const [before, solid, after] = [x - 1, x, x + 1].map((column) => row[column] ?? true);
      if (solid !== before) total += 4;
      if (!solid) total += left[y + 1]?.[x] ? 50 : 3 * (before && after);
    }
  });
  return total;
}

/** The actions that place the piece in play tidily, while it is still in the open. */
export function tidyActions({ board, active }) {
  const [left, bottom] = [Math.min(...active.cells.map(([x]) => x)), active.cells[0][1]];
  const [cx, cy] = { I: [left + 1.5, bottom - 0.5], O: [left + 0.5, bottom + 0.5] }[active.piece] ?? [left + 1, bottom];
  let [cells, best] = [active.cells, { mess: Infinity }];
  for (const turn of [[], ["cw"], ["flip"], ["ccw"]]) {
    for (let dx = -WIDTH; dx < WIDTH; dx++) {
      const moved = cells.map(([x, y]) => [x + dx, y]);
      if (moved.some(([x]) => x < 0 || x >= WIDTH)) continue;
      const actions = [...turn, ...Array(Math.abs(dx)).fill(dx < 0 ? "left" : "right"), "hardDrop"];
      const option = { mess: mess(board, moved), actions };
      if (option.mess < best.mess) best = option;
    }
    cells = cells.map(([x, y]) => [cx + y - cy, cy - x + cx]);
  }
  return best.actions;
}

export const KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  cw: "ArrowUp",
  ccw: "KeyZ",
  flip: "KeyA",
  hardDrop: "Space",
};

/** Plays with real key events until the game ends or `pieces` are down. */
export async function playTidily(page, pieces = Infinity, act = (action) => page.keyboard.press(KEYS[action])) {
  for (;;) {
    const state = await page.evaluate(() => tetris.state());
    if (state.status !== "playing" || state.pieces >= pieces) return state;
    for (const action of tidyActions(state)) await act(action);
  }
}

/** The same through `tetris.input`, a whole piece at a time. */
export async function playQuickly(page) {
  let state = await page.evaluate(() => tetris.state());
  while (state.status === "playing") {
    state = await page.evaluate((keys) => (keys.forEach((key) => tetris.input(key)), tetris.state()), tidyActions(state));
  }
}
