//! How a player chooses whom to attack.

use std::cmp::Reverse;

use strum::{Display, EnumString, IntoStaticStr};

use super::boards::Board;
use crate::rules::{PlayerId, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Aim {
    /// Each opponent in turn.
    Even,
    /// Whoever attacked last.
    Payback,
    /// The highest stack.
    Knockout,
    /// Whoever has attacked most.
    Leader,
    /// This seat, while it stands.
    #[strum(serialize = "chosen")]
    Chosen(PlayerId),
}

impl Aim {
    pub const STRATEGIES: [Self; 4] = [Self::Even, Self::Payback, Self::Knockout, Self::Leader];

    /// Which of the standing `rivals` a seat's next attack should go to.
    pub(super) fn target(
        self,
        seat: PlayerId,
        rivals: &[PlayerId],
        boards: &Seats<Board>,
    ) -> Option<PlayerId> {
        let own = &boards[seat];
        // The present target keeps a tie, so that the aim does not flicker.
        let greatest = |measure: fn(&Board) -> u32| {
            rivals
                .iter()
                .copied()
                .min_by_key(|&rival| (Reverse(measure(&boards[rival])), rival != own.target))
        };
        let wanted = match self {
            Self::Even => None,
            Self::Payback => own.last_attacker,
            Self::Knockout => greatest(|board| {
                board.live.game().board().stack_height() as u32 + board.live.game().incoming()
            }),
            Self::Leader => greatest(|board| board.live.game().attack_made()),
            Self::Chosen(rival) => Some(rival),
        };
        let in_turn = rivals[own.volleys.checked_rem(rivals.len())?];
        Some(wanted.filter(|rival| rivals.contains(rival)).unwrap_or(in_turn))
    }
}
