//! The file that carries settings and records to another browser.

use serde::Serialize;
use serde_json::Value;

use super::{
    GameRecord, IMPORTED, ImportedFile, Invite, RecordError, ReplayError, ReplayFile, envelope,
    json_text, read_json,
};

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

impl StoredGame {
    /// It as a worker passes it to the page: its replay, a space, and its record.
    pub fn text(&self) -> String {
        format!("{} {}", self.replay, self.record.line())
    }

    pub fn read(text: &str) -> Option<Self> {
        let (replay, line) = text.split_once(' ')?;
        Some(Self { record: GameRecord::parse(line).ok()?, replay: replay.to_owned() })
    }
}

/// A player's settings, and their games. Those are many, so each is checked only when it is asked for.
#[derive(Debug)]
pub struct BackupFile {
    /// The settings, as they are saved.
    pub settings: Value,
    /// The text of Learn's progress, which has its own version.
    pub learn: Option<String>,
    games: Vec<Value>,
}

/// One game of a backup.
#[derive(Debug, Serialize)]
pub struct BackupEntry {
    /// A [`GameRecord`]'s line.
    pub record: String,
    pub replay: String,
    /// Whether the game could not be read when it was exported. It is then carried as it is.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub damaged: bool,
}

impl BackupFile {
    /// Whether a text begins as a backup does.
    pub fn could_be(text: &str) -> bool {
        text.trim_start_matches(super::is_blank).starts_with('{')
    }

    /// Whether a text says that it is a backup.
    pub fn is_named_in(text: &str) -> bool {
        Self::could_be(text) && text.contains(FORMAT)
    }

    pub fn open(text: &str) -> Result<Self, BackupError> {
        let file = read_json(text.trim_matches(super::is_blank));
        let mut file = file.filter(|file| file["format"] == FORMAT).ok_or(BackupError::Foreign)?;
        match (file["version"].as_u64(), file["games"].take()) {
            (Some(version), _) if version > VERSION => Err(BackupError::Newer),
            (Some(VERSION), Value::Array(games)) => {
                let learn = file["learn"].as_str().map(str::to_owned);
                Ok(Self { settings: file["settings"].take(), learn, games })
            }
            _ => Err(BackupError::Foreign),
        }
    }

    /// Each game, for [`Self::read_game`].
    pub fn entries(&self) -> &[Value] {
        &self.games
    }

    /// Whether its records are of version 1.
    pub fn has_first_records(&self) -> bool {
        self.games
            .first()
            .and_then(|entry| entry["record"].as_str())
            .is_some_and(|line| line.starts_with("1 "))
    }

    /// Checks a game's record, and its replay's envelope and structure.
    pub fn read_game(&self, index: usize) -> Result<StoredGame, BackupError> {
        let entry = &self.games[index];
        let text = entry["replay"].as_str().unwrap_or_default();
        let replay = match clean_replay(text) {
            Err(_) if entry["damaged"] == true => Ok(text.to_owned()),
            read => read,
        };
        match (GameRecord::parse(entry["record"].as_str().unwrap_or_default()), replay) {
            (Ok(record), Ok(replay)) => Ok(StoredGame { record, replay }),
            (Err(RecordError::Newer), _) | (_, Err(ReplayError::Newer)) => Err(BackupError::Newer),
            _ => Err(BackupError::Damaged(index + 1)),
        }
    }
}

/// The text of any replay that a history can hold, if its envelope and structure are sound.
pub fn clean_replay(text: &str) -> Result<String, ReplayError> {
    match envelope::open(text, |kind| !Invite::is_kind(kind))? {
        sealed if sealed.kind == IMPORTED => Ok(ImportedFile::read(&sealed.body?)?.text()),
        sealed => Ok(ReplayFile::unseal(sealed)?.text().to_owned()),
    }
}

/// Writes a backup a game at a time.
#[derive(Debug)]
pub struct BackupWriter(String);

impl BackupWriter {
    pub fn new(settings: &Value, learn: Option<&str>) -> Self {
        let learn =
            learn.map(|text| format!(r#""learn":{},"#, json_text(&text))).unwrap_or_default();
        Self(format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"settings":{},{learn}"games":["#,
            json_text(settings)
        ))
    }

    pub fn add(&mut self, entry: &BackupEntry) {
        if !self.0.ends_with('[') {
            self.0.push(',');
        }
        self.0 += &json_text(entry);
    }

    pub fn finish(self) -> String {
        self.0 + "]}"
    }
}
