//! A match between two machines, as a state machine with no I/O and no clock of its own.
//!
//! Each side runs its own board and streams its commands. The other re-simulates them, so boards
//! meet only through garbage, and nothing is taken on trust. `docs/online.md` has the details.

mod link;
mod lobby;
mod round;
mod session;
mod shadow;
mod wishes;

pub use lobby::{Lobby, tidy_name};
pub use session::{Parting, Progress, Session};

/// A peer that is silent for this long has forfeited: ten seconds, and one for the packets'
/// spacing and changes in their delay.
pub const SILENCE_MS: u32 = 11_000;
