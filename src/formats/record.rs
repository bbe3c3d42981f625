//! One line of a player's history. It is short, because every line is read at each start.

use std::fmt;

use crate::engine::{Ending, Game, Mode};

const VERSION: &str = "1";
const LONGEST_ID: usize = 40;
/// The last millisecond of the year 9999.
const LATEST_DATE: u64 = 253_402_300_799_999;
const LATEST_DAY: u32 = (LATEST_DATE / 86_400_000) as u32;

/// What a game was played as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// A mode by its standard rules.
    Standard,
    /// The daily challenge of this day, counted from 1 January 1970.
    Daily(u32),
    /// Other rules, or a set position.
    Custom,
    /// Played on from a replay.
    Practice,
    /// A match, with the rounds that each side won.
    Match(u32, u32),
    /// An online match whose connection was lost, with the same.
    Disconnected(u32, u32),
}

/// What the history lists of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its name in storage, which no other game has.
    pub id: String,
    /// When it was last played, in milliseconds from 1970.
    pub date: u64,
    /// Its mode.
    pub mode: Mode,
    /// What it was played as.
    pub occasion: Occasion,
    /// How it ended; `None` if it was left.
    pub ending: Option<Ending>,
    /// How long it lasted.
    pub time_ms: u32,
    /// Its points.
    pub score: u64,
    /// Its lines.
    pub lines: u32,
    /// Its pieces.
    pub pieces: u32,
    /// Its time or its score at each quarter of its goal.
    pub splits: Vec<u64>,
}

impl Record {
    /// A game as it stands, with no splits.
    pub fn of(game: &Game, id: &str, date: u64, occasion: Occasion) -> Self {
        Self {
            id: id.to_owned(),
            date,
            mode: game.mode(),
            occasion,
            ending: game.ending(),
            time_ms: game.time_ms(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            splits: Vec::new(),
        }
    }

    /// Reads a line that `to_string` wrote.
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        let mut word = || words.next();
        let is_id = |id: &&str| {
            id.len() <= LONGEST_ID
                && id.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'-')
        };
        word().filter(|&version| version == VERSION)?;
        let record = Self {
            id: word().filter(is_id)?.to_owned(),
            date: word()?.parse().ok().filter(|&date| date <= LATEST_DATE)?,
            mode: Mode::from_name(word()?)?,
            occasion: parse_occasion(word()?)?,
            ending: match word()? {
                "left" => None,
                name => Some(Ending::ALL.into_iter().find(|ending| ending.name() == name)?),
            },
            time_ms: word()?.parse().ok()?,
            score: word()?.parse().ok()?,
            lines: word()?.parse().ok()?,
            pieces: word()?.parse().ok()?,
            splits: words.take(5).map(|split| split.parse().ok()).collect::<Option<_>>()?,
        };
        (record.splits.len() <= 4).then_some(record)
    }
}

fn parse_occasion(word: &str) -> Option<Occasion> {
    let mut parts = word.split(':');
    let (name, mut number) = (parts.next()?, || parts.next()?.parse().ok());
    Some(match name {
        "standard" => Occasion::Standard,
        "daily" => Occasion::Daily(number().filter(|&day| day <= LATEST_DAY)?),
        "custom" => Occasion::Custom,
        "practice" => Occasion::Practice,
        "match" => Occasion::Match(number()?, number()?),
        "disconnected" => Occasion::Disconnected(number()?, number()?),
        _ => return None,
    })
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, date, time_ms, score, lines, pieces, .. } = self;
        write!(formatter, "{VERSION} {id} {date} {} ", self.mode.name())?;
        match self.occasion {
            Occasion::Standard => write!(formatter, "standard"),
            Occasion::Daily(day) => write!(formatter, "daily:{day}"),
            Occasion::Custom => write!(formatter, "custom"),
            Occasion::Practice => write!(formatter, "practice"),
            Occasion::Match(own, other) => write!(formatter, "match:{own}:{other}"),
            Occasion::Disconnected(own, other) => write!(formatter, "disconnected:{own}:{other}"),
        }?;
        let ending = self.ending.map_or("left", Ending::name);
        write!(formatter, " {ending} {time_ms} {score} {lines} {pieces}")?;
        self.splits.iter().try_for_each(|split| write!(formatter, " {split}"))
    }
}
