//! Keyboards, gamepads and fingers, reduced to named inputs that go down and come up.

mod axes;
mod gamepad;
mod gestures;
mod held;
mod labels;
mod menu;

pub use gamepad::{Pad, PadState, Pads};
pub use gestures::Gestures;
pub use gestures::{Phase, Pointer};
pub use held::HeldKeys;
pub use labels::KeyLabels;
pub use menu::MenuKeys;
pub use menu::Navigation;

use crate::play::Control;

/// What a player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Device {
    Keyboard,
    Pad,
    Touch,
}

impl Device {
    /// The device that has a key or button with this code.
    pub(super) fn of_code(code: &str) -> Self {
        if code.starts_with("Pad") { Self::Pad } else { Self::Keyboard }
    }
}

/// One key, button or finger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// What it is on.
    pub device: Device,
    /// Which gamepad, or which finger.
    pub unit: i32,
    /// A `KeyboardEvent.code`, a gamepad's button such as `PadA`, or an on-screen control's name.
    pub code: String,
}

impl Input {
    /// A key of the keyboard, by its position.
    pub fn key(code: &str) -> Self {
        Self { device: Device::Keyboard, unit: 0, code: code.to_owned() }
    }

    /// A name that tells it from everything else that can be down at the same time.
    pub(super) fn source(&self) -> String {
        match self.device {
            Device::Keyboard => self.code.clone(),
            Device::Pad => format!("{}@{}", self.code, self.unit),
            // A finger that slides off its control still lets go of it.
            Device::Touch => format!("finger@{}", self.unit),
        }
    }
}

/// A key or button going down.
pub struct Press {
    pub input: Input,
    /// What it is bound to.
    pub control: Option<Control>,
    /// Whether this is only the system repeating it.
    pub is_repeat: bool,
}

/// The form control in which a key is pressed.
pub struct FocusedControl {
    pub name: String,
    /// Whether a click or a tap brought the focus there, and not the keyboard.
    pub was_clicked: bool,
    /// Whether it is a text box, with the caret after all of its text.
    pub is_at_end: bool,
}
