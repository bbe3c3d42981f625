//! What a lock or a drop is worth in points.

use super::{Clear, Spin};

/// Points at level 1; a game multiplies those of a clear by its level.
///
/// Each list is indexed by the lines cleared, from none to a quad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreTable {
    /// With no spin.
    pub plain: [u32; 5],
    /// With a mini spin.
    pub mini: [u32; 5],
    /// With a full spin.
    pub spin: [u32; 5],
    /// Added for a perfect clear.
    pub perfect: [u32; 5],
    /// Added instead for a perfect quad that is back to back.
    pub back_to_back_perfect_quad: u32,
    /// The share of its own points that a back-to-back clear gains, in percent.
    pub back_to_back_percent: u32,
    /// Added for each step of a combo.
    pub combo: u32,
    /// For each row of a soft drop.
    pub soft_drop: u32,
    /// For each row of a hard drop.
    pub hard_drop: u32,
}

impl ScoreTable {
    /// The guideline's points. A mini cannot clear three lines, nor any T four, unless the starting
    /// board had full rows; those entries repeat the nearest real clear.
    pub const GUIDELINE: Self = Self {
        plain: [0, 100, 300, 500, 800],
        mini: [100, 200, 400, 1600, 1600],
        spin: [400, 800, 1200, 1600, 1600],
        perfect: [0, 800, 1200, 1800, 2000],
        back_to_back_perfect_quad: 3200,
        back_to_back_percent: 50,
        combo: 50,
        soft_drop: 1,
        hard_drop: 2,
    };

    /// The points of a lock.
    #[inline]
    pub fn points(&self, clear: Clear) -> u64 {
        let by_lines = match clear.spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        let base = u64::from(by_lines[clear.size()]);
        let bonus_percent = if clear.back_to_back { self.back_to_back_percent } else { 0 };
        let bonus = base * u64::from(bonus_percent) / 100;
        let combo = u64::from(self.combo) * u64::from(clear.combo);
        base + bonus + combo + u64::from(self.perfect_points(clear))
    }

    fn perfect_points(&self, clear: Clear) -> u32 {
        match (clear.perfect, clear.size()) {
            (false, _) => 0,
            (true, 4) if clear.back_to_back => self.back_to_back_perfect_quad,
            (true, size) => self.perfect[size],
        }
    }

    /// The largest number in the table.
    pub(crate) fn largest(&self) -> u32 {
        let lists = [self.plain, self.mini, self.spin, self.perfect];
        let singles = [
            self.back_to_back_perfect_quad,
            self.back_to_back_percent,
            self.combo,
            self.soft_drop,
            self.hard_drop,
        ];
        lists.into_iter().flatten().chain(singles).fold(0, u32::max)
    }
}
