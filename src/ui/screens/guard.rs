//! Keeps the last presses of a game from landing on the result's buttons.

use crate::engine::Action;
use crate::play::Control;
use crate::ui::Device;
use crate::ui::input::Press;

/// A key that both plays and presses buttons presses none until it has been left alone this long.
const PLAY_QUIET_MS: f64 = 1000.0;
/// No other play key does anything, for this long.
const STRAY_QUIET_MS: f64 = 500.0;

#[derive(Debug, Default)]
pub struct ButtonGuard {
    ended_at: f64,
    last_played_at: f64,
}

impl ButtonGuard {
    pub fn new(now: f64) -> Self {
        Self { ended_at: now, last_played_at: now }
    }

    /// `control` is what the press means to whoever made it.
    pub fn stops(&mut self, press: &Press, control: Control, now: f64) -> bool {
        let is_both = match (press.input.code.as_str(), control) {
            ("Space" | "Enter" | "NumpadEnter", Control::Play(_)) => true,
            // As a turn it is also the only way for a gamepad to press a button.
            ("PadA", _) => control == Control::Play(Action::HardDrop),
            _ => false,
        };
        if is_both {
            let quiet_ms = now - std::mem::replace(&mut self.last_played_at, now);
            return quiet_ms < PLAY_QUIET_MS || press.is_repeat;
        }
        let is_stray = press.input.device == Device::Pad || control != Control::Pause;
        is_stray && now - self.ended_at < STRAY_QUIET_MS
    }
}
