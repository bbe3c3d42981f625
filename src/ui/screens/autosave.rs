//! One game's place in the library, while it is on screen.
//!
//! Another tab may have the same game open. Whichever plays on second parts from it under a new id,
//! so that neither writes over the other.

use crate::formats::{GameRecord, StoredGame};
use crate::ui::env::Env;
use crate::ui::library::{LibraryRequest, new_id};
use crate::ui::navigator::Bookmark;
use crate::ui::out::Out;

#[derive(Debug)]
pub struct Autosave {
    id: String,
    /// That of the state last written or read here.
    stamp: Option<u64>,
    /// Whether another tab has written a later one.
    is_outrun: bool,
}

impl Autosave {
    pub fn new(env: &Env) -> Self {
        Self { id: new_id(env.date), stamp: None, is_outrun: false }
    }

    /// For a game that was read from the library.
    pub fn of(record: &GameRecord) -> Self {
        Self { id: record.id.clone(), stamp: Some(record.stamp()), is_outrun: false }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_written(&self) -> bool {
        self.stamp.is_some()
    }

    pub fn bookmark(&self, Env { library, .. }: &Env) -> Bookmark {
        let is_in_history = library.history.find(&self.id).is_some();
        Bookmark::Game { id: self.id.clone(), is_in_history }
    }

    /// Looks at what other tabs have done. Returns whether the save has gone, and is still ours to write.
    pub fn is_missing(&mut self, env: &Env) -> bool {
        let save = env.library.saves.get(&self.id);
        self.is_outrun |= save.map(GameRecord::stamp) > self.stamp;
        save.is_none() && !self.is_outrun
    }

    /// Saves the game, under an id and with a stamp of this one's choosing.
    pub fn write(&mut self, mut record: GameRecord, replay: String, env: &Env, out: &mut Out) {
        // A result is final, so a game that goes on past one is another game.
        let is_closed =
            |known: &GameRecord| Some(known.stamp()) > self.stamp || known.ending.is_some();
        if self.is_outrun || env.library.latest(&self.id).is_some_and(is_closed) {
            *self = Self::new(env);
        }
        // A new id is a new bookmark, which is taken when the page changes.
        out.page_changed |= !self.is_written();
        let stamp = env.library.next_stamp(env.date).max(self.stamp.map_or(0, |last| last + 1));
        self.stamp = Some(stamp);
        record.id = self.id.clone();
        record.set_stamp(stamp);
        out.library(LibraryRequest::Save(StoredGame { record, replay }));
    }

    /// Moves the game into the history, unless another tab has played on.
    pub fn archive(&self, out: &mut Out) {
        if self.is_written() && !self.is_outrun {
            out.library(LibraryRequest::Archive { id: self.id.clone() });
        }
    }
}

/// Tells the player that a game which the library has cannot be played.
pub fn report_damage(id: &str, out: &mut Out) {
    out.library(LibraryRequest::SetAside { id: id.to_owned() });
    out.notify("notice.saveDamaged");
}
