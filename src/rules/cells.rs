//! What the rules of turns and spins need to know of a board, which the bot keeps as bits.

use super::{Board, Placement};

pub trait Cells {
    /// Whether a piece is kept out of this cell.
    fn is_solid(&self, x: i32, y: i32) -> bool;

    /// Whether a piece here can move neither up, down nor sideways.
    #[inline]
    fn traps(&self, at: Placement) -> bool {
        let cells = at.cells();
        let is_blocked = |(dx, dy)| cells.iter().any(|&(x, y)| self.is_solid(x + dx, y + dy));
        [(0, 1), (-1, 0), (1, 0), (0, -1)].into_iter().all(is_blocked)
    }
}

impl Cells for Board {
    fn is_solid(&self, x: i32, y: i32) -> bool {
        Board::is_solid(self, x, y)
    }
}
