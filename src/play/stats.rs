//! Figures about a game that its rules do not need, gathered from its events.

use crate::engine::Event;
use crate::rules::{Clear, Spin};

/// How a game went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Keys pressed.
    pub presses: u32,
    /// Clears without a spin: singles, doubles, triples and quads.
    pub plain_clears: [u32; 4],
    /// T-spins and minis, with or without lines.
    pub spins: u32,
    /// Clears that emptied the board.
    pub perfect_clears: u32,
    /// The longest combo.
    pub best_combo: u32,
    /// When each piece locked.
    pub lock_times_ms: Vec<u32>,
}

impl Stats {
    /// Takes one event into account.
    pub fn count(&mut self, event: &Event) {
        match event {
            Event::Pressed => self.presses += 1,
            Event::Locked(lock) => {
                self.lock_times_ms.push(lock.time_ms);
                self.count_clear(lock.clear);
            }
            _ => {}
        }
    }

    fn count_clear(&mut self, clear: Clear) {
        if clear.spin != Spin::None {
            self.spins += 1;
        } else if clear.lines > 0 {
            self.plain_clears[clear.size() - 1] += 1;
        }
        self.perfect_clears += u32::from(clear.perfect);
        self.best_combo = self.best_combo.max(clear.combo);
    }

    /// Pieces a second in each of `slices` equal parts of a game that lasted `time_ms`.
    pub fn pace(&self, time_ms: u32, slices: u32) -> Vec<f64> {
        let slice_ms = f64::from(time_ms.max(1)) / f64::from(slices);
        let mut pace = vec![0.0; slices as usize];
        for &at in &self.lock_times_ms {
            let slice = ((f64::from(at) / slice_ms) as u32).min(slices - 1);
            pace[slice as usize] += 1000.0 / slice_ms;
        }
        pace
    }
}
