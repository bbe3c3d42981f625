//! What a lock achieves, and the chain of clears that it builds on.

use super::{AttackTable, ScoreTable, Spin};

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

impl Clear {
    /// Points at level 1, by [`ScoreTable::GUIDELINE`].
    ///
    /// ```
    /// use fourfall::rules::{Clear, Spin};
    ///
    /// let double = Clear { lines: 2, spin: Spin::Full, back_to_back: true, ..Clear::default() };
    /// assert_eq!((double.points(), double.attack()), (1800, 5));
    /// ```
    pub fn points(self) -> u64 {
        ScoreTable::GUIDELINE.points(self)
    }

    /// Rows of garbage that it sends, by [`AttackTable::GUIDELINE`].
    #[inline]
    pub fn attack(self) -> u32 {
        AttackTable::GUIDELINE.rows(self)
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

    /// The same by a table's rule for perfect clears, keeping the back-to-back count too.
    pub(crate) fn extend_counting(
        &mut self,
        Clear { lines, spin, perfect, .. }: Clear,
        table: &AttackTable,
        back_to_back_count: &mut u32,
    ) -> Clear {
        let was_after_difficult = self.after_difficult;
        let mut clear = self.extend(lines, spin, perfect);
        if perfect && table.perfect_chains {
            clear.back_to_back = was_after_difficult;
            self.after_difficult = true;
        }
        if lines > 0 {
            *back_to_back_count = if clear.back_to_back { *back_to_back_count + 1 } else { 0 };
        }
        clear
    }
}
