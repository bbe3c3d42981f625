//! A position with a goal. Lessons, openers, mined puzzles and a player's own are all made of these.

use serde::{Deserialize, Serialize};

use super::Drawing;
use crate::bot::{HEIGHT, Move, WIDTH};
use crate::engine::Position;
use crate::formats::notation::parse_row;
use crate::formats::parse_pieces;
use crate::rules::{Cell, Facing, Piece, Placement, Spin};

pub const MOST_PIECES: u32 = 12;
pub const MOST_QUEUED: usize = 14;
pub const MOST_DRAWINGS: usize = 16;
const MOST_INCOMING: u32 = 20;

/// What solves a puzzle. Each number is the least that does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Target {
    /// Any one of these shapes.
    Build(Vec<Drawing>),
    /// Lines in all.
    Lines(u32),
    /// Lines with one piece.
    Clear(u32),
    /// Lines with one full T-spin.
    Spin(u32),
    /// Lines that hold a grey cell.
    Dig(u32),
    Perfect,
    /// Pieces in a row that each clear a line.
    Combo(u32),
    /// Rows of attack in all.
    Attack(u32),
    BackToBack,
    /// No garbage is left waiting, and none has risen.
    Cancel,
    /// Every piece is down, and no limit is broken.
    Place,
    /// The stack and the waiting garbage together fit on the board.
    Survive,
    /// One move that a review grades as good.
    Better(Origin),
}

/// What the bot knew of a game at one of its moves, besides the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    /// The replay of an unplayed game with the same rules, aim and level.
    pub setup: String,
    pub combo: u8,
    pub streak: u8,
    /// The pieces left in the bag after the queue.
    pub bag: Vec<Piece>,
    pub lines_left: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Puzzle {
    pub goal: Target,
    pub position: Position,
    /// The most pieces that may be placed.
    pub pieces: u32,
    /// Rows of garbage that wait.
    pub incoming: u32,
    pub limits: Limits,
    /// One way to do it. Empty if that is left to the search.
    pub solution: Vec<Move>,
}

/// What fails a puzzle at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Limits {
    pub no_hold: bool,
    pub no_holes: bool,
    /// A column that only a piece which clears lines may enter, from 0.
    pub well: Option<u8>,
    /// The most rows that the stack may have, if fewer than the board's.
    pub ceiling: Option<u32>,
    /// No more keys than a placement needs.
    pub finesse: bool,
}

impl Puzzle {
    pub fn new(goal: Target, position: Position, pieces: u32) -> Self {
        Self {
            goal,
            position,
            pieces,
            incoming: 0,
            limits: Limits::default(),
            solution: Vec::new(),
        }
    }

    /// The rows that the stack must stay within.
    pub fn ceiling(&self) -> u32 {
        self.limits.ceiling.unwrap_or(HEIGHT as u32)
    }

    /// Whether it is within the sizes that the search and the board are made for.
    pub fn is_in_bounds(&self) -> bool {
        let Position { board, hold, queue, .. } = &self.position;
        let is_open_row = |row: &Vec<_>| row.len() == WIDTH && row.contains(&None);
        let held = usize::from(hold.is_some() && !self.limits.no_hold);
        let drawings = if let Target::Build(drawings) = &self.goal { drawings.len() } else { 1 };
        board.len() <= HEIGHT as usize
            && board.iter().all(is_open_row)
            && (1..=MOST_QUEUED).contains(&queue.len())
            && (1..=MOST_PIECES.min((queue.len() + held) as u32)).contains(&self.pieces)
            && (1..=MOST_DRAWINGS).contains(&drawings)
            && self.incoming <= MOST_INCOMING
            && self.ceiling() <= HEIGHT as u32
            && self.limits.well.is_none_or(|column| usize::from(column) < WIDTH)
    }
}

pub fn letters(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.letter()).collect()
}

/// A puzzle as JSON has it, where what is usual is left out.
#[derive(Serialize, Deserialize)]
struct Written {
    goal: Target,
    /// Top row first. A shape to build may give the board itself.
    #[serde(default, skip_serializing_if = "is_default")]
    board: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    hold: Option<Piece>,
    queue: String,
    /// The whole queue, if left out.
    pieces: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    incoming: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    limits: Limits,
    #[serde(default, skip_serializing_if = "is_default")]
    solution: Vec<(Piece, Facing, i8, i8, Spin)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl TryFrom<Written> for Puzzle {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let Written { goal, hold, incoming, limits, .. } = written;
        let read_row = |(index, line): (usize, &String)| parse_row(line, index + 1);
        let rows: Result<Vec<_>, _> =
            written.board.iter().enumerate().rev().map(read_row).collect();
        let mut board = rows.map_err(|error| error.to_string())?;
        if let (Target::Build(drawings), true) = (&goal, board.is_empty()) {
            board = drawings.first().map(Drawing::base).unwrap_or_default();
        }
        let queue = parse_pieces("queue", &written.queue).map_err(|error| error.to_string())?;
        let read_move = |(piece, facing, x, y, spin): (_, _, i8, i8, _)| Move {
            placement: Placement { piece, facing, x: x.into(), y: y.into() },
            spin,
        };
        let puzzle = Self {
            goal,
            pieces: written.pieces.unwrap_or(queue.len() as u32),
            position: Position { board, hold, queue, active: None },
            incoming,
            limits,
            solution: written.solution.into_iter().map(read_move).collect(),
        };
        puzzle.is_in_bounds().then_some(puzzle).ok_or_else(|| "it is out of bounds".into())
    }
}

impl From<Puzzle> for Written {
    fn from(Puzzle { goal, position, pieces, incoming, limits, solution }: Puzzle) -> Self {
        let write_row = |row: &Vec<_>| row.iter().copied().map(Cell::letter).collect();
        let write_move = |Move { placement: Placement { piece, facing, x, y }, spin }| {
            (piece, facing, x as i8, y as i8, spin)
        };
        Self {
            goal,
            board: position.board.iter().rev().map(write_row).collect(),
            hold: position.hold,
            queue: letters(&position.queue),
            pieces: Some(pieces),
            incoming,
            limits,
            solution: solution.into_iter().map(write_move).collect(),
        }
    }
}
