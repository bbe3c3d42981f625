//! The seconds before a game.

use crate::ui::settings::Settings;

/// A player who restarts has their hands on the keys already.
const LONGEST_RESTART_MS: f64 = 1000.0;
/// Time to read a question. With no answer by then, the game begins anyway.
const QUESTION_MS: f64 = 6000.0;

/// The milliseconds that are left; `None` once play has begun.
#[derive(Debug, Default)]
pub struct Countdown(Option<f64>);

impl Countdown {
    pub fn start(settings: &Settings) -> Self {
        Self(Some(f64::from(settings.countdown * 1000)))
    }

    pub fn restart(settings: &Settings) -> Self {
        Self(Self::start(settings).0.map(|ms| ms.min(LONGEST_RESTART_MS)))
    }

    /// One that something else keeps.
    pub fn at(left_ms: u32) -> Self {
        Self((left_ms > 0).then_some(left_ms.into()))
    }

    /// The same as [`Self::start`], with time for a question first.
    pub fn asking(settings: &Settings) -> Self {
        Self(Self::start(settings).0.map(|ms| ms + QUESTION_MS))
    }

    pub fn seconds_left(&self) -> Option<u32> {
        self.0.map(|ms| (ms / 1000.0).ceil() as u32)
    }

    /// Runs for `dt`. If that ends it, returns how long ago it ended.
    pub fn run(&mut self, dt: f64) -> Option<f64> {
        let left_ms = self.0? - dt;
        self.0 = Some(left_ms).filter(|&ms| ms > 0.0);
        (left_ms <= 0.0).then_some(-left_ms)
    }
}
