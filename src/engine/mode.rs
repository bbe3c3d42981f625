//! The ways to play, and what ends each.

use super::{Gravity, Limit};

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

impl Mode {
    /// Every mode.
    pub const ALL: [Self; 6] =
        [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Zen, Self::Versus];
    /// The modes for one player.
    pub const SOLO: [Self; 5] = [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Zen];

    /// The mode's public name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marathon => "marathon",
            Self::Sprint => "sprint",
            Self::Ultra => "ultra",
            Self::Dig => "dig",
            Self::Zen => "zen",
            Self::Versus => "versus",
        }
    }

    /// The mode with this public name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    pub(super) fn goal(self) -> Option<Goal> {
        match self {
            Self::Marathon => Some(Goal::Lines(150)),
            Self::Sprint => Some(Goal::Lines(40)),
            Self::Ultra => Some(Goal::TimeMs(120_000)),
            Self::Dig => Some(Goal::Lines(18)),
            Self::Zen | Self::Versus => None,
        }
    }

    pub(super) fn gravity(self) -> Gravity {
        if self == Self::Zen { Gravity::none() } else { Gravity::guideline() }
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
