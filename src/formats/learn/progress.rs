//! What a player has learned, as entries that each have a time. Two tabs or two devices are merged
//! by keeping the newer of each entry.

use serde_json::{Map, Value, json};

use crate::formats::{json_object, json_text, read_json};

const VERSION: u64 = 1;
/// Every lesson and puzzle, 200 mistakes and ten years of daily puzzles take about 400,000.
const LONGEST: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressError {
    Damaged,
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Each is `{ at, value }`. A null value is one that was removed.
    entries: Map<String, Value>,
}

impl Progress {
    pub fn read(text: &str) -> Result<Self, ProgressError> {
        let json = Some(text).filter(|text| Self::has_room_for(text)).and_then(read_json);
        let mut json = json.ok_or(ProgressError::Damaged)?;
        if json["version"].as_u64().ok_or(ProgressError::Damaged)? > VERSION {
            return Err(ProgressError::Newer);
        }
        match json["entries"].take() {
            Value::Object(entries) if entries.values().all(|entry| entry["at"].is_u64()) => {
                Ok(Self { entries })
            }
            _ => Err(ProgressError::Damaged),
        }
    }

    pub fn text(&self) -> String {
        json_text(&json_object([
            ("version", VERSION.into()),
            ("entries", self.entries.clone().into()),
        ]))
    }

    /// Whether a text is short enough to be read again.
    pub fn has_room_for(text: &str) -> bool {
        text.len() <= LONGEST
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Takes each entry of `other` that is new here, or newer.
    pub fn merge(&mut self, other: Self) {
        for (key, entry) in other.entries {
            if self.time_of(&key) < entry["at"].as_u64() {
                self.entries.insert(key, entry);
            }
        }
    }

    /// When an entry was last set, in milliseconds since 1970.
    pub fn time_of(&self, key: &str) -> Option<u64> {
        self.entries.get(key)?["at"].as_u64()
    }

    pub fn get(&self, key: &str) -> &Value {
        self.entries.get(key).map_or(&Value::Null, |entry| &entry["value"])
    }

    /// Sets an entry, and gives that change alone. It outranks the old entry, whatever the clock says.
    pub fn set(&mut self, key: &str, value: Value, now: u64) -> Self {
        let at = self.time_of(key).map_or(now, |before| now.max(before.saturating_add(1)));
        let entry = json!({ "at": at, "value": value });
        self.entries.insert(key.into(), entry.clone());
        Self { entries: Map::from_iter([(key.into(), entry)]) }
    }

    /// The rest of each key that has this start, with its value, oldest first.
    pub fn under(&self, start: &str) -> Vec<(&str, &Value)> {
        let mut found: Vec<_> =
            self.entries.iter().filter(|(key, _)| key.starts_with(start)).collect();
        found.sort_by_key(|(_, entry)| entry["at"].as_u64());
        let named = found.into_iter().map(|(key, entry)| (&key[start.len()..], &entry["value"]));
        named.filter(|(_, value)| !value.is_null()).collect()
    }
}
