//! The practice board's game, from `Rules`.

use super::engine::Rules;
use crate::engine::{Handling, Position, SetupError};
use crate::play::LiveGame;
use crate::play::practice::practice_game;

#[deprecated(note = "use `LiveGame::begin`, with no gravity and no goal")]
pub fn still_game(
    position: Position,
    rules: Rules,
    seed: u32,
    handling: Handling,
) -> Result<LiveGame, SetupError> {
    practice_game(position, (&rules).into(), seed, handling)
}

impl crate::play::practice::Steps {
    #[deprecated = "use `can_undo` and `can_redo`"]
    pub fn ways(&self) -> [bool; 2] {
        [self.can_undo(), self.can_redo()]
    }

    #[deprecated = "use `undo` and `redo`"]
    pub fn travel(&mut self, forward: bool) -> Option<LiveGame> {
        if forward { self.redo() } else { self.undo() }
    }
}
