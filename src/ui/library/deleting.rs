//! Deleting games. Each is held until the page closes, so that it can be brought back.

use super::Library;
use crate::formats::{GameRecord, StoredGame};
use crate::ui::Command;
use crate::ui::out::Out;

#[derive(Debug)]
pub(super) struct Deleted {
    record: GameRecord,
    /// If a save had it.
    saved_replay: Option<String>,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    /// The database has yet to answer.
    Asked {
        is_wanted_back: bool,
    },
    Gone {
        replay: String,
    },
}

impl Library {
    pub(super) fn delete(&mut self, id: String, out: &mut Out) {
        let Some(record) = self.latest(&id).cloned() else { return };
        let saved_replay = self.saved_replay(&id);
        let stage = Stage::Asked { is_wanted_back: false };
        self.deleted.push(Deleted { record, saved_replay, stage });
        self.drop_save(&id, out);
        self.history.remove(&id);
        out.command(Command::Delete { id });
    }

    /// The game that an undo would bring back.
    pub fn last_deleted(&self) -> Option<&GameRecord> {
        self.deleted.last().map(|deleted| &deleted.record)
    }

    pub(super) fn is_being_deleted(&self, id: &str) -> bool {
        self.awaited(id).is_some()
    }

    fn awaited(&self, id: &str) -> Option<usize> {
        let is_awaited =
            |own: &Deleted| own.record.id == id && matches!(own.stage, Stage::Asked { .. });
        self.deleted.iter().position(is_awaited)
    }

    /// Takes the replay that the database held, which is empty if it held none, or `None` if it failed.
    pub fn on_deleted(&mut self, id: &str, replay: Option<String>, out: &mut Out) {
        let Some(index) = self.awaited(id) else { return };
        let deleted = &mut self.deleted[index];
        let is_wanted_back = matches!(deleted.stage, Stage::Asked { is_wanted_back: true });
        if replay.is_none() && deleted.saved_replay.is_none() {
            let record = self.deleted.remove(index).record;
            self.history.add(vec![record]);
            return out.notify("notice.deleteFailed");
        }
        deleted.stage = Stage::Gone { replay: replay.unwrap_or_default() };
        // A listing that was made before may still be being read.
        out.command(Command::LoadRecords);
        if is_wanted_back {
            self.bring_back(index, out);
        }
    }

    pub(super) fn restore(&mut self, out: &mut Out) {
        match self.deleted.last_mut().map(|deleted| &mut deleted.stage) {
            Some(Stage::Asked { is_wanted_back }) => *is_wanted_back = true,
            Some(Stage::Gone { .. }) => self.bring_back(self.deleted.len() - 1, out),
            None => {}
        }
    }

    fn bring_back(&mut self, index: usize, out: &mut Out) {
        let Deleted { record, saved_replay, stage } = self.deleted.remove(index);
        match (saved_replay, stage) {
            (Some(replay), _) if super::is_waiting(&record) => {
                self.save(StoredGame { record, replay }, out)
            }
            (Some(replay), _) | (None, Stage::Gone { replay }) => {
                self.keep(StoredGame { record, replay }, out)
            }
            (None, Stage::Asked { .. }) => {}
        }
        out.redraw();
    }
}
