//! The first protocol: a match between two machines, as a state machine with no I/O and no clock.
//! Its messages are released too, so it cannot be a conversion to the rooms that succeeded it.

mod link;
mod lobby;
mod round;
mod session;
mod wishes;

pub use lobby::Lobby;
pub use session::{Parting, Progress, Session};

use crate::play::online::SILENCE_MS;
