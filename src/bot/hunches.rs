//! Which moves are worth weighing, learnt as a search goes.
//!
//! Most placements are plainly bad, and the cells around one show it. For each such neighbourhood
//! this keeps how often its moves have come near the best, and passes over those that never do.

use super::aim::ROW;
use super::field::Field;
use super::{Move, shape};
use crate::rules::Spin;

const SLOT_BITS: u32 = 15;
/// A move this close to its piece's best earns credit, and any other spends one.
const NEAR: i32 = ROW;
const CREDIT: u8 = 16;
/// A neighbourhood with no credit is still tried once in this many times.
const RETRY_EVERY: u32 = 61;

#[derive(Clone, Debug, Default)]
pub(super) struct Hunches {
    credits: Vec<u8>,
    /// The slot of each move that the last sifting kept.
    kept: Vec<u16>,
    passed_over: u32,
}

impl Hunches {
    pub fn forget(&mut self) {
        self.credits.clear();
    }

    /// Removes the moves from `first` on that are unlikely to be good, unless that is all of them.
    pub fn sift(&mut self, field: &Field, moves: &mut Vec<Move>, first: usize) {
        self.credits.resize(1 << SLOT_BITS, CREDIT / 2);
        self.kept.resize(moves.len(), 0);
        let around = Around::of(field);
        let mut count = first;
        for index in first..moves.len() {
            let step = moves[index];
            let slot = around.slot(step);
            let has_credit = self.credits[usize::from(slot)] > 0;
            self.passed_over += u32::from(!has_credit);
            let is_retried = self.passed_over == RETRY_EVERY;
            self.passed_over = if is_retried { 0 } else { self.passed_over };
            let is_last_hope = (count == first) & (index + 1 == moves.len());
            moves[count] = step;
            self.kept[count] = slot;
            count += usize::from(has_credit | is_retried | is_last_hope | (slot == SURE));
        }
        moves.truncate(count);
        self.kept.truncate(count);
    }

    /// Takes in what the sifted moves were worth.
    pub fn learn(&mut self, moves: &[Move], worths: &[i32]) {
        let mut best = [i32::MIN / 2; 7];
        for (step, &worth) in moves.iter().zip(worths) {
            let best = &mut best[step.placement.piece as usize];
            *best = worth.max(*best);
        }
        for ((step, &worth), &slot) in moves.iter().zip(worths).zip(&self.kept) {
            let is_near = worth >= best[step.placement.piece as usize] - NEAR;
            let credit = &mut self.credits[usize::from(slot)];
            *credit = credit.saturating_add_signed(if is_near { CREDIT as i8 } else { -1 });
        }
    }
}

/// The slot of the moves that are always weighed: clears and spins.
const SURE: u16 = 0;
/// The columns of wall to each side, and the rows of floor.
const MARGIN: usize = 3;

/// A field, laid out for looking around placements.
struct Around {
    columns: [u64; 16 + 3 * MARGIN],
    /// The rows that are full in all the columns before each, and in all from it on.
    full_before: [u64; 16 + 3 * MARGIN],
    full_from: [u64; 17 + 3 * MARGIN],
}

impl Around {
    fn of(field: &Field) -> Self {
        let mut around = Self { columns: [!0; _], full_before: [!0; _], full_from: [!0; _] };
        for (padded, column) in around.columns[MARGIN..].iter_mut().zip(field.0) {
            *padded = !(!i64::from(column) << MARGIN) as u64;
        }
        for x in 1..around.columns.len() {
            around.full_before[x] = around.full_before[x - 1] & around.columns[x - 1];
        }
        for x in (0..around.columns.len()).rev() {
            around.full_from[x] = around.full_from[x + 1] & around.columns[x];
        }
        around
    }

    #[inline(always)]
    fn slot(&self, Move { placement, spin }: Move) -> u16 {
        // The window is six columns by seven rows, with the origin in its third column and fourth row.
        let left = (placement.x + 1) as usize;
        let bottom = (placement.y + MARGIN as i32 - 3).max(0) as u32;
        let sunk = (3 - MARGIN as i32 - placement.y).max(0) as u32;
        let mut window = 0;
        for column in self.columns[left..left + 6].iter().rev() {
            window = window << 8 | (column >> bottom << sunk) & 0xff;
        }
        let outline = shape::outline(placement);
        let mut full = (self.full_before[left] & self.full_from[left + 6]) >> bottom << sunk;
        for column in (window | outline.cells).to_le_bytes().into_iter().take(6) {
            full &= u64::from(column);
        }
        if full >> (3 - placement.y).clamp(0, 3) != 0 || spin != Spin::None {
            return SURE;
        }
        let key = (window & outline.rim | outline.cells).wrapping_add(outline.cells << 13);
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS)) as u16
    }
}
