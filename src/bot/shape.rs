//! A piece's cells and kicks as constants, measured from its place: the bottom left corner of the
//! box around it. Two facings that cover the same cells have the same place.

use crate::rules::{Facing, Piece, Placement, Point, Rotation, Turn};

/// The `PIECE` that stands for an I under SRS+. The others are places in [`Piece::ALL`].
pub(super) const I_PLUS: usize = 7;
/// The turns, by the numbers that [`Shape`] takes.
const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half];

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

    pub const fn cell(facing: usize, cell: usize) -> Point {
        Self::offset(facing, Self::PIECE.shape(Facing::ALL[facing])[cell])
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
