//! The keys that are really down, whatever the screen, so that they charge through a countdown.

use crate::engine::Action;
use crate::play::LiveGame;

#[derive(Debug)]
struct HeldKey {
    source: String,
    action: Action,
    since: f64,
}

#[derive(Debug, Default)]
pub struct HeldKeys(Vec<HeldKey>);

impl HeldKeys {
    pub fn press(&mut self, source: String, action: Action, now: f64) {
        if action.repeats() {
            self.release(&source);
            self.0.push(HeldKey { source, action, since: now });
        }
    }

    pub fn release(&mut self, source: &str) {
        self.0.retain(|key| key.source != source);
    }

    /// Tells a game that begins at `now` which keys are down, oldest first, and for how long.
    pub fn carry_into(&self, live: &mut LiveGame, now: f64) {
        for key in &self.0 {
            live.already_held(&key.source, key.action, (now - key.since) as u32);
        }
    }
}
