//! How pieces behave, as one value.

use super::{Gravity, Limit, RuleSetName, SetupError};
use crate::rules::{
    AttackTable, GarbageRules, MAX_HEIGHT, MAX_PREVIEWS, MAX_WIDTH, Randomiser, Rotation,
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
    /// The kick tables.
    pub rotation: Rotation,
    /// The speed table.
    pub gravity: Gravity,
    /// Soft drop multiplies this speed, in microseconds a row, while gravity is slower.
    pub soft_drop_base_micros: u32,
    /// When a resting piece locks.
    pub lock: LockRules,
    /// The waits between pieces.
    pub delays: Delays,
    /// When things happen by themselves.
    pub clock: Clock,
    /// Which locks are spins.
    pub spins: SpinRule,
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

/// The steps in which a game moves by itself. Commands act when they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clock {
    /// One step each millisecond.
    Milliseconds,
    /// One step in the first whole millisecond of each frame.
    Frames {
        /// The frame rate, in frames to 1,000 seconds.
        millihertz: u32,
    },
}

impl Clock {
    const RATE: Limit = Limit::new("rules.clock", 1000, 1_000_000);

    /// The time of the first step that is not before `time_ms`.
    #[inline]
    pub(super) fn first_step_from(self, time_ms: u32) -> u32 {
        const MS_PER_KILOSECOND: u64 = 1_000_000;
        let Self::Frames { millihertz } = self else { return time_ms };
        let Some(before_ms) = time_ms.checked_sub(1) else { return 0 };
        let frame = u64::from(before_ms) * u64::from(millihertz) / MS_PER_KILOSECOND + 1;
        (frame * MS_PER_KILOSECOND).div_ceil(millihertz.into()) as u32
    }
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

    /// Names the first value that is out of range.
    pub(super) fn check(&self) -> Result<(), SetupError> {
        Self::WIDTH.check(self.width)?;
        Self::HEIGHT.check(self.height)?;
        Self::PREVIEWS.check(self.previews)?;
        Self::LOCK_DELAY.check(self.lock.delay_ms)?;
        Self::LOCK_RESETS.check(self.lock.resets)?;
        Self::SOFT_DROP_BASE.check(self.soft_drop_base_micros)?;
        Self::CLEAR_DELAY.check(self.delays.clear_ms)?;
        Self::ENTRY_DELAY.check(self.delays.entry_ms)?;
        Self::POINTS.check(self.score.largest())?;
        Self::ATTACK.check(self.attack.largest())?;
        Self::GARBAGE_TRAVEL.check(self.garbage.travel_ms)?;
        Self::GARBAGE_CAP.check(self.garbage.cap)?;
        if let Clock::Frames { millihertz } = self.clock {
            Clock::RATE.check(millihertz)?;
        }
        self.gravity.check()
    }
}
