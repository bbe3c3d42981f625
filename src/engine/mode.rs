//! The ways to play, and what ends each.

use super::Limit;
use crate::rules::Piece;

/// Every game finishes at 48 hours.
pub const MAX_TIME_MS: u32 = 48 * 60 * 60 * 1000;

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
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
    /// Outlasting an opponent. After two minutes it gets faster.
    Versus,
}

/// All that sets one mode apart, but for any rule of its own.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    /// Its public name.
    pub name: &'static str,
    /// What finishes it.
    pub goal: Option<Goal>,
    /// Whether pieces fall.
    pub has_gravity: bool,
    /// What decides which of two games is the better.
    pub measure: Measure,
    /// What a review judges its moves by.
    pub skill: Skill,
    /// The piece that stands for it.
    pub emblem: Piece,
}

/// What decides which of two games is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The least time to the goal.
    Time,
    /// The most points.
    Score,
    /// The most lines.
    Lines,
}

/// What a mode asks of each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Skill {
    Stacking,
    Digging,
    Scoring,
    Fighting,
}

impl Mode {
    /// Every mode.
    pub const ALL: [Self; 6] =
        [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Zen, Self::Versus];

    /// What sets it apart.
    pub fn spec(self) -> Spec {
        use {Goal::*, Piece::*, Skill::*};
        let (name, goal, has_gravity, measure, skill, emblem) = match self {
            Self::Marathon => ("marathon", Some(Lines(150)), true, Measure::Score, Scoring, T),
            Self::Sprint => ("sprint", Some(Lines(40)), true, Measure::Time, Stacking, I),
            Self::Ultra => ("ultra", Some(TimeMs(120_000)), true, Measure::Score, Scoring, Z),
            Self::Dig => ("dig", Some(Lines(18)), true, Measure::Time, Digging, L),
            Self::Zen => ("zen", None, false, Measure::Lines, Stacking, S),
            Self::Versus => ("versus", None, true, Measure::Lines, Fighting, J),
        };
        Spec { name, goal, has_gravity, measure, skill, emblem }
    }

    /// The modes for one player.
    pub fn solo() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&mode| mode != Self::Versus)
    }

    /// The mode's public name.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The mode with this public name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }
}

/// What finishes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Clearing this many lines. In Dig, only garbage rows count.
    Lines(u32),
    /// Playing this long.
    TimeMs(u32),
}

impl Goal {
    /// The range of a goal in lines.
    pub const LINES: Limit = Limit::new("rules.goal.lines", 1, 1_000_000);
    /// The range of a goal in time.
    pub const TIME: Limit = Limit::new("rules.goal.timeMs", 1, MAX_TIME_MS);
}
