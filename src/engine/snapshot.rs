//! What a player can see as a piece enters, small enough to keep for every piece of a long game.

use super::{Clock, Ending, Game, GameSetup, Position, SetupError};
use crate::rules::{Bag, Board, Cell, Chain, Piece, Placement};

/// A position with the game's totals. Unlike a [`Game`], it can come from any program's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub time_ms: u32,
    pub stack: PackedRows,
    /// The piece in play, then the previews. It is empty once the game is over.
    pub queue: Box<[Piece]>,
    /// What is left in the bag after the queue.
    pub bag: Bag,
    pub hold: Option<Piece>,
    pub can_hold: bool,
    pub chain: Chain,
    pub back_to_back_count: u32,
    /// Garbage rows waiting.
    pub incoming: u32,
    pub ending: Option<Ending>,
    pub score: u64,
    pub level: u32,
    pub lines: u32,
    pub garbage_cleared: u32,
    pub pieces: u32,
    pub attack_made: u32,
}

impl Snapshot {
    /// How many pieces came before the one in play: those that locked, and one in hold.
    pub fn dealt(&self) -> usize {
        self.pieces as usize + usize::from(self.hold.is_some())
    }

    /// The height that the stack would have if all that waits rose.
    pub fn pressure(&self) -> u32 {
        self.stack.height().saturating_add(self.incoming)
    }

    /// The position alone, for a new game to start from.
    pub fn position(&self, width: u32) -> Position {
        Position {
            board: self.stack.unpack(width),
            hold: self.hold,
            queue: self.queue.to_vec(),
            active: None,
        }
    }
}

impl Game {
    /// Between pieces, the queue begins with the one that is about to enter.
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut dealer = self.dealer.clone();
        let first = self.in_play().map(|falling| falling.placement.piece).unwrap_or_else(|| {
            dealer.run_to(Clock::Classic.step_at(self.entry_time().unwrap_or(self.time_ms)));
            dealer.deal()
        });
        let shown = if self.ending.is_some() { 0 } else { 1 + self.previews().len() };
        let queue = [first].into_iter().chain(*dealer.upcoming()).take(shown).collect();
        Snapshot {
            time_ms: self.time_ms,
            stack: PackedRows::of(&self.board),
            bag: self.bag_after(&dealer),
            queue,
            hold: self.hold,
            can_hold: self.can_hold(),
            chain: self.chain,
            back_to_back_count: self.back_to_back_count,
            incoming: self.incoming(),
            ending: self.ending,
            score: self.score,
            level: self.level,
            lines: self.lines,
            garbage_cleared: self.garbage_cleared,
            pieces: self.pieces,
            attack_made: self.attack_made,
        }
    }

    /// A game that looks as a snapshot does. What the snapshot does not show comes from the seed.
    pub(crate) fn restore(setup: &GameSetup, snapshot: &Snapshot) -> Result<Self, SetupError> {
        let position = snapshot.position(setup.rules.width);
        let mut game = Self {
            time_ms: snapshot.time_ms,
            hold_used: !snapshot.can_hold,
            chain: snapshot.chain,
            back_to_back_count: snapshot.back_to_back_count,
            ending: snapshot.ending,
            score: snapshot.score,
            level: snapshot.level,
            lines: snapshot.lines,
            garbage_cleared: snapshot.garbage_cleared,
            pieces: snapshot.pieces,
            attack_made: snapshot.attack_made,
            ..Self::before_first_piece(&GameSetup { position, ..setup.clone() })?
        };
        if snapshot.incoming > 0 {
            game.receive(snapshot.incoming, &mut Vec::new());
        }
        if !snapshot.queue.is_empty() {
            let piece = game.dealer.deal();
            let at = game.rules.rotation.spawn_point(&game.board, piece);
            game.bring_into_play(game.stepped_down(at));
        }
        Ok(game)
    }

    /// Moves the piece in play to where a record has it, if it fits there.
    pub(crate) fn show_piece_at(&mut self, placement: Placement) {
        if self.board.fits(placement) {
            self.bring_into_play(placement);
        }
    }
}

/// A stack's rows from the floor up, in four bits a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedRows(Box<[u64]>);

impl PackedRows {
    const EMPTY: u64 = 0;
    const GARBAGE: u64 = 8;

    pub fn of(board: &Board) -> Self {
        let code = |cell: &Option<Cell>| match *cell {
            None => Self::EMPTY,
            Some(Cell::Piece(piece)) => piece as u64 + 1,
            Some(Cell::Garbage) => Self::GARBAGE,
        };
        let pack = |y| board.row(y).iter().rfold(0, |row, cell| row << 4 | code(cell));
        Self((0..board.stack_height()).map(pack).collect())
    }

    /// The number of rows from the floor to the highest filled cell.
    pub fn height(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn unpack(&self, width: u32) -> Vec<Vec<Option<Cell>>> {
        let cell = |code: u64| match code {
            Self::EMPTY => None,
            Self::GARBAGE => Some(Cell::Garbage),
            piece => Some(Cell::Piece(Piece::ALL[piece as usize - 1])),
        };
        let unpack = |row: &u64| (0..width).map(|x| cell(row >> (4 * x) & 0xf)).collect();
        self.0.iter().map(unpack).collect()
    }
}
