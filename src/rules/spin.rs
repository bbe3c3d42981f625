//! Spins: of a T by its corners, and of any piece that cannot move.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Board, Facing, Piece, Point, Turn, Turned};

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
    pub(crate) fn judge(self, board: &Board, turned: Turned) -> Spin {
        match self {
            Self::Never => Spin::None,
            Self::TCorners => Spin::judge(board, turned),
            Self::AllMini => all_mini(board, turned),
        }
    }
}

fn all_mini(board: &Board, turned: Turned) -> Spin {
    let at = turned.placement;
    // Here the last kick makes a full spin only on its way down, which leaves the T upright.
    let is_upright = matches!(at.facing, Facing::East | Facing::West);
    let by_corners =
        Spin::judge(board, if is_upright { turned } else { Turned { kick: 0, ..turned } });
    let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    let is_stuck = || steps.into_iter().all(|(dx, dy)| !board.fits(at.moved(dx, dy)));
    if by_corners == Spin::None && is_stuck() { Spin::Mini } else { by_corners }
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
        let at = turned.placement;
        if at.piece != Piece::T {
            return Self::None;
        }
        let filled = Self::CORNERS.map(|(dx, dy)| board.is_solid(at.x + dx, at.y + dy));
        if filled.iter().filter(|&&solid| solid).count() < 3 {
            return Self::None;
        }
        let front = at.facing as usize;
        let upgraded = turned.turn != Turn::Half && turned.kick == Self::UPGRADING_KICK;
        if upgraded || (filled[front] && filled[(front + 1) % 4]) { Self::Full } else { Self::Mini }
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
