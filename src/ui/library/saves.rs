//! Games in progress, in local storage, which is written at once and so survives a crash.
//!
//! A replay changes only near its ends, so it is kept in parts, and only those that differ are written.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Entry;
use crate::formats::{
    GameRecord, REPLAY_HEAD, RecordError, StoredGame, json_text, object, read_json,
};
use crate::ui::{Command, Route};

/// What the keys of saved games begin with.
pub const SAVE_PREFIX: &str = "fourfall.save.";
/// Of the entries' layout: the record and the replay in them have versions of their own.
const VERSION: u64 = 1;
const PART: usize = 4096;
/// More than the end of a replay, which changes, can take.
const TAIL: usize = 64;

/// A save's first entry. Its replay is `head`, then so many parts, then `tail`.
#[derive(Debug, Serialize, Deserialize)]
struct Summary {
    version: u64,
    record: String,
    /// Where the game is played, beside a record of version 1, which cannot say.
    #[serde(skip_serializing)]
    route: Option<String>,
    head: String,
    parts: usize,
    tail: String,
}

/// A copy of what local storage holds under [`SAVE_PREFIX`].
#[derive(Debug, Default)]
pub struct Saves {
    /// By what follows the prefix: a game's id, and for a part, a dot and its number.
    texts: FxHashMap<String, String>,
    /// Those that can be read, the latest written first.
    records: Vec<GameRecord>,
    is_doubtful: bool,
}

impl Saves {
    pub fn new(entries: Vec<Entry>) -> Self {
        let mut saves = Self::default();
        for Entry { key, text } in entries {
            saves.set(&key, Some(text));
        }
        saves
    }

    /// A write has failed, so the next takes no part to be there.
    pub fn doubt(&mut self) {
        self.is_doubtful = true;
    }

    pub fn set(&mut self, key: &str, text: Option<String>) {
        let Some(name) = key.strip_prefix(SAVE_PREFIX) else { return };
        match text {
            Some(text) => self.texts.insert(name.to_owned(), text),
            None => self.texts.remove(name),
        };
        self.records.retain(|record| record.id != name);
        if let Some(record) = self.read_record(name) {
            let place = self.records.partition_point(|known| known.stamp() > record.stamp());
            self.records.insert(place, record);
        }
    }

    fn summary(&self, id: &str) -> Option<Summary> {
        let summary = object::<Summary, _>(&read_json(self.texts.get(id)?)?).ok();
        summary.filter(|summary| summary.version == VERSION)
    }

    fn read_record(&self, id: &str) -> Option<GameRecord> {
        let Summary { record, route, .. } = self.summary(id)?;
        let mut record = GameRecord::parse(&record).ok().filter(|record| record.id == id)?;
        if let Some(route) = route.filter(|_| record.ending.is_none()) {
            let is_solo = matches!(route.parse(), Ok(Route::Play { .. }));
            record.notes.resume = Some(is_solo.then_some(route)?);
        }
        Some(record)
    }

    pub fn get(&self, id: &str) -> Option<&GameRecord> {
        self.records.iter().find(|record| record.id == id)
    }

    pub fn has(&self, id: &str) -> bool {
        self.get(id).is_some()
    }

    pub fn list(&self) -> &[GameRecord] {
        &self.records
    }

    fn unread_ids(&self) -> impl Iterator<Item = &String> {
        self.texts.keys().filter(|name| !name.contains('.') && !self.has(name))
    }

    fn is_newer(&self, id: &str) -> bool {
        let summary = self.texts.get(id).and_then(|text| read_json(text)).unwrap_or_default();
        let record = summary["record"].as_str().map(GameRecord::parse);
        summary["version"].as_u64() > Some(VERSION) || record == Some(Err(RecordError::Newer))
    }

    /// Whether a later release saved any of them.
    pub fn has_newer(&self) -> bool {
        self.unread_ids().any(|id| self.is_newer(id))
    }

    /// The ids of those that cannot be read for any other reason.
    pub fn damaged(&self) -> Vec<String> {
        self.unread_ids().filter(|id| !self.is_newer(id)).cloned().collect()
    }

    pub fn replay(&self, id: &str) -> Option<String> {
        let Summary { head: mut text, parts, tail, .. } = self.summary(id)?;
        for part in 0..parts {
            text += self.texts.get(&format!("{id}.{part}"))?;
        }
        Some(text + &tail)
    }

    /// Saves a game. Returns what storage must do to match.
    pub fn write(&mut self, StoredGame { record, replay }: &StoredGame) -> Command {
        let id = &record.id;
        let (head, rest) = replay.split_at(REPLAY_HEAD);
        let parts = rest.len().saturating_sub(TAIL) / PART;
        let mut entries = Vec::new();
        for part in 0..parts {
            let name = format!("{id}.{part}");
            let text = &rest[part * PART..][..PART];
            if self.is_doubtful || self.texts.get(&name).is_none_or(|stored| stored != text) {
                entries.push(Entry { key: key_of(&name), text: text.to_owned() });
                self.texts.insert(name, text.to_owned());
            }
        }
        let summary = json_text(&Summary {
            version: VERSION,
            record: record.line(),
            route: None,
            head: head.to_owned(),
            parts,
            tail: rest[parts * PART..].to_owned(),
        });
        self.set(&key_of(id), Some(summary.clone()));
        entries.push(Entry { key: key_of(id), text: summary });
        self.is_doubtful = false;
        let further = (parts..).map(|part| format!("{id}.{part}"));
        let outdated = further.map_while(|name| self.texts.remove(&name).map(|_| key_of(&name)));
        Command::Replace { entries, outdated: outdated.collect() }
    }

    /// Forgets a game. Returns its entries.
    pub fn remove(&mut self, id: &str) -> Vec<Entry> {
        self.records.retain(|record| record.id != id);
        let own = self.texts.extract_if(|name, _| name.split('.').next() == Some(id));
        own.map(|(name, text)| Entry { key: key_of(&name), text }).collect()
    }
}

fn key_of(name: &str) -> String {
    format!("{SAVE_PREFIX}{name}")
}
