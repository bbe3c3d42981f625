//! What can be done to a game.

use super::{Handling, Limit};

/// Something a player does to the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Shift left; repeats while held.
    Left,
    /// Shift right; repeats while held.
    Right,
    /// Fall faster while held.
    SoftDrop,
    /// Fall all the way and lock.
    HardDrop,
    /// Turn clockwise.
    Clockwise,
    /// Turn anticlockwise.
    Anticlockwise,
    /// Make a half turn.
    Flip,
    /// Swap with the held piece.
    Hold,
}

impl Action {
    /// Every action.
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Flip,
        Self::Hold,
    ];

    /// The action's public name.
    pub fn name(self) -> &'static str {
        ["left", "right", "softDrop", "hardDrop", "cw", "ccw", "flip", "hold"][self as usize]
    }

    /// Whether it goes on acting while its key is down.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::SoftDrop)
    }
}

/// One input to a game, applied at the game's present time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// An action's key goes down.
    Press(Action),
    /// An action's key comes up.
    Release(Action),
    /// A key that went down before play began is still down.
    AlreadyHeld {
        /// The key's action.
        action: Action,
        /// How long it has been down.
        for_ms: u32,
    },
    /// The player changes their handling.
    SetHandling(Handling),
    /// A game that has reached its goal goes on with none, if its objective allows.
    Continue,
    /// An attack of this many rows arrives.
    Garbage(u32),
    /// The opponent has lost, or left.
    Win,
    /// The player left a match, or lost their connection to it.
    Forfeit,
}

impl Command {
    /// The range of [`Self::Garbage`]. An attack of no rows does nothing.
    pub const GARBAGE: Limit = Limit::new("rows", 0, 1_000_000);
}
