//! What a replay link or file holds: one game, or the rounds of a match.

use super::game::{GAME, GameReplay};
use super::{IMPORTED, v1, v2};
use crate::formats::bits::{Reader, Writer};
use crate::formats::envelope::{self, Sealed};
use crate::formats::learn::PUZZLE;
use crate::formats::{Invite, ReplayError};
use crate::rules::{PlayerId, Seats};

/// The envelope's letter for a match.
pub const MATCH: char = 'M';
pub const MOST_ROUNDS: usize = 1000;
/// The longest name of a player, in bytes of UTF-8.
pub const LONGEST_NAME: usize = 96;

/// Who plays a match, and how long it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// They are only ever text.
    pub names: Seats<String>,
    /// The rounds that win the match.
    pub first_to: u32,
}

/// A match whose games have yet to be read.
pub(super) struct MatchBody {
    pub lineup: Lineup,
    pub rounds: Vec<Vec<String>>,
}

/// A replay of a game or of a match, in any version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayFile {
    /// `None` for a lone game.
    pub(crate) lineup: Option<Lineup>,
    /// There is at least one, with a game for each seat. A lone game is one round of one.
    pub(crate) rounds: Vec<Seats<GameReplay>>,
    text: String,
}

impl ReplayFile {
    /// Reads a replay's text, or a link to it, however it was pasted.
    ///
    /// ```
    /// use fourfall::formats::{ReplayError, ReplayFile};
    ///
    /// assert_eq!(ReplayFile::parse("https://example.org/#/replay/FFG00"), Err(ReplayError::Cut));
    /// ```
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        Self::unseal(envelope::open(text, |kind| !Invite::is_kind(kind))?)
    }

    pub(crate) fn unseal(sealed: Sealed) -> Result<Self, ReplayError> {
        let kind = sealed.kind;
        let body = sealed.body?;
        let text = envelope::seal(kind, &body);
        match kind {
            GAME => {
                let round = Seats::from_iter([GameReplay::from_body(body)?]);
                Ok(Self { lineup: None, rounds: vec![round], text })
            }
            MATCH => {
                let MatchBody { lineup, rounds } = read_match(&body)?;
                let read_round =
                    |bodies: Vec<String>| bodies.into_iter().map(GameReplay::from_body).collect();
                let rounds = rounds.into_iter().map(read_round).collect::<Result<_, _>>()?;
                Ok(Self { lineup: Some(lineup), rounds, text })
            }
            IMPORTED | PUZZLE => Err(ReplayError::Foreign),
            _ if Invite::is_kind(kind) => Err(ReplayError::Foreign),
            _ => Err(ReplayError::Newer),
        }
    }

    /// It as URL-safe text, in the version that it came in.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The game, or of a match, the first player's last.
    pub fn last_game(&self) -> &GameReplay {
        &self.rounds[self.rounds.len() - 1][PlayerId::FIRST]
    }

    /// The text of a match.
    pub(crate) fn match_text(lineup: &Lineup, rounds: &[Seats<GameReplay>]) -> String {
        let mut writer = Writer::default();
        writer.number(v2::VERSION);
        v2::write_match(&mut writer, lineup.clone(), rounds, GameReplay::body);
        envelope::seal(MATCH, &writer.finish())
    }
}

fn read_match(body: &str) -> Result<MatchBody, ReplayError> {
    let mut reader = Reader::new(body, 0);
    let read = match reader.number() {
        Some(v1::VERSION) => v1::read_match(&mut reader).ok_or(ReplayError::Altered)?,
        Some(v2::VERSION) => v2::read_match(&mut reader)?,
        Some(1..) => return Err(ReplayError::Newer),
        _ => return Err(ReplayError::Altered),
    };
    let seats = read.lineup.names.count();
    let is_whole = reader.is_spent()
        && seats >= 2
        && !read.rounds.is_empty()
        && read.rounds.iter().all(|games| games.len() == seats);
    if is_whole { Ok(read) } else { Err(ReplayError::Altered) }
}
