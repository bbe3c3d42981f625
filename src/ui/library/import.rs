//! A backup on its way into the library. What can be read is taken, and nothing here is lost to it.

use std::hash::Hasher;

use serde_json::Value;

use super::chores::Chore;
use super::history::index;
use super::{Library, LibraryRequest, Receipt, route_of};
use crate::formats::{BackupError, BackupFile, GameRecord, ReplayFile, StoredGame};
use crate::ui::Command;
use crate::ui::out::Out;
use crate::ui::settings::Settings;
use crate::view::Strings;

/// How many of the things that were left out a notice names.
const MOST_NAMED: usize = 5;

/// About what a game's record takes.
const RECORD_BYTES: usize = 200;

#[derive(Debug)]
pub(super) struct Import {
    file: BackupFile,
    games: Vec<StoredGame>,
    /// The numbers of those that could not be read, from 1.
    left_out: Vec<String>,
}

/// How a game in a backup stands to the one here that has its id.
enum Kinship {
    SameOrEarlier,
    Later,
    /// They were one game, which was played on in both places.
    Parted,
}

impl Import {
    /// Reads one game, and gives its size.
    pub fn step(&mut self) -> Option<usize> {
        let index = self.games.len() + self.left_out.len();
        let size =
            self.file.entries().get(index)?["replay"].as_str().map_or(0, str::len) + RECORD_BYTES;
        match self.file.read_game(index) {
            Ok(game) => self.games.push(game),
            Err(_) => self.left_out.push((index + 1).to_string()),
        }
        Some(size)
    }
}

impl Library {
    pub fn import(&mut self, backup: Result<BackupFile, BackupError>, out: &mut Out) {
        match backup {
            Ok(file) => {
                self.begin(Chore::Import(Import { file, games: Vec::new(), left_out: Vec::new() }));
                out.redraw();
            }
            Err(BackupError::Newer) => out.mention("import.newer"),
            Err(_) => out.mention("import.foreign"),
        }
    }

    pub(super) fn finish_import(&self, import: Import, strings: &Strings, out: &mut Out) {
        let Import { file, mut games, left_out } = import;
        if !left_out.is_empty() {
            let numbers = some_of(&left_out);
            out.notify(
                strings
                    .format("import.damaged", &[("count", &left_out.len()), ("numbers", &numbers)]),
            );
        }
        if file.has_first_records() {
            find_paused(&mut games);
        }
        if let Some(progress) = file.learn {
            out.library(LibraryRequest::Learn(progress));
        }
        let games = self.news(games);
        let records = games.iter().map(|game| game.record.clone()).collect();
        let receipt = Receipt::Import { records, settings: file.settings };
        out.command(Command::Keep { games, receipt });
    }

    /// Those of some games that are not here yet, or are further on than here.
    fn news(&self, games: Vec<StoredGame>) -> Vec<StoredGame> {
        let known = index(&mut self.games());
        let if_new = |mut game: StoredGame| {
            let Some(own) = known.get(&*game.record.id) else { return Some(game) };
            match self.kinship(&game, own) {
                Kinship::SameOrEarlier => return None,
                Kinship::Later => game.record.set_stamp(game.record.stamp().max(own.stamp() + 1)),
                Kinship::Parted => {
                    game.record.id = parted_id(&game);
                    return Some(game).filter(|game| !known.contains_key(&*game.record.id));
                }
            }
            Some(game)
        };
        games.into_iter().filter_map(if_new).collect()
    }

    fn kinship(&self, game: &StoredGame, own: &GameRecord) -> Kinship {
        let figures =
            |record: &GameRecord| (record.time_ms, record.pieces, record.score, record.ending);
        if figures(&game.record) == figures(own) {
            return Kinship::SameOrEarlier;
        }
        let own_replay = self.saved_replay(&own.id).filter(|_| !own.mode.objective().is_match);
        let replays = own_replay.and_then(|own| {
            Some((ReplayFile::parse(&game.replay).ok()?, ReplayFile::parse(&own).ok()?))
        });
        let (is_earlier, is_later) = match &replays {
            Some((its, own)) => (
                its.last_game().leads_to(own.last_game()),
                own.last_game().leads_to(its.last_game()),
            ),
            None => (could_lead_to(&game.record, own), could_lead_to(own, &game.record)),
        };
        if is_earlier && game.record.ending.is_none() {
            Kinship::SameOrEarlier
        } else if is_later && own.ending.is_none() {
            Kinship::Later
        } else {
            Kinship::Parted
        }
    }

    /// The database now has a backup's games.
    pub fn on_imported(
        &mut self,
        records: Vec<GameRecord>,
        document: &Value,
        settings: &Settings,
        strings: &Strings,
        out: &mut Out,
    ) {
        let mut left_out = Vec::new();
        out.change_settings(settings, |settings| left_out = settings.restore(document));
        if !left_out.is_empty() {
            out.notify(strings.format("import.settings", &[("names", &some_of(&left_out))]));
        }
        out.mention(strings.format("import.done", &[("count", &records.len())]));
        let replaced = records.iter().filter(|record| self.saves.has(&record.id));
        for id in replaced.map(|record| record.id.clone()).collect::<Vec<_>>() {
            self.drop_save(&id, out);
        }
        self.history.add(records);
    }
}

/// Whether, by the records alone, one could be an earlier state of the other.
fn could_lead_to(earlier: &GameRecord, later: &GameRecord) -> bool {
    let can_go_back = earlier.mode.objective().allows_undo;
    earlier.stamp() <= later.stamp() && (can_go_back || earlier.time_ms <= later.time_ms)
}

/// The same for the same game, so that a second import does not add it again.
fn parted_id(game: &StoredGame) -> String {
    let mut hash = fnv::FnvHasher::default();
    hash.write(game.replay.as_bytes());
    format!("{:x}-{:x}", game.record.date, hash.finish() as u32)
}

/// A record of version 1 cannot say that its game waits. Those backups list the history and then
/// the saves, each newest first, so the saves begin where the dates rise, or else at the newest game.
fn find_paused(games: &mut [StoredGame]) {
    let rise = games.windows(2).position(|pair| pair[0].record.date < pair[1].record.date);
    let saves = match rise {
        Some(last_kept) => &mut games[last_kept + 1..],
        None if games.iter().all(|game| game.record.ending.is_none()) => {
            games.get_mut(..1).unwrap_or_default()
        }
        None => return,
    };
    for StoredGame { record, .. } in saves {
        if record.ending.is_none() && !record.is_blank() && !record.mode.objective().is_match {
            record.notes.resume = Some(route_of(record).to_string());
        }
    }
}

fn some_of(names: &[String]) -> String {
    let shown = names[..names.len().min(MOST_NAMED)].join(", ");
    if names.len() > MOST_NAMED { shown + "…" } else { shown }
}
