//! What the network is told about a position. Each feature falls into one of a few cases, and
//! each case has its own row of weights.

use super::Position;
use super::stack::WIDTH;

/// The rows of weights that all the features' cases take.
pub const CASES: usize = 3192;

/// Numbers the cases of one feature after another.
struct Cases<F> {
    first: usize,
    report: F,
}

impl<F: FnMut(usize)> Cases<F> {
    /// A feature made of several counts, each with the number of values that it is cut off at.
    #[inline(always)]
    fn add<const N: usize>(&mut self, counts: [(u32, u32); N]) {
        let (mut case, mut cases) = (0, 1);
        for (count, values) in counts {
            (case, cases) = (case * values + count.min(values - 1), cases * values);
        }
        (self.report)(self.first + case as usize);
        self.first += cases as usize;
    }
}

/// The number of empty cells in each row, as one mask of rows for each binary digit.
struct Gaps([u32; 4]);

impl Gaps {
    #[inline(always)]
    fn of(columns: &[u32; WIDTH]) -> Self {
        let add = |a: u32, b: u32, c: u32| (a ^ b ^ c, a & b | c & (a ^ b));
        let (ones, two_a) = add(!columns[0], !columns[1], !columns[2]);
        let (ones, two_b) = add(ones, !columns[3], !columns[4]);
        let (ones, two_c) = add(ones, !columns[5], !columns[6]);
        let (ones, two_d) = add(ones, !columns[7], !columns[8]);
        let (ones, two_e) = add(ones, !columns[9], 0);
        let (twos, four_a) = add(two_a, two_b, two_c);
        let (twos, four_b) = add(twos, two_d, two_e);
        Self([ones, twos, four_a ^ four_b, four_a & four_b])
    }

    #[inline(always)]
    fn within(&self, rows: u32) -> u32 {
        let [ones, twos, fours, eights] = self.0;
        let count = |digit: u32| (digit & rows).count_ones();
        count(ones) + 2 * count(twos) + 4 * count(fours) + 8 * count(eights)
    }
}

/// What several features are made from.
struct Survey {
    columns: [u32; WIDTH],
    heights: [u32; WIDTH],
    /// Each column's covered cells.
    holes: [u32; WIDTH],
    lowest: u32,
    top: u32,
    gaps: Gaps,
}

/// Reports the case of each feature, as a number under [`CASES`].
#[inline(always)]
pub fn describe(position: &Position, report: impl FnMut(usize)) {
    let (columns, heights) = (position.stack.0, position.stack.heights());
    let mut holes = columns;
    for (hole, height) in holes.iter_mut().zip(heights) {
        *hole = !*hole & rows_below(height);
    }
    let lowest = heights.into_iter().fold(u32::MAX, u32::min);
    let (top, gaps) = (position.stack.top(), Gaps::of(&columns));
    let survey = Survey { columns, heights, holes, lowest, top, gaps };
    let mut cases = Cases { first: 0, report };
    survey.surface(&mut cases);
    survey.columns(&mut cases);
    survey.totals(&mut cases);
    survey.well(&mut cases);
    survey.digging(&mut cases);
    survey.flat_slots(&mut cases);
    survey.upright_slots(&mut cases);
    let spare = position.spare.map_or(7, |piece| piece as u32);
    cases.add([(spare, 8), (position.chain.after_difficult.into(), 2)]);
    cases.add([(position.chain.clears, 12)]);
    cases.add([(position.bag.bits().into(), 128)]);
    debug_assert_eq!(cases.first, CASES);
}

impl Survey {
    /// The steps up or down to each side of a column.
    #[inline(always)]
    fn surface(&self, cases: &mut Cases<impl FnMut(usize)>) {
        let step = |from: u32, to: u32| ((to + 4).saturating_sub(from), 9);
        for x in 1..WIDTH - 1 {
            let (left, own, right) = (self.heights[x - 1], self.heights[x], self.heights[x + 1]);
            cases.add([step(left, own), step(own, right)]);
        }
    }

    /// A solid column's height over the lowest; or its top hole's cover, depth and ways in.
    #[inline(always)]
    fn columns(&self, cases: &mut Cases<impl FnMut(usize)>) {
        for x in 0..WIDTH {
            let (holes, height) = (self.holes[x], self.heights[x]);
            let y = (holes | 1).ilog2();
            let side = |x: usize| match self.columns.get(x) {
                Some(column) => {
                    let (level, above) = (self.heights[x] >= y, self.heights[x] > y);
                    u32::from(level) + u32::from(above) + (column >> y & 1)
                }
                None => 3,
            };
            let cover = height.wrapping_sub(y + 2).min(4);
            let cover = cover - u32::from(cover > 2);
            let is_deep = holes << 1 >> y & 1;
            let holed = ((cover * 4 + side(x.wrapping_sub(1))) * 4 + side(x + 1)) * 2 + is_deep;
            cases.add([(if holes == 0 { 128 + height - self.lowest } else { holed }, 144)]);
        }
    }

