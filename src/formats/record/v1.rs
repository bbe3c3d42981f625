//! The reader of version 1, whose words go by position. What it does never changes.

use std::str::FromStr;

use super::{GameKind, GameRecord, Notes};
use crate::engine::Ending;

pub(super) const VERSION: u32 = 1;
const MOST_SPLITS: usize = 4;

/// Reads what follows the version.
pub(super) fn read(line: &str) -> Option<GameRecord> {
    let mut words = line.split_ascii_whitespace();
    let record = GameRecord {
        id: parse(words.next())?,
        date: parse(words.next())?,
        mode: parse(words.next())?,
        kind: read_kind(words.next()?)?,
        ending: match words.next()? {
            "left" => None,
            name => Some(Ending::ALL.into_iter().find(|ending| ending.name() == name)?),
        },
        time_ms: parse(words.next())?,
        score: parse(words.next())?,
        lines: parse(words.next())?,
        pieces: parse(words.next())?,
        splits: words.take(MOST_SPLITS + 1).map(|word| word.parse().ok()).collect::<Option<_>>()?,
        notes: Notes::default(),
    };
    (record.splits.len() <= MOST_SPLITS).then_some(record)
}

fn read_kind(word: &str) -> Option<GameKind> {
    let mut parts = word.split(':');
    Some(match parts.next()? {
        "standard" => GameKind::Standard,
        "daily" => GameKind::Daily { day: parse(parts.next())? },
        "custom" => GameKind::Custom,
        "practice" => GameKind::Practice,
        "match" => GameKind::Match { won: parse(parts.next())?, lost: parse(parts.next())? },
        "disconnected" => {
            GameKind::Disconnected { won: parse(parts.next())?, lost: parse(parts.next())? }
        }
        _ => return None,
    })
}

fn parse<T: FromStr>(word: Option<&str>) -> Option<T> {
    word?.parse().ok()
}
