//! What players count as they play, and what an objective demands of each lock.

use super::{Demand, Game};
use crate::rules::{Clear, Piece, Spin};

/// Running counts that change nothing in how pieces behave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Lines cleared in quads.
    pub quad_lines: u32,
    /// Lines cleared since the last quad.
    pub burn: u32,
    /// Pieces dealt since the last I.
    pub drought: u32,
    /// Pieces locked since the last perfect clear.
    pub since_perfect: u32,
    /// How well the objective's [`Demand`] has been met: the longest combo, or the clears that it asks for.
    pub feats: u32,
}

impl Counts {
    pub(super) fn count_dealt(&mut self, piece: Piece) {
        self.drought = if piece == Piece::I { 0 } else { self.drought + 1 };
    }

    fn count_lock(&mut self, clear: Clear) {
        if clear.lines >= 4 {
            self.quad_lines += clear.lines;
            self.burn = 0;
        } else {
            self.burn += clear.lines;
        }
        self.since_perfect = if clear.perfect { 0 } else { self.since_perfect + 1 };
    }
}

impl Game {
    /// Counts a lock, and returns whether it has met the objective's demand.
    pub(super) fn meets_demand(&mut self, clear: Clear) -> bool {
        let counts = &mut self.counts;
        counts.count_lock(clear);
        match self.objective.demand {
            Demand::Nothing => true,
            Demand::Combo => {
                counts.feats = counts.feats.max(clear.combo);
                clear.lines > 0 || self.lines == 0
            }
            Demand::SpinDoubles => {
                let is_double = clear.lines == 2 && clear.spin == Spin::Full;
                counts.feats += u32::from(is_double);
                is_double || clear.lines == 0
            }
            Demand::PerfectClears => {
                counts.feats += u32::from(clear.perfect);
                counts.since_perfect < Demand::PIECES_PER_PERFECT
            }
        }
    }
}
