//! The seven pieces, their four states, and where a piece sits.

use serde::{Deserialize, Serialize};

/// A cell's `(x, y)`, or an offset between two cells.
pub type Point = (i32, i32);

/// One of the seven tetrominoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs, reason = "each is named for its shape")]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Piece {
    /// Every piece, in the order a bag holds them before it is shuffled.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The piece's upper-case letter.
    pub fn letter(self) -> char {
        char::from(b"IOTSZJL"[self as usize])
    }

    /// The piece that a letter of either case names.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }

    /// The piece as a mirror shows it.
    pub(crate) fn twin(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            _ => self,
        }
    }

    /// The four cells around the origin, sorted by `y`, then `x`.
    pub const fn shape(self, facing: Facing) -> [Point; 4] {
        SHAPES[self as usize][facing as usize]
    }
}

#[rustfmt::skip]
const SHAPES: [[[Point; 4]; 4]; 7] = [
    // North                              East                                  South                                    West
    [[(-1, 0), (0, 0), (1, 0), (2, 0)],  [(1, -2), (1, -1), (1, 0), (1, 1)],  [(-1, -1), (0, -1), (1, -1), (2, -1)], [(0, -2), (0, -1), (0, 0), (0, 1)]],   // I
    [[(0, 0), (1, 0), (0, 1), (1, 1)]; 4],                                                                                                                  // O
    [[(-1, 0), (0, 0), (1, 0), (0, 1)],  [(0, -1), (0, 0), (1, 0), (0, 1)],   [(0, -1), (-1, 0), (0, 0), (1, 0)],    [(0, -1), (-1, 0), (0, 0), (0, 1)]],   // T
    [[(-1, 0), (0, 0), (0, 1), (1, 1)],  [(1, -1), (0, 0), (1, 0), (0, 1)],   [(-1, -1), (0, -1), (0, 0), (1, 0)],   [(0, -1), (-1, 0), (0, 0), (-1, 1)]],  // S
    [[(0, 0), (1, 0), (-1, 1), (0, 1)],  [(0, -1), (0, 0), (1, 0), (1, 1)],   [(0, -1), (1, -1), (-1, 0), (0, 0)],   [(-1, -1), (-1, 0), (0, 0), (0, 1)]],  // Z
    [[(-1, 0), (0, 0), (1, 0), (-1, 1)], [(0, -1), (0, 0), (0, 1), (1, 1)],   [(1, -1), (-1, 0), (0, 0), (1, 0)],    [(-1, -1), (0, -1), (0, 0), (0, 1)]],  // J
    [[(-1, 0), (0, 0), (1, 0), (1, 1)],  [(0, -1), (1, -1), (0, 0), (0, 1)],  [(-1, -1), (-1, 0), (0, 0), (1, 0)],   [(0, -1), (0, 0), (-1, 1), (0, 1)]],   // L
];

/// Which of its four states a piece is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    /// As it spawns.
    North,
    /// One turn clockwise.
    East,
    /// A half turn.
    South,
    /// One turn anticlockwise.
    West,
}

impl Facing {
    /// Every facing, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The facing's public name.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The facing after a turn.
    pub const fn turned(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Anticlockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// A way to turn a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter turn to the right.
    Clockwise,
    /// A quarter turn to the left.
    Anticlockwise,
    /// 180 degrees.
    Half,
}

/// A piece at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// Which piece it is.
    pub piece: Piece,
    /// Which way it points.
    pub facing: Facing,
    /// The origin's column.
    pub x: i32,
    /// The origin's row.
    pub y: i32,
}

impl Placement {
    /// The placement that covers `cells`, given in any order, if they have the piece's shape.
    ///
    /// ```
    /// use fourfall::rules::{Facing, Piece, Placement};
    ///
    /// let cells = [(3, 0), (4, 0), (5, 0), (4, 1)];
    /// let t = Placement::covering(Piece::T, Facing::North, cells).unwrap();
    /// assert_eq!((t.x, t.y), (4, 0));
    /// assert_eq!(Placement::covering(Piece::L, Facing::North, cells), None);
    /// ```
    pub fn covering(piece: Piece, facing: Facing, cells: [Point; 4]) -> Option<Self> {
        let (x, y) = cells.into_iter().min_by_key(|&(x, y)| (y, x))?;
        let (dx, dy) = piece.shape(facing)[0];
        let placement = Self { piece, facing, x: x - dx, y: y - dy };
        placement.cells().iter().all(|cell| cells.contains(cell)).then_some(placement)
    }

    /// The cells it covers, sorted by `y`, then `x`.
    #[inline]
    pub fn cells(self) -> [Point; 4] {
        self.piece.shape(self.facing).map(|(dx, dy)| (self.x + dx, self.y + dy))
    }

    /// The row of its lowest cell.
    #[inline]
    pub fn bottom(self) -> i32 {
        self.y + self.piece.shape(self.facing)[0].1
    }

    /// The same piece, moved by an offset.
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}
