//! A game being played: pause, restart, several keys for one action. It knows no browser.

mod control;
mod live;
mod stats;

pub use control::{Control, DEFAULT_KEYS};
pub use live::{BadTick, LiveGame};
pub use stats::Stats;
