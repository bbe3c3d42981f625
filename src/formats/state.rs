//! The plain object that `state()` returns. The package's TypeScript types are made from these.

use serde::Serialize;

use super::board_rows;
use crate::engine::{Ending, Game};
use crate::rules::{Clear, Facing, Piece, Placement, Point, Spin};

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
enum Status {
    Playing,
    Paused,
    Finished,
    Lost,
}

/// A game as callers see it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct State {
    status: Status,
    /// Why the game is over, if it is.
    ending: Option<Ending>,
    time_ms: u32,
    score: u64,
    level: u32,
    lines: u32,
    /// Lines to the goal, if it is in lines. In Dig, only garbage rows count.
    lines_left: Option<u32>,
    pieces: u32,
    /// Rows from the highest filled one down to the floor.
    board: Vec<String>,
    active: Option<ActivePiece>,
    ghost: Option<Vec<Cell>>,
    hold: Option<Piece>,
    /// The previews' letters, soonest first.
    next: String,
    last_lock: Option<Lock>,
    /// Back-to-back bonuses in a row: 0 at the first difficult clear of a run, and with no run.
    back_to_back_count: u32,
    /// `9` to `1`, `S1` to `S9`, or `GM`. Only a game that is scored as Master is has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    grade: Option<String>,
    /// Garbage rows waiting.
    incoming: u32,
    /// Equal for equal games on every platform.
    checksum: String,
}

/// `[x, y]`, with x from the left and y up from the floor. Lists of cells are sorted by y, then x.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
type Cell = (i32, i32);

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ActivePiece {
    piece: Piece,
    facing: Facing,
    cells: Vec<Cell>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Lock {
    lines: u32,
    spin: Spin,
    /// 0 on the first clear of a run, and when nothing cleared.
    combo: u32,
    /// Whether this clear earned the back-to-back bonus.
    back_to_back: bool,
    perfect: bool,
    /// All the rows of garbage that it made, before any cancelled what was waiting.
    attack: u32,
}

impl State {
    /// The engine has no pause, so the caller says whether the game is paused.
    pub fn of(game: &Game, is_paused: bool) -> Self {
        Self {
            status: match game.ending() {
                Some(ending) if ending.is_loss() => Status::Lost,
                Some(_) => Status::Finished,
                None if is_paused => Status::Paused,
                None => Status::Playing,
            },
            ending: game.ending(),
            time_ms: game.time_ms(),
            score: game.score(),
            level: game.level(),
            lines: game.lines(),
            lines_left: game.lines_left(),
            pieces: game.pieces(),
            board: board_rows(game.board()),
            active: game.falling().map(|falling| ActivePiece::at(falling.placement)),
            ghost: game.ghost().map(cells),
            hold: game.hold(),
            next: game.previews().iter().map(|piece| piece.letter()).collect(),
            last_lock: game.last_lock().map(|lock| Lock::of(lock.clear, game)),
            back_to_back_count: game.back_to_back_count(),
            grade: game.grade().map(|grade| grade.to_string()),
            incoming: game.incoming(),
            checksum: format!("{:016x}", game.checksum()),
        }
    }
}

impl ActivePiece {
    fn at(placement: Placement) -> Self {
        Self { piece: placement.piece, facing: placement.facing, cells: cells(placement) }
    }
}

impl Lock {
    fn of(clear: Clear, game: &Game) -> Self {
        let Clear { lines, spin, combo, back_to_back, perfect } = clear;
        let attack = game.last_attack();
        Self { lines, spin, combo, back_to_back, perfect, attack }
    }
}

fn cells(placement: Placement) -> Vec<Point> {
    placement.cells().to_vec()
}
