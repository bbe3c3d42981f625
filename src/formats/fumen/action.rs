//! The number that holds a page's piece and flags.

use super::page::{CELLS, Flags, ROWS, value};
use crate::rules::{Cell, Facing, Piece, Placement, Point};

const FACINGS: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];

#[derive(Clone, Copy, Debug)]
pub(super) struct Action {
    pub piece: Option<Placement>,
    pub flags: Flags,
    pub has_comment: bool,
}

/// From the format's position to the rules' origin. They differ for the pieces that the format
/// gives only one or two states.
fn origin(piece: Piece, facing: Facing) -> Point {
    let is_upright = matches!(facing, Facing::East | Facing::West);
    let lowest = match (piece, is_upright) {
        (Piece::I, false) => (-1, 0),
        (Piece::I, true) => (0, -2),
        (Piece::S, false) => (-1, -1),
        (Piece::O | Piece::S | Piece::Z, _) => (0, -1),
        _ => return (0, 0),
    };
    let (dx, dy) = piece.shape(facing)[0];
    (lowest.0 - dx, lowest.1 - dy)
}

impl Action {
    /// Reads it for a field of so many rows. `None` if its piece is outside the walls or the floor.
    pub fn read(mut number: usize, rows: usize) -> Option<Self> {
        let mut take = |base: usize| {
            let part = number % base;
            number /= base;
            part
        };
        let (cell, facing, place) =
            (CELLS[take(8)], FACINGS[take(4)], take(10 * (rows + 1)) as i32);
        let [rise, mirror, colour, has_comment, no_lock] = [2; 5].map(|base| take(base) == 1);
        let piece = if let Some(Cell::Piece(piece)) = cell { Some(piece) } else { None };
        let piece = piece.map(|piece| {
            let (dx, dy) = origin(piece, facing);
            Placement { piece, facing, x: place % 10 + dx, y: rows as i32 - 1 - place / 10 + dy }
        });
        let is_inside = piece
            .iter()
            .flat_map(|piece| piece.cells())
            .all(|(x, y)| (0..10).contains(&x) && y >= 0);
        is_inside.then_some(Self {
            piece,
            flags: Flags { rise, mirror, colour, no_lock },
            has_comment,
        })
    }

    /// A piece that is too high for the format is left out.
    pub fn number(self) -> usize {
        let piece = self.piece.and_then(|Placement { piece, facing, x, y }| {
            let (dx, dy) = origin(piece, facing);
            let place = usize::try_from(ROWS as i32 - 1 - (y - dy)).ok()? * 10 + (x - dx) as usize;
            Some(
                value(Some(Cell::Piece(piece)))
                    + 8 * (FACINGS.iter().position(|&known| known == facing)? + 4 * place),
            )
        });
        let Flags { rise, mirror, colour, no_lock } = self.flags;
        let flags = [rise, mirror, colour, self.has_comment, no_lock]
            .into_iter()
            .rfold(0, |bits, flag| bits * 2 + usize::from(flag));
        piece.unwrap_or(0) + 8 * 4 * 10 * (ROWS + 1) * flags
    }
}
