//! A piece's cells and kicks as constants, measured from its place: the bottom left corner of the
//! box around it. Two facings that cover the same cells have the same place.

use super::field::COLUMNS;
use crate::rules::{Facing, Piece, Placement, Point, Rotation, Turn};

/// The `PIECE` that stands for an I under SRS+. The others are places in [`Piece::ALL`].
pub(super) const I_PLUS: usize = 7;
/// The turns, by the numbers that [`Shape`] takes.
const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half];

/// Each shape as columns, with its origin in the middle column and in row 2.
static SHAPES: [[[i32; 2 * COLUMNS + 2]; 4]; 7] = {
    let mut shapes = [[[0; 2 * COLUMNS + 2]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (piece, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        let (dx, dy) = Piece::ALL[piece].shape(Facing::ALL[facing])[cell];
        shapes[piece][facing][(COLUMNS as i32 + dx) as usize] |= 1 << (dy + 2);
        index += 1;
    }
    shapes
};

/// A piece as whole columns of bits: a vector load of four fresh stores would stall.
#[inline(always)]
pub(super) fn columns_of(Placement { piece, facing, x, y }: Placement) -> [i32; COLUMNS] {
    let shape = &SHAPES[piece as usize][facing as usize][(COLUMNS as i32 - x) as usize..];
    let (up, down) = ((y - 2).clamp(0, 31), (2 - y).clamp(0, 31));
    let mut columns = [0; COLUMNS];
    for (column, cells) in columns.iter_mut().zip(&shape[..COLUMNS]) {
        *column = cells << up >> down;
    }
    columns
}

/// A shape in a window of one byte a column, with its origin in column 2 and row 3.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub cells: u64,
    /// The cells that touch it, and those under the ones that it lies on.
    pub rim: u64,
}

#[inline(always)]
pub(super) fn outline(Placement { piece, facing, .. }: Placement) -> Outline {
    static OUTLINES: [[Outline; 4]; 7] = {
        let mut outlines = [[Outline { cells: 0, rim: 0 }; 4]; 7];
        let mut index = 0;
        while index < 7 * 4 * 4 {
            let (piece, facing, cell) = (index / 16, index / 4 % 4, index % 4);
            let (dx, dy) = Piece::ALL[piece].shape(Facing::ALL[facing])[cell];
            let cell: u64 = 1 << (8 * (dx + 2) + dy + 3);
            let column = cell << 1 | cell | cell >> 1;
            outlines[piece][facing].cells |= cell;
            outlines[piece][facing].rim |=
                column << 8 | column | column >> 8 | cell >> 2 & !0x8080_8080_8080;
            index += 1;
        }
        outlines
    };
    OUTLINES[piece as usize][facing as usize]
}

pub(super) struct Shape<const PIECE: usize>;

impl<const PIECE: usize> Shape<PIECE> {
    const PIECE: Piece = Piece::ALL[PIECE % I_PLUS];
    const ROTATION: Rotation = if PIECE == I_PLUS { Rotation::SrsPlus } else { Rotation::Srs };
    /// How many facings cover different cells.
    pub const DISTINCT: usize = match Self::PIECE {
        Piece::O => 1,
        Piece::I | Piece::S | Piece::Z => 2,
        _ => 4,
    };
    /// From the piece's place to its origin, by facing.
    const ORIGINS: [Point; 4] = {
        let (mut origins, mut facing) = ([(0, 0); 4], 0);
        while facing < 4 {
            let [(a, bottom), (b, _), (c, _), (d, _)] = Self::PIECE.shape(Facing::ALL[facing]);
            origins[facing] = (-least(least(a, b), least(c, d)), -bottom);
            facing += 1;
        }
        origins
    };

    /// An offset from the origin, as one from the place.
    pub const fn offset(facing: usize, (dx, dy): Point) -> Point {
        (dx + Self::ORIGINS[facing].0, dy + Self::ORIGINS[facing].1)
    }

    pub const fn cells(facing: usize) -> [Point; 4] {
        let [a, b, c, d] = Self::PIECE.shape(Facing::ALL[facing]);
        [
            Self::offset(facing, a),
            Self::offset(facing, b),
            Self::offset(facing, c),
            Self::offset(facing, d),
        ]
    }

    #[inline(always)]
    pub fn placement(facing: usize, place: Point) -> Placement {
        let (x, y) = Self::offset(facing, place);
        Placement { piece: Self::PIECE, facing: Facing::ALL[facing], x, y }
    }

    /// The facing from which a turn ends in `to`.
    pub const fn source(to: usize, turn: usize) -> usize {
        (to + 4 - Facing::North.turned(TURNS[turn]) as usize) % 4
    }

    /// From where a kick into `to` ends to where it began; `None` past the last kick.
    pub const fn start(to: usize, turn: usize, kick: usize) -> Option<Point> {
        let from = Self::source(to, turn);
        let kicks = Self::ROTATION.kicks(Self::PIECE, Facing::ALL[from], TURNS[turn]);
        if kick >= kicks.len() {
            return None;
        }
        let (dx, dy) = Self::offset(from, kicks[kick]);
        Some((Self::ORIGINS[to].0 - dx, Self::ORIGINS[to].1 - dy))
    }

    /// From where a kick ends to where an earlier one would have, if it is earlier.
    pub const fn rival(to: usize, turn: usize, kick: usize, earlier: usize) -> Option<Point> {
        match (Self::start(to, turn, kick), Self::start(to, turn, earlier)) {
            (Some(own), Some(other)) if earlier < kick => Some((own.0 - other.0, own.1 - other.1)),
            _ => None,
        }
    }
}

const fn least(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}
