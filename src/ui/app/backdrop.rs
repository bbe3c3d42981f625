//! What the page behind the board answers to: the mode, the level, danger and big clears.

use crate::engine::Game;
use crate::rules::Piece;
use crate::ui::Node;
use crate::view::Scene;

/// Far fewer than the three flashes a second that WCAG allows.
const LEAST_MS_BETWEEN_FLARES: f64 = 900.0;
/// Each level turns the colour wheel by so many degrees.
const HUE_STEP: u32 = 23;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Backdrop {
    pub emblem: Option<Piece>,
    hue: u32,
    is_in_danger: bool,
    is_lost: bool,
    /// How many big clears there have been, and the page's time at the last.
    flares: (u32, f64),
    /// The game's own time at that clear.
    flared_lock_ms: u32,
}

impl Backdrop {
    /// Returns whether it has changed.
    pub fn follow(&mut self, game: Option<&Game>, now: f64) -> bool {
        let mut next = Self {
            emblem: game.map(|game| game.objective().emblem),
            hue: game.map_or(0, |game| {
                game.level().saturating_sub(1) / level_step(game) * HUE_STEP % 360
            }),
            is_in_danger: game.is_some_and(Scene::is_dangerous),
            is_lost: game.and_then(Game::ending).is_some_and(|ending| ending.is_loss()),
            ..*self
        };
        let big = game
            .and_then(Game::last_lock)
            .filter(|lock| lock.clear.is_difficult() || lock.clear.perfect);
        if let Some(lock) = big.filter(|lock| lock.time_ms != self.flared_lock_ms) {
            next.flared_lock_ms = lock.time_ms;
            if now - self.flares.1 >= LEAST_MS_BETWEEN_FLARES {
                next.flares = (self.flares.0 + 1, now);
            }
        }
        std::mem::replace(self, next) != next
    }

    pub fn fill(&self, page: Node) -> Node {
        // A style sheet starts an animation again only if its name changes.
        let flare = if self.flares.0 == 0 { 0 } else { 1 + self.flares.0 % 2 };
        page.attribute("root", "data-lost", self.is_lost)
            .style("backdrop", "--hue", format!("{}deg", self.hue))
            .attribute("backdrop", "data-danger", self.is_in_danger)
            .attribute("backdrop", "data-flare", flare)
    }
}

/// Master's level rises with every piece, so there only its hundreds count.
pub(super) fn level_step(game: &Game) -> u32 {
    if game.level_stop().is_some() { 100 } else { 1 }
}
