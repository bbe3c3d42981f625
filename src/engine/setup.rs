//! Everything a game starts from. It is unchecked until [`Game::start`](super::Game::start).

use super::{GameMode, Habits, Handling, Limit, Objective, RuleSet, RuleSetName, SetupError};
use crate::rules::{Board, Cell, HIDDEN_ROWS, Piece, Placement};

/// A game before its first millisecond.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSetup {
    /// What the mode asks.
    pub objective: Objective,
    /// How pieces behave.
    pub rules: RuleSet,
    /// Decides the pieces and the garbage.
    pub seed: u32,
    /// The starting level.
    pub level: u32,
    /// The player's handling.
    pub handling: Handling,
    /// The part of it that is fixed for the game.
    pub habits: Habits,
    /// The starting position.
    pub position: Position,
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

impl GameSetup {
    /// The range of [`Self::seed`].
    pub const SEED: Limit = Limit::new("seed", 0, u32::MAX);
    /// The range of [`Self::level`] by the standard rules.
    pub const LEVEL: Limit = Limit::new("level", 1, 20);

    /// A mode's standard game.
    pub fn new(mode: GameMode, seed: u32) -> Self {
        Self::under(mode.objective().rule_set, mode, seed)
    }

    /// A mode's game by any rule set.
    pub fn under(rule_set: RuleSetName, mode: GameMode, seed: u32) -> Self {
        let objective = mode.objective();
        let rules = objective.rules_from(rule_set.rules());
        Self {
            objective,
            level: rules.levels.starts().min,
            rules,
            seed,
            handling: Handling::DEFAULT,
            habits: Habits::default(),
            position: Position::default(),
        }
    }

    /// Names the first option, apart from the position, that is out of range.
    pub(crate) fn check_values(&self) -> Result<(), SetupError> {
        self.rules.levels.starts().check(self.level)?;
        self.rules.check()?;
        self.objective.check()?;
        self.handling.check()
    }

    /// Checks every option, and builds the starting board.
    pub(super) fn checked_board(&self) -> Result<Board, SetupError> {
        self.check_values()?;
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

impl Position {
    /// The longest [`Self::queue`].
    pub const MAX_QUEUE: usize = 10_000;

    fn check(&self, rules: &RuleSet) -> Result<(), SetupError> {
        let width = rules.width;
        let most_rows = rules.height + HIDDEN_ROWS;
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
