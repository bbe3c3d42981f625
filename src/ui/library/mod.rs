//! What is kept of a player's games: those in progress, the history, and backups of both.
//!
//! A game has one id for life, and may be in both stores. Its [stamp](GameRecord::stamp) tells
//! which has the later state. A result in the history is final.

mod bests;
mod chores;
mod deleting;
mod export;
mod glances;
mod history;
mod import;
mod keeping;
mod learning;
mod players;
mod ranking;
mod rating;
mod saves;

use serde_json::Value;

pub use bests::{daily_seed, day_of_seed};
pub use history::History;
pub use learning::Learning;
#[cfg(any(test, target_arch = "wasm32"))]
pub use learning::PROGRESS_KEY;
pub use players::match_names;
pub use ranking::{figure_text, is_less_better, measured, merit, ranked_text, result_text};
pub use rating::{Rounds, rating};
pub use saves::{SAVE_PREFIX, Saves};

use super::out::Out;
use super::{Command, Course, Route, SoloGame};
use crate::formats::{GameKind, GameRecord, StoredGame};
use chores::Chores;
use deleting::Deleted;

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
    /// Save a game, at once.
    Save(StoredGame),
    /// Move the oldest saves into the history, if there are too many beside this one.
    MakeRoomFor {
        id: String,
    },
    /// Move a save into the history.
    Archive {
        id: String,
    },
    /// Move a damaged save to keys where it is kept, but not offered again.
    SetAside {
        id: String,
    },
    /// Put a game into the history.
    Keep(StoredGame),
    Delete {
        id: String,
    },
    /// Bring back the game that was deleted last.
    Restore,
    /// Merge this text into Learn's progress.
    Learn(String),
    /// Read a game's replay, for its last board and for who played it.
    LookUp {
        id: String,
    },
}

#[derive(Debug, Default)]
pub struct Library {
    pub history: History,
    pub saves: Saves,
    pub learning: Learning,
    /// Whether the browser has said that it may clear this site's storage by itself.
    pub is_at_risk: bool,
    /// Whether it has said so on being asked to keep it.
    was_refused: bool,
    chores: Chores,
    /// The game whose save was written last, until that is known to have failed.
    last_saved: Option<String>,
    /// Oldest first.
    deleted: Vec<Deleted>,
    glances: Vec<glances::Glance>,
}

/// A name for a game that no other tab or browser will choose.
pub fn new_id(date: u64) -> String {
    format!("{date:x}-{:x}", getrandom::u32().unwrap_or(0))
}

/// Whether a game can be continued.
pub fn is_waiting(record: &GameRecord) -> bool {
    record.notes.resume.is_some() && record.ending.is_none() && !record.mode.objective().is_match
}

/// Where a solo game is played.
pub fn route_of(record: &GameRecord) -> Route {
    let noted = record.notes.resume.as_deref().and_then(|route| route.parse().ok());
    noted.filter(|route| matches!(route, Route::Play { .. })).unwrap_or_else(|| {
        Route::play(match record.kind {
            GameKind::Daily { .. } => SoloGame::Daily,
            GameKind::Custom => SoloGame::Custom,
            GameKind::Practice => SoloGame::Practice,
            _ => SoloGame::Mode(Course::of_record(record)),
        })
    })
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
        for save in library.saves.list().to_vec().iter().filter(|save| !is_waiting(save)) {
            library.archive(&save.id, out);
        }
        library
    }

    pub fn execute(&mut self, request: LibraryRequest, out: &mut Out) {
        match request {
            LibraryRequest::Save(game) => self.save(game, out),
            LibraryRequest::MakeRoomFor { id } => self.make_room_for(&id, out),
            LibraryRequest::Archive { id } => self.archive(&id, out),
            LibraryRequest::SetAside { id } => self.set_aside(&id, out),
            LibraryRequest::Keep(game) => self.keep(game, out),
            LibraryRequest::Delete { id } => self.delete(id, out),
            LibraryRequest::Learn(text) => self.learning.add(&text, out),
            LibraryRequest::Restore => self.restore(out),
            LibraryRequest::LookUp { id } => self.look_up(id, out),
        }
    }

    /// Whether a save has a later state of its game than the history has.
    fn is_ahead(&self, save: &GameRecord) -> bool {
        let kept = self.history.find(&save.id);
        kept.is_none_or(|kept| kept.ending.is_none() && kept.stamp() < save.stamp())
    }

    /// A game's save, if the history has nothing as late.
    pub fn current_save(&self, id: &str) -> Option<&GameRecord> {
        self.saves.get(id).filter(|save| self.is_ahead(save))
    }

    /// The latest state of a game.
    pub fn latest(&self, id: &str) -> Option<&GameRecord> {
        self.current_save(id).or_else(|| self.history.find(id))
    }

    /// The replay of that state, if a save has it. Otherwise it must be fetched.
    pub fn saved_replay(&self, id: &str) -> Option<String> {
        let is_latest = self.saves.get(id)?.stamp() == self.latest(id)?.stamp();
        is_latest.then(|| self.saves.replay(id))?
    }

    /// The latest state of every game: the saves, and then the history, each newest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &GameRecord> {
        let saves = self.saves.list().iter();
        let ahead: Vec<&GameRecord> = saves.filter(|save| self.is_ahead(save)).collect();
        let saves = ahead.clone().into_iter();
        let is_current = move |kept: &&GameRecord| ahead.iter().all(|save| save.id != kept.id);
        saves.chain(self.history.all().iter().filter(is_current))
    }

    /// The games that can be continued, the latest played first.
    pub fn waiting(&self) -> Vec<&GameRecord> {
        let mut waiting: Vec<&GameRecord> = Vec::new();
        for game in self.games().filter(|game| is_waiting(game) && !game.is_blank()) {
            waiting.insert(waiting.partition_point(|known| known.stamp() > game.stamp()), game);
        }
        waiting
    }

    /// A stamp later than that of any game that can be continued, whatever the clock says.
    pub fn next_stamp(&self, date: u64) -> u64 {
        let kept = self.history.all().iter().filter(|kept| is_waiting(kept));
        let stamps = self.saves.list().iter().chain(kept).map(|game| game.stamp() + 1);
        stamps.fold(date, u64::max)
    }
}
