//! What a network is told about a position. Each feature falls into one of a few cases, and each
//! case has its own row of weights. Eight positions are described at once, one in each lane.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8};

use super::WIDTH;
use super::state::State;

/// The rows of weights that all the features' cases take.
pub const CASES: usize = 6298;
pub(super) const FEATURES: usize = 40;
pub(super) const LANES: usize = 8;

type Lanes<S> = i32x8<S>;
/// For each feature, its case in each lane, as a number under [`CASES`].
pub(super) type Description = [[i32; LANES]; FEATURES];

/// Positions on the standard board, side by side.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Batch {
    columns: [[i32; LANES]; WIDTH],
    /// The spare piece, bag, combo, streak, garbage and setting, packed as [`Self::set`] does.
    counts: [[i32; LANES]; 2],
}

impl Batch {
    /// `setting`, under 8, tells apart the kinds of game that one network plays.
    #[inline(always)]
    pub fn set(&mut self, lane: usize, state: &State, setting: u8) {
        for (lanes, column) in self.columns.iter_mut().zip(state.field.0) {
            lanes[lane] = column;
        }
        let spare = state.spare.map_or(7, |piece| piece as u8);
        self.counts[0][lane] = i32::from_le_bytes([spare, state.bag.bits(), setting, 0]);
        self.counts[1][lane] = i32::from_le_bytes([state.combo, state.streak, state.garbage, 0]);
    }

    pub fn description(&self) -> Description {
        let mut description = [[0; LANES]; FEATURES];
        dispatch!(Level::new(), simd => self.describe(simd, &mut description));
        description
    }

    #[inline(always)]
    pub fn describe<S: Simd>(&self, simd: S, description: &mut Description) {
        let survey = Survey::of(simd, self);
        let mut cases = Cases { description, feature: 0, first: 0 };
        survey.surface(&mut cases);
        survey.columns(&mut cases);
        survey.totals(&mut cases);
        survey.well(&mut cases);
        survey.digging(&mut cases);
        survey.flat_slots(&mut cases);
        survey.upright_slots(&mut cases);
        survey.counts(self, &mut cases);
        debug_assert_eq!((cases.feature, cases.first as usize), (FEATURES, CASES));
    }
}

/// Numbers the cases of one feature after another.
struct Cases<'a> {
    description: &'a mut Description,
    feature: usize,
    first: i32,
}

impl Cases<'_> {
    /// A feature made of several counts, each with the number of values that it is cut off at.
    #[inline(always)]
    fn add<S: Simd, const N: usize>(&mut self, counts: [(Lanes<S>, i32); N]) {
        let mut case = counts[0].0.min(counts[0].1 - 1);
        let mut cases = counts[0].1;
        for &(count, values) in &counts[1..] {
            case = case * values + count.min(values - 1);
            cases *= values;
        }
        (case + self.first).store_array(&mut self.description[self.feature]);
        self.feature += 1;
        self.first += cases;
    }
}

/// What several features are made from. Most are masks of rows.
struct Survey<S: Simd> {
    zero: Lanes<S>,
    columns: [Lanes<S>; WIDTH],
    heights: [Lanes<S>; WIDTH],
    /// Each column's rows up to its highest cell.
    spans: [Lanes<S>; WIDTH],
    lowest: Lanes<S>,
    /// The rows under the lowest column's top, and under the highest's.
    buried: Lanes<S>,
    used: Lanes<S>,
    /// The number of empty cells in each row, as one mask for each binary digit.
    gaps: [Lanes<S>; 4],
}

impl<S: Simd> Survey<S> {
    /// With more rows, a column would not be exact as a float.
    const ROWS: i32 = (1 << 23) - 1;

    #[inline(always)]
    fn of(simd: S, batch: &Batch) -> Self {
        let zero = Lanes::splat(simd, 0);
        let [mut columns, mut heights, mut spans] = [[zero; WIDTH]; 3];
        let (mut buried, mut used) = (!zero, zero);
        for x in 0..WIDTH {
            columns[x] = Lanes::load_array_ref(simd, &batch.columns[x]) & Self::ROWS;
            let roof = columns[x] << 1 | 1;
            heights[x] = log2(roof);
            spans[x] = highest_bit(roof) - 1;
            buried &= spans[x];
            used |= spans[x];
        }
        let (ones, two_a) = add_bits(!columns[0], !columns[1], !columns[2]);
        let (ones, two_b) = add_bits(ones, !columns[3], !columns[4]);
        let (ones, two_c) = add_bits(ones, !columns[5], !columns[6]);
        let (ones, two_d) = add_bits(ones, !columns[7], !columns[8]);
        let (ones, two_e) = add_bits(ones, !columns[9], zero);
        let (twos, four_a) = add_bits(two_a, two_b, two_c);
        let (twos, four_b) = add_bits(twos, two_d, two_e);
        let gaps = [ones, twos, four_a ^ four_b, four_a & four_b];
        Self { zero, columns, heights, spans, lowest: log2(buried + 1), buried, used, gaps }
    }

