//! One game's replay: written as it is played, read, and checked by playing it through.

use serde::{Deserialize, Serialize};

use super::log::Log;
use super::{v1, v2};
use crate::engine::{Command, Event, Game, GameSetup};
use crate::formats::bits::{Reader, Writer};
use crate::formats::{ReplayError, envelope};

/// The envelope's letter for a game.
pub(super) const GAME: char = 'G';
/// Raised by any change to what the same commands do.
pub const RULES_VERSION: u32 = 1;

/// What comes before the commands.
pub(super) struct Head {
    pub setup: GameSetup,
    pub is_practice: bool,
}

/// Writes a game down as it is played.
#[derive(Clone, Debug)]
pub struct Recorder {
    writer: Writer,
    log: Log,
}

impl Recorder {
    /// Begins a replay. A practice game is one that sets no record.
    pub(crate) fn begin(setup: &GameSetup, is_practice: bool) -> Self {
        let mut writer = Writer::default();
        writer.number(v2::VERSION);
        writer.number(RULES_VERSION);
        v2::write_head(&mut writer, Head { setup: setup.clone(), is_practice });
        Self { writer, log: Log::default() }
    }

    /// Adds a command that the game acted on.
    pub fn record(&mut self, time_ms: u32, command: Command) {
        self.log.write(&mut self.writer, time_ms, Some(command));
    }

    /// The replay so far, of which `game` is the outcome, as URL-safe text.
    pub fn text(&self, game: &Game) -> String {
        let Self { mut writer, mut log } = self.clone();
        log.write(&mut writer, game.time_ms(), None);
        let checksum = game.checksum();
        writer.bits(checksum >> 32, 32);
        writer.bits(checksum as u32, 32);
        envelope::seal(GAME, &writer.finish())
    }
}

/// A place between two of a replay's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    at: usize,
    log: Log,
}

/// A moment of a game, told apart from the others in the same millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub time_ms: u32,
    /// How many of the replay's commands come before it.
    pub commands: u32,
    pub pieces: u32,
}

/// A replay that is well formed. Its commands stay packed, so it takes no more room than its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameReplay {
    /// What the game started from.
    pub(crate) setup: GameSetup,
    /// Whether the game sets no record.
    pub(crate) is_practice: bool,
    /// The game's time when the replay was made.
    pub(crate) end_ms: u32,
    checksum: u64,
    body: String,
    start: Cursor,
}

impl GameReplay {
    pub(super) fn from_body(body: String) -> Result<Self, ReplayError> {
        let mut reader = Reader::new(&body, 0);
        let Head { setup, is_practice } = read_head(&mut reader)?;
        let start = Cursor { at: reader.at, log: Log::default() };
        let (end_ms, checksum) = read_to_end(reader).ok_or(ReplayError::Altered)?;
        Ok(Self { setup, is_practice, end_ms, checksum, body, start })
    }

    pub(crate) fn body(&self) -> &str {
        &self.body
    }

    /// The replay as URL-safe text.
    pub(crate) fn text(&self) -> String {
        envelope::seal(GAME, &self.body)
    }

    /// The place before the first command.
    pub(crate) fn start(&self) -> Cursor {
        self.start
    }

    /// The command at a place with its time, and the place after it.
    pub(crate) fn command_at(
        &self,
        Cursor { at, mut log }: Cursor,
    ) -> Option<(u32, Command, Cursor)> {
        let mut reader = Reader::new(&self.body, at);
        let (time_ms, command) = log.read(&mut reader)?;
        Some((time_ms, command?, Cursor { at: reader.at, log }))
    }

    /// Each command from a place on, as [`Self::command_at`] gives it.
    pub(crate) fn commands(&self, from: Cursor) -> impl Iterator<Item = (u32, Command, Cursor)> {
        std::iter::successors(self.command_at(from), |&(_, _, next)| self.command_at(next))
    }

    /// Whether another replay is of this same game, at this moment or a later one.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let mut its_commands = later.commands(later.start);
        let is_next = |(time_ms, command, _)| {
            its_commands.next().is_some_and(|(at, its_own, _)| (at, its_own) == (time_ms, command))
        };
        self.setup == later.setup
            && self.end_ms <= later.end_ms
            && self.commands(self.start).all(is_next)
    }

    /// Plays it through, and gives the game at its end if that is the one it claims.
    /// After each command, and at the end, `watch` gets the game, the place and the new events.
    pub fn verify(
        &self,
        mut watch: impl FnMut(&Game, Cursor, &[Event]),
    ) -> Result<Game, ReplayError> {
        let mut game = Game::start(&self.setup).map_err(|_| ReplayError::Altered)?;
        let mut cursor = self.start;
        let mut events = Vec::new();
        watch(&game, cursor, &events);
        while let Some((time_ms, command, next)) = self.command_at(cursor) {
            game.advance_to(time_ms, &mut events);
            if game.time_ms() != time_ms || !game.apply(command, &mut events) {
                return Err(ReplayError::False);
            }
            cursor = next;
            watch(&game, cursor, &events);
            events.clear();
        }
        game.advance_to(self.end_ms, &mut events);
        watch(&game, cursor, &events);
        let is_true = game.time_ms() == self.end_ms && game.checksum() == self.checksum;
        if is_true { Ok(game) } else { Err(ReplayError::False) }
    }
}

fn read_head(reader: &mut Reader) -> Result<Head, ReplayError> {
    match (reader.number(), reader.number()) {
        (Some(v1::VERSION), Some(RULES_VERSION)) => {
            v1::read_head(reader).ok_or(ReplayError::Altered)
        }
        (Some(v2::VERSION), Some(RULES_VERSION)) => v2::read_head(reader),
        (Some(1..), Some(1..)) => Err(ReplayError::Newer),
        _ => Err(ReplayError::Altered),
    }
}

/// Passes over the commands, and gives the time and the checksum that end them.
fn read_to_end(mut reader: Reader) -> Option<(u32, u64)> {
    let mut log = Log::default();
    let end_ms = loop {
        if let (time_ms, None) = log.read(&mut reader)? {
            break time_ms;
        }
    };
    let checksum = u64::from(reader.bits(32)?) << 32 | u64::from(reader.bits(32)?);
    reader.is_spent().then_some((end_ms, checksum))
}
