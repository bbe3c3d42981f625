export type Piece = "I" | "O" | "T" | "S" | "Z" | "J" | "L";
export type Facing = "north" | "east" | "south" | "west";
export type Mode = "marathon" | "sprint" | "ultra" | "dig" | "zen" | "versus";

/** `[x, y]`: x from the left, y up from the floor. Lists of cells are sorted by y, then x. */
export type Cell = [x: number, y: number];

export type Action =
  | "left" | "right" | "softDrop" | "hardDrop" | "cw" | "ccw" | "flip" | "hold"
  | "pause" | "restart" | "continue";

/** An action, or a default key by its `KeyboardEvent.code` or `.key`. */
export type Key = Action | (string & {});

export interface ActivePiece {
  piece: Piece;
  facing: Facing;
  cells: Cell[];
}

export interface Rules {
  /** Columns, 4 to 16. Default 10. */
  width?: number;
  /** Visible rows, 8 to 30. Default 20. */
  height?: number;
  /** Default `srs`. */
  rotation?: "srs" | "srs+";
  /** Milliseconds a row, or a list of them by level. At 0 a piece never falls or locks by itself. */
  gravityMs?: number | readonly number[];
  /** What finishes the game. Default: the mode's. */
  goal?: { lines: number } | { timeMs: number } | null;
  /** Default 500. */
  lockDelayMs?: number;
  /** Default 15. */
  lockResets?: number;
  /** 0 to 7. Default 5. */
  previews?: number;
  /** Default true. */
  hold?: boolean;
}

export interface Handling {
  /** From a press to its first repeat, 0 to 333. Default 133. */
  dasMs?: number;
  /** Between repeats, 0 to 83; 0 goes straight to the wall. Default 16. */
  arrMs?: number;
  /** Times gravity, 1 to 40; 0 is instant. Default 20. */
  softDrop?: number;
  /** How long auto-shift waits after each spawn, 0 to 333. Default 0. */
  dcdMs?: number;
  /** How long a hard drop is ignored after a piece locked by itself, 0 to 333. Default 100. */
  dropGuardMs?: number;
}

export interface Options {
  /** Default `marathon`. */
  mode?: Mode;
  /** 0 to 2^32 - 1. Default: random. */
  seed?: number;
  /** 1 to 20. Default 1. */
  level?: number;
  rules?: Rules;
  handling?: Handling;
  /** Rows, top first: `.` or `_` empty, `IOTSZJL` a piece's cell, `X` or `#` garbage. */
  board?: readonly string[];
  hold?: Piece | Lowercase<Piece> | null;
  /** Letters dealt before the first bag. */
  queue?: string;
  /** The piece in play at the start; `queue` follows it. */
  active?: ActivePiece | null;
}

export interface Lock {
  lines: number;
  spin: "none" | "mini" | "full";
  /** 0 on the first clear of a run, and when nothing cleared. */
  combo: number;
  /** Whether this clear earned the back-to-back bonus. */
  backToBack: boolean;
  perfect: boolean;
  /** Rows of garbage that it is worth. */
  attack: number;
}

export interface State {
  status: "playing" | "paused" | "finished" | "lost";
  /** Why the game is over, if it is. */
  ending: "goal" | "won" | "timeLimit" | "blockOut" | "lockOut" | "pushOut" | "forfeit" | null;
  timeMs: number;
  score: number;
  level: number;
  lines: number;
  /** Lines to the goal, if it is in lines. In Dig, only garbage rows count. */
  linesLeft: number | null;
  pieces: number;
  /** Rows from the highest filled one down to the floor. */
  board: string[];
  active: ActivePiece | null;
  ghost: Cell[] | null;
  hold: Piece | null;
  /** The previews' letters, soonest first. */
  next: string;
  lastLock: Lock | null;
  /** Garbage rows waiting. */
  incoming: number;
  /** Equal for equal games on every platform. */
  checksum: string;
}
