//! Working the menus with a gamepad or the arrow keys.

use super::{Device, Input};

const FIRST_REPEAT_MS: f64 = 400.0;
const REPEAT_MS: f64 = 70.0;

/// One step in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    /// Move focus by this many controls.
    Move(i32),
    /// Change the focused slider or list by this many steps; elsewhere, move focus.
    Adjust(i32),
    /// Press the focused control.
    Activate,
    /// Press the screen's way back.
    Back,
}

/// Reads inputs as menu steps, and repeats a gamepad's held direction as a keyboard would.
#[derive(Debug, Default)]
pub struct MenuKeys {
    repeating: Option<(Input, Navigation, f64)>,
}

impl MenuKeys {
    pub fn press(&mut self, input: &Input, now: f64) -> Option<Navigation> {
        let navigation = match input.code.as_str() {
            "ArrowUp" | "ArrowLeft" | "PadUp" | "PadStickUp" => Navigation::Move(-1),
            "ArrowDown" | "ArrowRight" | "PadDown" | "PadStickDown" => Navigation::Move(1),
            "PadLeft" | "PadStickLeft" => Navigation::Adjust(-1),
            "PadRight" | "PadStickRight" => Navigation::Adjust(1),
            "PadA" | "PadStart" => return Some(Navigation::Activate),
            "Escape" | "PadB" => return Some(Navigation::Back),
            _ => return None,
        };
        if input.device == Device::Pad {
            self.repeating = Some((input.clone(), navigation, now + FIRST_REPEAT_MS));
        }
        Some(navigation)
    }

    pub fn release(&mut self, input: &Input) {
        self.repeating.take_if(|(held, ..)| held == input);
    }

    pub fn repeat(&mut self, now: f64) -> Option<Navigation> {
        let (_, navigation, due) = self.repeating.as_mut().filter(|(.., due)| *due <= now)?;
        *due = now + REPEAT_MS;
        Some(*navigation)
    }
}
