//! The standard board as bits.

use super::shape::columns_of;
use crate::rules::{Board, Placement};

/// The columns of the standard board, which the networks know.
pub const WIDTH: usize = 10;
/// Its visible rows.
pub const HEIGHT: i32 = 20;

/// The lowest 32 rows of a board: bit `y` of column `x` is set if that cell is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack(pub [u32; WIDTH]);

impl Stack {
    /// A board's cells, if it has the standard size.
    pub fn of(board: &Board) -> Option<Self> {
        let column = |x| (0..32).fold(0, |bits, y| bits | u32::from(board.is_solid(x, y)) << y);
        let is_standard = (board.width(), board.height()) == (WIDTH as i32, HEIGHT);
        is_standard.then(|| Self(std::array::from_fn(|x| column(x as i32))))
    }

    /// Each column's height.
    #[inline(always)]
    pub fn heights(&self) -> [u32; WIDTH] {
        let mut heights = self.0;
        for column in &mut heights {
            *column = height_of(*column);
        }
        heights
    }

    /// The number of rows from the floor to the highest filled cell.
    #[inline(always)]
    pub fn top(&self) -> u32 {
        height_of(self.0.iter().fold(0, |rows, column| rows | column))
    }

    /// Locks a piece and removes full rows. Returns how many there were.
    #[inline(always)]
    pub fn place(&mut self, placement: Placement) -> u32 {
        for (column, cells) in self.0.iter_mut().zip(columns_of(placement)) {
            *column |= cells.cast_unsigned();
        }
        self.clear_rows()
    }

    /// Removes full rows. Returns how many there were.
    #[inline(always)]
    pub fn clear_rows(&mut self) -> u32 {
        let mut full = self.0.iter().fold(u32::MAX, |rows, column| rows & column);
        let lines = full.count_ones();
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            for column in &mut self.0 {
                *column = *column & below | *column >> 1 & !below;
            }
            full &= below;
        }
        lines
    }

    /// Each column's covered cells.
    #[inline(always)]
    pub fn holes(&self) -> [u32; WIDTH] {
        self.0.map(|column| !column & !(u64::MAX << height_of(column)) as u32)
    }

    /// The filled cells that lie over a covered one.
    #[inline(always)]
    pub fn cover(&self) -> u32 {
        self.0.iter().map(|column| (column & column.wrapping_add(1)).count_ones()).sum()
    }

    /// The steps between neighbouring columns, leaving out the lowest column, which may be a well.
    #[inline(always)]
    pub fn roughness(&self) -> u32 {
        super::rules_of_thumb::roughness(&self.heights())
    }

    /// Lifts the stack by garbage rows that share a hole.
    pub fn raise(&mut self, rows: u32, hole: usize) {
        for (x, column) in self.0.iter_mut().enumerate() {
            let garbage = if x == hole { 0 } else { (1 << rows) - 1 };
            *column = *column << rows | garbage;
        }
    }

    /// Whether a new piece might have no room to enter.
    #[inline(always)]
    pub fn blocks_spawn(&self) -> bool {
        (self.0[3] | self.0[4] | self.0[5] | self.0[6]) >> HEIGHT & 0b11 != 0
    }
}

#[inline(always)]
fn height_of(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}
