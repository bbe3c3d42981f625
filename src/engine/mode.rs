//! The modes: each is a name, and the values in which its objective is not the plain one.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Demand, Goal, GoalLines, Levelling, Objective, Ranking, RuleSetName, Skill, TopOut};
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
    /// For score by the classic rules, until the stack tops out.
    Classic,
    /// For a grade by the master rules, up to level 999.
    Master,
    /// Outlasting garbage that rises faster and faster.
    Survival,
    /// The longest combo in a well four wide.
    Combo,
    /// Twenty T-spin doubles, and no other clear.
    Spins,
    /// Perfect clears in a row.
    Perfect,
}

/// Modes that are listed together, in the order of the home screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is described by its modes")]
pub enum ModeGroup {
    Score,
    Sprint,
    Dig,
    Retro,
    Skill,
    Versus,
}

impl ModeGroup {
    /// Its modes.
    pub fn modes(self) -> impl Iterator<Item = GameMode> {
        GameMode::ALL.iter().copied().filter(move |mode| mode.objective().group == self)
    }
}

impl GameMode {
    /// Every mode.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What it asks.
    pub fn objective(self) -> Objective {
        let plain = Objective::plain(self);
        match self {
            Self::Marathon => Objective {
                goal: Some(Goal::Lines(150)),
                can_go_on: true,
                levelling: Levelling::ByLines { lines: 10 },
                ranking: Ranking::Score,
                skill: Skill::Scoring,
                emblem: Piece::T,
                ..plain
            },
            Self::Sprint => Objective {
                goal: Some(Goal::Lines(40)),
                lengths: &[20, 40, 100, 1000],
                ranking: Ranking::Time,
                group: ModeGroup::Sprint,
                emblem: Piece::I,
                ..plain
            },
            Self::Ultra => Objective {
                goal: Some(Goal::TimeMs(120_000)),
                ranking: Ranking::Score,
                skill: Skill::Scoring,
                emblem: Piece::Z,
                ..plain
            },
            Self::Dig => Objective {
                goal: Some(Goal::Lines(18)),
                lengths: &[10, 18, 100],
                goal_lines: GoalLines::Garbage,
                garbage_rows: 10,
                ranking: Ranking::Time,
                skill: Skill::Digging,
                group: ModeGroup::Dig,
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
                group: ModeGroup::Versus,
                emblem: Piece::J,
                ..plain
            },
            Self::Classic => Objective {
                rule_set: RuleSetName::Classic,
                levelling: Levelling::ByLines { lines: 10 },
                ranking: Ranking::Score,
                skill: Skill::Scoring,
                group: ModeGroup::Retro,
                emblem: Piece::S,
                ..plain
            },
            Self::Master => Objective {
                rule_set: RuleSetName::Master,
                levelling: Levelling::ByLines { lines: 10 },
                ranking: Ranking::Grade,
                skill: Skill::Scoring,
                group: ModeGroup::Retro,
                emblem: Piece::Z,
                ..plain
            },
            Self::Survival => Objective {
                rise_ms: 3000,
                ranking: Ranking::Endurance,
                skill: Skill::Digging,
                group: ModeGroup::Dig,
                emblem: Piece::J,
                ..plain
            },
            Self::Combo => Objective {
                width: Some(4),
                demand: Demand::Combo,
                ranking: Ranking::Feats,
                group: ModeGroup::Skill,
                emblem: Piece::Z,
                ..plain
            },
            Self::Spins => Objective {
                goal: Some(Goal::Lines(40)),
                demand: Demand::SpinDoubles,
                ranking: Ranking::Feats,
                skill: Skill::Scoring,
                group: ModeGroup::Skill,
                emblem: Piece::T,
                ..plain
            },
            Self::Perfect => Objective {
                demand: Demand::PerfectClears,
                ranking: Ranking::Feats,
                group: ModeGroup::Skill,
                ..plain
            },
        }
    }

    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The modes for one player.
    pub fn solo() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|mode| !mode.objective().is_match)
    }
}
