//! Games in progress and games gone by: live play, matches, the bot at the keys, and transcripts
//! to watch and review. It knows no browser.

mod allowance;
mod analysis;
#[cfg(any(test, not(target_arch = "wasm32")))]
mod audit;
mod bot;
mod control;
mod detect;
mod fingers;
mod games;
pub(crate) mod import;
pub(crate) mod learn;
mod live;
pub(crate) mod meeting;
pub mod online;
mod pilot;
#[cfg(test)]
mod pilot_tests;
pub mod practice;
mod replayer;
pub(crate) mod review;
pub(crate) mod room;
mod stats;
mod tap;
#[cfg(test)]
#[path = "../../tests/support/player.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
pub(crate) mod tidy_player;
mod transcript;
mod undo;
mod versus;

pub(crate) use allowance::Allowance;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use analysis::work_on;
pub use analysis::{MOST_FAILING, Odds, gaps, work};
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) use audit::unearned_garbage;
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
