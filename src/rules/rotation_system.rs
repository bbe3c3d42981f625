//! Where a piece enters and how it turns, in each family of games.

use serde::Deserialize;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Board, Cells, Facing, Piece, Placement, Point, Rotation, Turn, Turned};

/// A way to turn pieces.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumString, IntoStaticStr, VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum RotationSystem {
    /// The guideline's kicks.
    Srs,
    /// As SRS, but the I piece kicks alike to the left and to the right.
    #[serde(rename = "srs+")]
    #[strum(serialize = "srs+")]
    SrsPlus,
    /// No kicks. I, S and Z have two states.
    Classic,
    /// Flat states lie on the floor of their box, and a turn kicks one to the right or left.
    Master,
}

impl From<Rotation> for RotationSystem {
    fn from(rotation: Rotation) -> Self {
        match rotation {
            Rotation::Srs => Self::Srs,
            Rotation::SrsPlus => Self::SrsPlus,
        }
    }
}

impl RotationSystem {
    /// Its kick tables, if it is of the guideline's family.
    pub fn kick_tables(self) -> Option<Rotation> {
        match self {
            Self::Srs => Some(Rotation::Srs),
            Self::SrsPlus => Some(Rotation::SrsPlus),
            Self::Classic | Self::Master => None,
        }
    }

    /// Where a new piece appears. The older systems put it in the top visible row, flat side up.
    pub fn spawn_point(self, board: &Board, piece: Piece) -> Placement {
        let usual = board.spawn_point(piece);
        let (right_of_centre, top) = (board.width() / 2, board.height() - 1);
        let (facing, x, y) = match (self, piece) {
            (Self::Srs | Self::SrsPlus, _) => return usual,
            (Self::Classic, Piece::I) => (Facing::South, right_of_centre - 1, top + 1),
            (Self::Classic, Piece::O) => (Facing::North, right_of_centre - 1, top - 1),
            (Self::Classic, _) => (Facing::South, right_of_centre, top),
            (Self::Master, Piece::I) => (Facing::North, usual.x, top),
            (Self::Master, Piece::O) => (Facing::North, usual.x, top - 1),
            (Self::Master, _) => (Facing::South, usual.x, top),
        };
        Placement { piece, facing, x, y }
    }

    /// Turns a piece by the first kick that fits, if one does.
    pub fn turn(self, board: &Board, from: Placement, turn: Turn) -> Option<Turned> {
        let unkicked = self.unkicked(from, turn);
        (0..)
            .zip(self.kicks(from.piece, from.facing, turn))
            .take_while(|&(kick, _)| kick == 0 || self.may_kick(board, unkicked))
            .map(|(kick, &(dx, dy))| Turned { placement: unkicked.moved(dx, dy), turn, kick })
            .find(|turned| board.fits(turned.placement))
    }

    /// The offsets that a turn tries, in order.
    pub(crate) fn kicks(self, piece: Piece, from: Facing, turn: Turn) -> &'static [Point] {
        match self.kick_tables() {
            Some(tables) => tables.kicks(piece, from, turn),
            None if self == Self::Master && piece != Piece::I => &[(0, 0), (1, 0), (-1, 0)],
            None => &[(0, 0)],
        }
    }

    /// Master's T, J and L do not kick if the first blocked cell in reading order is in the middle.
    pub(crate) fn may_kick(self, cells: &impl Cells, unkicked: Placement) -> bool {
        if self != Self::Master || !matches!(unkicked.piece, Piece::T | Piece::J | Piece::L) {
            return true;
        }
        let blocked = unkicked.cells().into_iter().filter(|&(x, y)| cells.is_solid(x, y));
        blocked.min_by_key(|&(x, y)| (-y, x)).is_some_and(|(x, _)| x != unkicked.x)
    }

    /// Where a turn leaves a piece that needs no kick.
    pub(crate) fn unkicked(self, from: Placement, turn: Turn) -> Placement {
        let facing = from.facing.turned(turn);
        let (flat, upright) = match (self, from.piece) {
            (Self::Classic | Self::Master, Piece::O) => return from,
            (Self::Master, Piece::T | Piece::J | Piece::L) => {
                let sunk = |facing| i32::from(facing == Facing::North);
                return Placement { facing, ..from }.moved(0, sunk(from.facing) - sunk(facing));
            }
            (Self::Master, Piece::I) => (Facing::North, Facing::East),
            (Self::Master, Piece::S) => (Facing::South, Facing::West),
            (Self::Classic | Self::Master, Piece::I | Piece::S | Piece::Z) => {
                (Facing::South, Facing::East)
            }
            _ => return Placement { facing, ..from },
        };
        // A position that was set up may give the piece one of the facings that it has no use for.
        let state =
            |facing| if matches!(facing, Facing::North | Facing::South) { flat } else { upright };
        let own = Placement::covering(from.piece, state(from.facing), from.cells()).unwrap_or(from);
        Placement { facing: state(facing), ..own }
    }
}
