//! The Tetris Bot Protocol: one JSON object a line.

use serde_json::{Value, json};

use super::read_json;
use crate::bot::{HEIGHT, Move, WIDTH};
use crate::rules::{Bag, Board, Cell, Chain, Facing, HIDDEN_ROWS, Piece, Placement, Point, Spin};

pub use crate::compat::tbp::*;

const ROWS: usize = HEIGHT as usize + HIDDEN_ROWS as usize;
const MOST_COMBO: u64 = 1_000_000;

/// A game as the host describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// The locked cells.
    pub board: Board,
    /// The piece in play, then the previews.
    pub queue: Vec<Piece>,
    /// The held piece.
    pub hold: Option<Piece>,
    /// The combo and back-to-back so far.
    pub chain: Chain,
    /// What is left in the bag after the queue.
    pub bag: Bag,
}

/// A message from the host.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the protocol's own messages")]
pub enum HostMessage {
    Rules,
    Start(Box<Start>),
    Suggest,
    Play(Move),
    NewPiece(Piece),
    Stop,
    Quit,
}

impl HostMessage {
    /// Reads a line. What is no message is `Ok(None)`; a known one that is wrong says why.
    pub fn parse(line: &str) -> Result<Option<Self>, &'static str> {
        let message = read_json(line).unwrap_or_default();
        Ok(Some(match message["type"].as_str().unwrap_or_default() {
            "rules" => Self::Rules,
            "start" => Self::Start(Box::new(read_start(&message)?)),
            "suggest" => Self::Suggest,
            "play" => {
                Self::Play(move_from_json(&message["move"]).ok_or("play has no well-formed move")?)
            }
            "new_piece" => {
                Self::NewPiece(read_piece(&message["piece"]).ok_or("new_piece names no piece")?)
            }
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            _ => return Ok(None),
        }))
    }
}

fn read_start(message: &Value) -> Result<Start, &'static str> {
    let pieces = |list: &Value| list.as_array()?.iter().map(read_piece).collect::<Option<Vec<_>>>();
    let queue = pieces(&message["queue"]).ok_or("the queue must be a list of pieces")?;
    let clears = message["combo"].as_u64().unwrap_or(0).min(MOST_COMBO) as u32;
    Ok(Start {
        board: read_board(&message["board"]).ok_or("the board must be 40 rows of 10 cells")?,
        queue,
        hold: read_piece(&message["hold"]),
        chain: Chain { clears, after_difficult: message["back_to_back"] == true },
        bag: pieces(&message["randomizer"]["bag_state"]).map_or(Bag::FULL, Bag::of),
    })
}

fn read_board(rows: &Value) -> Option<Board> {
    let mut board = Board::new(WIDTH as u32, HEIGHT as u32);
    for (y, row) in (0..).zip(rows.as_array().filter(|rows| rows.len() == ROWS)?) {
        for (x, cell) in (0..).zip(row.as_array().filter(|row| row.len() == WIDTH)?) {
            if !cell.is_null() {
                board.fill(x, y, read_piece(cell).map_or(Cell::Garbage, Cell::Piece));
            }
        }
    }
    Some(board)
}

fn read_piece(letter: &Value) -> Option<Piece> {
    Piece::from_letter(letter.as_str()?.parse().ok()?)
}

/// From the rules' origin to the protocol's centre, which for I and O moves as the piece turns.
fn centre(piece: Piece, facing: Facing) -> Point {
    match piece {
        Piece::I => [(0, 0), (1, 0), (1, -1), (0, -1)][facing as usize],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (0, 0),
    }
}

/// Reads a move.
pub fn move_from_json(step: &Value) -> Option<Move> {
    let location = &step["location"];
    let piece = read_piece(&location["type"])?;
    let facing = Facing::ALL
        .into_iter()
        .find(|facing| location["orientation"].as_str() == Some(facing.name()))?;
    let coordinate =
        |name| location[name].as_u64().and_then(|at| u8::try_from(at).ok()).map(i32::from);
    let (dx, dy) = centre(piece, facing);
    let spin = [Spin::Mini, Spin::Full]
        .into_iter()
        .find(|spin| step["spin"].as_str() == Some(spin.name()));
    let placement = Placement { piece, facing, x: coordinate("x")? - dx, y: coordinate("y")? - dy };
    Some(Move { placement, spin: spin.unwrap_or_default() })
}

/// A move as the protocol writes it.
pub fn move_to_json(Move { placement, spin }: Move) -> Value {
    let Placement { piece, facing, x, y } = placement;
    let (dx, dy) = centre(piece, facing);
    json!({
        "location": { "type": piece, "orientation": facing, "x": x + dx, "y": y + dy },
        "spin": spin,
    })
}
