//! Everything a game starts from. It is unchecked until [`Game::new`](super::Game::new).

use super::{Goal, Gravity, Handling, Limit, Mode, SetupError};
use crate::rules::{
    Board, Cell, HIDDEN_ROWS, MAX_HEIGHT, MAX_PREVIEWS, MAX_WIDTH, Piece, Placement, Rotation,
};

/// A game before its first millisecond.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// How it is played.
    pub mode: Mode,
    /// Decides the pieces and the garbage.
    pub seed: u32,
    /// The starting level.
    pub level: u32,
    /// The rules in force.
    pub rules: Rules,
    /// The player's handling.
    pub handling: Handling,
    /// The starting position.
    pub position: Position,
}

/// The rules that a custom game can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Columns.
    pub width: u32,
    /// Visible rows.
    pub height: u32,
    /// The kick tables.
    pub rotation: Rotation,
    /// The speed table.
    pub gravity: Gravity,
    /// What finishes the game, if anything.
    pub goal: Option<Goal>,
    /// How long a piece rests before it locks.
    pub lock_delay_ms: u32,
    /// How often a move can restart the lock delay.
    pub lock_resets: u32,
    /// Pieces shown ahead.
    pub previews: u32,
    /// Whether hold is allowed.
    pub hold: bool,
}

/// A position to start from. The default is an empty board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The stack, floor row first.
    pub board: Vec<Vec<Option<Cell>>>,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Pieces dealt before the first bag.
    pub queue: Vec<Piece>,
    /// The piece in play; without one, the first piece spawns.
    pub active: Option<Placement>,
}

impl Setup {
    /// The range of [`Self::seed`].
    pub const SEED: Limit = Limit::new("seed", 0, u32::MAX);
    /// The range of [`Self::level`].
    pub const LEVEL: Limit = Limit::new("level", 1, 20);

    /// A mode's standard game.
    pub fn new(mode: Mode, seed: u32) -> Self {
        Self {
            mode,
            seed,
            level: 1,
            rules: Rules::of(mode),
            handling: Handling::DEFAULT,
            position: Position::default(),
        }
    }

    /// Checks every option, and builds the starting board.
    pub(super) fn checked_board(&self) -> Result<Board, SetupError> {
        Self::LEVEL.check(self.level)?;
        self.rules.check()?;
        self.handling.check()?;
        self.position.check(&self.rules)?;
        let mut board = Board::new(self.rules.width, self.rules.height);
        for (y, row) in (0..).zip(&self.position.board) {
            for (x, cell) in (0..).zip(row).filter_map(|(x, &cell)| Some((x, cell?))) {
                board.fill(x, y, cell);
            }
        }
        Ok(board)
    }
}

impl Rules {
    /// The range of [`Self::width`].
    pub const WIDTH: Limit = Limit::new("rules.width", 4, MAX_WIDTH);
    /// The range of [`Self::height`].
    pub const HEIGHT: Limit = Limit::new("rules.height", 8, MAX_HEIGHT);
    /// The range of [`Self::lock_delay_ms`].
    pub const LOCK_DELAY: Limit = Limit::new("rules.lockDelayMs", 0, 3_600_000);
    /// The range of [`Self::lock_resets`].
    pub const LOCK_RESETS: Limit = Limit::new("rules.lockResets", 0, 10_000);
    /// The range of [`Self::previews`].
    pub const PREVIEWS: Limit = Limit::new("rules.previews", 0, MAX_PREVIEWS as u32);

    /// A mode's standard rules.
    pub fn of(mode: Mode) -> Self {
        Self {
            width: 10,
            height: 20,
            rotation: Rotation::Srs,
            gravity: if mode.spec().has_gravity { Gravity::guideline() } else { Gravity::none() },
            goal: mode.spec().goal,
            lock_delay_ms: 500,
            lock_resets: 15,
            previews: 5,
            hold: true,
        }
    }

    fn check(&self) -> Result<(), SetupError> {
        Self::WIDTH.check(self.width)?;
        Self::HEIGHT.check(self.height)?;
        Self::LOCK_DELAY.check(self.lock_delay_ms)?;
        Self::LOCK_RESETS.check(self.lock_resets)?;
        Self::PREVIEWS.check(self.previews)?;
        match self.goal {
            Some(Goal::Lines(lines)) => Goal::LINES.check(lines)?,
            Some(Goal::TimeMs(ms)) => Goal::TIME.check(ms)?,
            None => 0,
        };
        self.gravity.check()
    }
}

impl Position {
    /// The longest [`Self::queue`].
    pub const MAX_QUEUE: usize = 10_000;

    fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        let (width, most_rows) = (rules.width, rules.height + HIDDEN_ROWS);
        if self.board.len() > most_rows as usize {
            return Err(SetupError::new("board", format!("must have at most {most_rows} rows")));
        }
        let mut from_top = (1..).zip(self.board.iter().rev());
        if let Some((number, row)) = from_top.find(|(_, row)| row.len() != width as usize) {
            let problem = format!("row {number} has {} cells, not {width}", row.len());
            return Err(SetupError::new("board", problem));
        }
        if self.queue.len() > Self::MAX_QUEUE {
            let problem = format!("must have at most {} pieces", Self::MAX_QUEUE);
            return Err(SetupError::new("queue", problem));
        }
        Ok(())
    }
}
