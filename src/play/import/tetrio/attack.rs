//! What a clear sends, by any of TETR.IO's options. It is worked out in floating point, as there.

use super::options::{ComboTable, Options};
use crate::play::import::scribe::Removed;
use crate::rules::Spin;

/// By the lines cleared.
const PLAIN: [f64; 5] = [0.0, 0.0, 1.0, 2.0, 4.0];
const SPIN: [f64; 5] = [0.0, 2.0, 4.0, 6.0, 10.0];
/// By the combo, from 1.
const CLASSIC_COMBO: [u8; 11] = [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const MODERN_COMBO: [u8; 13] = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4];

/// What earlier locks left for the next one to build on.
#[derive(Debug, Default)]
pub struct Streaks {
    /// Locks in a row that cleared.
    pub clears: u32,
    /// Difficult clears in a row.
    difficult: u32,
}

/// A clear's attacks in the order that they are made, before the growth that time brings.
#[derive(Clone, Copy, Debug)]
pub struct Earned {
    pub surge: f64,
    pub own: f64,
    /// It goes with the clear's own, and does not grow.
    pub for_digging: f64,
    pub for_perfect: f64,
}

impl Streaks {
    pub fn clear(&mut self, removed: Removed, spin: Spin, options: &Options) -> Earned {
        let is_difficult = spin != Spin::None || removed.lines >= 4;
        let is_perfect = removed.is_perfect && options.allclears;
        let steps = chain_steps(is_difficult, is_perfect, options);
        let broken = if steps == 0 { std::mem::take(&mut self.difficult) } else { 0 };
        self.difficult = self.difficult.saturating_add(steps);
        self.clears += 1;
        let charge = broken.saturating_sub(options.b2bcharge_at);
        let is_surge = options.b2bcharging && charge > 0;
        let chained = base(removed.lines, spin, options) + self.chain_bonus(options);
        Earned {
            surge: if is_surge {
                f64::from(charge) + f64::from(options.b2bcharge_base)
            } else {
                0.0
            },
            own: with_combo(chained, self.clears - 1, options.combotable),
            for_digging: (options.garbagespecialbonus && is_difficult && removed.dug > 0).into(),
            for_perfect: if is_perfect { options.allclear_garbage.into() } else { 0.0 },
        }
    }

    fn chain_bonus(&self, options: &Options) -> f64 {
        match self.difficult.saturating_sub(1) {
            0 => 0.0,
            count @ 2.. if options.b2bchaining => {
                let level = (f64::from(count) * 0.8).ln_1p();
                (1.0 + level).floor() + (1.0 + level.fract()) / 3.0
            }
            _ => 1.0,
        }
    }
}

/// What a clear adds to the run of difficult ones. With nothing, it breaks it.
fn chain_steps(is_difficult: bool, is_perfect: bool, options: &Options) -> u32 {
    let for_perfect = if is_perfect { options.allclear_b2b } else { 0 };
    if options.allclear_b2b_dupes && !options.dialect.is_triangle {
        for_perfect.saturating_add(is_difficult.into())
    } else {
        for_perfect.max(is_difficult.into())
    }
}

fn base(lines: u32, spin: Spin, options: &Options) -> f64 {
    let is_full =
        spin == Spin::Full || (spin == Spin::Mini && lines >= 4 && options.dialect.is_triangle);
    (if is_full { SPIN } else { PLAIN })[lines.min(4) as usize]
}

fn with_combo(attack: f64, combo: u32, table: ComboTable) -> f64 {
    let listed = |list: &[u8]| attack + f64::from(list[(combo as usize).min(list.len()) - 1]);
    let multiplied = attack * (1.0 + 0.25 * f64::from(combo));
    match (table, combo) {
        (_, 0) | (ComboTable::None, _) => attack,
        (ComboTable::Multiplier, 1) => multiplied,
        (ComboTable::Multiplier, _) => multiplied.max((f64::from(combo) * 1.25).ln_1p()),
        (ComboTable::Classic, _) => listed(&CLASSIC_COMBO),
        (ComboTable::Modern, _) => listed(&MODERN_COMBO),
    }
}
