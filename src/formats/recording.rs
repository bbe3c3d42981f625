//! What a replay link holds: one game, or the rounds of a match.

use super::bits::{Reader, Writer};
use super::{Replay, ReplayError, envelope, invite, replay};

const MATCH: char = 'M';
const MATCH_VERSION: u32 = 1;
const MOST_ROUNDS: usize = 1000;
/// The longest name of a player, in bytes of UTF-8.
pub const LONGEST_NAME: usize = 96;

/// A match between two players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchReplay {
    /// The players' names. They are only ever text.
    pub names: [String; 2],
    /// The rounds that win the match.
    pub first_to: u32,
    /// Both games of each round. There is at least one round.
    pub rounds: Vec<[Replay; 2]>,
}

impl MatchReplay {
    /// The match as URL-safe text.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        writer.number(MATCH_VERSION);
        self.names.iter().for_each(|name| writer.words(name));
        writer.number(self.first_to);
        writer.list(&self.rounds, |writer, games| {
            games.iter().for_each(|game| writer.digits(game.body()))
        });
        envelope::seal(MATCH, &writer.finish())
    }

    fn from_body(body: &str) -> Result<Self, ReplayError> {
        let mut reader = Reader::new(body, 0);
        if reader.number() > Some(MATCH_VERSION) {
            return Err(ReplayError::Newer);
        }
        let mut read = || {
            let names = [reader.words(LONGEST_NAME)?, reader.words(LONGEST_NAME)?];
            let first_to = reader.number()?;
            let bodies = reader.list(MOST_ROUNDS, |reader| reader.digits().zip(reader.digits()))?;
            (reader.is_spent() && !bodies.is_empty()).then_some((names, first_to, bodies))
        };
        let (names, first_to, bodies) = read().ok_or(ReplayError::Altered)?;
        let mut rounds = Vec::new();
        for (first, second) in bodies {
            rounds.push([Replay::from_body(first)?, Replay::from_body(second)?]);
        }
        Ok(Self { names, first_to, rounds })
    }
}

/// A replay of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "their types say it")]
pub enum Recording {
    Game(Box<Replay>),
    Match(MatchReplay),
}

impl Recording {
    /// Reads a replay's text, or a link to it, however it was pasted.
    ///
    /// ```
    /// use fourfall::formats::{Recording, ReplayError};
    ///
    /// assert_eq!(Recording::parse("https://example.org/#/replay/FFG00"), Err(ReplayError::Cut));
    /// ```
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        match envelope::open(text)? {
            (replay::KIND, body) => Ok(Self::Game(Box::new(Replay::from_body(body)?))),
            (MATCH, body) => MatchReplay::from_body(&body).map(Self::Match),
            (invite::INVITE | invite::REPLY, _) => Err(ReplayError::Foreign),
            _ => Err(ReplayError::Newer),
        }
    }

    /// It as URL-safe text.
    pub fn text(&self) -> String {
        match self {
            Self::Game(replay) => replay.text(),
            Self::Match(replay) => replay.text(),
        }
    }

    /// The games of each round. A lone game is one round of one.
    pub fn rounds(&self) -> Vec<&[Replay]> {
        match self {
            Self::Game(replay) => vec![std::slice::from_ref(replay)],
            Self::Match(replay) => replay.rounds.iter().map(|games| &games[..]).collect(),
        }
    }

    /// The game, or of a match, the first player's last.
    pub fn last_game(&self) -> &Replay {
        match self {
            Self::Game(replay) => replay,
            Self::Match(replay) => &replay.rounds[replay.rounds.len() - 1][0],
        }
    }
}
