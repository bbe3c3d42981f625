//! What a lock sends to an opponent, and how garbage arrives.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::millionths::{ONE, ln};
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
    /// Whether any perfect clear counts as difficult, for back-to-back.
    pub perfect_chains: bool,
    /// Added for a difficult clear that removes garbage.
    pub garbage_bonus: u32,
    /// What a combo does.
    pub combo_rule: ComboRule,
    /// What a long run of difficult clears does.
    pub chain_rule: ChainRule,
    /// When attacks begin to grow.
    pub growth_after_ms: u32,
    /// How much they then grow each second, in thousandths.
    pub growth: u32,
}

/// What a combo does to an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum ComboRule {
    /// It adds the entry of [`AttackTable::combo`].
    Added,
    /// Each step adds a quarter of the attack. A perfect clear's rows go apart, and unmultiplied.
    Multiplied,
}

/// What a long run of difficult clears does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum ChainRule {
    /// No more than a short one.
    Flat,
    /// It charges a surge, which the clear that breaks it sends.
    Charging,
    /// Its bonus grows.
    Chaining,
}

/// What bears on a lock's attack, beside the clear itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Circumstances {
    /// The game's clock.
    pub time_ms: u32,
    /// The back-to-back count of the run that the clear is part of, or that it broke.
    pub back_to_back_count: u32,
    /// Whether it removed garbage.
    pub has_dug: bool,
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
        perfect_chains: false,
        garbage_bonus: 0,
        combo_rule: ComboRule::Added,
        chain_rule: ChainRule::Flat,
        growth_after_ms: 0,
        growth: 0,
    };
    /// The back-to-back count from which a run is charged.
    const CHARGED_FROM: u32 = 4;

    /// The rows that the lists give a lock. [`Self::attacks`] applies the other rules too.
    #[inline]
    pub fn rows(&self, clear: Clear) -> u32 {
        let combo = self.combo[(clear.combo as usize).min(self.combo.len() - 1)];
        let back_to_back = if clear.back_to_back { self.back_to_back } else { 0 };
        let perfect = if clear.perfect { self.perfect } else { 0 };
        self.base(clear) + combo + back_to_back + perfect
    }

    #[inline]
    fn base(&self, clear: Clear) -> u32 {
        let by_lines = match clear.spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        by_lines[clear.size()]
    }

    /// The attacks that a lock makes, in order, before any cancel waiting garbage: a surge's three
    /// parts, its own, and a perfect clear's. Those of no rows are none.
    pub fn attacks(&self, clear: Clear, when: Circumstances) -> [u32; 5] {
        let breaks_run = clear.lines > 0 && !clear.back_to_back;
        let surge = if breaks_run { self.surge(when.back_to_back_count, when.time_ms) } else { 0 };
        let third = (surge + 1) / 3;
        let (own, apart) = self.in_millionths(clear, when);
        let dug = if when.has_dug && clear.is_difficult() { self.garbage_bonus } else { 0 };
        let own = self.grown(own, when.time_ms) + dug;
        [third, third, surge - 2 * third, own, self.grown(apart, when.time_ms)]
    }

    /// The rows that breaking a run with this back-to-back count would send.
    pub fn surge(&self, back_to_back_count: u32, time_ms: u32) -> u32 {
        let is_charged =
            self.chain_rule == ChainRule::Charging && back_to_back_count >= Self::CHARGED_FROM;
        if is_charged { self.grown(u64::from(back_to_back_count) * ONE, time_ms) } else { 0 }
    }

    /// A lock's own attack, and the one that goes apart from it.
    fn in_millionths(&self, clear: Clear, when: Circumstances) -> (u64, u64) {
        let bonus = if clear.back_to_back { self.bonus(when.back_to_back_count) } else { 0 };
        if self.combo_rule == ComboRule::Added {
            let listed = self.rows(Clear { back_to_back: false, ..clear });
            return (u64::from(listed) * ONE + bonus, 0);
        }
        let combo = u64::from(clear.combo);
        let multiplied = (u64::from(self.base(clear)) * ONE + bonus).saturating_mul(4 + combo) / 4;
        let least = if combo >= 2 { ln(ONE + combo * ONE * 5 / 4) } else { 0 };
        (multiplied.max(least), if clear.perfect { u64::from(self.perfect) * ONE } else { 0 })
    }

    /// What a back-to-back clear adds, in millionths.
    fn bonus(&self, count: u32) -> u64 {
        let mut times = ONE;
        if self.chain_rule == ChainRule::Chaining && count > 1 {
            let level = ONE + ln(ONE + u64::from(count) * ONE * 4 / 5);
            times = level / ONE * ONE + (ONE + level % ONE) / 3;
        }
        u64::from(self.back_to_back) * times
    }

    /// Whole rows, after the growth that the time has brought. No attack is too large to receive.
    fn grown(&self, millionths: u64, time_ms: u32) -> u32 {
        const MOST_ROWS: u64 = 100_000;
        let growth =
            u64::from(self.growth) * u64::from(time_ms.saturating_sub(self.growth_after_ms));
        (millionths.saturating_mul(ONE + growth) / ONE / ONE).min(MOST_ROWS) as u32
    }

    /// The largest number in the table.
    pub(crate) fn largest(&self) -> u32 {
        let by_lines = [self.plain, self.mini, self.spin].into_iter().flatten();
        let singles = [self.back_to_back, self.perfect, self.garbage_bonus, self.growth];
        by_lines.chain(self.combo).chain(singles).fold(0, u32::max)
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
    /// For this many pieces, a player who has sent no more than is waiting cancels double.
    pub opener_pieces: u32,
}

impl GarbageRules {
    /// The guideline's garbage.
    pub const GUIDELINE: Self =
        Self { travel_ms: 500, cap: 8, repeats_holes: false, opener_pieces: 0 };
}
