//! One line of a player's history: its version, then its fields as JSON.
//!
//! A new field needs a default and no new version: a release passes over those that it does not know.

mod v1;

use serde::{Deserialize, Serialize};

use super::{Moment, object, optional_object};
use crate::engine::{Ending, Game, GameMode};

const VERSION: u32 = 2;
/// A real one takes about 200 bytes, and that of a paused race a link more.
const LONGEST_LINE: usize = 100_000;
const LONGEST_ID: usize = 40;
/// The last millisecond of the year 9999.
const LATEST_DATE: u64 = 253_402_300_799_999;
const LATEST_DAY: u32 = (LATEST_DATE / 86_400_000) as u32;

/// What a game was played as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    /// A mode by its standard rules.
    Standard,
    /// The daily challenge of a day, counted from 1 January 1970.
    Daily { day: u32 },
    /// Other rules, or a set position.
    Custom,
    /// Played on from a replay.
    Practice,
    /// A match, with the rounds that the player won, and that the best of the others did.
    Match { won: u32, lost: u32 },
    /// An online match whose connection was lost.
    Disconnected { won: u32, lost: u32 },
}

/// What the history lists of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameRecord {
    /// Its name in storage, which no other game has.
    pub id: String,
    /// When it was last played, in milliseconds from 1970.
    pub date: u64,
    pub mode: GameMode,
    pub kind: GameKind,
    /// `None` if it was left.
    pub ending: Option<Ending>,
    pub time_ms: u32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// Its time or its score at each quarter of its goal.
    pub splits: Vec<u64>,
    #[serde(default, skip_serializing_if = "Notes::is_empty", deserialize_with = "object")]
    pub notes: Notes,
}

/// What only some records have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Notes {
    /// The address at which the game waits to be continued.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resume: Option<String>,
    /// Stands in for the date in [`GameRecord::stamp`], where the clock had been set back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stamp: Option<u64>,
    /// Where the player took the game over from a replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "optional_object")]
    pub taken_over: Option<Moment>,
    /// The lines that counted towards the goal, if not all did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal_lines: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "optional_object")]
    pub players: Option<MatchNames>,
    /// The level of its one bot, if that played at its own pace.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<u32>,
    /// How it differs from its mode's usual game, as its address says: `lines=20&invisible=1`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub course: Option<String>,
    /// Its longest combo, or its count of the clears that its mode asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feats: Option<u32>,
    /// Its grade, if its rules give one, and then also the level that it reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// Its time at each ten lines, if it was timed and those are not its splits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tens: Option<Vec<u64>>,
    /// The name of the game that it was imported from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// How many of its imported games did not give the totals that their file stored, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inexact: Option<u32>,
}

impl Notes {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Who played a match. The names are only ever text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchNames {
    pub names: Vec<String>,
    /// Who won, where no side is the player's own to have won or lost.
    pub winner: Option<String>,
}

/// Why a line is not a record that this release can list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Damaged,
    Newer,
}

