//! Keeps the board of a game that is being played again, and writes down each piece.

use crate::bot::Finesse;
use crate::engine::{Action, Ending, Event, GameSetup, PackedRows};
use crate::formats::{MOST_WAYPOINTS, PlacedGame, PlacedPiece, Waypoint};
use crate::rules::{Board, Piece, Placement, Spin};

/// A falling piece gets a waypoint after this many rows.
const ROWS_BETWEEN_WAYPOINTS: i32 = 3;

/// What a game comes to. A file that stores these is checked against them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub pieces: u32,
    pub lines: u32,
    pub dug: u32,
    pub attack: u32,
}

/// What one lock removed.
#[derive(Clone, Copy, Debug)]
pub struct Removed {
    pub lines: u32,
    pub dug: u32,
    pub is_perfect: bool,
}

#[derive(Debug)]
pub struct Scribe {
    pub totals: Totals,
    board: Board,
    game: PlacedGame,
    finesse: Finesse,
    turn: Turn,
}

/// What is known of the piece in play.
#[derive(Debug, Default)]
struct Turn {
    incoming: u32,
    has_held: bool,
    way: Vec<Waypoint>,
    presses: u32,
}

impl Scribe {
    pub fn new(setup: GameSetup, hole_width: u32) -> Self {
        Self {
            totals: Totals::default(),
            board: Board::new(setup.rules.width, setup.rules.height),
            finesse: Finesse::under(&setup.rules),
            turn: Turn::default(),
            game: PlacedGame {
                setup,
                place: 0,
                is_exact: true,
                hole_width,
                dealt: Vec::new(),
                pieces: Vec::new(),
                end_ms: 0,
                ending: None,
            },
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn note_dealt(&mut self, piece: Piece) {
        self.game.dealt.push(piece);
    }

    pub fn note_press(&mut self, action: Action) {
        self.turn.presses += 1;
        self.finesse.count(&Event::Pressed(action));
    }

    pub fn note_hold(&mut self) {
        self.turn.has_held = true;
        self.turn.way.clear();
        self.finesse.count(&Event::Held);
    }

    /// Garbage rows that wait as a piece enters.
    pub fn note_incoming(&mut self, rows: u32) {
        self.turn.incoming = rows;
    }

    /// Where the piece in play is. Only what an onlooker would notice is kept.
    pub fn note_place(&mut self, time_ms: u32, placement: Placement) {
        let way = &mut self.turn.way;
        let is_new = way.last().is_none_or(|&Waypoint { placement: last, .. }| {
            let fallen = last.y - placement.y;
            let has_landed = fallen > 0 && !self.board.fits(placement.moved(0, -1));
            (last.x, last.facing) != (placement.x, placement.facing)
                || fallen >= ROWS_BETWEEN_WAYPOINTS
                || has_landed
        });
        if is_new {
            way.pop_if(|last| last.time_ms == time_ms);
            way.truncate(MOST_WAYPOINTS - 1);
            way.push(Waypoint { time_ms, placement });
        }
    }

    /// Locks a piece that fits.
    pub fn lock(&mut self, time_ms: u32, placement: Placement, spin: Spin) -> Removed {
        self.finesse.finish_piece(placement, self.board.covers(placement));
        let capped = |count: u32| count.min(PlacedPiece::MOST_COUNTED);
        let Turn { incoming, has_held, way, presses } = std::mem::take(&mut self.turn);
        self.game.pieces.push(PlacedPiece {
            incoming: capped(incoming),
            has_held,
            way,
            time_ms,
            placement,
            spin,
            attack: 0,
            sent: 0,
            holes: Vec::new(),
            presses: capped(presses),
            extra_presses: self.finesse.extras.pop().flatten().map(capped),
        });
        let (rows, dug) = self.board.lock(placement);
        let lines = rows.count();
        self.totals.pieces += 1;
        self.totals.lines += lines;
        self.totals.dug += dug;
        Removed { lines, dug, is_perfect: lines > 0 && self.board.stack_height() == 0 }
    }

    /// What the last lock attacked with, and sent.
    pub fn note_attack(&mut self, attack: u32, sent: u32) {
        if let Some(piece) = self.game.pieces.last_mut() {
            piece.attack = attack.min(PlacedPiece::MOST_COUNTED);
            piece.sent = sent.min(piece.attack);
            self.totals.attack = self.totals.attack.saturating_add(piece.attack);
        }
    }

    /// Raises a garbage row, after the last lock or into the starting board.
    pub fn raise(&mut self, hole: u32) {
        let last = self.game.pieces.last_mut();
        if last.as_ref().is_some_and(|piece| piece.holes.len() == PlacedPiece::MOST_HOLES) {
            return;
        }
        let width = self.game.setup.rules.width;
        let hole = hole.min(width - 1);
        self.board.force_garbage(hole as i32, self.game.hole_width);
        match last {
            Some(piece) => piece.holes.push(hole),
            None => self.game.setup.position.board = PackedRows::of(&self.board).unpack(width),
        }
    }

    pub fn finish(self, end_ms: u32, ending: Option<Ending>, is_exact: bool) -> PlacedGame {
        let last_lock_ms = self.game.pieces.last().map_or(0, |piece| piece.time_ms);
        PlacedGame { place: 1, end_ms: end_ms.max(last_lock_ms), ending, is_exact, ..self.game }
    }
}
