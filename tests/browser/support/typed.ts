// Compiled, never run: what a TypeScript caller may and may not write.
import { Tetris, type Mode, type Piece } from "../../../pkg/fourfall.js";

const mode: Mode = "dig";
const game = new Tetris({ mode, rules: { goal: { lines: 5 }, gravityMs: [100, 50] } });
const { board, active, hold } = game.state();
export const held: Piece | null = new Tetris({ board, active, hold }).state().hold;

// @ts-expect-error No such mode.
new Tetris({ mode: "chess" });
// @ts-expect-error An option is left out, not null.
new Tetris({ rules: { width: null } });
// @ts-expect-error Not a number.
game.tick("16");
// @ts-expect-error There may be no piece in play.
game.state().active.cells;
