//! Games in progress, in local storage, which is written at once and so survives a crash.
//!
//! A replay grows only near its end, so the middle is kept in parts that are written once.

use crate::app::Route;
use crate::formats::{Json, REPLAY_HEAD, Record};

/// What the keys of saved games begin with.
pub const SAVE_PREFIX: &str = "fourfall.save.";
const VERSION: u32 = 1;
const PART: usize = 4096;
/// More than the end of a replay, which changes, can take.
const TAIL: usize = 64;

/// A saved game, less its replay.
#[derive(Clone, Debug)]
pub struct Save {
    pub record: Record,
    pub route: Route,
}

/// A copy of what local storage holds under [`SAVE_PREFIX`].
#[derive(Debug, Default)]
pub struct Saves {
    entries: Vec<(String, String)>,
    /// Set once a write has failed, after which no part is taken to be there.
    pub is_doubtful: bool,
}

impl Saves {
    pub fn set(&mut self, key: String, text: Option<String>) {
        self.entries.retain(|(known, _)| *known != key);
        self.entries.extend(text.map(|text| (key, text)));
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|(known, _)| known == key).map(|(_, text)| &**text)
    }

    pub fn has(&self, id: &str) -> bool {
        self.entries.iter().any(|(key, _)| key.strip_prefix(SAVE_PREFIX) == Some(id))
    }

    /// Each saved game's id and first entry.
    fn heads(&self) -> impl Iterator<Item = (&str, Json)> {
        self.entries.iter().filter_map(|(key, text)| {
            let id = key.strip_prefix(SAVE_PREFIX).filter(|id| !id.contains('.'))?;
            Some((id, Json::parse(text).unwrap_or_default()))
        })
    }

    /// The games that can be read, newest first.
    pub fn list(&self) -> Vec<Save> {
        let mut saves: Vec<Save> = Vec::new();
        for save in self.heads().filter_map(|(id, head)| read(id, &head)) {
            saves.insert(saves.partition_point(|known| known.record.date > save.record.date), save);
        }
        saves
    }

    /// The ids of those that cannot, each with whether a newer release saved it.
    pub fn unreadable(&self) -> Vec<(String, bool)> {
        let unread = self.heads().filter(|(id, head)| read(id, head).is_none());
        unread.map(|(id, head)| (id.to_owned(), head["version"].whole() > Some(VERSION))).collect()
    }

    pub fn replay(&self, id: &str) -> Option<String> {
        let head = Json::parse(self.get(&format!("{SAVE_PREFIX}{id}"))?)?;
        let mut text = head["head"].text()?.to_owned();
        for part in 0..head["parts"].whole()? {
            text += self.get(&format!("{SAVE_PREFIX}{id}.{part}"))?;
        }
        Some(text + head["tail"].text()?)
    }

    /// Saves a game. Returns the entries to write, in order.
    pub fn write(&mut self, Save { record, route }: &Save, replay: &str) -> Vec<(String, String)> {
        let (key, (head, rest)) =
            (format!("{SAVE_PREFIX}{}", record.id), replay.split_at(REPLAY_HEAD));
        let parts = rest.len().saturating_sub(TAIL) / PART;
        let mut entries = Vec::new();
        for part in (0..parts).rev() {
            let key = format!("{key}.{part}");
            if self.get(&key).is_some() && !self.is_doubtful {
                break;
            }
            entries.insert(0, (key, rest[part * PART..][..PART].to_owned()));
        }
        let head = Json::object(vec![
            ("version", VERSION.into()),
            ("record", Json::Text(record.to_string())),
            ("route", Json::Text(route.to_string())),
            ("head", head.into()),
            ("parts", (parts as u32).into()),
            ("tail", rest[parts * PART..].into()),
        ]);
        entries.push((key, head.to_string()));
        self.is_doubtful = false;
        entries.iter().cloned().for_each(|(key, text)| self.set(key, Some(text)));
        entries
    }

    /// Forgets a game. Returns its entries.
    pub fn remove(&mut self, id: &str) -> Vec<(String, String)> {
        let is_own = |key: &str| {
            key.strip_prefix(SAVE_PREFIX).and_then(|rest| rest.split('.').next()) == Some(id)
        };
        self.entries.extract_if(.., |(key, _)| is_own(key)).collect()
    }
}

fn read(id: &str, head: &Json) -> Option<Save> {
    let record = Record::parse(head["record"].text()?).filter(|record| record.id == id)?;
    let route = Route::parse(head["route"].text()?)
        .ok()
        .filter(|route| matches!(route, Route::Play(..)) || record.ending.is_some())?;
    (head["version"].whole() == Some(VERSION)).then_some(Save { record, route })
}
