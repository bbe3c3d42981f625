//! Games in progress, in local storage, which is written at once and so survives a crash.
//!
//! A replay grows only near its end, so the middle is kept in parts that are written once.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::formats::{GameRecord, REPLAY_HEAD, RecordError, json_text, read_json};
use crate::ui::Route;

/// What the keys of saved games begin with.
pub const SAVE_PREFIX: &str = "fourfall.save.";
/// Of the entries' layout: the record and the replay in them have versions of their own.
const VERSION: u64 = 1;
const PART: usize = 4096;
/// More than the end of a replay, which changes, can take.
const TAIL: usize = 64;

/// A saved game, less its replay.
#[derive(Clone, Debug)]
pub struct Save {
    pub record: GameRecord,
    pub route: Route,
}

/// A save's first entry. Its replay is `head`, then so many parts, then `tail`.
#[derive(Debug, Serialize, Deserialize)]
struct Summary {
    version: u64,
    record: String,
    route: String,
    head: String,
    parts: usize,
    tail: String,
}

/// A copy of what local storage holds under [`SAVE_PREFIX`].
#[derive(Debug, Default)]
pub struct Saves {
    entries: Vec<Entry>,
    is_doubtful: bool,
}

impl Saves {
    pub fn new(entries: Vec<Entry>) -> Self {
        Self { entries, is_doubtful: false }
    }

    /// A write has failed, so the next takes no part to be there.
    pub fn doubt(&mut self) {
        self.is_doubtful = true;
    }

    pub fn set(&mut self, key: String, text: Option<String>) {
        self.entries.retain(|entry| entry.key != key);
        if let Some(text) = text {
            self.entries.push(Entry { key, text });
        }
    }

    /// The text under the prefix and `name`.
    fn text(&self, name: &str) -> Option<&str> {
        let is_named = |entry: &&Entry| entry.key.strip_prefix(SAVE_PREFIX) == Some(name);
        self.entries.iter().find(is_named).map(|entry| &*entry.text)
    }

    pub fn has(&self, id: &str) -> bool {
        self.text(id).is_some()
    }

    fn ids(&self) -> impl Iterator<Item = &str> {
        let names = self.entries.iter().filter_map(|entry| entry.key.strip_prefix(SAVE_PREFIX));
        names.filter(|name| !name.contains('.'))
    }

    fn summary(&self, id: &str) -> Option<Summary> {
        let summary = Summary::deserialize(&read_json(self.text(id)?)?).ok();
        summary.filter(|summary| summary.version == VERSION)
    }

    /// A game that can be read. Only a solo game can be continued.
    pub fn get(&self, id: &str) -> Option<Save> {
        let summary = self.summary(id)?;
        let record = GameRecord::parse(&summary.record).ok().filter(|record| record.id == id)?;
        let route = summary.route.parse().ok()?;
        let is_usable = matches!(route, Route::Play { .. }) || record.ending.is_some();
        is_usable.then_some(Save { record, route })
    }

    /// The games that can be read, newest first.
    pub fn list(&self) -> Vec<Save> {
        let mut saves: Vec<Save> = Vec::new();
        for save in self.ids().filter_map(|id| self.get(id)) {
            saves.insert(saves.partition_point(|known| known.record.date > save.record.date), save);
        }
        saves
    }

    fn is_newer(&self, id: &str) -> bool {
        let summary = self.text(id).and_then(read_json).unwrap_or_default();
        let record = summary["record"].as_str().map(GameRecord::parse);
        summary["version"].as_u64() > Some(VERSION) || record == Some(Err(RecordError::Newer))
    }

    /// Whether a later release saved any of them.
    pub fn has_newer(&self) -> bool {
        self.ids().any(|id| self.is_newer(id))
    }

    /// The ids of those that cannot be read for any other reason.
    pub fn damaged(&self) -> Vec<String> {
        let ids = self.ids().filter(|id| self.get(id).is_none() && !self.is_newer(id));
        ids.map(str::to_owned).collect()
    }

    pub fn replay(&self, id: &str) -> Option<String> {
        let Summary { head: mut text, parts, tail, .. } = self.summary(id)?;
        for part in 0..parts {
            text += self.text(&format!("{id}.{part}"))?;
        }
        Some(text + &tail)
    }

    /// Saves a game. Returns the entries to write, in order.
    pub fn write(&mut self, Save { record, route }: &Save, replay: &str) -> Vec<Entry> {
        let id = &record.id;
        let (head, rest) = replay.split_at(REPLAY_HEAD);
        let parts = rest.len().saturating_sub(TAIL) / PART;
        let is_written = |part: &usize| !self.is_doubtful && self.has(&format!("{id}.{part}"));
        let first_new = (0..parts).rfind(is_written).map_or(0, |part| part + 1);
        let part_entry = |part: usize| Entry {
            key: format!("{SAVE_PREFIX}{id}.{part}"),
            text: rest[part * PART..][..PART].to_owned(),
        };
        let mut entries: Vec<Entry> = (first_new..parts).map(part_entry).collect();
        let summary = Summary {
            version: VERSION,
            record: record.line(),
            route: route.to_string(),
            head: head.to_owned(),
            parts,
            tail: rest[parts * PART..].to_owned(),
        };
        entries.push(Entry { key: format!("{SAVE_PREFIX}{id}"), text: json_text(&summary) });
        self.is_doubtful = false;
        for Entry { key, text } in entries.clone() {
            self.set(key, Some(text));
        }
        entries
    }

    /// Forgets a game. Returns its entries.
    pub fn remove(&mut self, id: &str) -> Vec<Entry> {
        let is_own = |entry: &mut Entry| {
            let name = entry.key.strip_prefix(SAVE_PREFIX);
            name.and_then(|name| name.split('.').next()) == Some(id)
        };
        self.entries.extract_if(.., is_own).collect()
    }
}
