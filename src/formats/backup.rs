//! The file that carries settings and records to another browser.

use super::{Json, Record, Recording, ReplayError};

const FORMAT: &str = "fourfall-backup";
const VERSION: u32 = 1;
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

/// A player's settings, and their games with the replays.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    /// The settings, as they are saved.
    pub settings: Json,
    /// Each game's record, and its replay's text.
    pub games: Vec<(Record, String)>,
}

impl Backup {
    /// Whether a text begins as a backup does.
    pub fn could_be(text: &str) -> bool {
        text.trim_start_matches(super::is_blank).starts_with('{')
    }

    /// Reads a whole backup, or nothing of it.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        let document =
            Json::parse(text).filter(|document| document["format"].text() == Some(FORMAT));
        let document = document.ok_or(BackupError::Foreign)?;
        let games = match (document["version"].whole(), document["games"].list()) {
            (Some(VERSION), Some(games)) => games,
            (Some(version), _) if version > VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::Foreign),
        };
        let games = (1..).zip(games).map(|(number, game)| {
            let recording = Recording::parse(game["replay"].text().unwrap_or_default());
            match (game["record"].text().and_then(Record::parse), recording) {
                (Some(record), Ok(recording)) => Ok((record, recording.text())),
                (_, Err(ReplayError::Newer)) => Err(BackupError::Newer),
                _ => Err(BackupError::Damaged(number)),
            }
        });
        Ok(Self { games: games.collect::<Result<_, _>>()?, settings: document["settings"].clone() })
    }

    /// The file's text.
    pub fn into_text(self) -> String {
        let game = |(record, replay): (Record, String)| {
            Json::object(vec![
                ("record", Json::Text(record.to_string())),
                ("replay", Json::Text(replay)),
            ])
        };
        let games = Json::List(self.games.into_iter().map(game).collect());
        let fields = vec![
            ("format", FORMAT.into()),
            ("version", VERSION.into()),
            ("settings", self.settings),
            ("games", games),
        ];
        Json::object(fields).to_string()
    }
}
