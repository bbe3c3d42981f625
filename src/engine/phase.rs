//! Where a game is between one lock and the next.

use super::Falling;

/// A game goes from falling, through clearing if the lock cleared lines, to entering, and round
/// again. A rule set with no [`Delays`](super::Delays) passes through the last two in no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A piece is in play.
    Falling(Falling),
    /// Cleared rows are vanishing. The board is already without them.
    Clearing {
        /// When the entry delay begins.
        until_ms: u32,
    },
    /// The next piece is on its way.
    Entering {
        /// When it spawns.
        until_ms: u32,
    },
}

impl Phase {
    pub(super) fn falling(&self) -> Option<Falling> {
        if let Self::Falling(falling) = *self { Some(falling) } else { None }
    }

    pub(super) fn falling_mut(&mut self) -> Option<&mut Falling> {
        if let Self::Falling(falling) = self { Some(falling) } else { None }
    }

    /// Takes the piece out of play, if there is one, and leaves the next due at once.
    pub(super) fn take_falling(&mut self, now_ms: u32) -> Option<Falling> {
        let falling = self.falling()?;
        *self = Self::Entering { until_ms: now_ms };
        Some(falling)
    }

    pub(super) fn delay_end(&self) -> Option<u32> {
        match *self {
            Self::Falling(_) => None,
            Self::Clearing { until_ms } | Self::Entering { until_ms } => Some(until_ms),
        }
    }
}
