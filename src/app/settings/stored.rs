//! Settings as they are saved. What cannot be read is never thrown away.

use std::hash::Hasher;

use crate::formats::Json;

use super::{Bindings, SEATS, Settings, fields};
use crate::play::Control;

/// Where the settings are in local storage.
pub const STORAGE_KEY: &str = "fourfall.settings";
const VERSION: u32 = 1;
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
    /// Reads as much of some saved settings as makes sense; defaults stand in for the rest.
    pub fn read(text: &str) -> Self {
        let document = Some(text)
            .filter(|text| text.len() <= LONGEST)
            .and_then(Json::parse)
            .unwrap_or_default();
        let mut settings = Self::default();
        let whole = settings.merge(&document);
        settings.trouble = match document["version"].whole() {
            Some(VERSION) if whole => None,
            Some(version) if version > VERSION => Some(Trouble::Newer),
            _ => Some(Trouble::Damaged(text.to_owned())),
        };
        settings
    }

    /// Takes on what a document holds, and returns whether all of it made sense.
    pub fn merge(&mut self, document: &Json) -> bool {
        let (values, bindings) = (document["values"].fields(), document["bindings"].fields());
        let mut whole = values.is_some() && bindings.is_some();
        for (name, value) in values.into_iter().flatten() {
            match fields::named(name).filter(|field| field.accepts(value)) {
                Some(field) => self.set(field, Some(value.clone())),
                None => whole = false,
            }
        }
        for (seat, key) in KEY_SETS {
            for (name, codes) in document[key].fields().into_iter().flatten() {
                whole &= self.merge_binding(seat, name, codes).is_some();
            }
        }
        whole
    }

    fn merge_binding(&mut self, seat: Option<usize>, name: &str, codes: &Json) -> Option<()> {
        let (control, codes) = (Control::from_name(name)?, codes.list()?);
        let mut bindings = self.keys(seat).clone();
        bindings.clear(control);
        for code in codes {
            bindings.bind(code.text()?, control).then_some(())?;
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
    pub fn document(&self) -> Json {
        let mut fields =
            vec![("version", VERSION.into()), ("values", Json::object(self.values.clone()))];
        for (seat, key) in KEY_SETS {
            let codes =
                |control| Json::List(self.keys(seat).codes(control).map(Json::from).collect());
            if seat.is_none() || *self.keys(seat) != Bindings::usual(seat) {
                fields.push((
                    key,
                    Json::object(
                        Bindings::controls()
                            .map(|control| (control.name(), codes(control)))
                            .collect(),
                    ),
                ));
            }
        }
        Json::object(fields)
    }

    /// The storage keys and texts to write, in order; `None` if nothing may be written.
    pub fn to_store(&self) -> Option<Vec<(String, String)>> {
        let own = (STORAGE_KEY.to_owned(), self.document().to_string());
        match &self.trouble {
            None => Some(vec![own]),
            Some(Trouble::Newer) => None,
            Some(Trouble::Damaged(text)) => {
                // Named for its content, so that a second mishap does not overwrite the first.
                let mut hash = fnv::FnvHasher::default();
                hash.write(text.as_bytes());
                Some(vec![
                    (format!("{STORAGE_KEY}.unread.{:016x}", hash.finish()), text.clone()),
                    own,
                ])
            }
        }
    }
}
