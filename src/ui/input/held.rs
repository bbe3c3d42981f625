//! The keys that are really down, whatever the screen, so that they carry through a countdown.

use crate::engine::{Action, OnEntry};
use crate::play::{Control, LiveGame};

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
        if action != Action::HardDrop {
            self.release(&source);
            self.0.push(HeldKey { source, action, since: now });
        }
    }

    pub fn release(&mut self, source: &str) {
        self.0.retain(|key| key.source != source);
    }

    /// Tells a game that begins at `now` which keys are down and for how long, and which were
    /// `tapped` in its countdown. Hold acts first, then turns, and then what repeats, oldest first.
    pub fn carry_into(&self, live: &mut LiveGame, tapped: &[Action], now: f64) {
        let order = |action: Action| {
            if action == Action::Hold { 0 } else { 1 + u8::from(action.repeats()) }
        };
        for turn in 0..3 {
            for &action in tapped {
                if order(action) == turn && live.game().on_entry(action) == OnEntry::Tap {
                    live.tap("countdown", Control::Play(action));
                }
            }
            for key in self.0.iter().filter(|key| order(key.action) == turn) {
                live.already_held(&key.source, key.action, (now - key.since) as u32);
            }
        }
    }
}
