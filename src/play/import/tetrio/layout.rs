//! Where each of TETR.IO's two layouts keeps a player's game.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::events::{RawEvent, read_events};
use super::{Stream, assemble};
use crate::formats::ImportedFile;
use crate::play::import::scribe::Totals;
use crate::play::import::{ImportError, shortened};

/// In bytes. Real options take 2,000.
const LONGEST_OPTIONS: usize = 200_000;

#[derive(Default, Deserialize)]
#[serde(default)]
struct User {
    #[serde(alias = "_id")]
    id: Option<String>,
    username: Option<String>,
}

#[derive(Deserialize)]
struct Stats {
    piecesplaced: u32,
    lines: u32,
    #[serde(default)]
    garbage: GarbageStats,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GarbageStats {
    attack: u32,
    cleared: u32,
}

impl From<Stats> for Totals {
    fn from(Stats { piecesplaced, lines, garbage }: Stats) -> Self {
        Self { pieces: piecesplaced, lines, dug: garbage.cleared, attack: garbage.attack }
    }
}

fn read_options(raw: Option<&RawValue>) -> Result<Map<String, Value>, ImportError> {
    match raw.map(RawValue::get) {
        None => Err(ImportError::Damaged("a game has no options".into())),
        Some(text) if text.len() > LONGEST_OPTIONS => {
            Err(ImportError::Damaged("a game has far too many options".into()))
        }
        Some(text) => Ok(serde_json::from_str(text)?),
    }
}

/// Who played. One with no id goes by name, and one with neither by place.
fn identify(User { id, username }: User, place: usize) -> (String, String) {
    let id = id.or_else(|| username.clone()).unwrap_or_else(|| place.to_string());
    (id, username.unwrap_or_default())
}

/// Two players of one round are two, whatever the file calls them.
fn tell_apart(mut streams: Vec<Stream>) -> Vec<Stream> {
    if let [first, second] = &mut streams[..]
        && first.id == second.id
    {
        second.id.push('2');
    }
    streams
}

#[derive(Deserialize)]
struct CurrentFile<'a> {
    ts: Option<String>,
    gamemode: Option<String>,
    #[serde(default)]
    users: Vec<User>,
    #[serde(borrow)]
    replay: CurrentGame<'a>,
}

/// A match has rounds, and a solo game the rest.
#[derive(Default, Deserialize)]
#[serde(default)]
struct CurrentGame<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<CurrentPlayer<'a>>>>,
    #[serde(borrow)]
    events: Vec<RawEvent<'a>>,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    results: Results,
}

#[derive(Deserialize)]
struct CurrentPlayer<'a> {
    id: Option<String>,
    username: Option<String>,
    #[serde(default)]
    alive: bool,
    #[serde(borrow)]
    replay: Option<CurrentGame<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Results {
    stats: Option<Stats>,
    gameoverreason: Option<String>,
}

impl CurrentGame<'_> {
    fn stream(self, (id, name): (String, String), has_won: bool) -> Result<Stream, ImportError> {
        Ok(Stream {
            id,
            name,
            has_won,
            options: read_options(self.options)?,
            events: read_events(&self.events)?,
            totals: self.results.stats.map(Totals::from),
            last_board: None,
            reason: self.results.gameoverreason.unwrap_or_default(),
        })
    }
}

pub fn read_current(json: &str) -> Result<ImportedFile, ImportError> {
    let CurrentFile { ts, gamemode, users, mut replay } = serde_json::from_str(json)?;
    if let Some(mode) = gamemode.filter(|mode| mode.starts_with("zenith")) {
        return Err(ImportError::Unsupported(format!("Quick Play ({})", shortened(&mode))));
    }
    let read_round = |players: Vec<CurrentPlayer>| {
        let played = players.into_iter().enumerate().filter_map(|(place, player)| {
            let user = User { id: player.id, username: player.username };
            Some(player.replay?.stream(identify(user, place), player.alive))
        });
        played.collect::<Result<_, _>>().map(tell_apart)
    };
    let rounds = match replay.rounds.take() {
        Some(rounds) => rounds.into_iter().map(read_round).collect::<Result<_, _>>()?,
        None => {
            let user = users.into_iter().next().unwrap_or_default();
            vec![vec![replay.stream(identify(user, 0), false)?]]
        }
    };
    assemble(rounds, ts.as_deref())
}

#[derive(Deserialize)]
struct OlderFile<'a> {
    ts: Option<String>,
    #[serde(default)]
    user: User,
    /// A list of rounds, or a solo game.
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Deserialize)]
struct OlderRound<'a> {
    board: Vec<OlderPlayer>,
    #[serde(borrow)]
    replays: Vec<OlderGame<'a>>,
}

#[derive(Deserialize)]
struct OlderPlayer {
    user: Option<User>,
    /// The last files of this layout have the user's fields here.
    id: Option<String>,
    username: Option<String>,
    #[serde(default)]
    success: bool,
}

#[derive(Deserialize)]
struct OlderGame<'a> {
    #[serde(borrow)]
    events: Vec<RawEvent<'a>>,
}

/// What a `full` event holds.
#[derive(Deserialize)]
struct Full<'a> {
    #[serde(borrow)]
    options: Option<&'a RawValue>,
}

/// What an `end` event holds.
#[derive(Default, Deserialize)]
#[serde(default)]
struct End {
    reason: Option<String>,
    export: Export,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Export {
    stats: Option<Stats>,
    game: Option<LastState>,
}

#[derive(Deserialize)]
struct LastState {
    /// Top row first.
    board: Vec<Vec<Option<serde::de::IgnoredAny>>>,
}

impl OlderGame<'_> {
    fn stream(&self, (id, name): (String, String), has_won: bool) -> Result<Stream, ImportError> {
        let data_of =
            |kind| self.events.iter().find(|event| event.kind == kind).and_then(|event| event.data);
        let full: Full = serde_json::from_str(data_of("full").map_or("{}", RawValue::get))?;
        let end: End = serde_json::from_str(data_of("end").map_or("{}", RawValue::get))?;
        let filled = |LastState { board }| {
            board.iter().rev().map(|row| row.iter().map(Option::is_some).collect()).collect()
        };
        Ok(Stream {
            id,
            name,
            has_won,
            options: read_options(full.options)?,
            events: read_events(&self.events)?,
            totals: end.export.stats.map(Totals::from),
            last_board: end.export.game.map(filled),
            reason: end.reason.unwrap_or_default(),
        })
    }
}

pub fn read_older(json: &str) -> Result<ImportedFile, ImportError> {
    let OlderFile { ts, user, data } = serde_json::from_str(json)?;
    if !data.get().starts_with('[') {
        let game: OlderGame = serde_json::from_str(data.get())?;
        return assemble(vec![vec![game.stream(identify(user, 0), false)?]], ts.as_deref());
    }
    let read_round = |OlderRound { board, replays }| {
        let played = board.into_iter().zip(&replays).enumerate().map(|(place, (player, game))| {
            let user = player.user.unwrap_or(User { id: player.id, username: player.username });
            game.stream(identify(user, place), player.success)
        });
        played.collect::<Result<_, _>>().map(tell_apart)
    };
    let rounds: Vec<OlderRound> = serde_json::from_str(data.get())?;
    assemble(rounds.into_iter().map(read_round).collect::<Result<_, _>>()?, ts.as_deref())
}