    #[inline(always)]
    fn totals(&self, cases: &mut Cases<impl FnMut(usize)>) {
        let Self { columns, heights, holes, top, .. } = *self;
        let (mut holed_rows, mut roofs) = (0, 0);
        let mut row_breaks = ((!columns[0] & rows_below(top)).count_ones())
            + (!columns[WIDTH - 1] & rows_below(top)).count_ones();
        for x in 0..WIDTH {
            holed_rows |= holes[x];
            roofs += (holes[x] & columns[x] >> 1).count_ones();
            row_breaks += columns.get(x + 1).map_or(0, |right| (columns[x] ^ right).count_ones());
        }
        let cells = WIDTH as u32 * top - self.gaps.within(rows_below(top));
        cases.add([(top, 25)]);
        cases.add([(heights[3].max(heights[4]).max(heights[5]).max(heights[6]), 22)]);
        cases.add([(holed_rows.count_ones(), 20)]);
        cases.add([(roofs, 20)]);
        cases.add([((row_breaks / 2).saturating_sub(top), 20)]);
        // On a low stack the exact count decides whether a perfect clear can come.
        cases.add([(if top <= 4 { cells } else { 40 + cells / 6 }, 74)]);
    }

    /// The lowest column, the rows that are ready beside it, and how full the next ones are.
    #[inline(always)]
    fn well(&self, cases: &mut Cases<impl FnMut(usize)>) {
        let mut well = 0;
        for x in 0..WIDTH {
            well = if self.heights[x] == self.lowest { x as u32 } else { well };
        }
        let [ones, twos, fours, eights] = self.gaps.0;
        let ready = (u64::from(ones & !(twos | fours | eights)) >> self.lowest).trailing_ones();
        cases.add([(well, WIDTH as u32), (ready, 9)]);
        let gaps = |rise| (self.gaps.within(row(self.lowest + ready + rise)).saturating_sub(1), 6);
        cases.add([gaps(0), gaps(1), gaps(2)]);
    }

    /// What must be cleared to open each of the three highest holes.
    #[inline(always)]
    fn digging(&self, cases: &mut Cases<impl FnMut(usize)>) {
        let mut roofed = self.holes;
        let mut rows = 0;
        for (holes, column) in roofed.iter_mut().zip(self.columns) {
            *holes &= column >> 1;
            rows |= *holes;
        }
        let mut cleared = 0;
        for _ in 0..3 {
            let y = (rows | 1).ilog2();
            let mut cover = 0;
            for (holes, column) in roofed.into_iter().zip(self.columns) {
                cover |= column & (holes >> y & 1).wrapping_neg();
            }
            cover &= !rows_below(y) & !cleared;
            let lines = if rows == 0 { 0 } else { 1 + cover.count_ones() };
            cases.add([(lines, 7), (self.gaps.within(cover).div_ceil(2), 12)]);
            cleared |= cover;
            rows &= rows_below(y);
        }
    }

    /// Places for a T that points down: with the overhang that makes a spin, and still without.
    #[inline(always)]
    fn flat_slots(&self, cases: &mut Cases<impl FnMut(usize)>) {
        let (mut slots, mut open_slots, mut notches) = (0, 0, 0);
        for x in 1..WIDTH - 1 {
            let (left, own, right) = (self.columns[x - 1], self.columns[x], self.columns[x + 1]);
            let fits = !(left | right | own | own << 1 | own >> 1) & (left & right) << 1;
            let open = fits & !self.holes[x];
            slots |= fits & (left ^ right) >> 1;
            open_slots |= open & (left ^ right) >> 1;
            notches |= open & !(left | right) >> 1;
        }
        let best = lowest_bit(if open_slots == 0 { slots } else { open_slots });
        let kind = slots.count_ones().min(2) + 2 * u32::from(open_slots != 0);
        let missing = |row: u32, own: u32| (self.gaps.within(row).saturating_sub(own), 4);
        cases.add([(kind, 5), missing(best >> 1, 1), missing(best, 3)]);
        let notch = lowest_bit(notches);
        cases.add([(notches.count_ones(), 3), missing(notch >> 1, 1), missing(notch, 3)]);
    }

    /// Places for a T that points sideways under a ledge, as in a triple.
    #[inline(always)]
    fn upright_slots(&self, cases: &mut Cases<impl FnMut(usize)>) {
        let (mut slots, mut roofed) = (0, 0);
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
        let best = lowest_bit(if roofed == 0 { slots } else { roofed });
        let missing = |row: u32, own: u32| (self.gaps.within(row).saturating_sub(own), 3);
        let kind = u32::from(slots != 0) + u32::from(roofed != 0);
        cases.add([(kind, 3), missing(best >> 1, 1), missing(best, 2), missing(best << 1, 1)]);
    }
}

#[inline(always)]
fn rows_below(y: u32) -> u32 {
    !(u64::MAX << y) as u32
}

#[inline(always)]
fn row(y: u32) -> u32 {
    (1_u64 << y) as u32
}

#[inline(always)]
fn lowest_bit(rows: u32) -> u32 {
    rows & rows.wrapping_neg()
}
