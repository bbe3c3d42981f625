//! What a lock is worth: guideline points, and rows of attack.

use super::Spin;

/// What one lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    /// Rows removed.
    pub lines: u32,
    /// The T-spin verdict.
    pub spin: Spin,
    /// Clears in a row before this one; 0 when nothing cleared.
    pub combo: u32,
    /// Whether this clear earned the back-to-back bonus.
    pub back_to_back: bool,
    /// Whether it left the board empty.
    pub perfect: bool,
}

// Tables are indexed by lines cleared. A mini cannot clear three, nor any T four, unless the
// starting board had full rows; those entries repeat the nearest real clear.
const PLAIN_POINTS: [u64; 5] = [0, 100, 300, 500, 800];
const MINI_POINTS: [u64; 5] = [100, 200, 400, 1600, 1600];
const SPIN_POINTS: [u64; 5] = [400, 800, 1200, 1600, 1600];
const PERFECT_POINTS: [u64; 5] = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_QUAD_POINTS: u64 = 3200;
const COMBO_POINTS: u64 = 50;

const PLAIN_ATTACK: [u32; 5] = [0, 0, 1, 2, 4];
const MINI_ATTACK: [u32; 5] = [0, 0, 1, 6, 6];
const SPIN_ATTACK: [u32; 5] = [0, 2, 4, 6, 6];
const PERFECT_ATTACK: u32 = 10;
/// Indexed by combo; longer combos repeat the last entry.
const COMBO_ATTACK: [u32; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/// The most garbage rows that rise on one lock.
pub const GARBAGE_CAP: u32 = 8;

impl Clear {
    /// Points at level 1; the game multiplies them by the level.
    ///
    /// ```
    /// use fourfall::rules::{Clear, Spin};
    ///
    /// let double = Clear { lines: 2, spin: Spin::Full, back_to_back: true, ..Clear::default() };
    /// assert_eq!((double.points(), double.attack()), (1800, 5));
    /// ```
    pub fn points(self) -> u64 {
        let base = match self.spin {
            Spin::None => PLAIN_POINTS,
            Spin::Mini => MINI_POINTS,
            Spin::Full => SPIN_POINTS,
        }[self.size()];
        let bonus = if self.back_to_back { base / 2 } else { 0 };
        base + bonus + COMBO_POINTS * u64::from(self.combo) + self.perfect_points()
    }

    fn perfect_points(self) -> u64 {
        match (self.perfect, self.size()) {
            (false, _) => 0,
            (true, 4) if self.back_to_back => BACK_TO_BACK_PERFECT_QUAD_POINTS,
            (true, size) => PERFECT_POINTS[size],
        }
    }

    /// Rows of garbage that it sends.
    #[inline]
    pub fn attack(self) -> u32 {
        let base = match self.spin {
            Spin::None => PLAIN_ATTACK,
            Spin::Mini => MINI_ATTACK,
            Spin::Full => SPIN_ATTACK,
        }[self.size()];
        let combo = COMBO_ATTACK[(self.combo as usize).min(COMBO_ATTACK.len() - 1)];
        let perfect = if self.perfect { PERFECT_ATTACK } else { 0 };
        base + combo + u32::from(self.back_to_back) + perfect
    }

    /// Whether it is a quad, or a spin that cleared: the clears that chain back to back.
    pub fn is_difficult(self) -> bool {
        self.lines >= 4 || (self.lines > 0 && self.spin != Spin::None)
    }

    /// Lines cleared, counted no higher than a quad.
    pub fn size(self) -> usize {
        self.lines.min(4) as usize
    }
}

/// What earlier locks left for the next one to build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    /// Locks in a row that cleared something.
    pub clears: u32,
    /// Whether the last clear was a difficult one.
    pub after_difficult: bool,
}

impl Chain {
    /// Adds a lock to the chain, and says what it earned.
    #[inline]
    pub fn extend(&mut self, lines: u32, spin: Spin, perfect: bool) -> Clear {
        let mut clear = Clear { lines, spin, perfect, ..Clear::default() };
        if lines == 0 {
            self.clears = 0;
            return clear;
        }
        clear.combo = self.clears;
        clear.back_to_back = self.after_difficult && clear.is_difficult();
        *self = Self { clears: self.clears + 1, after_difficult: clear.is_difficult() };
        clear
    }
}
