//! What the bot plays for under the standard rules.

use super::aim::Aim;
use super::brief::Brief;
use super::scales::Scales;
use super::state::{Gain, State};
use super::{Network, Outcome, Position, Turns};

/// What the bot plays for. The first three are the heads of a [`Network`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Attack, against an opponent who attacks too.
    Duel,
    /// Attack, with no garbage to fear.
    Solo,
    /// Survival under a stream of single garbage rows.
    Dig,
    /// A newcomer's eye: keep the stack low and even, and mind holes only a little.
    Novice,
    /// Points.
    Score,
    /// A clean, even stack, where every line counts the same.
    Tidy,
}

impl From<Style> for Aim {
    fn from(style: Style) -> Self {
        match style {
            Style::Duel => Self::Duel,
            Style::Solo => Self::Solo,
            Style::Dig => Self::Survive,
            Style::Novice => Self::Novice,
            Style::Score => Self::Score,
            Style::Tidy => Self::Tidy,
        }
    }
}

impl Style {
    /// Every style.
    pub const ALL: [Self; 6] =
        [Self::Duel, Self::Solo, Self::Dig, Self::Novice, Self::Score, Self::Tidy];

    pub(super) fn nearest(aim: Aim) -> Self {
        match aim {
            Aim::Duel | Aim::League => Self::Duel,
            Aim::Solo => Self::Solo,
            Aim::Survive | Aim::Race => Self::Dig,
            Aim::Score | Aim::Classic | Aim::Master => Self::Score,
            Aim::Tidy | Aim::Quads => Self::Tidy,
            Aim::Novice => Self::Novice,
        }
    }

    pub(super) fn brief(self, turns: Turns) -> Brief {
        Brief::standard(self.into(), turns)
    }

    /// What a move earns at once, if every line is one of garbage. An average piece's worth is
    /// taken off, so that values stay near 0.
    pub fn reward(self, Outcome { clear, tops_out }: Outcome) -> i32 {
        let gain = Gain { clear, attack: clear.attack(), dug: clear.lines, loses: tops_out };
        self.brief(Turns::default()).reward(gain, &State::EMPTY)
    }

    /// What the rest of the game is worth from a position.
    pub fn value(self, position: &Position, network: &Network) -> i32 {
        let brief = self.brief(Turns::default());
        Scales::new(&brief, network.evaluator(brief.aim)).values(&[position.state(brief.aim)])[0]
    }
}
