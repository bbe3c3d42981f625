//! Games in progress and games gone by: live play, matches, the bot at the keys, and transcripts
//! to watch and review. It knows no browser.

mod analysis;
mod bot;
mod control;
mod detect;
mod fingers;
mod games;
pub(crate) mod import;
mod live;
pub mod online;
mod pilot;
#[cfg(test)]
mod pilot_tests;
pub mod practice;
mod replayer;
pub(crate) mod review;
mod stats;
mod tap;
mod transcript;
mod undo;
mod versus;

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use analysis::work_on;
pub use analysis::{MOST_FAILING, Odds, gaps, work};
pub use bot::Bot;
pub use control::{Control, DEFAULT_KEYS};
pub(crate) use detect::{Detected, detect};
pub(crate) use games::Cause;
pub use games::{Games, GamesError};
pub use live::{BadTick, LiveGame};
pub use pilot::{Pilot, answer};
pub(crate) use replayer::Replayer;
pub use review::ReviewError;
pub use stats::{Mark, Stats};
pub(crate) use transcript::{Source, SourceError, Step, Transcript, TranscriptPlayer};
pub(crate) use undo::Undo;
pub(crate) use versus::{Finish, Standings, has_lost, score_of, trade_attacks};
pub use versus::{INTERVAL_MS, Tally};

pub use crate::compat::play::*;
