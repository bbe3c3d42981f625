//! How evenly frames arrive, which tells a device that cannot keep up with the effects.

/// A frame is late if it takes this many times the usual, so a steady 30 a second is no strain.
const LATE_RATIO: f64 = 1.6;
/// On a fast display, a frame that is skipped is too short to be felt.
const LEAST_LATE_MS: f64 = 25.0;
/// Each late frame adds a second to a debt that runs down in real time.
const DEBT_PER_LATE_FRAME_MS: f64 = 1000.0;
const MOST_DEBT_MS: f64 = 3000.0;
/// Other programs may have been the cause, so a strain is forgotten.
const STRAIN_LASTS_MS: f64 = 120_000.0;

#[derive(Debug)]
pub struct Frames {
    /// The time from one to the next, over the last ten or so.
    pub mean_ms: f64,
    last_at: f64,
    debt_ms: f64,
    strained_until: f64,
}

impl Frames {
    pub fn new(now: f64) -> Self {
        Self { mean_ms: 1000.0 / 60.0, last_at: now, debt_ms: 0.0, strained_until: now }
    }

    /// Notes a frame. Only those of a game can be late: a menu's wait for files and layout.
    pub fn note(&mut self, at: f64, is_playing: bool) {
        let gap = at - std::mem::replace(&mut self.last_at, at);
        self.debt_ms = (self.debt_ms - gap).max(0.0);
        if is_playing && gap > LEAST_LATE_MS.max(LATE_RATIO * self.mean_ms) {
            self.debt_ms += DEBT_PER_LATE_FRAME_MS;
            if self.debt_ms > MOST_DEBT_MS {
                self.strained_until = at + STRAIN_LASTS_MS;
            }
        }
        self.mean_ms += (gap - self.mean_ms) / 10.0;
    }

    pub fn is_strained(&self) -> bool {
        self.last_at < self.strained_until
    }
}
