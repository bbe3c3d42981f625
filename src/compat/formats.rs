//! The formats' types that hold a `Setup`, a `Mode`, a `Json` or a pair of players.

use std::fmt;

use super::engine::{Mode, Setup, nearest_mode};
pub use super::json::Json;
use super::json::{from_value, json_of, to_value};
use crate::engine::{Command, Ending, Event, Game, SetupError};
use crate::formats::bits::Writer;
use crate::formats::fumen::Page;
use crate::formats::{
    BackupEntry, BackupError, BackupFile, BackupWriter, Cursor, GameKind, GameOptions, GameRecord,
    GameReplay, IceServer, MATCH, Notes, Recorder, ReplayError, ReplayFile, State, StoredGame,
    envelope,
};
use crate::rules::{Placement, PlayerId, Seats};

#[deprecated(note = "use `LiveGame::state_json`")]
pub fn state(game: &Game, paused: bool) -> Json {
    json_of(&State::of(game, paused))
}

#[deprecated(note = "use `Placement::cells`")]
pub fn cells(placement: Placement) -> Json {
    json_of(&placement.cells())
}

impl IceServer {
    #[deprecated(note = "it implements `serde::Serialize`")]
    pub fn json(&self) -> Json {
        json_of(self)
    }
}

impl Page {
    #[deprecated(note = "read its fields")]
    pub fn json(&self) -> Json {
        from_value(&self.report())
    }
}

#[deprecated(note = "use `GameOptions`")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub setup: Setup,
    pub seeded: bool,
}

impl Options {
    pub fn new(mode: Mode, seed: Option<u32>) -> Self {
        Self::nearest(&GameOptions::new(mode.into(), seed))
    }

    pub fn parse(value: &Json) -> Result<Self, SetupError> {
        let read = GameOptions::read(&to_value(value))?;
        let options = Self::nearest(&read);
        if GameOptions::from(options.clone()) != read {
            let problem =
                "hold a later release's mode or rule, which `GameOptions::from_json` reads";
            return Err(SetupError::new("options", problem));
        }
        Ok(options)
    }

    fn nearest(options: &GameOptions) -> Self {
        Self { setup: Setup::nearest(&options.setup), seeded: options.is_seeded }
    }
}

impl From<Options> for GameOptions {
    fn from(options: Options) -> Self {
        Self { setup: (&options.setup).into(), is_seeded: options.seeded }
    }
}

impl Recorder {
    #[deprecated(note = "a `LiveGame` records itself")]
    pub fn new(setup: &Setup, is_practice: bool) -> Self {
        Self::begin(&setup.into(), is_practice)
    }
}

#[deprecated(note = "use `GameReplay`")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    pub is_practice: bool,
    pub end_ms: u32,
    read: GameReplay,
}

impl Replay {
    pub(super) fn of(read: GameReplay) -> Self {
        let setup = Setup::nearest(&read.setup);
        Self { setup, is_practice: read.is_practice, end_ms: read.end_ms, read }
    }

    /// The replay that was read, with any changes that the caller has made to the public fields.
    pub(super) fn current(&self) -> GameReplay {
        let mut replay = self.read.clone();
        if self.setup != Setup::nearest(&replay.setup) {
            replay.setup = (&self.setup).into();
        }
        replay.is_practice = self.is_practice;
        replay.end_ms = self.end_ms;
        replay
    }

    pub fn text(&self) -> String {
        self.read.text()
    }

    pub fn start(&self) -> Cursor {
        self.read.start()
    }

    pub fn command_at(&self, cursor: Cursor) -> Option<(u32, Command, Cursor)> {
        self.read.command_at(cursor)
    }

    pub fn verify(&self, watch: impl FnMut(&Game, Cursor, &[Event])) -> Result<Game, ReplayError> {
        self.current().verify(watch)
    }
}

#[deprecated(note = "use `ReplayFile`")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchReplay {
    pub names: [String; 2],
    pub first_to: u32,
    pub rounds: Vec<[Replay; 2]>,
}

/// What the first two seats have.
pub(super) fn pair<T, U>(seats: &Seats<T>, convert: impl Fn(&T) -> U) -> [U; 2] {
    [PlayerId::FIRST, PlayerId::SECOND].map(|player| convert(&seats[player]))
}

pub(super) fn pairs(rounds: &[Seats<GameReplay>]) -> Vec<[Replay; 2]> {
    rounds.iter().map(|games| pair(games, |game| Replay::of(game.clone()))).collect()
}

impl MatchReplay {
    /// In version 1, so that a match that was read gives its own text back.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        writer.number(1);
        self.names.iter().for_each(|name| writer.words(name));
        writer.number(self.first_to);
        writer.list(&self.rounds, |writer, games| {
            games.iter().for_each(|game| writer.digits(game.read.body()))
        });
        envelope::seal(MATCH, &writer.finish())
    }
}

