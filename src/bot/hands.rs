//! How fast a player's keys come, against how fast pieces fall.

use crate::engine::{Clock, Game, RuleSet};
use crate::rules::{Placement, Spin};

/// The longest frame of any clock, in microseconds.
pub(super) const FRAME: u32 = 16_667;

/// The times that decide where a piece can be brought, in microseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    /// For a piece to fall a row; 0 for no gravity.
    pub row: u32,
    /// From one key press to the next.
    pub key: u32,
    /// From a piece's entry to the first key that it feels.
    pub first_key: u32,
    /// For which a piece can be moved about without falling, before it locks.
    pub rest: u32,
    /// Whether a turn key that is down as a piece enters turns it.
    pub turns_on_entry: bool,
}

impl Hands {
    /// With no gravity.
    pub const UNHURRIED: Self =
        Self { row: 0, key: 0, first_key: 0, rest: u32::MAX, turns_on_entry: false };

    /// Keys that come `key_ms` apart, at a gravity of `row` microseconds a row.
    pub fn new(rules: &RuleSet, row: u32, key_ms: u32) -> Self {
        if row == 0 {
            return Self { turns_on_entry: rules.clock == Clock::Master, ..Self::UNHURRIED };
        }
        let key = key_ms.saturating_mul(1000).max(if rules.clock.has_frames() { FRAME } else { 0 });
        let delay = rules.lock.delay_ms * 1000;
        let with_resets = if key < delay { key.saturating_mul(rules.lock.resets) } else { 0 };
        let rest = delay.max(with_resets);
        // The key before may have been the last piece's drop, and the first may be hold.
        let first_key =
            key.saturating_sub(rules.delays.entry_ms * 1000) + key * u32::from(rules.hold);
        let plain = Self { row, key, first_key, rest, turns_on_entry: false };
        match rules.clock {
            Clock::Classic => Self { rest: rest.max(row), ..plain },
            Clock::Master => Self { first_key: first_key + FRAME, turns_on_entry: true, ..plain },
            Clock::Milliseconds => plain,
        }
    }

    /// The same at a game's present gravity.
    pub fn of(game: &Game, key_ms: u32) -> Self {
        Self::new(game.rule_set(), game.row_micros(), key_ms)
    }

    /// From 0, where gravity hardly matters, to 5, where a piece lands between any two keys.
    #[inline(always)]
    pub fn haste(&self) -> u8 {
        let quarter_rows = self.key.saturating_mul(4).checked_div(self.row).unwrap_or(0);
        [2, 5, 8, 13, 24].into_iter().filter(|&from| quarter_rows >= from).count() as u8
    }
}

/// A piece in play, and how far gravity has got with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    pub placement: Placement,
    /// The verdict if it locked there.
    pub spin: Spin,
    /// Microseconds since it last fell.
    pub since_fall: u32,
    /// Microseconds until a key can act on it.
    pub until_key: u32,
}

impl Grip {
    /// A game's piece, if one is in play, with the next key `wait_ms` away.
    pub fn of(game: &Game, hands: Hands, wait_ms: u32) -> Option<Self> {
        let falling = game.falling()?;
        let rules = game.rule_set();
        let since_fall = match game.lock_deadline().filter(|_| rules.clock != Clock::Classic) {
            Some(lock_ms) => {
                let delay_left = lock_ms.saturating_sub(game.time_ms()).saturating_mul(1000);
                let resets_left = rules.lock.resets.saturating_sub(falling.resets);
                hands.rest.saturating_sub(delay_left.max(hands.key.saturating_mul(resets_left)))
            }
            None => game.progress_micros(),
        };
        let spin = falling.spin(game.board(), rules.spins);
        Some(Self { placement: falling.placement, spin, since_fall, until_key: wait_ms * 1000 })
    }
}