impl GameRecord {
    /// A game as it stands, with no splits.
    pub fn of(game: &Game, id: &str, date: u64, kind: GameKind) -> Self {
        Self {
            id: id.to_owned(),
            date,
            mode: game.objective().mode,
            kind,
            ending: game.ending(),
            time_ms: game.time_ms(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            splits: Vec::new(),
            notes: Notes {
                goal_lines: Some(game.goal_lines()).filter(|&lines| lines != game.lines()),
                feats: Some(game.counts().feats).filter(|&feats| feats > 0),
                grade: game.grade().map(|grade| grade.to_string()),
                level: game.grade().map(|_| game.level()),
                ..Notes::default()
            },
        }
    }

    /// Orders the states of a player's games: it grows with every save, whatever the clock does.
    pub fn stamp(&self) -> u64 {
        self.notes.stamp.unwrap_or(self.date)
    }

    pub fn set_stamp(&mut self, stamp: u64) {
        self.notes.stamp = Some(stamp).filter(|&stamp| stamp != self.date);
    }

    /// The lines that the player was shown.
    pub fn goal_lines(&self) -> u32 {
        self.notes.goal_lines.unwrap_or(self.lines)
    }

    /// Whether a game has no piece that its player placed.
    pub fn is_blank(&self) -> bool {
        self.pieces <= self.notes.taken_over.map_or(0, |moment| moment.pieces)
    }

    /// The id in a line that cannot be read as a whole, if that much can be.
    pub fn id_in(line: &str) -> Option<String> {
        let (_, fields) = line.split_once(' ')?;
        match super::read_json(fields) {
            Some(fields) => fields["id"].as_str().map(str::to_owned),
            None => fields.split(' ').next().map(str::to_owned),
        }
    }

    /// Reads a line of any version.
    pub fn parse(line: &str) -> Result<Self, RecordError> {
        let parts = line.trim_start().split_once(|letter: char| letter.is_ascii_whitespace());
        let (version, fields) = parts.ok_or(RecordError::Damaged)?;
        let record = match version.parse() {
            Ok(version) if version > VERSION => return Err(RecordError::Newer),
            _ if line.len() > LONGEST_LINE => None,
            Ok(v1::VERSION) => v1::read(fields),
            Ok(VERSION) => Some(read_fields(fields)?),
            _ => None,
        };
        record.filter(Self::is_sound).ok_or(RecordError::Damaged)
    }

    /// An id becomes part of addresses and storage keys, and dates are counted out day by day.
    fn is_sound(&self) -> bool {
        let is_id_letter = |letter: u8| letter.is_ascii_alphanumeric() || letter == b'-';
        let day = if let GameKind::Daily { day } = self.kind { day } else { 0 };
        (1..=LONGEST_ID).contains(&self.id.len())
            && self.id.bytes().all(is_id_letter)
            && self.date.max(self.stamp() / 2) <= LATEST_DATE
            && day <= LATEST_DAY
    }

    /// It as a line of the latest version.
    pub fn line(&self) -> String {
        format!("{VERSION} {}", super::json_text(self))
    }
}

/// A mode, kind or ending that this release has no name for is a later release's.
fn read_fields(fields: &str) -> Result<GameRecord, RecordError> {
    let fields = super::read_json(fields).ok_or(RecordError::Damaged)?;
    object(&fields).map_err(|error| {
        let is_newer = error.to_string().starts_with("unknown variant");
        if is_newer { RecordError::Newer } else { RecordError::Damaged }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = r#"2 {"id":"a-1","date":5,"mode":"sprint","kind":{"daily":{"day":20813}},"ending":"goal","timeMs":16095,"score":8656,"lines":40,"pieces":101,"splits":[1,2]}"#;

    fn changed(from: &str, to: &str) -> Result<GameRecord, RecordError> {
        GameRecord::parse(&LINE.replacen(from, to, 1))
    }

    #[test]
    fn both_versions_give_the_same_record() {
        let first = GameRecord::parse("1 a-1 5 sprint daily:20813 goal 16095 8656 40 101 1 2");
        assert_eq!(first, GameRecord::parse(LINE));
        assert_eq!(first.unwrap().line(), LINE);
    }

    #[test]
    fn a_later_releases_field_is_passed_over_and_its_mode_or_version_is_named_as_newer() {
        assert_eq!(changed("{", r#"{"medal":3,"#), GameRecord::parse(LINE));
        assert_eq!(changed("sprint", "chess"), Err(RecordError::Newer));
        assert_eq!(changed("2", "3"), Err(RecordError::Newer));
    }

    #[test]
    fn what_no_release_writes_is_damaged() {
        let long_id = "a".repeat(LONGEST_ID + 1);
        let padded = format!("{}{{", " ".repeat(LONGEST_LINE));
        for (from, to) in [
            ("2", "0"),
            ("a-1", ""),
            ("a-1", "a.1"),
            ("a-1", &long_id),
            (":5,", ":253402300800000,"),
            ("20813", "2932897"),
            ("16095", "-1"),
            ("{", &padded),
        ] {
            assert_eq!(changed(from, to), Err(RecordError::Damaged), "{to}");
        }
        assert!(changed(":5,", ":253402300799999,").is_ok() && changed("20813", "2932896").is_ok());
    }
}
