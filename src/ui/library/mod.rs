//! What is kept of a player's games: those in progress, the history, and backups of both.

mod backups;
mod history;
mod saves;

use serde_json::Value;

pub use history::{History, daily_seed, measured, result_text};
pub use saves::{SAVE_PREFIX, Save, Saves};

use super::Command;
use super::out::Out;
use super::settings::Settings;
use crate::formats::{BackupFile, GameRecord, StoredGame};
use crate::view::Strings;

/// How many games can wait to be continued. Older ones go into the history.
const MOST_SAVES: usize = 5;

/// A text in storage, under its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: String,
    pub text: String,
}

/// What to do once some games are in the history for good.
#[derive(Clone, Debug, PartialEq)]
pub enum Receipt {
    /// Drop the save of this game.
    Game { id: String },
    /// List these records, and take on these settings.
    Import { records: Vec<GameRecord>, settings: Value },
}

/// What a screen can ask of the library.
#[derive(Debug)]
pub enum LibraryRequest {
    /// Save a game in progress. Once that is written, the save that it `replaces` goes.
    Save {
        save: Save,
        replay: String,
        replaces: Option<String>,
    },
    /// Move the oldest saves into the history, if there are too many beside this one.
    MakeRoomFor {
        id: String,
    },
    /// Move a save into the history.
    Archive {
        id: String,
    },
    DropSave {
        id: String,
    },
    /// Move a damaged save to keys where it is kept, but not offered again.
    SetAside {
        id: String,
    },
    /// Put a game into the history.
    Keep(StoredGame),
}

#[derive(Debug, Default)]
pub struct Library {
    pub history: History,
    pub saves: Saves,
    /// A backup that came before the history did. Only the history can say which games are new.
    early_backup: Option<BackupFile>,
}

/// A name for a game that no other tab or browser will choose.
pub fn new_id(date: u64) -> String {
    format!("{date:x}-{:x}", getrandom::u32().unwrap_or(0))
}

impl Library {
    /// Takes the saves found at the start, and deals with those that ended or cannot be read.
    pub fn open(saved: Vec<Entry>, out: &mut Out) -> Self {
        out.command(Command::LoadRecords);
        let mut library = Self { saves: Saves::new(saved), ..Self::default() };
        if library.saves.has_newer() {
            out.notify("notice.saveNewer");
        }
        for id in library.saves.damaged() {
            library.set_aside(&id, out);
        }
        for save in library.saves.list().iter().filter(|save| save.record.ending.is_some()) {
            library.archive(&save.record.id, out);
        }
        library
    }

    pub fn execute(&mut self, request: LibraryRequest, out: &mut Out) {
        match request {
            LibraryRequest::Save { save, replay, replaces } => {
                let entries = self.saves.write(&save, &replay);
                let outdated = replaces.map(|id| keys(&self.saves.remove(&id))).unwrap_or_default();
                out.command(Command::Replace { entries, outdated });
            }
            LibraryRequest::MakeRoomFor { id } => {
                let others = self.saves.list().into_iter().filter(|save| save.record.id != id);
                for save in others.skip(MOST_SAVES - 1) {
                    self.archive(&save.record.id, out);
                }
            }
            LibraryRequest::Archive { id } => self.archive(&id, out),
            LibraryRequest::DropSave { id } => self.drop_save(&id, out),
            LibraryRequest::SetAside { id } => self.set_aside(&id, out),
            LibraryRequest::Keep(game) => self.keep(game, out),
        }
    }

    /// The save goes only once the history has the game.
    fn archive(&mut self, id: &str, out: &mut Out) {
        let (Some(Save { record, .. }), Some(replay)) = (self.saves.get(id), self.saves.replay(id))
        else {
            return self.set_aside(id, out);
        };
        if record.pieces == 0 && !record.mode.objective().is_match {
            self.drop_save(id, out);
        } else {
            self.keep(StoredGame { record, replay }, out);
        }
    }

    fn keep(&mut self, game: StoredGame, out: &mut Out) {
        let receipt = Receipt::Game { id: game.record.id.clone() };
        self.history.add(game.record.clone());
        out.command(Command::Keep { games: vec![game], receipt });
    }

    fn drop_save(&mut self, id: &str, out: &mut Out) {
        out.command(Command::Replace {
            entries: Vec::new(),
            outdated: keys(&self.saves.remove(id)),
        });
    }

    fn set_aside(&mut self, id: &str, out: &mut Out) {
        let mut entries = self.saves.remove(id);
        if entries.is_empty() {
            return;
        }
        let outdated = keys(&entries);
        for entry in &mut entries {
            entry.key.insert_str(0, "fourfall.unread.");
        }
        out.command(Command::Replace { entries, outdated });
        out.notify("notice.saveDamaged");
    }

    pub fn on_kept(
        &mut self,
        receipt: Receipt,
        worked: bool,
        settings: &Settings,
        strings: &Strings,
        out: &mut Out,
    ) {
        match receipt {
            Receipt::Game { id } if worked => self.drop_save(&id, out),
            Receipt::Game { .. } => out.notify("notice.keepFailed"),
            Receipt::Import { records, settings: imported } if worked => {
                out.change_settings(settings, |settings| _ = settings.merge(&imported));
                out.mention(strings.format("import.done", &[("count", &records.len())]));
                self.history.merge(records);
            }
            Receipt::Import { .. } => out.notify("import.failed"),
        }
    }

    /// Takes the lines of every record, or `None` if they could not be read.
    pub fn on_records(&mut self, lines: Option<&str>, is_denied: bool, out: &mut Out) {
        let records: Vec<_> = lines.unwrap_or_default().lines().map(GameRecord::parse).collect();
        if !self.history.is_loaded {
            if lines.is_none() && !is_denied {
                out.notify("notice.recordsFailed");
            } else if records.iter().any(Result::is_err) {
                out.notify("notice.recordsDamaged");
            }
        }
        self.history.is_loaded = true;
        self.history.merge(records.into_iter().flatten().collect());
        out.redraw();
        if let Some(backup) = self.early_backup.take() {
            self.keep_backup(backup, out);
        }
    }
}

fn keys(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.key.clone()).collect()
}
