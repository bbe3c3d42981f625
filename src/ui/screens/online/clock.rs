//! Time as the opponent sees it. The page's own clock stops while the device sleeps.

use crate::ui::env::Env;

/// How far the date must run ahead of the page's clock to show that the device has slept.
const SLEEP_MS: u64 = 1000;
/// Far more than any wait in a match, and small enough to add to one.
const LONGEST_STEP_MS: u64 = u32::MAX as u64 / 2;

#[derive(Debug)]
pub struct WallClock {
    started_at: f64,
    started_on: u64,
    elapsed_ms: u64,
}

impl WallClock {
    pub fn start(env: &Env) -> Self {
        Self { started_at: env.now, started_on: env.date, elapsed_ms: 0 }
    }

    /// The milliseconds since it was last asked.
    pub fn step(&mut self, env: &Env) -> u32 {
        let by_clock = (env.now - self.started_at) as u64;
        let by_date = env.date.saturating_sub(self.started_on + SLEEP_MS);
        let step_ms = by_clock.max(by_date).saturating_sub(self.elapsed_ms);
        self.elapsed_ms += step_ms;
        step_ms.min(LONGEST_STEP_MS) as u32
    }
}
