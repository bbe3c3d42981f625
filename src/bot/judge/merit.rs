//! What is fine about a move.

use strum::IntoStaticStr;

use super::fault::is_grand;
use super::outlook::{Outlook, hole_count};
use super::plan::Planned;
use crate::rules::{Clear, Spin};

/// A combo is worth a word from this count on.
const LONG_COMBO: u32 = 3;

/// `pieces` is how many more it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Merit {
    Perfect,
    Cancels {
        clear: Clear,
        rows: u32,
    },
    /// A spin or a quad.
    Clears {
        clear: Clear,
    },
    Combo {
        count: u32,
    },
    SetsUpPerfect {
        pieces: u32,
    },
    /// It covers a column for a spin, which opens that again.
    Donates {
        clear: Clear,
        pieces: u32,
    },
    /// It makes the overhang for a spin.
    SetsUpSpin {
        clear: Clear,
        pieces: u32,
    },
    SetsUpCombo {
        count: u32,
    },
    /// It takes the last cells off the hole of the highest garbage row.
    OpensGarbage {
        column: u32,
    },
    Digs {
        rows: u32,
    },
}

impl Merit {
    pub(super) fn find(own: &Outlook) -> Option<Self> {
        let of_attack =
            own.is_for_attack().then(|| Self::of_clear(own).or_else(|| Self::of_set_up(own)));
        of_attack.flatten().or_else(|| Self::of_digging(own))
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    fn of_clear(own: &Outlook) -> Option<Self> {
        let clear = own.gain.clear;
        Some(match own.cancelled() {
            _ if clear.perfect => Self::Perfect,
            rows @ 2.. => Self::Cancels { clear, rows },
            _ if clear.is_difficult() => Self::Clears { clear },
            _ if clear.combo >= LONG_COMBO => Self::Combo { count: clear.combo },
            _ => return None,
        })
    }

    pub(super) fn of_set_up(own: &Outlook) -> Option<Self> {
        if let Some((pieces, _)) = own.first_that(|planned| planned.gain.clear.perfect) {
            return Some(Self::SetsUpPerfect { pieces });
        }
        let Some((pieces, spin)) = own.spin_set_up() else {
            let clears = own.plan.steps[1..]
                .iter()
                .take_while(|planned| planned.gain.clear.lines > 0)
                .count() as u32;
            return (own.gain.clear.lines == 0 && clears > LONG_COMBO)
                .then(|| Self::SetsUpCombo { count: clears - 1 });
        };
        let clear = spin.gain.clear;
        Some(if own.covers_under(spin) {
            Self::Donates { clear, pieces }
        } else {
            Self::SetsUpSpin { clear, pieces }
        })
    }

    fn of_digging(own: &Outlook) -> Option<Self> {
        if let Some((column, 1.., 0)) = own.over_garbage_hole() {
            return Some(Self::OpensGarbage { column });
        }
        (own.gain.dug >= 2).then_some(Self::Digs { rows: own.gain.dug })
    }
}

impl<'a> Outlook<'a> {
    /// The spin that uses this move's overhang and leaves no hole of it, and in how many pieces.
    pub(super) fn spin_set_up(&self) -> Option<(u32, &'a Planned)> {
        self.new_hole().filter(|_| self.has_spins())?;
        let (pieces, spin) =
            self.first_that(|planned| is_grand(planned) && planned.gain.clear.spin == Spin::Full)?;
        let own_cells = self.plan.first().cells;
        let touches = |&(x, y): &(i32, i32)| {
            own_cells.iter().any(|&(own_x, own_y)| (own_x - x).abs() + (own_y - y).abs() == 1)
        };
        // Garbage that rose meanwhile has holes of its own.
        let risen = u32::from(self.problem.seen.incoming);
        let is_clean = hole_count(&spin.after.field.stack()) <= hole_count(&self.before) + risen;
        (pieces > 0 && is_clean && spin.cells.iter().any(touches)).then_some((pieces, spin))
    }

    /// Whether it covers a cell that lies lower than all of a later piece.
    fn covers_under(&self, later: &Planned) -> bool {
        let mut new_holes = self
            .after
            .holes()
            .into_iter()
            .zip(self.before.holes())
            .map(|(after, before)| after & !before);
        self.gain.clear.lines == 0
            && new_holes
                .any(|holes| holes != 0 && (holes.trailing_zeros() as i32) < later.cells[0].1)
    }
}
