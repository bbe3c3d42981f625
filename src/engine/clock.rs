//! The steps in which a game moves: milliseconds, or the frames of a console.

use strum::{EnumString, IntoStaticStr, VariantNames};

/// The steps in which a game moves, and with them how keys act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Clock {
    /// Keys act at once, by the player's handling.
    Milliseconds,
    /// 60.0988 frames a second, each a shift, a turn and a fall, with a slow auto-shift.
    Classic,
    /// 60 frames a second, each a turn, a shift and a fall, with a fast auto-shift.
    Master,
}

/// A rate is in steps to this many milliseconds, which makes each a whole number.
const SPAN_MS: u64 = 10_000_000;

impl Clock {
    /// Whether keys are read once a frame, with timing that no handling changes.
    pub fn has_frames(self) -> bool {
        self != Self::Milliseconds
    }

    fn rate(self) -> u64 {
        match self {
            Self::Milliseconds => SPAN_MS,
            Self::Classic => 600_988,
            Self::Master => 600_000,
        }
    }

    /// The latest step by a time. The game begins with step 0.
    pub fn step_at(self, time_ms: u32) -> u32 {
        (((u64::from(time_ms) + 1) * self.rate() - 1) / SPAN_MS) as u32
    }

    /// The millisecond in which a step is taken.
    pub fn time_of(self, step: u32) -> u32 {
        (u64::from(step) * SPAN_MS / self.rate()) as u32
    }

    /// A length of time as the nearest number of steps.
    pub(super) fn steps_in(self, ms: u32) -> u32 {
        ((u64::from(ms) * self.rate() + SPAN_MS / 2) / SPAN_MS) as u32
    }

    /// The time of the first step that is not before `time_ms`.
    #[inline]
    pub(super) fn first_step_from(self, time_ms: u32) -> u32 {
        match time_ms.checked_sub(1) {
            Some(before_ms) if self.has_frames() => self.time_of(self.step_at(before_ms) + 1),
            _ => time_ms,
        }
    }
}
