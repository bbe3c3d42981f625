//! The Super Rotation System: the offsets a turn tries before it gives up.

use serde::Deserialize;

use super::{Board, Facing, Piece, Placement, Point, Turn};

/// Which kick tables are in force. They differ only for the I piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Rotation {
    /// The guideline's kicks, with half turns added.
    #[default]
    #[serde(rename = "srs")]
    Srs,
    /// As SRS, but the I piece kicks alike to the left and to the right.
    #[serde(rename = "srs+")]
    SrsPlus,
}

/// The outcome of a turn that found room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turned {
    /// Where the piece ended.
    pub placement: Placement,
    /// The turn that was asked for.
    pub turn: Turn,
    /// Which offset of the table fitted; 0 is no offset.
    pub kick: u8,
}

impl Rotation {
    /// Both systems.
    pub const ALL: [Self; 2] = [Self::Srs, Self::SrsPlus];

    /// The system's public name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Srs => "srs",
            Self::SrsPlus => "srs+",
        }
    }

    /// Turns a piece by the first kick that fits, if one does.
    ///
    /// ```
    /// use fourfall::rules::{Board, Facing, Piece, Placement, Rotation, Turn};
    ///
    /// let on_floor = Placement { piece: Piece::T, facing: Facing::North, x: 4, y: 0 };
    /// let turned = Rotation::Srs.turn(&Board::new(10, 20), on_floor, Turn::Clockwise).unwrap();
    /// assert_eq!((turned.kick, turned.placement.x, turned.placement.y), (2, 3, 1));
    /// ```
    pub fn turn(self, board: &Board, from: Placement, turn: Turn) -> Option<Turned> {
        let unkicked = Placement { facing: from.facing.turned(turn), ..from };
        (0..)
            .zip(self.kicks(from.piece, from.facing, turn))
            .map(|(kick, &(dx, dy))| Turned { placement: unkicked.moved(dx, dy), turn, kick })
            .find(|turned| board.fits(turned.placement))
    }

    /// The offsets that a turn tries, in order.
    pub const fn kicks(self, piece: Piece, from: Facing, turn: Turn) -> &'static [Point] {
        let facing = from as usize;
        match (piece, self, turn) {
            (Piece::O, ..) | (Piece::I, Self::Srs, Turn::Half) => &[(0, 0)],
            (Piece::I, Self::Srs, Turn::Clockwise) => &I_CLOCKWISE[facing],
            (Piece::I, Self::Srs, Turn::Anticlockwise) => &I_ANTICLOCKWISE[facing],
            (Piece::I, Self::SrsPlus, Turn::Clockwise) => &I_PLUS_CLOCKWISE[facing],
            (Piece::I, Self::SrsPlus, Turn::Anticlockwise) => &I_PLUS_ANTICLOCKWISE[facing],
            (Piece::I, Self::SrsPlus, Turn::Half) => &I_PLUS_HALF[facing],
            (.., Turn::Clockwise) => &CLOCKWISE[facing],
            (.., Turn::Anticlockwise) => &ANTICLOCKWISE[facing],
            (.., Turn::Half) => &HALF[facing],
        }
    }
}

// Each table has a row for the facing that the turn starts from: north, east, south, west.

const CLOCKWISE: [[Point; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const ANTICLOCKWISE: [[Point; 5]; 4] = [
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const HALF: [[Point; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

const I_CLOCKWISE: [[Point; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

const I_ANTICLOCKWISE: [[Point; 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
];

const I_PLUS_CLOCKWISE: [[Point; 5]; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

const I_PLUS_ANTICLOCKWISE: [[Point; 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];

const I_PLUS_HALF: [[Point; 2]; 4] =
    [[(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, -1)], [(0, 0), (-1, 0)]];
