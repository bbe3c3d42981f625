//! Settings as they are saved. What cannot be read is never thrown away.

use std::hash::Hasher;

use serde_json::Value;

use super::{Bindings, SEATS, Settings, fields};
use crate::formats::{json_object, json_text, read_json};
use crate::play::Control;
use crate::ui::Entry;

/// Where the settings are in local storage.
pub const STORAGE_KEY: &str = "fourfall.settings";
const VERSION: u64 = 1;
/// Real settings take about a kilobyte.
const LONGEST: usize = 100_000;
const LONGEST_NAME_SHOWN: usize = 40;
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
        let left_out = self.take_on(document);
        left_out.is_empty() && document["values"].is_object() && document["bindings"].is_object()
    }

    /// Becomes what a backup holds, where what it does not name was at its default. Returns the
    /// names of what could not be read, which stays as it is here.
    pub fn restore(&mut self, document: &Value) -> Vec<String> {
        let Some(values) = document["values"].as_object() else { return vec!["values".to_owned()] };
        for field in fields::all() {
            if !values.contains_key(field.name) && field.name != fields::TURN_PASSWORD.name {
                self.set(field, None);
            }
        }
        for (seat, key) in KEY_SETS {
            if document[key].as_object().is_none_or(|keys| keys.is_empty()) {
                *self.keys_mut(seat) = Bindings::usual(seat);
            }
        }
        self.take_on(document)
    }

    /// Returns the names of what made no sense.
    fn take_on(&mut self, document: &Value) -> Vec<String> {
        let shortened = |name: &str| name.chars().take(LONGEST_NAME_SHOWN).collect();
        let mut left_out = Vec::new();
        for (name, value) in document["values"].as_object().into_iter().flatten() {
            match fields::named(name).filter(|field| field.takes(value)) {
                Some(field) => self.set(field, Some(value.clone())),
                None => left_out.push(shortened(name)),
            }
        }
        for (seat, key) in KEY_SETS {
            for (name, codes) in document[key].as_object().into_iter().flatten() {
                if self.merge_binding(seat, name, codes).is_none() {
                    left_out.push(shortened(&format!("{key}.{name}")));
                }
            }
        }
        left_out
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
        let mut document = json_object([("version", VERSION.into())]);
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

    /// The same for a backup, which people pass around, and so has no password and no consent.
    pub fn backup_document(&self) -> Value {
        let mut shared = self.clone();
        shared.set(&fields::TURN_PASSWORD, None);
        shared.set(&fields::AGREED_HOSTS, None);
        shared.document()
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
