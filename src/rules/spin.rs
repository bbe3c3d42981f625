//! T-spins, by the three-corner rule.

use serde::{Deserialize, Serialize};

use super::{Board, Piece, Point, Turn, Turned};

/// Which locks count as spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum SpinRule {
    /// None does.
    Never,
    /// A T that was turned into three filled corners.
    TCorners,
}

impl SpinRule {
    /// The verdict if a piece locks where this turn left it.
    pub(crate) fn judge(self, board: &Board, turned: Turned) -> Spin {
        match self {
            Self::Never => Spin::None,
            Self::TCorners => Spin::judge(board, turned),
        }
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
