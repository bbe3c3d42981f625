//! The file that carries settings and records to another browser.

use serde_json::{Value, json};

use super::{GameRecord, RecordError, ReplayError, ReplayFile, json_text, read_json};

const FORMAT: &str = "fourfall-backup";
/// Of the file around them: its settings, records and replays have versions of their own.
const VERSION: u64 = 1;
/// The largest file that is opened, in bytes. 10,000 Sprints take about 20 million.
pub const LARGEST_FILE: usize = 200_000_000;

/// Why a text is not a backup that this release can import.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BackupError {
    #[error("this is not a whole Fourfall backup")]
    Foreign,
    #[error("this backup is from a newer release of Fourfall")]
    Newer,
    #[error("game {0} of this backup is damaged")]
    Damaged(usize),
}

/// A game as the history keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub record: GameRecord,
    /// The replay's text.
    pub replay: String,
}

/// A player's settings, and their games.
#[derive(Clone, Debug, PartialEq)]
pub struct BackupFile {
    /// The settings, as they are saved.
    pub settings: Value,
    pub games: Vec<StoredGame>,
}

impl BackupFile {
    /// Whether a text begins as a backup does.
    pub fn could_be(text: &str) -> bool {
        text.trim_start_matches(super::is_blank).starts_with('{')
    }

    /// Reads a whole backup, or nothing of it.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        let document = read_json(text).filter(|document| document["format"] == FORMAT);
        let document = document.ok_or(BackupError::Foreign)?;
        let games = match (document["version"].as_u64(), document["games"].as_array()) {
            (Some(VERSION), Some(games)) => games,
            (Some(version), _) if version > VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::Foreign),
        };
        let games = (1..).zip(games).map(|(number, game)| read_game(game, number));
        Ok(Self { games: games.collect::<Result<_, _>>()?, settings: document["settings"].clone() })
    }

    /// The file's text.
    pub fn into_text(self) -> String {
        let entry =
            |game: StoredGame| json!({ "record": game.record.line(), "replay": game.replay });
        let mut document = json!({ "format": FORMAT, "version": VERSION });
        document["settings"] = self.settings;
        document["games"] = self.games.into_iter().map(entry).collect();
        json_text(&document)
    }
}

fn read_game(game: &Value, number: usize) -> Result<StoredGame, BackupError> {
    let record = GameRecord::parse(game["record"].as_str().unwrap_or_default());
    let replay = ReplayFile::parse(game["replay"].as_str().unwrap_or_default());
    match (record, replay) {
        (Ok(record), Ok(replay)) => Ok(StoredGame { record, replay: replay.text().to_owned() }),
        (Err(RecordError::Newer), _) | (_, Err(ReplayError::Newer)) => Err(BackupError::Newer),
        _ => Err(BackupError::Damaged(number)),
    }
}
