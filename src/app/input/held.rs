//! The keys that are really down, whatever the screen, so that they charge through a countdown.

use crate::engine::Action;
use crate::play::LiveGame;

#[derive(Debug, Default)]
pub struct HeldKeys(Vec<(String, Action, f64)>);

impl HeldKeys {
    pub fn press(&mut self, source: String, action: Action, now: f64) {
        if action.repeats() {
            self.release(&source);
            self.0.push((source, action, now));
        }
    }

    pub fn release(&mut self, source: &str) {
        self.0.retain(|(held, ..)| held != source);
    }

    /// Tells a game that begins at `now` which keys are down, oldest first, and for how long.
    pub fn carry_into(&self, live: &mut LiveGame, now: f64) {
        for (source, action, since) in &self.0 {
            live.already_held(source, *action, (now - since) as u32);
        }
    }
}
