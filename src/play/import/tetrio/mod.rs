//! TETR.IO replays. They hold a seed, options and keys, so each game is played again frame by frame.
//!
//! [`layout`] turns either kind of file into [`Stream`]s. [`game`] plays one, with [`keys`] for the
//! handling, [`piece`] for falling and turning, and [`attack`] and [`garbage`] for the fight.

mod attack;
mod dealer;
mod events;
mod game;
mod garbage;
mod keys;
mod layout;
mod options;
mod piece;
mod preferences;
mod random;
mod setup;
mod support;

pub use layout::{read_current, read_older};
pub use preferences::Preferences;

use serde_json::{Map, Value};

use super::scribe::{Scribe, Totals};
use super::{ImportError, MOST_HOURS};
use crate::engine::Ending;
use crate::formats::{ImportedFile, LONGEST_NAME, Lineup, MOST_ROUNDS, Origin, PlacedGame};
use crate::rules::{MOST_SEATS, Seats};
use events::Event;
use game::Game;
use options::{Dialect, Options};

const FRAMES_PER_SECOND: u32 = 60;

/// One player's game in one round.
struct Stream {
    /// Tells the player from others of the same name.
    id: String,
    name: String,
    has_won: bool,
    options: Map<String, Value>,
    events: Vec<Event>,
    /// What the game itself counted, if the file says.
    totals: Option<Totals>,
    /// The cells that it left filled, by rows from the floor, if the file says.
    last_board: Option<Vec<Vec<bool>>>,
    /// TETR.IO's word for why it ended.
    reason: String,
}

impl Stream {
    fn last_frame(&self) -> u32 {
        self.events.iter().map(|event| event.frame).max().unwrap_or(0)
    }

    /// By the first dialect that gives the stored totals, or else by the likeliest, as inexact.
    fn play(&self, minute: u32, is_match: bool) -> Result<PlacedGame, ImportError> {
        let mut likeliest = None;
        for dialect in Dialect::candidates(minute) {
            let options = Options::read(&self.options, dialect)?;
            let scribe = Game::play(&options, self, is_match);
            if self.agrees_with(&scribe) {
                return Ok(self.finish(scribe, is_match, true));
            }
            likeliest.get_or_insert(scribe);
        }
        likeliest.map(|scribe| self.finish(scribe, is_match, false)).ok_or(ImportError::Unknown)
    }

    fn agrees_with(&self, scribe: &Scribe) -> bool {
        let board = scribe.board();
        let has_same_cells = |rows: &Vec<Vec<bool>>| {
            let is_same = |y: i32, row: &Vec<bool>| {
                (0..).zip(row).all(|(x, &is_filled)| board.is_solid(x, y) == is_filled)
            };
            // The rows above the visible ones differ where garbage ended the game.
            (0..board.height()).zip(rows).all(|(y, row)| is_same(y, row))
        };
        self.totals == Some(scribe.totals) && self.last_board.as_ref().is_none_or(has_same_cells)
    }

    fn finish(&self, scribe: Scribe, is_match: bool, is_exact: bool) -> PlacedGame {
        let ending = match self.reason.as_str() {
            _ if is_match && self.has_won => Some(Ending::Won),
            "garbagesmash" => Some(Ending::PushOut),
            "topout" | "topout_clear" => Some(Ending::BlockOut),
            _ if is_match => Some(Ending::Forfeit),
            "clear" => Some(Ending::Goal),
            _ => None,
        };
        scribe.finish(milliseconds(self.last_frame().into()), ending, is_exact)
    }
}

fn milliseconds(frames: f64) -> u32 {
    (frames * 1000.0 / f64::from(FRAMES_PER_SECOND)).round() as u32
}

/// Plays every game of a file. A player keeps one seat, whatever their place in each round.
fn assemble(
    mut rounds: Vec<Vec<Stream>>,
    timestamp: Option<&str>,
) -> Result<ImportedFile, ImportError> {
    rounds.retain(|streams| !streams.is_empty());
    let players = players_of(&rounds)?;
    let time = timestamp.and_then(|text| text.parse::<chrono::DateTime<chrono::Utc>>().ok());
    let minute = time.and_then(|time| u32::try_from(time.timestamp() / 60).ok()).unwrap_or(0);
    let wins = |player: &&Stream| {
        rounds.iter().flatten().filter(|stream| stream.id == player.id && stream.has_won).count()
    };
    let first_to = players.iter().map(wins).fold(1, usize::max) as u32;
    let lineup =
        Lineup { names: players.iter().map(|player| fitted(&player.name)).collect(), first_to };
    let rounds = rounds.iter().map(|streams| play_round(streams, &players, minute));
    Ok(ImportedFile {
        origin: Origin::Tetrio,
        minute,
        lineup,
        rounds: rounds.collect::<Result<_, _>>()?,
    })
}

/// As much of a name as a replay can hold.
fn fitted(name: &str) -> String {
    let letters =
        name.char_indices().take_while(|&(at, letter)| at + letter.len_utf8() <= LONGEST_NAME);
    letters.map(|(_, letter)| letter).collect()
}

/// Each player's first stream, if the file is within the limits.
fn players_of(rounds: &[Vec<Stream>]) -> Result<Vec<&Stream>, ImportError> {
    let mut players: Vec<&Stream> = Vec::new();
    let mut frames = 0;
    for stream in rounds.iter().flatten() {
        if players.iter().all(|known| known.id != stream.id) {
            players.push(stream);
        }
        frames += u64::from(stream.last_frame());
        let seconds = frames / u64::from(FRAMES_PER_SECOND);
        if players.len() > MOST_SEATS
            || rounds.len() > MOST_ROUNDS
            || seconds > u64::from(MOST_HOURS) * 3600
        {
            return Err(ImportError::TooLong);
        }
    }
    if players.is_empty() {
        Err(ImportError::Damaged("it holds no game".into()))
    } else {
        Ok(players)
    }
}

fn play_round(
    streams: &[Stream],
    players: &[&Stream],
    minute: u32,
) -> Result<Seats<String>, ImportError> {
    let is_match = players.len() > 1;
    let play = |player: &&Stream| {
        let game = match (1..).zip(streams).find(|(_, stream)| stream.id == player.id) {
            Some((place, stream)) => PlacedGame { place, ..stream.play(minute, is_match)? },
            None => sitting_out(&streams[0], minute)?,
        };
        Ok(game.text())
    };
    players.iter().map(play).collect()
}

/// The game of a player who was not in a round, by the rules of one who was.
fn sitting_out(other: &Stream, minute: u32) -> Result<PlacedGame, ImportError> {
    let options = Options::read(&other.options, Dialect::candidates(minute)[0])?;
    let game = Scribe::new(options.setup(true), 1).finish(0, Some(Ending::Forfeit), true);
    Ok(PlacedGame { place: 0, ..game })
}
