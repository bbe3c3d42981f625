//! Polled gamepads, turned into presses and releases.

use super::axes::Axes;
use super::{Device, Input};

/// The standard mapping's buttons. Any further ones go by their number.
const BUTTONS: [&str; 16] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "Up", "Down",
    "Left", "Right",
];
/// The D-pad's buttons begin here.
const FIRST_DIRECTION: usize = 12;
const STANDARD_AXES: usize = 4;
const DIRECTIONS: [&str; 3] = ["PadDown", "PadLeft", "PadRight"];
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

/// The same, with what the browser knows of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pad {
    pub state: PadState,
    /// Whether its buttons and axes are in the standard order.
    pub is_standard: bool,
}

#[derive(Debug, Default)]
pub struct Pads {
    /// Everything that is down, and when it was last seen to be.
    down: Vec<(Input, f64)>,
    /// By the pads' numbers.
    axes: Vec<(i32, Axes)>,
}

impl Pads {
    /// What went down (`true`) or came up since the last poll. An unplugged pad lets go of all.
    pub fn poll(&mut self, pads: &[Pad], now: f64) -> Vec<(Input, bool)> {
        let mut presses = Vec::new();
        let mut still_down: Vec<(Input, f64)> = Vec::new();
        for (input, value) in self.readings(pads) {
            let was_down = has(&self.down, &input);
            let is_down = if was_down { value > RELEASE_AT } else { value >= PRESS_AT };
            if is_down && !has(&still_down, &input) {
                if !was_down {
                    presses.push((input.clone(), true));
                }
                still_down.push((input, now));
            }
        }
        let mut changes = Vec::new();
        for (input, seen) in std::mem::replace(&mut self.down, still_down) {
            if has(&self.down, &input) {
                continue;
            }
            if input.code == "PadUp" && now - seen < ROLL_MS && self.is_rolling(input.unit) {
                self.down.push((input, seen));
            } else {
                changes.push((input, false));
            }
        }
        changes.append(&mut presses);
        changes
    }

    fn is_rolling(&self, unit: i32) -> bool {
        self.down.iter().any(|(input, _)| input.unit == unit && DIRECTIONS.contains(&&*input.code))
    }

    /// Each button and direction that is not at rest.
    fn readings(&mut self, pads: &[Pad]) -> Vec<(Input, f64)> {
        let mut known = std::mem::take(&mut self.axes);
        let mut readings = Vec::new();
        for pad in pads {
            let unit = pad.state.index;
            let own = known.iter().position(|&(index, _)| index == unit);
            let mut axes = own.map(|own| known.swap_remove(own).1).unwrap_or_default();
            for (name, value) in pad.buttons().chain(axes.read(&pad.state.axes, pad.is_standard)) {
                readings
                    .push((Input { device: Device::Pad, unit, code: format!("Pad{name}") }, value));
            }
            self.axes.push((unit, axes));
        }
        readings
    }
}

fn has(inputs: &[(Input, f64)], input: &Input) -> bool {
    inputs.iter().any(|(known, _)| known == input)
}

impl Pad {
    /// On a pad whose D-pad is among its axes, the buttons from the thirteenth on are something else.
    fn buttons(&self) -> impl Iterator<Item = (String, f64)> {
        let PadState { buttons, axes, .. } = &self.state;
        let looks_standard = buttons.len() >= BUTTONS.len() && axes.len() <= STANDARD_AXES;
        let names =
            if self.is_standard || looks_standard { &BUTTONS } else { &BUTTONS[..FIRST_DIRECTION] };
        let name = move |index: usize| {
            names.get(index).map_or_else(|| index.to_string(), |&name| name.to_owned())
        };
        let pressed = buttons.iter().enumerate().filter(|&(_, &value)| value > 0.0);
        pressed.map(move |(index, &value)| (name(index), value))
    }
}
