//! How held keys move a piece.

use super::{Limit, SetupError};

/// A player's timing preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// From a direction's press to its first repeat.
    pub das_ms: u32,
    /// Between repeats; 0 goes straight to the wall.
    pub arr_ms: u32,
    /// Soft drop's speed as a multiple of gravity; 0 is instant.
    pub soft_drop: u32,
    /// How long auto-shift waits after each spawn.
    pub dcd_ms: u32,
    /// How long a hard drop is ignored after a piece locked by itself.
    pub drop_guard_ms: u32,
}

impl Handling {
    /// The range of [`Self::das_ms`].
    pub const DAS: Limit = Limit::new("handling.dasMs", 0, 333);
    /// The range of [`Self::arr_ms`].
    pub const ARR: Limit = Limit::new("handling.arrMs", 0, 83);
    /// The range of [`Self::soft_drop`].
    pub const SOFT_DROP: Limit = Limit::new("handling.softDrop", 0, 40);
    /// The range of [`Self::dcd_ms`].
    pub const DCD: Limit = Limit::new("handling.dcdMs", 0, 333);
    /// The range of [`Self::drop_guard_ms`].
    pub const DROP_GUARD: Limit = Limit::new("handling.dropGuardMs", 0, 333);

    /// What a player gets without asking.
    pub const DEFAULT: Self =
        Self { das_ms: 133, arr_ms: 16, soft_drop: 20, dcd_ms: 0, drop_guard_ms: 100 };

    /// Names the first value that is out of range.
    pub fn check(self) -> Result<(), SetupError> {
        Limit::check_all(&[
            (&Self::DAS, self.das_ms),
            (&Self::ARR, self.arr_ms),
            (&Self::SOFT_DROP, self.soft_drop),
            (&Self::DCD, self.dcd_ms),
            (&Self::DROP_GUARD, self.drop_guard_ms),
        ])
    }
}