    /// A column's covered cells.
    #[inline(always)]
    fn holes(&self, x: usize) -> Lanes<S> {
        self.spans[x] ^ self.columns[x]
    }

    /// The empty cells in some rows.
    #[inline(always)]
    fn gaps_in(&self, rows: Lanes<S>) -> Lanes<S> {
        let mut count = self.zero;
        for digit in (0..4).rev() {
            count = count + count + (self.gaps[digit] & rows).count_ones();
        }
        count
    }

    /// The empty cells in one row, beyond the `own` that a piece would fill.
    #[inline(always)]
    fn gaps_beyond(&self, row: Lanes<S>, own: i32) -> Lanes<S> {
        let mut count = self.zero;
        for digit in (0..4).rev() {
            count = count + count + any(self.gaps[digit] & row);
        }
        (count - own).max(0)
    }

    /// The steps up or down to each side of a column.
    #[inline(always)]
    fn surface(&self, cases: &mut Cases) {
        for x in 1..WIDTH - 1 {
            let to_own = (self.heights[x] - self.heights[x - 1] + 4).max(0);
            let from_own = (self.heights[x + 1] - self.heights[x] + 4).max(0);
            cases.add([(to_own, 9), (from_own, 9)]);
        }
    }

    /// A solid column's height over the lowest; or its top hole's cover, ways in and depth.
    #[inline(always)]
    fn columns(&self, cases: &mut Cases) {
        for x in 0..WIDTH {
            let holes = self.holes(x);
            let hole = highest_bit(holes);
            let mut holed = (self.heights[x] - log2(holes | 1) - 2).min(4);
            for side in [x.wrapping_sub(1), x + 1] {
                holed = (holed << 2) + self.closure(side, hole);
            }
            holed = (holed << 1) + any(holes << 1 & hole);
            let solid = self.heights[x] - self.lowest + 160;
            cases.add([(holes.simd_eq(0).select(solid, holed), 180)]);
        }
    }

    /// How far a column shuts off the cell beside it: from 0, well below it, to 3, filled there.
    #[inline(always)]
    fn closure(&self, x: usize, row: Lanes<S>) -> Lanes<S> {
        if x >= WIDTH {
            return self.zero + 3;
        }
        let span = self.spans[x];
        any((span << 1 | 1) & row) + any(span & row) + any(self.columns[x] & row)
    }

    #[inline(always)]
    fn totals(&self, cases: &mut Cases) {
        let Self { zero, columns, heights, used, .. } = *self;
        let (mut holed_rows, mut roofs) = (zero, zero);
        let mut row_breaks = (!columns[0] & used).count_ones();
        for x in 0..WIDTH {
            let right = if x + 1 < WIDTH { columns[x + 1] } else { used };
            holed_rows |= self.holes(x);
            roofs += (self.holes(x) & columns[x] >> 1).count_ones();
            row_breaks += (columns[x] ^ right).count_ones();
        }
        let top = log2(used + 1);
        let cells = top * WIDTH as i32 - self.gaps_in(used);
        cases.add([(top, 25)]);
        cases.add([(heights[3].max(heights[4]).max(heights[5]).max(heights[6]), 22)]);
        cases.add([(holed_rows.count_ones(), 20)]);
        cases.add([(roofs, 24)]);
        cases.add([(((row_breaks >> 1) - top).max(0), 20)]);
        // On a low stack the exact count decides whether a perfect clear can come.
        cases.add([(top.simd_le(4).select(cells, (cells >> 2) + 40), 90)]);
    }

    /// The lowest column, the rows that are ready beside it, and the next ones to fill.
    #[inline(always)]
    fn well(&self, cases: &mut Cases) {
        let mut well = self.zero;
        for x in 1..WIDTH {
            well = self.heights[x].simd_eq(self.lowest).select(self.zero + x as i32, well);
        }
        let [ones, twos, fours, eights] = self.gaps;
        let next = lowest_bit(!(ones & !(twos | fours | eights) | self.buried));
        cases.add([(well, WIDTH as i32), (log2(next) - self.lowest, 9)]);
        cases.add([
            (self.gaps_beyond(next, 1), 6),
            (self.gaps_beyond(next << 1, 1), 6),
            (self.gaps_beyond(next << 2, 1), 6),
        ]);
        for row in [next, next << 1] {
            let mut cells = self.zero;
            for x in 0..WIDTH {
                cells = cells + cells + any(self.columns[x] & row);
            }
            cases.add([(cells, 1 << WIDTH)]);
        }
    }

