//! A pilot that thinks for itself, on the caller's thread.

use super::{LiveGame, Pilot};
use crate::bot::{Level, Search};
use crate::formats::Answer;

/// Plays one game by that game's own rules, on a board of any size.
///
/// ```
/// use fourfall::{bot::Level, engine::GameMode, formats::GameOptions, play::{Bot, LiveGame}};
///
/// let mut live = LiveGame::begin(GameOptions::new(GameMode::Classic, Some(7))).unwrap();
/// let mut bot = Bot::new(Level::ALL[9]).tapping(12);
/// while live.game().lines() == 0 {
///     bot.act(&mut live);
///     live.tick(1.0).unwrap();
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    pilot: Pilot,
    search: Search,
}

impl Bot {
    /// A bot at the start of a game.
    pub fn new(level: Level) -> Self {
        Self { pilot: Pilot::new(level), search: Search::default() }
    }

    /// The same, pressing at most so many keys a second.
    pub fn tapping(mut self, per_second: u32) -> Self {
        self.pilot.limit_taps(per_second);
        self
    }

    /// Thinks if there is a new piece, and presses a key if one is due. Call it each millisecond.
    pub fn act(&mut self, live: &mut LiveGame) {
        if let Some(inquiry) = self.pilot.inquire(live.game(), 0) {
            let moves = inquiry.problem.solve(&mut self.search);
            self.pilot.on_answer(&Answer { number: 0, moves });
        }
        self.pilot.steer(live);
    }
}
