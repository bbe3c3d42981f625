//! The empty cells that a perfect clear must fill.

use crate::bot::{Stack, WIDTH};

/// The most lines in a perfect clear.
pub const MOST_LINES: u32 = 12;
pub(super) const COLUMN: u128 = (1 << MOST_LINES) - 1;

/// Why a stack has no perfect clear of some height, whatever the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum GapError {
    #[error("the lines must be from 1 to {MOST_LINES}")]
    Lines,
    #[error("the board is {0} rows high, which is more than the lines to clear")]
    Tall(u32),
    #[error("those lines have {0} empty cells, which is no whole number of pieces")]
    Cells(u32),
}

/// A bit for each empty cell, column by column. No row is full, so it also gives the height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gap(pub(super) u128);

impl Gap {
    /// The empty cells of a stack's lowest `lines` rows.
    pub fn new(stack: &Stack, lines: u32) -> Result<Self, GapError> {
        match stack.top() {
            _ if !(1..=MOST_LINES).contains(&lines) => return Err(GapError::Lines),
            top if top > lines => return Err(GapError::Tall(top)),
            _ => {}
        }
        let mut stack = *stack;
        let lines = lines - stack.clear_rows();
        let gap = Self::under(&stack, lines);
        let cells = gap.0.count_ones();
        if cells > 0 && cells.is_multiple_of(4) { Ok(gap) } else { Err(GapError::Cells(cells)) }
    }

    pub(super) fn under(stack: &Stack, lines: u32) -> Self {
        Self(
            stack.0.iter().rfold(0, |bits, column| {
                bits << MOST_LINES | u128::from(!column & ((1 << lines) - 1))
            }),
        )
    }

    /// How many pieces fill it.
    pub fn pieces(self) -> usize {
        self.0.count_ones() as usize / 4
    }

    fn columns(self) -> [u32; WIDTH] {
        std::array::from_fn(|x| (self.0 >> (MOST_LINES * x as u32) & COLUMN) as u32)
    }

    /// The stack around it, and its height.
    pub(super) fn stack(self) -> (Stack, u32) {
        let columns = self.columns();
        let rows = columns.iter().fold(0, |rows, column| rows | column);
        (Stack(columns.map(|column| rows & !column)), rows.count_ones())
    }

    /// Its covered cells, and after those, its size.
    pub(super) fn mess(self) -> (u32, usize) {
        (self.stack().0.holes().iter().map(|column| column.count_ones()).sum(), self.pieces())
    }

    /// No piece can lie across two columns that have no empty row in common, whatever clears. So
    /// each side of such a wall must take whole pieces.
    pub(super) fn divides_evenly(self) -> bool {
        let (columns, mut cells) = (self.columns(), 0);
        columns.windows(2).all(|pair| {
            cells += pair[0].count_ones();
            pair[0] & pair[1] != 0 || cells.is_multiple_of(4)
        })
    }
}
