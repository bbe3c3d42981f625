//! Whose key or gamepad is whose, when two people play at one machine.

use super::Press;
use crate::app::context::Context;
use crate::app::{Device, Input};
use crate::play::Control;

#[derive(Debug, Default)]
pub(super) struct Seats {
    /// The first gamepad to be used. It is the second player's, and leaves the first the keyboard.
    first_pad: Option<i32>,
}

impl Seats {
    /// Which player a press belongs to, and what it does for them.
    pub fn of(&mut self, press: &Press, context: &Context) -> (usize, Option<Control>) {
        let Input { device, unit, ref code } = press.input;
        match device {
            Device::Touch => (0, press.control),
            Device::Pad => {
                (usize::from(*self.first_pad.get_or_insert(unit) == unit), press.control)
            }
            Device::Keyboard => {
                let bound =
                    |side: usize| Some((side, Some(context.settings.seats[side].control(code)?)));
                let shared = press.control.filter(|control| !matches!(control, Control::Play(_)));
                bound(0).or(bound(1)).unwrap_or((0, shared))
            }
        }
    }
}
