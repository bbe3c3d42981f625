//! The library on its way into a backup file.

use super::chores::Chore;
use super::{Entry, Library, is_waiting};
use crate::formats::{BackupEntry, BackupWriter, GameRecord, clean_replay};
use crate::ui::Command;
use crate::ui::out::Out;
use crate::ui::settings::Settings;
use crate::view::Strings;

#[derive(Debug)]
pub(super) struct Export {
    name: String,
    writer: BackupWriter,
    /// Those that have yet to be written, the first last.
    games: Vec<Game>,
    damaged: usize,
}

#[derive(Debug)]
struct Game {
    /// A line, if that cannot be read.
    record: Result<GameRecord, String>,
    replay: String,
}

impl Library {
    /// Begins a backup, given the kept replays in the order of their ids.
    pub fn export(
        &mut self,
        replays: Option<Vec<Entry>>,
        settings: &Settings,
        name: String,
        out: &mut Out,
    ) {
        if replays.is_none() {
            out.notify("notice.recordsFailed");
        }
        if !settings.turn_password.is_empty() {
            out.mention("export.noPassword");
        }
        let games = self.games_with(replays.unwrap_or_default());
        let writer =
            BackupWriter::new(&settings.backup_document(), self.learning.stored.as_deref());
        self.begin(Chore::Export(Export { name, writer, games, damaged: 0 }));
        out.redraw();
    }

    fn games_with(&self, mut replays: Vec<Entry>) -> Vec<Game> {
        let mut replay_of = |id: &str| {
            let found = replays.binary_search_by(|entry| entry.key.as_str().cmp(id));
            let kept = found.ok().map(|index| std::mem::take(&mut replays[index].text));
            self.saved_replay(id).or(kept).unwrap_or_default()
        };
        let mut games = Vec::new();
        for line in &self.history.unread {
            let replay = replay_of(&GameRecord::id_in(line).unwrap_or_default());
            games.push(Game { record: Err(line.clone()), replay });
        }
        for record in self.games().rev().filter(|game| !(is_waiting(game) && game.is_blank())) {
            games.push(Game { record: Ok(record.clone()), replay: replay_of(&record.id) });
        }
        games
    }
}

impl Export {
    /// Writes one game, and gives its size.
    pub fn step(&mut self) -> Option<usize> {
        let Game { record, replay } = self.games.pop()?;
        let damaged = record.is_err() || clean_replay(&replay).is_err();
        self.damaged += usize::from(damaged);
        let record = record.map_or_else(|line| line, |record| record.line());
        let size = record.len() + replay.len();
        self.writer.add(&BackupEntry { record, replay, damaged });
        Some(size)
    }

    pub fn finish(self, strings: &Strings, out: &mut Out) {
        if self.damaged > 0 {
            out.notify(strings.format("export.damaged", &[("count", &self.damaged)]));
        }
        out.command(Command::Download { name: self.name, text: self.writer.finish() });
    }
}
