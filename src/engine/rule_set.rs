//! How pieces behave, as one value.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    Action, Clock, Gravity, LevelRule, Limit, MAX_TIME_MS, RuleSetName, Scoring, SetupError,
    SpeedCurve,
};
use crate::rules::{
    AttackTable, GarbageRules, MAX_HEIGHT, MAX_PREVIEWS, MAX_WIDTH, Randomiser, RotationSystem,
    ScoreTable, SpinRule,
};

/// Every rule of a game that does not depend on its mode. Start from a [`RuleSetName`].
///
/// ```
/// use fourfall::engine::{Action, Command, Game, GameMode, GameSetup, Phase};
///
/// let mut setup = GameSetup::new(GameMode::Sprint, 7);
/// setup.rules.delays.entry_ms = 100;
/// let mut game = Game::start(&setup).unwrap();
/// game.apply(Command::Press(Action::HardDrop), &mut Vec::new());
/// assert_eq!(game.phase(), Phase::Entering { until_ms: 100 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleSet {
    /// The set that these rules started from.
    pub name: RuleSetName,
    /// Columns.
    pub width: u32,
    /// Visible rows.
    pub height: u32,
    /// How pieces are chosen.
    pub randomiser: Randomiser,
    /// Pieces shown ahead.
    pub previews: u32,
    /// Whether hold is allowed.
    pub hold: bool,
    /// Whether a new piece at once moves down a row, if it can.
    pub steps_down_at_spawn: bool,
    /// What a new piece does if the stack is in its way.
    pub blocked_spawn: BlockedSpawn,
    /// Where pieces enter, and how they turn.
    pub rotation: RotationSystem,
    /// Whether the half turn's key acts.
    pub half_turns: bool,
    /// Whether the hard drop's key acts.
    pub hard_drop: bool,
    /// When the player is shown where a piece would land.
    pub ghost: Ghost,
    /// How levels are numbered, and what raises them.
    pub levels: LevelRule,
    /// What decides how fast pieces fall.
    pub curve: SpeedCurve,
    /// The speeds of [`SpeedCurve::Table`].
    pub gravity: Gravity,
    /// Soft drop multiplies this speed, in microseconds a row, while gravity is slower.
    pub soft_drop_base_micros: u32,
    /// When a resting piece locks.
    pub lock: LockRules,
    /// The waits between pieces.
    pub delays: Delays,
    /// Whether keys act at once, or frame by frame.
    pub clock: Clock,
    /// Which locks are spins.
    pub spins: SpinRule,
    /// How a clear's points are worked out.
    pub scoring: Scoring,
    /// Points.
    pub score: ScoreTable,
    /// Garbage sent.
    pub attack: AttackTable,
    /// Garbage received.
    pub garbage: GarbageRules,
}

/// When a resting piece locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockRules {
    /// How long it rests first.
    pub delay_ms: u32,
    /// How often a move can restart that delay.
    pub resets: u32,
    /// Whether locking wholly above the visible rows tops out.
    pub ends_above_board: bool,
}

/// The waits between a lock and the next piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Delays {
    /// After a lock that cleared lines.
    pub clear_ms: u32,
    /// Before each piece but the first.
    pub entry_ms: u32,
}

/// What a new piece does if the stack is in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum BlockedSpawn {
    /// It tops out.
    Ends,
    /// After a lock that cleared, it moves up to the first free place.
    Clutch,
    /// It enters all the same, and tops out if it locks there.
    Overlaps,
}

/// When the player is shown where a piece would land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Ghost {
    /// For every piece.
    Always,
    /// Below level 100.
    FirstSection,
    /// For none.
    Never,
}

const HOUR_MS: u32 = 3_600_000;

impl RuleSet {
    /// The range of [`Self::width`].
    pub const WIDTH: Limit = Limit::new("rules.width", 4, MAX_WIDTH);
    /// The range of [`Self::height`].
    pub const HEIGHT: Limit = Limit::new("rules.height", 8, MAX_HEIGHT);
    /// The range of [`Self::previews`].
    pub const PREVIEWS: Limit = Limit::new("rules.previews", 0, MAX_PREVIEWS as u32);
    /// The range of [`LockRules::delay_ms`].
    pub const LOCK_DELAY: Limit = Limit::new("rules.lockDelayMs", 0, HOUR_MS);
    /// The range of [`LockRules::resets`].
    pub const LOCK_RESETS: Limit = Limit::new("rules.lockResets", 0, 10_000);

    const SOFT_DROP_BASE: Limit = Limit::new("rules.softDropBase", 1, Gravity::MAX_MICROS);
    const CLEAR_DELAY: Limit = Limit::new("rules.clearDelayMs", 0, HOUR_MS);
    const ENTRY_DELAY: Limit = Limit::new("rules.entryDelayMs", 0, HOUR_MS);
    const POINTS: Limit = Limit::new("rules.score", 0, 1_000_000);
    const ATTACK: Limit = Limit::new("rules.attack", 0, 1000);
    const GARBAGE_TRAVEL: Limit = Limit::new("rules.garbageTravelMs", 0, HOUR_MS);
    const GARBAGE_CAP: Limit = Limit::new("rules.garbageCap", 1, 1000);
    const GROWTH_AFTER: Limit = Limit::new("rules.growthAfterMs", 0, MAX_TIME_MS);
    const OPENER: Limit = Limit::new("rules.openerPieces", 0, 1000);

    /// Whether an action's key does anything.
    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Hold => self.hold,
            Action::Flip => self.half_turns,
            Action::HardDrop => self.hard_drop,
            _ => true,
        }
    }

    /// Names the first value that is out of range.
    pub(super) fn check(&self) -> Result<(), SetupError> {
        Limit::check_all(&[
            (&Self::WIDTH, self.width),
            (&Self::HEIGHT, self.height),
            (&Self::PREVIEWS, self.previews),
            (&Self::LOCK_DELAY, self.lock.delay_ms),
            (&Self::LOCK_RESETS, self.lock.resets),
            (&Self::SOFT_DROP_BASE, self.soft_drop_base_micros),
            (&Self::CLEAR_DELAY, self.delays.clear_ms),
            (&Self::ENTRY_DELAY, self.delays.entry_ms),
            (&Self::POINTS, self.score.largest()),
            (&Self::ATTACK, self.attack.largest()),
            (&Self::GARBAGE_TRAVEL, self.garbage.travel_ms),
            (&Self::GARBAGE_CAP, self.garbage.cap),
            (&Self::GROWTH_AFTER, self.attack.growth_after_ms),
            (&Self::OPENER, self.garbage.opener_pieces),
        ])?;
        self.gravity.check()
    }
}
