//! A board of any size, as bits.

use super::{Stack, WIDTH};
use crate::rules::{Board, Cells, MAX_WIDTH, Placement};

/// The columns of the widest board.
pub(super) const COLUMNS: usize = MAX_WIDTH as usize;
/// A column past the board's edge. No other has its top bit set.
const WALL: i32 = -1;
/// The rows that a field holds. A cell above them is lost, as the game is by then.
const ROWS: i32 = 31;

/// Bit `y` of column `x` is set if that cell is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field(pub [i32; COLUMNS]);

impl From<Stack> for Field {
    #[inline(always)]
    fn from(stack: Stack) -> Self {
        let mut columns = [WALL; COLUMNS];
        for (column, filled) in columns.iter_mut().zip(stack.0) {
            *column = filled.cast_signed() & i32::MAX;
        }
        Self(columns)
    }
}

impl Field {
    /// The standard board.
    pub const EMPTY: Self =
        Self([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, WALL, WALL, WALL, WALL, WALL, WALL]);

    pub fn of(board: &Board) -> Self {
        let column = |x| (0..ROWS).fold(0, |bits, y| bits | i32::from(board.is_solid(x, y)) << y);
        Self(std::array::from_fn(
            |x| if x < board.width() as usize { column(x as i32) } else { WALL },
        ))
    }

    /// Its first ten columns.
    #[inline(always)]
    pub fn stack(&self) -> Stack {
        Stack(std::array::from_fn::<_, WIDTH, _>(|x| self.0[x].cast_unsigned()))
    }

    /// The number of rows from the floor to the highest filled cell.
    #[inline(always)]
    pub fn top(&self) -> u32 {
        i32::BITS - self.0.iter().fold(0, |rows, &column| rows | column.max(0)).leading_zeros()
    }

    /// Whether any empty cell is under a filled one.
    #[inline(always)]
    pub fn has_hole(&self) -> bool {
        self.0.iter().fold(0, |cover, &column| cover | column & column.wrapping_add(1)) != 0
    }

    /// The rows from the floor up that have one gap each, as garbage has.
    pub fn garbage_like_rows(&self) -> u8 {
        let gaps = |y: &i32| self.0.iter().filter(|&column| column >> y & 1 == 0).count();
        (0..ROWS).take_while(|y| gaps(y) == 1).count() as u8
    }

    /// Locks a piece and removes full rows. Returns a bit for each of those.
    #[inline(always)]
    pub fn place(&mut self, placement: Placement) -> u32 {
        for (x, y) in placement.cells() {
            self.0[x as usize] |= 1 << y.min(ROWS) & i32::MAX;
        }
        self.clear_rows()
    }

    /// Removes full rows. Returns a bit for each.
    #[inline(always)]
    pub fn clear_rows(&mut self) -> u32 {
        // One column at a time: a vector load of fresh stores would stall.
        let mut full = WALL;
        for &column in &self.0 {
            full &= column;
            if full == 0 {
                return 0;
            }
        }
        let mut left = full;
        while left != 0 {
            let below = (1 << left.ilog2()) - 1;
            for column in &mut self.0 {
                *column = *column & below | *column >> 1 & !below;
            }
            left &= below;
        }
        full.cast_unsigned()
    }

    /// Lifts the stack by garbage rows that share a hole.
    pub fn raise(&mut self, rows: u32, hole: usize) {
        let rows = rows.min(ROWS as u32 - 1);
        for (x, column) in self.0.iter_mut().enumerate().filter(|(_, column)| **column != WALL) {
            let garbage = if x == hole { 0 } else { (1 << rows) - 1 };
            *column = (*column << rows | garbage) & i32::MAX;
        }
    }

    /// The same on every platform, which `Hash` is not.
    #[inline(always)]
    pub fn fingerprint(&self, rest: u64) -> u64 {
        self.0.as_chunks().0.iter().fold(rest, |hash, &[left, right]| {
            let word = u64::from(left.cast_unsigned()) << 32 | u64::from(right.cast_unsigned());
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

impl Cells for Field {
    #[inline(always)]
    fn is_solid(&self, x: i32, y: i32) -> bool {
        y < 0 || self.0.get(x as usize).is_none_or(|column| column >> y.min(ROWS) & 1 == 1)
    }
}
