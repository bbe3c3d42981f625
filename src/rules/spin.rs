//! Spins: of a T by its corners, and of any piece that cannot move.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Board, Cells, Facing, Piece, Point, Turn, Turned};

/// Which locks count as spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum SpinRule {
    /// None does.
    Never,
    /// A T that was turned into three filled corners.
    TCorners,
    /// That, and as a mini, any piece that a turn left unable to move.
    AllMini,
}

impl SpinRule {
    /// The verdict if a piece locks where this turn left it.
    pub(crate) fn judge(self, cells: &impl Cells, turned: Turned) -> Spin {
        match self {
            Self::Never => Spin::None,
            Self::TCorners => by_corners(cells, turned),
            Self::AllMini => all_mini(cells, turned),
        }
    }
}

fn by_corners(cells: &impl Cells, turned: Turned) -> Spin {
    let at = turned.placement;
    if at.piece != Piece::T {
        return Spin::None;
    }
    let filled = Spin::CORNERS.map(|(dx, dy)| cells.is_solid(at.x + dx, at.y + dy));
    if filled.iter().filter(|&&solid| solid).count() < 3 {
        return Spin::None;
    }
    let front = at.facing as usize;
    let upgraded = turned.turn != Turn::Half && turned.kick == Spin::UPGRADING_KICK;
    if upgraded || (filled[front] && filled[(front + 1) % 4]) { Spin::Full } else { Spin::Mini }
}

fn all_mini(cells: &impl Cells, turned: Turned) -> Spin {
    let at = turned.placement;
    // Here the last kick makes a full spin only on its way down, which leaves the T upright.
    let is_upright = matches!(at.facing, Facing::East | Facing::West);
    match by_corners(cells, if is_upright { turned } else { Turned { kick: 0, ..turned } }) {
        Spin::None if cells.traps(at) => Spin::Mini,
        verdict => verdict,
    }
}

/// What kind of T-spin a lock was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// No T-spin.
    #[default]
    None,
    /// Three corners are filled, but only one beside the T's point.
    Mini,
    /// Both corners beside the point are filled, or the last kick was used.
    Full,
}

impl Spin {
    /// Clockwise from the top left, so that facing `f` points between corners `f` and `f + 1`.
    pub const CORNERS: [Point; 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

    /// The quarter-turn kick that moves one across and two up or down.
    pub const UPGRADING_KICK: u8 = 4;

    /// The verdict if a piece locks where this turn left it.
    pub fn judge(board: &Board, turned: Turned) -> Self {
        by_corners(board, turned)
    }

    /// The verdict's public name.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Mini => "mini",
            Self::Full => "full",
        }
    }
}
