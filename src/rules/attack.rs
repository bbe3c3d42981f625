//! What a lock sends to an opponent, and how garbage arrives.

use super::{Clear, Spin};

/// The most garbage rows that rise on one lock, by [`GarbageRules::GUIDELINE`].
pub const GARBAGE_CAP: u32 = GarbageRules::GUIDELINE.cap;

/// Rows of garbage sent. The first three lists are indexed by the lines cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AttackTable {
    /// With no spin.
    pub plain: [u32; 5],
    /// With a mini spin.
    pub mini: [u32; 5],
    /// With a full spin.
    pub spin: [u32; 5],
    /// Added by the combo's count. Longer combos repeat the last entry.
    pub combo: [u32; 13],
    /// Added for a back-to-back clear.
    pub back_to_back: u32,
    /// Added for a perfect clear.
    pub perfect: u32,
}

impl AttackTable {
    /// The guideline's attacks.
    pub const GUIDELINE: Self = Self {
        plain: [0, 0, 1, 2, 4],
        mini: [0, 0, 1, 6, 6],
        spin: [0, 2, 4, 6, 6],
        combo: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        back_to_back: 1,
        perfect: 10,
    };

    /// The rows that a lock makes, before any cancel waiting garbage.
    #[inline]
    pub fn rows(&self, clear: Clear) -> u32 {
        let by_lines = match clear.spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        let combo = self.combo[(clear.combo as usize).min(self.combo.len() - 1)];
        let back_to_back = if clear.back_to_back { self.back_to_back } else { 0 };
        let perfect = if clear.perfect { self.perfect } else { 0 };
        by_lines[clear.size()] + combo + back_to_back + perfect
    }

    /// The largest number in the table.
    pub(crate) fn largest(&self) -> u32 {
        let by_lines = [self.plain, self.mini, self.spin].into_iter().flatten();
        by_lines.chain(self.combo).chain([self.back_to_back, self.perfect]).fold(0, u32::max)
    }
}

/// How an attack becomes rows on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GarbageRules {
    /// From an attack's arrival until it can rise.
    pub travel_ms: u32,
    /// The most rows that rise on one lock.
    pub cap: u32,
    /// Whether an attack can have its hole in the same column as the one before.
    pub repeats_holes: bool,
}

impl GarbageRules {
    /// The guideline's garbage.
    pub const GUIDELINE: Self = Self { travel_ms: 500, cap: 8, repeats_holes: false };
}
