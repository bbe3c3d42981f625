//! The modes: each is a name, and the values in which its objective is not the plain one.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Goal, GoalLines, Levelling, Measure, Objective, Skill, TopOut};
use crate::rules::Piece;

/// A way to play.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GameMode {
    /// 150 lines, getting faster, then the choice to go on.
    #[default]
    Marathon,
    /// 40 lines against the clock.
    Sprint,
    /// Two minutes for score.
    Ultra,
    /// 18 garbage rows against the clock.
    Dig,
    /// No gravity and no losing.
    Zen,
    /// Outlasting opponents. After two minutes it gets faster, so that every round ends.
    Versus,
}

impl GameMode {
    /// Every mode, in the order of the home screen.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What it asks.
    pub fn objective(self) -> Objective {
        let plain = Objective::plain(self);
        match self {
            Self::Marathon => Objective {
                goal: Some(Goal::Lines(150)),
                can_go_on: true,
                levelling: Levelling::ByLines { lines: 10 },
                measure: Measure::Score,
                skill: Skill::Scoring,
                emblem: Piece::T,
                ..plain
            },
            Self::Sprint => Objective {
                goal: Some(Goal::Lines(40)),
                measure: Measure::Time,
                emblem: Piece::I,
                ..plain
            },
            Self::Ultra => Objective {
                goal: Some(Goal::TimeMs(120_000)),
                measure: Measure::Score,
                skill: Skill::Scoring,
                emblem: Piece::Z,
                ..plain
            },
            Self::Dig => Objective {
                goal: Some(Goal::Lines(18)),
                goal_lines: GoalLines::Garbage,
                garbage_rows: 10,
                measure: Measure::Time,
                skill: Skill::Digging,
                emblem: Piece::L,
                ..plain
            },
            Self::Zen => Objective {
                top_out: TopOut::EmptiesBoard,
                has_gravity: false,
                allows_undo: true,
                emblem: Piece::S,
                ..plain
            },
            Self::Versus => Objective {
                levelling: Levelling::ByTime { calm_ms: 120_000, step_ms: 20_000 },
                is_match: true,
                skill: Skill::Fighting,
                emblem: Piece::J,
                ..plain
            },
        }
    }

    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The modes for one player.
    pub(crate) fn solo() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|mode| !mode.objective().is_match)
    }
}
