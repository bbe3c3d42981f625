//! Which keys and gamepad buttons do what. Each does one thing; an action can have several.

use crate::engine::Action;
use crate::play::{Control, DEFAULT_KEYS};

const DEFAULT_BUTTONS: [(&str, Control); 16] = [
    ("PadLeft", Control::Play(Action::Left)),
    ("PadStickLeft", Control::Play(Action::Left)),
    ("PadRight", Control::Play(Action::Right)),
    ("PadStickRight", Control::Play(Action::Right)),
    ("PadDown", Control::Play(Action::SoftDrop)),
    ("PadStickDown", Control::Play(Action::SoftDrop)),
    ("PadUp", Control::Play(Action::HardDrop)),
    ("PadRT", Control::Play(Action::HardDrop)),
    ("PadA", Control::Play(Action::Clockwise)),
    ("PadB", Control::Play(Action::Anticlockwise)),
    ("PadX", Control::Play(Action::Anticlockwise)),
    ("PadY", Control::Play(Action::Flip)),
    ("PadLB", Control::Play(Action::Hold)),
    ("PadRB", Control::Play(Action::Hold)),
    ("PadStart", Control::Pause),
    ("PadSelect", Control::Restart),
];

/// The names of the two seats at a shared keyboard.
pub const SEATS: [&str; 2] = ["player1", "player2"];
/// Each seat's key for each of [`Action::ALL`].
const SEAT_KEYS: [[&str; 8]; 2] = [
    ["KeyA", "KeyD", "KeyS", "KeyW", "KeyV", "KeyC", "KeyB", "ShiftLeft"],
    ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Period", "Comma", "KeyM", "Slash"],
];

const LONGEST_CODE: usize = 32;
const MOST_PER_CONTROL: usize = 16;

/// Codes of keys and buttons, each with its control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(String, Control)>);

impl Default for Bindings {
    fn default() -> Self {
        let keys = DEFAULT_KEYS.into_iter().map(|(code, _, control)| (code, control));
        Self(
            keys.chain(DEFAULT_BUTTONS).map(|(code, control)| (code.to_owned(), control)).collect(),
        )
    }
}

impl Bindings {
    /// The defaults of a seat, or with none, of a solo player.
    pub fn usual(seat: Option<usize>) -> Self {
        let Some(seat) = seat else { return Self::default() };
        Self(
            SEAT_KEYS[seat]
                .map(str::to_owned)
                .into_iter()
                .zip(Action::ALL.map(Control::Play))
                .collect(),
        )
    }

    /// The controls that can be bound.
    pub fn controls() -> impl Iterator<Item = Control> {
        Control::all().filter(|&control| control != Control::Continue)
    }

    /// Whether a key may be bound. Tab and the system's own key must keep their jobs.
    pub fn allows(code: &str) -> bool {
        (1..=LONGEST_CODE).contains(&code.len())
            && code.bytes().all(|letter| letter.is_ascii_alphanumeric())
            && !matches!(code, "Tab" | "MetaLeft" | "MetaRight" | "Unidentified")
    }

    /// What a key or button does.
    pub fn control(&self, code: &str) -> Option<Control> {
        self.0.iter().find(|(bound, _)| bound == code).map(|&(_, control)| control)
    }

    /// Whether `code`, pressed while `modifier` (`Control`, `Alt` or `Meta`) is down, belongs to
    /// the browser. It does, unless the player has made that modifier one of their keys.
    pub fn is_shortcut(&self, code: &str, modifier: &str) -> bool {
        !code.starts_with(modifier) && !self.0.iter().any(|(bound, _)| bound.starts_with(modifier))
    }

    /// The keys and buttons for a control.
    pub fn codes(&self, control: Control) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |&&(_, bound)| bound == control).map(|(code, _)| code.as_str())
    }

    /// Gives a key to a control, taking it from any other.
    /// Returns `false`, changing nothing, if the key is not allowed or the control is full.
    pub fn bind(&mut self, code: &str, control: Control) -> bool {
        let fits = Self::allows(code) && self.codes(control).count() < MOST_PER_CONTROL;
        if fits {
            self.unbind(code);
            self.0.push((code.to_owned(), control));
        }
        fits
    }

    /// Gives a control these keys in place of its own. Its gamepad buttons stay.
    pub(crate) fn replace_keys(&mut self, control: Control, codes: &[String]) {
        self.0.retain(|(code, bound)| *bound != control || code.starts_with("Pad"));
        codes.iter().for_each(|code| _ = self.bind(code, control));
    }

    /// Frees a key.
    pub fn unbind(&mut self, code: &str) {
        self.0.retain(|(bound, _)| bound != code);
    }

    pub(super) fn clear(&mut self, control: Control) {
        self.0.retain(|&(_, bound)| bound != control);
    }
}
