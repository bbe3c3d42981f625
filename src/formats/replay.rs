//! A replay: the one record of a game. `docs/formats.md` specifies it.

use super::ReplayError;
use super::bits::{Reader, Writer};
use super::envelope;
use super::log::Log;
use crate::engine::{Command, Event, Game, Setup};

pub(super) const KIND: char = 'G';
const FORMAT_VERSION: u32 = 1;
/// Raised by any change to what the same commands do.
pub const RULES_VERSION: u32 = 1;

/// Writes a game down as it is played.
#[derive(Clone, Debug)]
pub struct Recorder {
    writer: Writer,
    log: Log,
}

impl Recorder {
    /// Begins a replay. A practice game is one that sets no record.
    pub fn new(setup: &Setup, is_practice: bool) -> Self {
        let mut writer = Writer::default();
        writer.number(FORMAT_VERSION);
        writer.number(RULES_VERSION);
        writer.flag(is_practice);
        writer.setup(setup);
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
        envelope::seal(KIND, &writer.finish())
    }
}

/// A place between two of a replay's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    at: usize,
    log: Log,
}

/// A replay that is well formed. Its commands stay packed, so it takes no more room than its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// What the game started from.
    pub setup: Setup,
    /// Whether the game sets no record.
    pub is_practice: bool,
    /// The game's time when the replay was made.
    pub end_ms: u32,
    checksum: u64,
    body: String,
    start: Cursor,
}

impl Replay {
    pub(super) fn from_body(body: String) -> Result<Self, ReplayError> {
        let mut reader = Reader::new(&body, 0);
        match (reader.number(), reader.number()) {
            (Some(FORMAT_VERSION), Some(RULES_VERSION)) => {}
            (Some(1..), Some(1..)) => return Err(ReplayError::Newer),
            _ => return Err(ReplayError::Altered),
        }
        let replay = Self::read(reader).ok_or(ReplayError::Altered)?;
        Ok(Self { body, ..replay })
    }

    fn read(mut reader: Reader) -> Option<Self> {
        let (is_practice, setup) = (reader.flag()?, reader.setup()?);
        let (start, mut log) = (Cursor { at: reader.at, log: Log::default() }, Log::default());
        let end_ms = loop {
            if let (time_ms, None) = log.read(&mut reader)? {
                break time_ms;
            }
        };
        let checksum = u64::from(reader.bits(32)?) << 32 | u64::from(reader.bits(32)?);
        reader.is_spent().then(|| Self {
            setup,
            is_practice,
            end_ms,
            checksum,
            body: String::new(),
            start,
        })
    }

    pub(super) fn body(&self) -> &str {
        &self.body
    }

    /// The replay as URL-safe text.
    pub fn text(&self) -> String {
        envelope::seal(KIND, &self.body)
    }

    /// The place before the first command.
    pub fn start(&self) -> Cursor {
        self.start
    }

    /// The command at a place with its time, and the place after it.
    pub fn command_at(&self, Cursor { at, mut log }: Cursor) -> Option<(u32, Command, Cursor)> {
        let mut reader = Reader::new(&self.body, at);
        let (time_ms, command) = log.read(&mut reader)?;
        Some((time_ms, command?, Cursor { at: reader.at, log }))
    }

    /// Plays it through, and gives the game at its end if that is the one it claims.
    /// After each command, and at the end, `watch` gets the game, the place and the new events.
    pub fn verify(
        &self,
        mut watch: impl FnMut(&Game, Cursor, &[Event]),
    ) -> Result<Game, ReplayError> {
        let mut game = Game::new(&self.setup).map_err(|_| ReplayError::Altered)?;
        let (mut cursor, mut events) = (self.start, Vec::new());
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
        let is_true = (game.time_ms(), game.checksum()) == (self.end_ms, self.checksum);
        if is_true { Ok(game) } else { Err(ReplayError::False) }
    }
}
