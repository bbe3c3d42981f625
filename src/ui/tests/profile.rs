//! What the tabs of one browser share: its storage and its clock.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Tab;
use crate::formats::GameRecord;
use crate::ui::env::DAY_MS;
use crate::ui::{Command, Entry, Message};

/// Noon on 25 December 2026.
const FIRST_DATE: u64 = 20_812 * DAY_MS + DAY_MS / 2;

#[derive(Clone, Default)]
pub struct Storage {
    pub local: BTreeMap<String, String>,
    pub records: BTreeMap<String, String>,
    pub replays: BTreeMap<String, String>,
    pub is_local_full: bool,
    pub date: u64,
}

#[derive(Clone)]
pub struct Profile(pub Rc<RefCell<Storage>>);

impl Profile {
    pub fn new() -> Self {
        Self(Rc::new(RefCell::new(Storage { date: FIRST_DATE, ..Storage::default() })))
    }

    /// Another browser with the same things stored.
    pub fn copy(&self) -> Self {
        Self(Rc::new(RefCell::new(self.0.borrow().clone())))
    }

    pub fn open(&self, fragment: &str) -> Tab {
        Tab::new(self.clone(), fragment)
    }

    pub fn move_clock(&self, ms: i64) {
        let date = &mut self.0.borrow_mut().date;
        *date = date.saturating_add_signed(ms);
    }

    /// Each record in the database, with its replay.
    pub fn history(&self) -> Vec<(GameRecord, String)> {
        let Storage { records, replays, .. } = &*self.0.borrow();
        records
            .iter()
            .map(|(id, line)| (GameRecord::parse(line).unwrap(), replays[id].clone()))
            .collect()
    }
}

impl Storage {
    /// Does a command that concerns it, and gives any answer.
    pub fn execute(&mut self, command: Command) -> Option<Message> {
        match command {
            Command::Store(_) if self.is_local_full => return Some(Message::StoreFailed),
            Command::Replace { entries, .. } if self.is_local_full && !entries.is_empty() => {
                return Some(Message::SaveFailed);
            }
            Command::Store(entries) => self.write(entries),
            Command::Replace { entries, outdated } => {
                self.write(entries);
                self.local.retain(|key, _| !outdated.contains(key));
            }
            Command::KeepOpened(Entry { key, text }) => _ = self.replays.insert(key, text),
            _ => return self.answer(command),
        }
        None
    }

    fn write(&mut self, entries: Vec<Entry>) {
        self.local.extend(entries.into_iter().map(|entry| (entry.key, entry.text)));
    }

    fn answer(&mut self, command: Command) -> Option<Message> {
        Some(match command {
            Command::LoadRecords => Message::Records(Some(
                self.records.values().cloned().collect::<Vec<_>>().join("\n"),
            )),
            Command::FetchReplay { request, id } => {
                Message::Replay { request, text: self.replays.get(&id).cloned() }
            }
            Command::FetchGame { id } => {
                Message::Game { replay: self.replays.get(&id).cloned(), id }
            }
            Command::FetchAllReplays => Message::AllReplays(Some(entries(&self.replays))),
            Command::Keep { games, receipt } => {
                for game in games {
                    self.records.insert(game.record.id.clone(), game.record.line());
                    self.replays.insert(game.record.id, game.replay);
                }
                Message::Kept { receipt, worked: true }
            }
            Command::Delete { id } => {
                self.records.remove(&id);
                Message::Deleted { replay: Some(self.replays.remove(&id).unwrap_or_default()), id }
            }
            _ => return None,
        })
    }
}

pub fn entries(texts: &BTreeMap<String, String>) -> Vec<Entry> {
    texts.iter().map(|(key, text)| Entry { key: key.clone(), text: text.clone() }).collect()
}
