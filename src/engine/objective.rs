//! What a mode asks of the player, as one value.

use strum::{EnumString, IntoStaticStr};

use super::{GameMode, Gravity, Limit, RuleSet, RuleSetName, SetupError};
use crate::rules::{MAX_HEIGHT, Piece};

/// Every game finishes at 48 hours.
pub const MAX_TIME_MS: u32 = 48 * 60 * 60 * 1000;

/// All that sets one mode apart. Start from a [`GameMode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Objective {
    /// The mode that it started from.
    pub mode: GameMode,

    /// What finishes the game, if anything.
    pub goal: Option<Goal>,
    /// Which lines count towards a goal in lines.
    pub goal_lines: GoalLines,
    /// Whether the player may play on past the goal.
    pub can_go_on: bool,
    /// What raises the level.
    pub levelling: Levelling,
    /// How many garbage rows are kept on the board.
    pub garbage_rows: u32,
    /// What a top-out does.
    pub top_out: TopOut,

    // The engine reads none of the rest, and a replay stores none of it.
    /// The rules that the mode is played by, unless the player chooses others.
    pub rule_set: RuleSetName,
    /// Whether it keeps that set's gravity.
    pub has_gravity: bool,
    /// Whether it is played against others.
    pub is_match: bool,
    /// Whether the player may take pieces back.
    pub allows_undo: bool,
    /// What decides which of two games is the better.
    pub measure: Measure,
    /// What a review judges its moves by.
    pub skill: Skill,
    /// The piece that stands for it.
    pub emblem: Piece,
}

/// What finishes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Clearing this many of the objective's [`GoalLines`].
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

/// Which cleared lines count towards a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum GoalLines {
    /// Every one.
    All,
    /// Only those with garbage in them.
    Garbage,
}

/// What raises the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Levelling {
    /// Nothing.
    Never,
    /// Lines cleared.
    ByLines {
        /// The lines in each level.
        lines: u32,
    },
    /// The clock.
    ByTime {
        /// How long the game runs before the first step begins.
        calm_ms: u32,
        /// The length of each step, at whose end the level rises.
        step_ms: u32,
    },
}

/// What a top-out does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum TopOut {
    /// The game is lost.
    Loses,
    /// The board is emptied, and play goes on.
    EmptiesBoard,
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

impl Objective {
    const LEVEL_LINES: Limit = Limit::new("rules.linesPerLevel", 1, 1_000_000);
    const LEVEL_CALM: Limit = Limit::new("rules.calmMs", 0, MAX_TIME_MS);
    const LEVEL_STEP: Limit = Limit::new("rules.levelMs", 1, 3_600_000);
    const GARBAGE_ROWS: Limit = Limit::new("rules.garbageRows", 0, MAX_HEIGHT);

    /// Endless play that asks nothing. Each mode says how it differs from this, and so does each
    /// replay; no value that the engine reads may change.
    pub(crate) const fn plain(mode: GameMode) -> Self {
        Self {
            mode,
            goal: None,
            goal_lines: GoalLines::All,
            can_go_on: false,
            levelling: Levelling::Never,
            garbage_rows: 0,
            top_out: TopOut::Loses,
            rule_set: RuleSetName::Standard,
            has_gravity: true,
            is_match: false,
            allows_undo: false,
            measure: Measure::Lines,
            skill: Skill::Stacking,
            emblem: Piece::O,
        }
    }

    /// Some rules as this mode plays them.
    pub(crate) fn rules_from(&self, rules: RuleSet) -> RuleSet {
        if self.has_gravity { rules } else { RuleSet { gravity: Gravity::none(), ..rules } }
    }

    /// Names the first value that is out of range.
    pub(super) fn check(&self) -> Result<(), SetupError> {
        match self.goal {
            Some(Goal::Lines(lines)) => _ = Goal::LINES.check(lines)?,
            Some(Goal::TimeMs(ms)) => _ = Goal::TIME.check(ms)?,
            None => {}
        }
        match self.levelling {
            Levelling::ByLines { lines } => _ = Self::LEVEL_LINES.check(lines)?,
            Levelling::ByTime { calm_ms, step_ms } => {
                Self::LEVEL_CALM.check(calm_ms)?;
                Self::LEVEL_STEP.check(step_ms)?;
            }
            Levelling::Never => {}
        }
        Self::GARBAGE_ROWS.check(self.garbage_rows).map(drop)
    }
}
