//! Polled gamepads, turned into presses and releases.

use super::{Device, Input};

/// The standard mapping's buttons. Any further ones go by their number.
const BUTTONS: [&str; 16] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "Up", "Down",
    "Left", "Right",
];
const DPAD: std::ops::Range<usize> = 12..16;
/// The left stick, as the axis and the sign of each direction.
const STICK: [(&str, usize, f64); 4] =
    [("StickLeft", 0, -1.0), ("StickRight", 0, 1.0), ("StickUp", 1, -1.0), ("StickDown", 1, 1.0)];

// A trigger or stick that trembles around one threshold would press many times, so there are two.
const PRESS_AT: f64 = 0.6;
const RELEASE_AT: f64 = 0.3;
/// A thumb that rolls through a diagonal lifts off Up for a moment; that is not a second press.
const ROLL_MS: f64 = 150.0;

/// One gamepad at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadState {
    /// The browser's number for it.
    pub index: i32,
    /// Each button, from 0 to 1.
    pub buttons: Vec<f64>,
    /// Each axis, from -1 to 1.
    pub axes: Vec<f64>,
}

#[derive(Debug, Default)]
pub struct Pads {
    /// Everything that is down, and when it was last seen to be.
    down: Vec<(Input, f64)>,
}

impl Pads {
    /// What went down (`true`) or came up since the last poll. An unplugged pad lets go of all.
    pub fn poll(&mut self, pads: &[PadState], now: f64) -> Vec<(Input, bool)> {
        let mut presses = Vec::new();
        let mut still_down = Vec::new();
        for pad in pads {
            for (input, value) in pad.readings().filter(|&(_, value)| value > RELEASE_AT) {
                let was_down = self.down.iter().any(|(down, _)| *down == input);
                if !was_down && value >= PRESS_AT {
                    presses.push((input.clone(), true));
                }
                if was_down || value >= PRESS_AT {
                    still_down.push((input, now));
                }
            }
        }
        let mut changes = Vec::new();
        for (input, seen) in std::mem::replace(&mut self.down, still_down) {
            if self.down.iter().any(|(down, _)| *down == input) {
                continue;
            }
            if input.code == "PadUp" && now - seen < ROLL_MS && is_rolling(pads, input.unit) {
                self.down.push((input, seen));
            } else {
                changes.push((input, false));
            }
        }
        changes.append(&mut presses);
        changes
    }
}

fn is_rolling(pads: &[PadState], index: i32) -> bool {
    let dpad = pads.iter().find(|pad| pad.index == index).and_then(|pad| pad.buttons.get(DPAD));
    dpad.is_some_and(|dpad| dpad.iter().any(|&value| value >= PRESS_AT))
}

impl PadState {
    /// Each button and stick direction that is not at rest.
    fn readings(&self) -> impl Iterator<Item = (Input, f64)> {
        let buttons = self.buttons.iter().enumerate().filter(|&(_, &value)| value > 0.0);
        let buttons = buttons.map(|(index, &value)| {
            (BUTTONS.get(index).map_or_else(|| index.to_string(), |&name| name.to_owned()), value)
        });
        let stick = STICK.into_iter().filter_map(|(name, axis, sign)| {
            let value = self.axes.get(axis)? * sign;
            (value > 0.0).then(|| (name.to_owned(), value))
        });
        buttons.chain(stick).map(|(name, value)| {
            (Input { device: Device::Pad, unit: self.index, code: format!("Pad{name}") }, value)
        })
    }
}
