//! A bit for each cell of the lower rows, packed so that a few words move them all at once.

use std::ops::{BitAnd, BitOr, Not};

use super::stack::{Stack, WIDTH};
use crate::rules::Point;

/// One long number, in which cell `(x, y)` is bit `x * ROWS + y`. Fewer rows take fewer words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plane<const WORDS: usize, const ROWS: usize>([u64; WORDS]);

/// A move of every cell by one offset. Made in a `const` block, it costs a shift and a mask.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shift<const WORDS: usize, const ROWS: usize> {
    words: isize,
    bits: u32,
    /// The cells that come from their own column's rows.
    kept: Plane<WORDS, ROWS>,
    /// The cells that come from a wall or the floor.
    walled: Plane<WORDS, ROWS>,
}

impl<const WORDS: usize, const ROWS: usize> Shift<WORDS, ROWS> {
    pub const fn by(dx: i32, dy: i32) -> Self {
        let (bits, width, rows) = (dx * ROWS as i32 + dy, WIDTH as i32, ROWS as i32);
        Self {
            words: bits.div_euclid(64) as isize,
            bits: bits.rem_euclid(64) as u32,
            kept: Plane::rectangle((dx, dy), (width + dx, rows + dy), true),
            walled: Plane::rectangle((dx, dy), (width + dx, rows), false),
        }
    }
}

impl<const WORDS: usize, const ROWS: usize> Plane<WORDS, ROWS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    const FULL: Self = Self::rectangle((0, 0), (0, 0), false);

    /// The cells inside, or else outside, a rectangle that stops short of `right` and `top`.
    const fn rectangle((left, bottom): Point, (right, top): Point, inside: bool) -> Self {
        let (mut words, mut bit) = ([0; WORDS], 0);
        while bit < WIDTH * ROWS {
            let (x, y) = ((bit / ROWS) as i32, (bit % ROWS) as i32);
            if inside == (left <= x && x < right && bottom <= y && y < top) {
                words[bit / 64] |= 1 << (bit % 64);
            }
            bit += 1;
        }
        Self(words)
    }

    /// One cell, if the plane has it.
    pub const fn cell(x: i32, y: i32) -> Self {
        Self::rectangle((x, y), (x + 1, y + 1), true)
    }

    /// A stack that is no taller than the plane.
    #[inline]
    pub fn of(stack: &Stack) -> Self {
        let mut words = [0; WORDS];
        for (x, &column) in stack.0.iter().enumerate() {
            let (word, bit) = (x * ROWS / 64, x * ROWS % 64);
            words[word] |= u64::from(column) << bit;
            if bit + ROWS > 64 {
                words[word + 1] |= u64::from(column) >> (64 - bit);
            }
        }
        Self(words)
    }

    /// Every bit moved. Those that leave the plane are lost.
    #[inline(always)]
    pub fn moved(self, shift: &Shift<WORDS, ROWS>) -> Self {
        let word = |index: isize| self.0.get(index as usize).map_or(0, |&word| u128::from(word));
        let mut moved = shift.kept;
        for index in 0..WORDS {
            let from = index as isize - shift.words;
            moved.0[index] &= ((word(from) << 64 | word(from - 1)) << shift.bits >> 64) as u64;
        }
        moved
    }

    /// As [`Self::moved`], with the walls and the floor moving in as set cells.
    #[inline(always)]
    pub fn moved_with_walls(self, shift: &Shift<WORDS, ROWS>) -> Self {
        self.moved(shift) | shift.walled
    }

    /// With every cell under a set one set too.
    #[inline]
    pub fn with_shadows(mut self) -> Self {
        self = self | self.moved(&const { Shift::by(0, -1) });
        self = self | self.moved(&const { Shift::by(0, -2) });
        self = self | self.moved(&const { Shift::by(0, -4) });
        self = self | self.moved(&const { Shift::by(0, -8) });
        self | self.moved(&const { Shift::by(0, -16) })
    }

    /// The cells that are one step to the side of a set one, or one down.
    #[inline]
    pub fn steps(self) -> Self {
        self.moved(&const { Shift::by(-1, 0) })
            | self.moved(&const { Shift::by(1, 0) })
            | self.moved(&const { Shift::by(0, -1) })
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Point)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let bit = index * 64 + word.trailing_zeros() as usize;
                visit(((bit / ROWS) as i32, (bit % ROWS) as i32));
                word &= word - 1;
            }
        }
    }

    #[inline]
    fn zip(mut self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word = join(*word, other);
        }
        self
    }
}

impl<const WORDS: usize, const ROWS: usize> BitAnd for Plane<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl<const WORDS: usize, const ROWS: usize> BitOr for Plane<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl<const WORDS: usize, const ROWS: usize> Not for Plane<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.zip(Self::FULL, |word, all| all & !word)
    }
}
