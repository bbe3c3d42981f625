//! The wire codes of the game's values: each is its place in one of these lists. They are kept
//! apart from the types' own orders, which may change; these may not.

use super::bits::{Reader, Writer};
use crate::engine::{Action, Handling};
use crate::rules::{Cell, Facing, Piece, Placement, Rotation, Spin};

pub(super) const PIECES: [Piece; 7] = {
    use Piece::*;
    [I, O, T, S, Z, J, L]
};
pub(super) const ACTIONS: [Action; 8] = {
    use Action::*;
    [Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Flip, Hold]
};
pub(super) const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
pub(super) const FACINGS: [Facing; 4] = [Facing::North, Facing::East, Facing::South, Facing::West];
pub(super) const ROTATIONS: [Rotation; 2] = [Rotation::Srs, Rotation::SrsPlus];
/// The origin of a piece on the board can lie this far outside it.
const MARGIN: i32 = 2;

impl Writer {
    pub fn handling(
        &mut self,
        Handling { das_ms, arr_ms, soft_drop, dcd_ms, drop_guard_ms }: Handling,
    ) {
        for number in [das_ms, arr_ms, soft_drop, dcd_ms, drop_guard_ms] {
            self.number(number);
        }
    }

    pub fn optional_piece(&mut self, piece: Option<Piece>) {
        match piece {
            Some(piece) => self.choice(piece, &PIECES),
            None => self.bits(7_u8, 3),
        }
    }

    pub fn placement(&mut self, placement: Placement) {
        self.choice(placement.piece, &PIECES);
        self.choice(placement.facing, &FACINGS);
        self.bits((placement.x + MARGIN) as u32, 5);
        self.bits((placement.y + MARGIN) as u32, 6);
    }
}

impl Reader<'_> {
    pub fn handling(&mut self) -> Option<Handling> {
        Some(Handling {
            das_ms: self.number()?,
            arr_ms: self.number()?,
            soft_drop: self.number()?,
            dcd_ms: self.number()?,
            drop_guard_ms: self.number()?,
        })
    }

    pub fn cell(&mut self) -> Option<Option<Cell>> {
        Some(if self.flag()? {
            Some(self.optional_piece()?.map_or(Cell::Garbage, Cell::Piece))
        } else {
            None
        })
    }

    pub fn optional_piece(&mut self) -> Option<Option<Piece>> {
        Some(PIECES.get(self.bits(3)? as usize).copied())
    }

    pub fn placement(&mut self) -> Option<Placement> {
        Some(Placement {
            piece: self.choice(&PIECES)?,
            facing: self.choice(&FACINGS)?,
            x: self.bits(5)? as i32 - MARGIN,
            y: self.bits(6)? as i32 - MARGIN,
        })
    }
}
