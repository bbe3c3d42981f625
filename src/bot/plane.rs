//! A bit for each cell of the lower rows, laid out so that one vector holds every column.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::stack::{Stack, WIDTH};
use crate::rules::Point;

/// The columns that are worked on together. Those past the board's are wall.
pub(super) const LANES: usize = 16;
/// Columns of wall to each side of those, so that a look sideways needs no test.
const MARGIN: usize = 4;

/// One column. It is signed, so that a look upward repeats the top row, as the sky does.
pub(super) trait Column:
    Copy
    + Eq
    + Default
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<i32, Output = Self>
    + Shr<i32, Output = Self>
{
    const ROWS: i32;

    fn from_bits(bits: u32) -> Self;

    fn bits(self) -> u64;

    fn count(self) -> u16;

    /// For each row, the bit that is `dy` above it. The floor is unset.
    #[inline(always)]
    fn above(self, dy: i32) -> Self {
        if dy < 0 { self << -dy } else { self >> dy }
    }
}

macro_rules! column {
    ($type:ty) => {
        impl Column for $type {
            const ROWS: i32 = Self::BITS as i32;

            #[inline(always)]
            fn from_bits(bits: u32) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn bits(self) -> u64 {
                self.cast_unsigned().into()
            }

            #[inline(always)]
            fn count(self) -> u16 {
                self.count_ones() as u16
            }
        }
    };
}
column!(i16);
column!(i32);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plane<C>([C; MARGIN + LANES + MARGIN]);

impl<C: Column> Plane<C> {
    /// The empty cells of a stack that is no taller than the plane.
    #[inline(always)]
    pub fn set_to_air(&mut self, stack: &Stack) {
        for (column, &filled) in self.0[MARGIN..].iter_mut().zip(&stack.0) {
            *column = C::from_bits(!filled);
        }
    }

    /// For each cell of column `x`, the cell at an offset from it.
    #[inline(always)]
    pub fn at(&self, x: usize, (dx, dy): Point) -> C {
        self.0[(MARGIN + x).wrapping_add_signed(dx as isize)].above(dy)
    }

    #[inline(always)]
    pub fn get(&self, x: usize) -> C {
        self.0[MARGIN + x]
    }

    /// Sets each column. This is the loop that the compiler turns into vector instructions.
    #[inline(always)]
    pub fn fill(&mut self, column: impl Fn(usize) -> C) {
        for x in 0..LANES {
            self.0[MARGIN + x] = column(x);
        }
    }

    #[inline(always)]
    pub fn of(column: impl Fn(usize) -> C) -> Self {
        let mut plane = Self::default();
        plane.fill(column);
        plane
    }

    /// Whether any column has a bit.
    #[inline(always)]
    pub fn any(column: impl Fn(usize) -> C) -> bool {
        let mut any = C::default();
        for x in 0..LANES {
            any = any | column(x);
        }
        any != C::default()
    }

    /// The board's columns, side by side in words.
    #[inline(always)]
    fn words(&self) -> impl Iterator<Item = u64> {
        let rows = C::ROWS as usize;
        let words = self.0[MARGIN..].chunks_exact(64 / rows).take((WIDTH * rows).div_ceil(64));
        words.map(move |columns| {
            columns.iter().rfold(0, |word, column| word << rows | column.bits())
        })
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Point)) {
        for (first, mut word) in (0..).step_by(64).zip(self.words()) {
            while word != 0 {
                let bit = first + word.trailing_zeros();
                visit(((bit / C::ROWS as u32) as i32, (bit % C::ROWS as u32) as i32));
                word &= word - 1;
            }
        }
    }
}