    /// What must be cleared to open each of the four highest holes.
    #[inline(always)]
    fn digging(&self, cases: &mut Cases) {
        let mut roofed = self.columns;
        let mut rows = self.zero;
        for column in &mut roofed {
            *column = !*column & *column >> 1;
            rows |= *column;
        }
        let mut cleared = self.zero;
        for _ in 0..4 {
            let row = highest_bit(rows);
            let mut cover = self.zero;
            for (roofed, column) in roofed.into_iter().zip(self.columns) {
                cover |= (roofed & row).simd_eq(0).select(self.zero, column);
            }
            cover &= -row & !cleared;
            cases.add([(any(rows) + cover.count_ones(), 7), ((self.gaps_in(cover) + 1) >> 1, 12)]);
            cleared |= cover;
            rows ^= row;
        }
    }

    /// Places for a T that points down: with the overhang that makes a spin, and still without.
    #[inline(always)]
    fn flat_slots(&self, cases: &mut Cases) {
        let [mut slots, mut open_slots, mut notches] = [self.zero; 3];
        for x in 1..WIDTH - 1 {
            let (left, own, right) = (self.columns[x - 1], self.columns[x], self.columns[x + 1]);
            let fits = !(left | right | own | own << 1 | own >> 1) & (left & right) << 1;
            let open = fits & !self.spans[x];
            slots |= fits & (left ^ right) >> 1;
            open_slots |= open & (left ^ right) >> 1;
            notches |= open & !((left | right) >> 1);
        }
        let best = lowest_bit(open_slots.simd_eq(0).select(slots, open_slots));
        let kind = slots.count_ones().min(2) + (any(open_slots) << 1);
        for (kind, row) in [((kind, 5), best), ((notches.count_ones(), 3), lowest_bit(notches))] {
            cases.add([kind, (self.gaps_beyond(row >> 1, 1), 4), (self.gaps_beyond(row, 3), 4)]);
        }
    }

    /// Places for a T that points sideways under a ledge, as in a triple.
    #[inline(always)]
    fn upright_slots(&self, cases: &mut Cases) {
        let [mut slots, mut roofed] = [self.zero; 2];
        for x in 0..WIDTH - 1 {
            let (left, right) = (self.columns[x], self.columns[x + 1]);
            for (own, front) in [(left, right), (right, left)] {
                let fits =
                    !(own << 1 | own | own >> 1 | own >> 2 | front | front >> 2 | front >> 3);
                let slot = fits & front << 1 & front >> 1;
                slots |= slot;
                roofed |= slot & own >> 3;
            }
        }
        let best = lowest_bit(roofed.simd_eq(0).select(slots, roofed));
        cases.add([
            (any(slots) + any(roofed), 3),
            (self.gaps_beyond(best >> 1, 1), 3),
            (self.gaps_beyond(best, 2), 3),
            (self.gaps_beyond(best << 1, 1), 3),
        ]);
    }

    /// What is not on the board, and the rows that one piece each could clear to go on with a combo.
    #[inline(always)]
    fn counts(&self, batch: &Batch, cases: &mut Cases) {
        let pieces = Lanes::load_array_ref(self.zero.simd, &batch.counts[0]);
        let runs = Lanes::load_array_ref(self.zero.simd, &batch.counts[1]);
        let (spare, bag, setting) = (pieces & 0xff, pieces >> 8 & 0xff, pieces >> 16);
        let (combo, streak, garbage) = (runs & 0xff, runs >> 8 & 0xff, runs >> 16);
        let [ones, twos, fours, eights] = self.gaps;
        let nearly_full = !(eights | fours & (ones | twos)) & !self.buried;
        cases.add([(spare, 8), (streak, 12)]);
        cases.add([(bag, 128)]);
        cases.add([(combo, 14), (nearly_full.count_ones(), 21)]);
        cases.add([(setting, 8), (garbage, 20)]);
        let above_garbage = (log2(self.used + 1) - garbage).max(0);
        cases.add([(above_garbage, 12), ((self.lowest - garbage + 1).max(0), 6)]);
    }
}

/// The sum of three bits in each place: its ones, and its twos.
#[inline(always)]
fn add_bits<S: Simd>(a: Lanes<S>, b: Lanes<S>, c: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}

/// 1 where any bit is set. The sign bit must not be.
#[inline(always)]
fn any<S: Simd>(bits: Lanes<S>) -> Lanes<S> {
    bits.min(1)
}

#[inline(always)]
fn lowest_bit<S: Simd>(bits: Lanes<S>) -> Lanes<S> {
    bits & -bits
}

/// A float's exponent is its highest bit, which no vector instruction finds directly.
#[inline(always)]
fn exponent<S: Simd>(bits: Lanes<S>) -> Lanes<S> {
    f32x8::float_from(bits).bitcast::<Lanes<S>>() & 0x7f80_0000
}

#[inline(always)]
fn highest_bit<S: Simd>(bits: Lanes<S>) -> Lanes<S> {
    Lanes::truncate_from(exponent(bits).bitcast::<f32x8<S>>())
}

#[inline(always)]
fn log2<S: Simd>(bits: Lanes<S>) -> Lanes<S> {
    (exponent(bits) >> 23) - 127
}
