//! The ten opponents. A lower one sees fewer pieces, thinks less and plays slower; none is random.

use super::{Situation, Style};
use crate::engine::Game;

/// How well and how fast the bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    style: Style,
    /// How many pieces it sees, the one in play included.
    sees: usize,
    holds: bool,
    /// Placements weighed for each move.
    pub budget: u32,
    /// Its pace, in pieces a minute.
    pub pace: u32,
}

impl Level {
    /// Levels 1 to 10.
    pub const ALL: [Self; 10] = [
        Self::new(Style::Novice, 1, false, 0, 25),
        Self::new(Style::Novice, 2, false, 200, 32),
        Self::new(Style::Dig, 1, false, 0, 40),
        Self::new(Style::Duel, 2, false, 200, 48),
        Self::new(Style::Duel, 2, true, 400, 58),
        Self::new(Style::Duel, 3, true, 800, 72),
        Self::new(Style::Duel, 4, true, 2_000, 90),
        Self::new(Style::Duel, 5, true, 6_000, 112),
        Self::new(Style::Duel, 6, true, 20_000, 140),
        Self::new(Style::Duel, 6, true, 60_000, 180),
    ];

    const fn new(style: Style, sees: usize, holds: bool, budget: u32, pace: u32) -> Self {
        Self { style, sees, holds, budget, pace }
    }

    /// What it makes of a game.
    pub fn situation(self, game: &Game) -> Option<Situation> {
        let situation = Situation::of(game, self.style)?.seeing(self.sees);
        Some(Situation { can_hold: situation.can_hold && self.holds, ..situation })
    }
}