#[deprecated(note = "use `ReplayFile`")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recording {
    Game(Box<Replay>),
    Match(MatchReplay),
}

impl Recording {
    /// A match of more than two players is newer than this type.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        let file = ReplayFile::parse(text)?;
        match &file.lineup {
            None => Ok(Self::Game(Box::new(Replay::of(file.last_game().clone())))),
            Some(lineup) if lineup.names.count() == 2 => Ok(Self::Match(MatchReplay {
                names: pair(&lineup.names, String::clone),
                first_to: lineup.first_to,
                rounds: pairs(&file.rounds),
            })),
            Some(_) => Err(ReplayError::Newer),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Game(replay) => replay.text(),
            Self::Match(replay) => replay.text(),
        }
    }

    pub fn rounds(&self) -> Vec<&[Replay]> {
        match self {
            Self::Game(replay) => vec![std::slice::from_ref(replay)],
            Self::Match(replay) => replay.rounds.iter().map(|games| &games[..]).collect(),
        }
    }

    pub fn last_game(&self) -> &Replay {
        match self {
            Self::Game(replay) => replay,
            Self::Match(replay) => &replay.rounds[replay.rounds.len() - 1][0],
        }
    }
}

#[deprecated(note = "records belong to the page")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Standard,
    Daily(u32),
    Custom,
    Practice,
    Match(u32, u32),
    Disconnected(u32, u32),
}

impl Occasion {
    fn of(kind: GameKind) -> Self {
        match kind {
            GameKind::Standard => Self::Standard,
            GameKind::Daily { day } => Self::Daily(day),
            GameKind::Custom => Self::Custom,
            GameKind::Practice => Self::Practice,
            GameKind::Match { won, lost } => Self::Match(won, lost),
            GameKind::Disconnected { won, lost } => Self::Disconnected(won, lost),
        }
    }

    fn kind(self) -> GameKind {
        match self {
            Self::Standard => GameKind::Standard,
            Self::Daily(day) => GameKind::Daily { day },
            Self::Custom => GameKind::Custom,
            Self::Practice => GameKind::Practice,
            Self::Match(won, lost) => GameKind::Match { won, lost },
            Self::Disconnected(won, lost) => GameKind::Disconnected { won, lost },
        }
    }
}

#[deprecated(note = "records belong to the page")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: String,
    pub date: u64,
    pub mode: Mode,
    pub occasion: Occasion,
    pub ending: Option<Ending>,
    pub time_ms: u32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub splits: Vec<u64>,
}

impl Record {
    pub fn of(game: &Game, id: &str, date: u64, occasion: Occasion) -> Self {
        Self::nearest(GameRecord::of(game, id, date, occasion.kind()))
    }

    pub fn parse(line: &str) -> Option<Self> {
        GameRecord::parse(line).ok().map(Self::nearest)
    }

    pub(super) fn nearest(record: GameRecord) -> Self {
        let GameRecord { id, date, ending, time_ms, score, lines, pieces, splits, .. } = record;
        let mode = nearest_mode(record.mode);
        let occasion = Occasion::of(record.kind);
        Self { id, date, mode, occasion, ending, time_ms, score, lines, pieces, splits }
    }

    pub(super) fn current(self) -> GameRecord {
        let Self { id, date, ending, time_ms, score, lines, pieces, splits, .. } = self;
        let mode = self.mode.into();
        let kind = self.occasion.kind();
        let notes = Notes::default();
        GameRecord { id, date, mode, kind, ending, time_ms, score, lines, pieces, splits, notes }
    }
}

/// Its line in version 1.
impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, date, time_ms, score, lines, pieces, .. } = self;
        write!(formatter, "1 {id} {date} {} ", self.mode.name())?;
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

#[deprecated(note = "backups belong to the page")]
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub settings: Json,
    pub games: Vec<(Record, String)>,
}

pub(super) fn game_pairs(games: Vec<StoredGame>) -> Vec<(Record, String)> {
    games.into_iter().map(|game| (Record::nearest(game.record), game.replay)).collect()
}

impl Backup {
    pub fn could_be(text: &str) -> bool {
        BackupFile::could_be(text)
    }

    pub fn parse(text: &str) -> Result<Self, BackupError> {
        let file = BackupFile::open(text)?;
        let games = (0..file.entries().len()).map(|index| file.read_game(index));
        let games = game_pairs(games.collect::<Result<_, _>>()?);
        Ok(Self { settings: from_value(&file.settings), games })
    }

    pub fn into_text(self) -> String {
        let mut writer = BackupWriter::new(&to_value(&self.settings), None);
        for (record, replay) in self.games {
            writer.add(&BackupEntry { record: record.to_string(), replay, damaged: false });
        }
        writer.finish()
    }
}
