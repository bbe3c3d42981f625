//! Games in progress: live play, playback, matches, and the bot at the keys. It knows no browser.

mod analysis;
mod control;
mod live;
pub mod online;
mod pilot;
mod playback;
pub mod practice;
mod review;
mod stats;
mod versus;

pub use analysis::{MOST_FAILING, Odds, gaps, work};
pub use control::{Control, DEFAULT_KEYS};
pub use live::{BadTick, LiveGame};
pub use pilot::{Pilot, answer};
pub use playback::Playback;
pub use review::{Review, ReviewError, style_of};
pub use stats::{Mark, Stats};
pub use versus::{INTERVAL_MS, Match, Tally, exchange, round_winner};
