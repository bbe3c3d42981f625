//! The evaluations that are trained, and the kinds of game that each learns from.

use strum::{EnumString, VariantNames};

use crate::bot::Turns;
use crate::bot::aim::Aim;
use crate::bot::brief::Brief;
use crate::bot::hands::Hands;
use crate::engine::RuleSetName;

/// An evaluation, by the name of its file of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "docs/bot.md describes each")]
pub enum Subject {
    Duel,
    League,
    Solo,
    Dig,
    Score,
    Classic,
    Master,
}

impl Subject {
    /// Each gets an equal share of the effort.
    pub(super) fn briefs(self) -> Vec<Brief> {
        let quarter_turns = |aim| Brief::standard(aim, Turns::default());
        let timed = |name: RuleSetName, aim, row_micros, key_ms| {
            let rules = name.rules();
            Brief::new(&rules, aim, Hands::new(&rules, row_micros, key_ms))
        };
        let classic = |frames: u32, key_ms| {
            timed(RuleSetName::Classic, Aim::Classic, frames * 16_639, key_ms)
        };
        let master =
            |row_micros, key_ms| timed(RuleSetName::Master, Aim::Master, row_micros, key_ms);
        let score = |row_micros| timed(RuleSetName::Standard, Aim::Score, row_micros, 17);
        match self {
            Self::Duel => vec![quarter_turns(Aim::Duel)],
            Self::League => vec![timed(RuleSetName::League, Aim::League, 0, 0)],
            Self::Solo => vec![quarter_turns(Aim::Solo)],
            Self::Dig => vec![quarter_turns(Aim::Survive), quarter_turns(Aim::Race)],
            Self::Score => [0, 0, 0, 833].map(score).into(),
            Self::Classic => {
                [(3, 84), (3, 84), (2, 84), (2, 84), (2, 84), (1, 17), (1, 84), (8, 17)]
                    .map(|(frames, key_ms)| classic(frames, key_ms))
                    .into()
            }
            Self::Master => [
                (833, 17),
                (833, 41),
                (833, 41),
                (833, 84),
                (8333, 41),
                (16_667, 41),
                (33_333, 41),
                (100_000, 17),
            ]
            .map(|(row_micros, key_ms)| master(row_micros, key_ms))
            .into(),
        }
    }
}
