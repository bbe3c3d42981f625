//! Whose key or gamepad is whose, when two people play at one machine.

use crate::play::Control;
use crate::rules::PlayerId;
use crate::ui::Device;
use crate::ui::input::Press;
use crate::ui::settings::Settings;

#[derive(Debug, Default)]
pub struct Devices {
    /// The first gamepad to be used. It is the second player's, and leaves the first the keyboard.
    first_pad: Option<i32>,
}

impl Devices {
    /// Which player a press belongs to, and what it does for them.
    pub fn owner(&mut self, press: &Press, settings: &Settings) -> (PlayerId, Option<Control>) {
        let input = &press.input;
        match input.device {
            Device::Pad if *self.first_pad.get_or_insert(input.unit) == input.unit => {
                (PlayerId::SECOND, press.control)
            }
            Device::Pad | Device::Touch => (PlayerId::FIRST, press.control),
            Device::Keyboard => {
                let mut seats = settings.seats.iter().enumerate();
                let bound = seats.find_map(|(seat, keys)| Some((seat, keys.control(&input.code)?)));
                let shared = press.control.filter(|control| !matches!(control, Control::Play(_)));
                bound.map_or((PlayerId::FIRST, shared), |(seat, own)| (PlayerId(seat), Some(own)))
            }
        }
    }
}
