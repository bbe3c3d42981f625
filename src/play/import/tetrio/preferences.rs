//! TETR.IO's settings file, `.ttc`: the player's handling and keys.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::events::KEYS;
use super::options;
use crate::engine::{Habits, Handling};
use crate::play::Control;
use crate::play::import::ImportError;

/// The words that the names of keys are made of, as browsers write them. Longer ones come first.
const WORDS: &str = "Backquote Backslash Backspace Semicolon Multiply Subtract Bracket \
    Control Decimal Delete Divide Escape Insert Numpad Period Arrow Comma Digit Enter Equal Minus \
    Quote Right Shift Slash Space Caps Down Home Intl Left Lock Page Add Alt End Key Up";

/// The keys of the two layouts that TETR.IO offers, in the order of [`KEYS`].
const GUIDELINE: [&str; 8] = [
    "ArrowLeft Numpad4",
    "ArrowRight Numpad6",
    "ArrowDown Numpad2",
    "Space Numpad8",
    "ArrowUp KeyX Numpad1 Numpad5 Numpad9",
    "Control KeyZ Numpad3 Numpad7",
    "KeyA",
    "Shift KeyC Numpad0",
];
const WASD: [&str; 8] =
    ["KeyA", "KeyD", "KeyW", "KeyS", "ArrowRight", "ArrowLeft", "ArrowUp", "Shift"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub handling: Handling,
    pub habits: Habits,
    /// Each control that the file gives keys to, with their `KeyboardEvent.code`s.
    pub keys: Vec<(Control, Vec<String>)>,
}

#[derive(Deserialize)]
struct File {
    handling: options::Handling,
    #[serde(default)]
    controls: Controls,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Controls {
    style: String,
    custom: BTreeMap<String, Vec<String>>,
}

impl Preferences {
    pub fn read(json: &str) -> Result<Self, ImportError> {
        let File { handling, controls } = serde_json::from_str(json)?;
        let (handling, habits) = handling.ours();
        Ok(Self { handling, habits, keys: controls.keys() })
    }
}

impl Controls {
    fn keys(&self) -> Vec<(Control, Vec<String>)> {
        let played = KEYS.map(|(name, action)| (name, Control::Play(action)));
        let custom = |(name, control): (&str, Control)| {
            Some((control, self.custom.get(name)?.iter().flat_map(|key| codes(key)).collect()))
        };
        let layout = match self.style.as_str() {
            "guideline" => GUIDELINE,
            "wasd" => WASD,
            _ => {
                return played
                    .into_iter()
                    .chain([("retry", Control::Restart)])
                    .filter_map(custom)
                    .collect();
            }
        };
        let keys = layout.map(|keys| keys.split(' ').flat_map(codes).collect());
        played.into_iter().map(|(_, control)| control).zip(keys).collect()
    }
}

/// The codes of the keys that a name stands for. The file has them in capitals, and may leave out a side.
fn codes(name: &str) -> Vec<String> {
    let mut code = String::new();
    let mut rest = name;
    while let Some(word) = WORDS.split(' ').find(|word| starts_with_word(rest, word)) {
        code += word;
        rest = &rest[word.len()..];
    }
    code += rest;
    match code.as_bytes() {
        b"Shift" | b"Control" | b"Alt" => vec![format!("{code}Left"), format!("{code}Right")],
        [b'A'..=b'Z'] => vec![format!("Key{code}")],
        [b'0'..=b'9'] => vec![format!("Digit{code}")],
        [b'F', b'0'..=b'9', ..] => vec![code],
        // What is left is a gamepad's, whose buttons are numbered otherwise here.
        _ if rest.len() > 1 => Vec::new(),
        _ => vec![code],
    }
}

fn starts_with_word(text: &str, word: &str) -> bool {
    text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}
