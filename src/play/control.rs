//! What a key can mean, and the keys that mean it by default.

use crate::engine::Action;

/// Anything a player can ask of a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Something done to the piece.
    Play(Action),
    /// Pause, or resume.
    Pause,
    /// Start again.
    Restart,
    /// Go on from a finished Marathon.
    Continue,
}

/// Each default key's `KeyboardEvent.code`, its `.key`, and its meaning.
pub const DEFAULT_KEYS: [(&str, &str, Control); 14] = [
    ("ArrowLeft", "ArrowLeft", Control::Play(Action::Left)),
    ("ArrowRight", "ArrowRight", Control::Play(Action::Right)),
    ("ArrowDown", "ArrowDown", Control::Play(Action::SoftDrop)),
    ("Space", " ", Control::Play(Action::HardDrop)),
    ("ArrowUp", "ArrowUp", Control::Play(Action::Clockwise)),
    ("KeyX", "x", Control::Play(Action::Clockwise)),
    ("KeyZ", "z", Control::Play(Action::Anticlockwise)),
    ("KeyA", "a", Control::Play(Action::Flip)),
    ("KeyC", "c", Control::Play(Action::Hold)),
    ("ShiftLeft", "Shift", Control::Play(Action::Hold)),
    ("ShiftRight", "Shift", Control::Play(Action::Hold)),
    ("Escape", "Escape", Control::Pause),
    ("KeyP", "p", Control::Pause),
    ("KeyR", "r", Control::Restart),
];

impl Control {
    /// Every control.
    pub fn all() -> impl Iterator<Item = Self> {
        Action::ALL.map(Self::Play).into_iter().chain([Self::Pause, Self::Restart, Self::Continue])
    }

    /// The control's public name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play(action) => action.name(),
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Continue => "continue",
        }
    }

    /// The control with this public name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|control| control.name() == name)
    }

    /// The meaning of a control's name, or of a default key's code or character, with one name
    /// for the key however it was spelt. A control's name stands for its first default key.
    pub(super) fn from_key(key: &str) -> Option<(&'static str, Self)> {
        let named = Self::from_name(key);
        let is_meant = |&&(code, character, control): &&(&str, &str, Self)| {
            named == Some(control)
                || key == code
                || key == character
                || (key.len() == 1 && key.eq_ignore_ascii_case(character))
        };
        let default = DEFAULT_KEYS.iter().find(is_meant).map(|&(code, _, control)| (code, control));
        default.or(named.map(|control| (control.name(), control)))
    }
}
