//! Settings as they are saved. What cannot be read is never thrown away.

use std::hash::Hasher;

use serde_json::{Value, json};

use super::{Bindings, SEATS, Settings, fields};
use crate::formats::{json_text, read_json};
use crate::play::Control;
use crate::ui::Entry;

/// Where the settings are in local storage.
pub const STORAGE_KEY: &str = "fourfall.settings";
const VERSION: u64 = 1;
/// Real settings take about a kilobyte.
const LONGEST: usize = 100_000;
/// Each set of keys, by its seat, and its field in the document.
const KEY_SETS: [(Option<usize>, &str); 3] =
    [(None, "bindings"), (Some(0), SEATS[0]), (Some(1), SEATS[1])];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Trouble {
    /// Some or all of this text made no sense. It is copied aside before it is overwritten.
    Damaged(String),
    /// A later release saved it, and will want it back as it was.
    Newer,
}

impl Settings {
    /// What storage holds, or the defaults if it holds none.
    pub fn stored(text: Option<&str>) -> Self {
        text.map_or_else(Self::default, Self::read)
    }

    /// Reads as much of some saved settings as makes sense; defaults stand in for the rest.
    pub fn read(text: &str) -> Self {
        let document =
            Some(text).filter(|text| text.len() <= LONGEST).and_then(read_json).unwrap_or_default();
        let mut settings = Self::default();
        let whole = settings.merge(&document);
        settings.trouble = match document["version"].as_u64() {
            Some(VERSION) if whole => None,
            Some(version) if version > VERSION => Some(Trouble::Newer),
            _ => Some(Trouble::Damaged(text.to_owned())),
        };
        settings
    }

    /// Takes on what a document holds, and returns whether all of it made sense.
    pub fn merge(&mut self, document: &Value) -> bool {
        let values = document["values"].as_object();
        let mut whole = values.is_some() && document["bindings"].is_object();
        for (name, value) in values.into_iter().flatten() {
            match fields::named(name).filter(|field| field.takes(value)) {
                Some(field) => self.set(field, Some(value.clone())),
                None => whole = false,
            }
        }
        for (seat, key) in KEY_SETS {
            for (name, codes) in document[key].as_object().into_iter().flatten() {
                whole &= self.merge_binding(seat, name, codes).is_some();
            }
        }
        whole
    }

    fn merge_binding(&mut self, seat: Option<usize>, name: &str, codes: &Value) -> Option<()> {
        let control = Control::from_name(name)?;
        let mut bindings = self.keys(seat).clone();
        bindings.clear(control);
        for code in codes.as_array()? {
            bindings.bind(code.as_str()?, control).then_some(())?;
        }
        *self.keys_mut(seat) = bindings;
        Some(())
    }

    /// The key of a text that tells the player what was wrong with the saved settings.
    pub fn fault(&self) -> Option<&'static str> {
        self.trouble.as_ref().map(|trouble| match trouble {
            Trouble::Damaged(_) => "notice.settingsDamaged",
            Trouble::Newer => "notice.settingsNewer",
        })
    }

    /// The settings as a versioned document.
    pub fn document(&self) -> Value {
        let mut document = json!({ "version": VERSION });
        document["values"] = Value::Object(self.chosen.clone());
        for (seat, key) in KEY_SETS {
            let keys = self.keys(seat);
            if seat.is_none() || *keys != Bindings::usual(seat) {
                for control in Bindings::controls() {
                    document[key][control.name()] = keys.codes(control).collect();
                }
            }
        }
        document
    }

    /// The entries to write, in order; `None` if nothing may be written.
    pub fn to_store(&self) -> Option<Vec<Entry>> {
        let own = Entry { key: STORAGE_KEY.to_owned(), text: json_text(&self.document()) };
        match &self.trouble {
            None => Some(vec![own]),
            Some(Trouble::Newer) => None,
            Some(Trouble::Damaged(text)) => {
                // Named for its content, so that a second mishap does not overwrite the first.
                let mut hash = fnv::FnvHasher::default();
                hash.write(text.as_bytes());
                let key = format!("{STORAGE_KEY}.unread.{:016x}", hash.finish());
                Some(vec![Entry { key, text: text.clone() }, own])
            }
        }
    }
}
