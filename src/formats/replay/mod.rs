//! Replays: the one record of a game, or of a match. `docs/formats.md` specifies them.
//!
//! Every version has a head of its own, and then the same [`log`] of timed commands. Version 1 is
//! only read. Version 2 has tagged fields, so that it can grow. Another game's replay is kept as its
//! [`placed`] pieces, since our engine cannot press its keys.

mod file;
mod game;
mod imported;
pub(super) mod log;
mod placed;
mod tagged;
mod v1;
mod v2;
mod wire;

pub use file::{LONGEST_NAME, ReplayFile};
pub(crate) use file::{Lineup, MATCH, MOST_ROUNDS};
pub(crate) use game::Moment;
pub use game::{Cursor, GameReplay, RULES_VERSION, Recorder};
pub(crate) use imported::{IMPORTED, ImportedFile, Origin};
pub(crate) use placed::{MOST_WAYPOINTS, PlacedGame, PlacedPiece, Waypoint};
