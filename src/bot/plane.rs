//! A bit for each cell of the lower rows, in one vector with a lane for each column.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x16, u64x4, u64x8};

use super::stack::WIDTH;
use crate::rules::Point;

/// The furthest that a cell or a kick lies to one side.
const REACH: usize = 4;

/// Lanes are signed, so that a look upward repeats the top row, as the sky does.
/// Those past the board's columns are wall, and hold nothing.
pub(super) trait Plane<S: Simd>: SimdInt<S, Element: Into<i32>> {
    const ROWS: i32;

    /// The lower rows of whole columns.
    fn cut_from(columns: i32x16<S>) -> Self;

    /// The columns side by side, in as many words as the board's take.
    fn words(self) -> impl Iterator<Item = u64>;

    #[inline(always)]
    fn empty(simd: S) -> Self {
        Self::splat(simd, Default::default())
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.simd_eq(Self::empty(self.token())).all_true()
    }

    /// Ready to be looked at from any side. As a function of its own, it is boiled down before it
    /// is inlined, which saves minutes of compiling.
    #[inline(always)]
    fn view(self) -> View<Self> {
        self.token().vectorize(
            #[inline(always)]
            move || {
                let wall = Self::empty(self.token());
                View([
                    wall.slide::<12>(self),
                    wall.slide::<13>(self),
                    wall.slide::<14>(self),
                    wall.slide::<15>(self),
                    self,
                    self.slide::<1>(wall),
                    self.slide::<2>(wall),
                    self.slide::<3>(wall),
                    self.slide::<4>(wall),
                ])
            },
        )
    }

    /// For each cell, the one that is `dy` above it. The floor is unset.
    #[inline(always)]
    fn above(self, dy: i32) -> Self {
        if dy < 0 { self << dy.unsigned_abs() } else { self >> dy.unsigned_abs() }
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(Point)) {
        for (first, mut word) in (0..).step_by(64).zip(self.words()) {
            while word != 0 {
                let bit = first + word.trailing_zeros();
                visit(((bit / Self::ROWS as u32) as i32, (bit % Self::ROWS as u32) as i32));
                word &= word - 1;
            }
        }
    }
}

impl<S: Simd> Plane<S> for i16x16<S> {
    const ROWS: i32 = 16;

    #[inline(always)]
    fn cut_from(columns: i32x16<S>) -> Self {
        let (left, right) = columns.split();
        left.narrow(right)
    }

    #[inline(always)]
    fn words(self) -> impl Iterator<Item = u64> {
        self.bitcast::<u64x4<S>>().to_array().into_iter().take(WIDTH.div_ceil(4))
    }
}

impl<S: Simd> Plane<S> for i32x16<S> {
    const ROWS: i32 = 32;

    #[inline(always)]
    fn cut_from(columns: i32x16<S>) -> Self {
        columns
    }

    #[inline(always)]
    fn words(self) -> impl Iterator<Item = u64> {
        self.bitcast::<u64x8<S>>().to_array().into_iter().take(WIDTH.div_ceil(2))
    }
}

/// Whether a field's columns have no cell in this row or above it.
#[inline(always)]
pub(super) fn lies_under<S: Simd>(columns: i32x16<S>, row: i32) -> bool {
    columns.simd_lt(1 << row).all_true()
}

/// A plane moved by each number of columns. The compiler drops those that nothing looks at.
pub(super) struct View<P>([P; 2 * REACH + 1]);

impl<P> View<P> {
    /// For each cell, the one at an offset from it.
    #[inline(always)]
    pub fn at<S: Simd>(&self, (dx, dy): Point) -> P
    where
        P: Plane<S>,
    {
        self.0[REACH.wrapping_add_signed(dx as isize)].above(dy)
    }
}
