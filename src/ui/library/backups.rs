//! The library on its way into a backup file, and out of one.

use super::{Entry, Library, Receipt};
use crate::formats::{BackupError, BackupFile, GameRecord, ReplayFile, StoredGame, json_text};
use crate::ui::Command;
use crate::ui::out::Out;
use crate::ui::settings::Settings;
use crate::view::{Strings, figures};

impl Library {
    pub fn import(
        &mut self,
        backup: Result<BackupFile, BackupError>,
        strings: &Strings,
        out: &mut Out,
    ) {
        match backup {
            Ok(backup) if Settings::read(&json_text(&backup.settings)).fault().is_some() => {
                out.mention("import.settings");
            }
            Ok(backup) if self.history.is_loaded => self.keep_backup(backup, out),
            Ok(backup) => self.early_backup = Some(backup),
            Err(BackupError::Foreign) => out.mention("import.foreign"),
            Err(BackupError::Newer) => out.mention("import.newer"),
            Err(BackupError::Damaged(number)) => {
                out.mention(strings.format("import.damaged", &[("number", &number)]));
            }
        }
    }

    pub(super) fn keep_backup(&self, BackupFile { settings, games }: BackupFile, out: &mut Out) {
        let games = self.history.news(games);
        let records = games.iter().map(|game| game.record.clone()).collect();
        out.command(Command::Keep { games, receipt: Receipt::Import { records, settings } });
    }

    /// Offers the backup file, given the kept replays in the order of their ids.
    pub fn export(
        &self,
        replays: Option<Vec<Entry>>,
        settings: &Settings,
        today: u32,
        out: &mut Out,
    ) {
        if replays.is_none() {
            out.notify("notice.recordsFailed");
        }
        let mut replays = replays.unwrap_or_default();
        let games = self.every_record().into_iter().filter_map(|record| {
            let found = replays.binary_search_by(|entry| entry.key.cmp(&record.id));
            let kept = found.ok().map(|index| std::mem::take(&mut replays[index].text));
            let replay = self.saves.replay(&record.id).or(kept)?;
            // One damaged replay must not make the whole backup unreadable.
            ReplayFile::parse(&replay).is_ok().then_some(StoredGame { record, replay })
        });
        let backup = BackupFile { settings: settings.document(), games: games.collect() };
        let name = format!("fourfall-backup-{}.json", figures::date(today));
        out.command(Command::Download { name, text: backup.into_text() });
    }

    /// Those of the history, then those of the saves that it lacks.
    fn every_record(&self) -> Vec<GameRecord> {
        let listed = self.history.all();
        let saved = self.saves.list().into_iter().map(|save| save.record);
        let unlisted = saved.filter(|record| listed.iter().all(|known| known.id != record.id));
        listed.iter().cloned().chain(unlisted).collect()
    }
}
