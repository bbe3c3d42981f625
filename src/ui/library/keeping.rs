//! A game's way from a save into the history. A save goes only once the history has the game.

use super::{Entry, Library, Receipt, is_waiting};
use crate::formats::{GameRecord, StoredGame};
use crate::ui::Command;
use crate::ui::out::Out;

/// How many saves local storage holds of games that can be continued, and of those with no piece.
const MOST_SAVES: usize = 5;
/// The player is told that their games are at risk after the first, and again after so many.
const GAMES_BETWEEN_WARNINGS: usize = 25;

impl Library {
    pub(super) fn save(&mut self, game: StoredGame, out: &mut Out) {
        out.command(self.saves.write(&game));
        self.last_saved = Some(game.record.id);
    }

    pub(super) fn make_room_for(&mut self, id: &str, out: &mut Out) {
        for is_blank in [false, true] {
            let is_rival = |save: &&GameRecord| {
                save.id != id && is_waiting(save) && save.is_blank() == is_blank
            };
            let oldest = self.saves.list().iter().filter(is_rival).skip(MOST_SAVES - 1);
            for id in oldest.map(|save| save.id.clone()).collect::<Vec<_>>() {
                self.archive(&id, out);
            }
        }
    }

    fn saved_game(&self, id: &str) -> Option<StoredGame> {
        Some(StoredGame { record: self.saves.get(id)?.clone(), replay: self.saves.replay(id)? })
    }

    pub(super) fn archive(&mut self, id: &str, out: &mut Out) {
        let Some(mut game) = self.saved_game(id) else { return self.set_aside(id, out) };
        let is_nothing = is_waiting(&game.record) && game.record.is_blank();
        if is_nothing || self.current_save(id).is_none() && self.has_result(id) {
            return self.drop_save(id, out);
        }
        game.record.notes.resume = None;
        self.keep(game, out);
    }

    /// Whether the database is known to have this game's result.
    fn has_result(&self, id: &str) -> bool {
        self.history.is_listed(id)
            && self.history.find(id).is_some_and(|kept| kept.ending.is_some())
    }

    pub(super) fn keep(&mut self, game: StoredGame, out: &mut Out) {
        let receipt = Receipt::Game { id: game.record.id.clone() };
        self.history.add(vec![game.record.clone()]);
        out.command(Command::Keep { games: vec![game], receipt });
    }

    /// The database now has this game as the history lists it.
    pub fn on_kept(&mut self, id: &str, out: &mut Out) {
        let is_outdated = self.saves.has(id) && self.current_save(id).is_none();
        let is_in_play = self.history.find(id).is_some_and(is_waiting);
        if is_outdated && !is_in_play {
            self.drop_save(id, out);
        }
    }

    /// Drops what a tab saved of a game that another tab had finished.
    pub(super) fn drop_finished_saves(&mut self, out: &mut Out) {
        let finished = self.saves.list().iter().filter(|save| self.has_result(&save.id));
        for id in finished.map(|save| save.id.clone()).collect::<Vec<_>>() {
            self.drop_save(&id, out);
        }
    }

    /// Local storage has refused a save. The database has far more room, so the game waits there.
    /// Returns whether there was one to move.
    pub fn on_save_failed(&mut self, out: &mut Out) -> bool {
        self.saves.doubt();
        let game = self.last_saved.take().and_then(|id| self.saved_game(&id));
        let is_new = |game: &StoredGame| self.current_save(&game.record.id).is_some();
        let Some(game) = game.filter(|game| is_new(game) && !game.record.is_blank()) else {
            return false;
        };
        self.keep(game, out);
        true
    }

    pub(super) fn drop_save(&mut self, id: &str, out: &mut Out) {
        let outdated = keys(&self.saves.remove(id));
        out.command(Command::Replace { entries: Vec::new(), outdated });
    }

    pub(super) fn set_aside(&mut self, id: &str, out: &mut Out) {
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

    /// Takes the browser's word on whether it will keep this site's storage.
    pub fn on_persistence(&mut self, is_granted: bool, was_asked: bool, out: &mut Out) {
        self.was_refused = was_asked && !is_granted;
        self.is_at_risk = !is_granted;
        out.redraw();
    }

    /// Whether to say now, as a game has been added, that the browser may clear them all.
    pub fn is_warning_due(&self) -> bool {
        self.was_refused && self.history.all().len() % GAMES_BETWEEN_WARNINGS == 1
    }
}

fn keys(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.key.clone()).collect()
}
