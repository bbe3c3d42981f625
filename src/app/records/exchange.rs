//! Games on their way in and out: from storage, from files and links, and into a backup.

use crate::app::context::Context;
use crate::app::screens::{Unopened, replay_problem};
use crate::app::settings::Settings;
use crate::app::{Command, Message, Route};
use crate::formats::{Backup, BackupError, Json, Record, Recording, fumen};
use crate::view::figures;

/// A longer replay is kept out of the address bar.
const LONGEST_IN_ADDRESS: usize = 20_000;
/// Stands for the replay that was last opened, if it is too long for the address bar.
const OPENED: &str = "opened";

/// What to do once some games are in the history for good.
#[derive(Clone, Debug, PartialEq)]
pub enum Receipt {
    /// Drop the save of the game with this id.
    Game(String),
    /// List these records, and take on these settings.
    Import(Vec<Record>, Json),
}

impl Context {
    /// The replay that a route names, by its text or by `@` and its id.
    pub(in crate::app) fn recording(&mut self, name: &str) -> Result<Recording, Unopened> {
        let Some(id) = name.strip_prefix('@') else { return Ok(Recording::parse(name)?) };
        let text = match &self.fetched {
            Some((own, text)) if own == id => text.clone().or_else(|| self.saves.replay(id)),
            _ => {
                self.commands.push(Command::Fetch(id.to_owned()));
                return Err(Unopened::Loading);
            }
        };
        Ok(Recording::parse(&text.ok_or(Unopened::Refused("problem.missing"))?)?)
    }

    /// A name by which a route can refer to a replay.
    pub(in crate::app) fn name_replay(&mut self, text: String, id: Option<&str>) -> String {
        if text.len() <= LONGEST_IN_ADDRESS {
            return text;
        }
        let id = id.unwrap_or(OPENED);
        self.fetched = Some((id.to_owned(), Some(text)));
        format!("@{id}")
    }

    /// Opens a replay, a backup, a fumen or a link that the player picked, dropped or pasted.
    pub(in crate::app) fn open_text(&mut self, text: &str) {
        if Backup::could_be(text) {
            return self.pass_to_extras(text, Route::Records);
        }
        match Recording::parse(text) {
            Ok(recording) => {
                let name = self.name_replay(recording.text(), None);
                self.go(Route::Replay(name));
            }
            Err(error) => match Route::within(text) {
                Some(route) => self.go(route),
                None if fumen::is_named(text) => {
                    self.pass_to_extras(text, Route::Board(String::new()))
                }
                None => self.mention(replay_problem(error)),
            },
        }
    }

    /// Without the extras, the text waits at a route that loads them.
    fn pass_to_extras(&mut self, text: &str, route: Route) {
        match self.extras {
            Some(extras) => (extras.hear)(Message::Opened(Ok(text.to_owned())), self),
            None => {
                self.waiting_text = Some(text.to_owned());
                self.go(route);
            }
        }
    }

    pub(in crate::app) fn import(&mut self, text: &str) {
        // Only the history can say which of its games are new.
        if !self.history.is_loaded {
            self.waiting_text = Some(text.to_owned());
            return;
        }
        match Backup::parse(text) {
            Ok(Backup { settings, .. })
                if Settings::read(&settings.to_string()).fault().is_some() =>
            {
                self.mention("import.settings");
            }
            Ok(Backup { settings, games }) => {
                let games = self.history.news(games);
                let records = games.iter().map(|(record, _)| record.clone()).collect();
                self.commands.push(Command::Keep(games, Receipt::Import(records, settings)));
            }
            Err(BackupError::Foreign) => self.mention("import.foreign"),
            Err(BackupError::Newer) => self.mention("import.newer"),
            Err(BackupError::Damaged(number)) => {
                self.mention_with("import.damaged", &number.to_string())
            }
        }
    }

    pub(in crate::app) fn kept(&mut self, receipt: Receipt, worked: bool) {
        match (receipt, worked) {
            (Receipt::Game(id), true) => self.drop_save(&id),
            (Receipt::Game(_), false) => self.notify("notice.keepFailed"),
            (Receipt::Import(records, document), true) => {
                let count = figures::count(records.len() as u32);
                self.history.merge(records);
                self.change_settings(|settings| _ = settings.merge(&document));
                self.mention_with("import.done", &count);
            }
            (Receipt::Import(..), false) => self.notify("import.failed"),
        }
    }

    pub(in crate::app) fn take_records(&mut self, lines: Option<&str>) {
        let records: Vec<_> = lines.unwrap_or_default().lines().map(Record::parse).collect();
        let is_first = !std::mem::replace(&mut self.history.is_loaded, true);
        if is_first && lines.is_none() && !self.environment.storage_denied {
            self.notify("notice.recordsFailed");
        } else if is_first && records.contains(&None) {
            self.notify("notice.recordsDamaged");
        }
        self.history.merge(records.into_iter().flatten().collect());
        self.page_changed = true;
        if let Some(backup) = self.waiting_text.take_if(|_| self.extras.is_some()) {
            self.open_text(&backup);
        }
    }

    /// Offers the backup file, given the kept replays in the order of their ids.
    pub(in crate::app) fn export(&mut self, replays: Option<Vec<(String, String)>>) {
        if replays.is_none() {
            self.notify("notice.recordsFailed");
        }
        let mut replays = replays.unwrap_or_default();
        let saved = self.saves.list().into_iter().map(|save| save.record);
        let saved =
            saved.filter(|record| self.history.all().iter().all(|known| known.id != record.id));
        let games = self.history.all().iter().cloned().chain(saved).filter_map(|record| {
            let found = replays.binary_search_by(|(id, _)| id.cmp(&record.id));
            let kept = found.ok().map(|index| std::mem::take(&mut replays[index].1));
            // One damaged replay must not make the whole backup unreadable.
            let replay = self
                .saves
                .replay(&record.id)
                .or(kept)
                .filter(|text| Recording::parse(text).is_ok())?;
            Some((record, replay))
        });
        let backup = Backup { settings: self.settings.document(), games: games.collect() };
        let name = format!("fourfall-backup-{}.json", figures::date(self.today()));
        self.commands.push(Command::Download(name, backup.into_text()));
    }
}
