//! What a mode asks of the player, as one value.

use strum::{EnumString, IntoStaticStr};

use super::{GameMode, Gravity, Limit, ModeGroup, RuleSet, RuleSetName, SetupError, SpeedCurve};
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
    /// The wait for the first of the garbage rows that rise ever faster; 0 for none.
    pub rise_ms: u32,
    /// What every lock must keep to.
    pub demand: Demand,
    /// Whether locked pieces, and the ghost, are hidden from the player.
    pub is_invisible: bool,
    /// What a top-out does.
    pub top_out: TopOut,

    // The engine reads none of the rest, and a replay stores none of it.
    /// The rules that the mode is played by, unless the player chooses others.
    pub rule_set: RuleSetName,
    /// Whether it keeps that set's gravity.
    pub has_gravity: bool,
    /// The width of its board, if not that set's.
    pub width: Option<u32>,
    /// The goals in lines that it is ranked at, if there is a choice.
    pub lengths: &'static [u32],
    /// Whether it is played against others.
    pub is_match: bool,
    /// Whether the player may take pieces back.
    pub allows_undo: bool,
    /// What decides which of two games is the better.
    pub ranking: Ranking,
    /// What a review judges its moves by.
    pub skill: Skill,
    /// The modes that it is listed with.
    pub group: ModeGroup,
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

/// What every lock must keep to. One that does not ends the game as [`Ending::Forfeit`](super::Ending::Forfeit).
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Demand {
    /// Any lock will do.
    Nothing,
    /// After the first clear, every lock clears. An empty board starts with three cells.
    Combo,
    /// Every clear is a T-spin double.
    SpinDoubles,
    /// A perfect clear comes within [`Self::PIECES_PER_PERFECT`] of the last.
    PerfectClears,
}

impl Demand {
    /// Enough to fill four rows.
    pub const PIECES_PER_PERFECT: u32 = 10;
}

/// What decides which of two games is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// The least time to the goal.
    Time,
    /// The fewest pieces to the goal.
    Pieces,
    /// The most points.
    Score,
    /// The most lines.
    Lines,
    /// The longest game.
    Endurance,
    /// The most [feats](super::Counts::feats), and then the least time.
    Feats,
    /// The top grade in the least time, or else the most points.
    Grade,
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
    const RISE: Limit = Limit::new("rules.riseMs", 0, 3_600_000);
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
            rise_ms: 0,
            demand: Demand::Nothing,
            is_invisible: false,
            top_out: TopOut::Loses,
            rule_set: RuleSetName::Standard,
            has_gravity: true,
            width: None,
            lengths: &[],
            is_match: false,
            allows_undo: false,
            ranking: Ranking::Lines,
            skill: Skill::Stacking,
            group: ModeGroup::Score,
            emblem: Piece::O,
        }
    }

    /// Some rules as this mode plays them.
    pub(crate) fn rules_from(&self, mut rules: RuleSet) -> RuleSet {
        if !self.has_gravity {
            rules.curve = SpeedCurve::Table;
            rules.gravity = Gravity::none();
        }
        rules.width = self.width.unwrap_or(rules.width);
        rules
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
        Self::RISE.check(self.rise_ms)?;
        Self::GARBAGE_ROWS.check(self.garbage_rows).map(drop)
    }
}
