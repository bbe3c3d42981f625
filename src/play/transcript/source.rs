//! The kinds of record that hold games.

use super::Transcript;
use crate::formats::fumen::{self, FumenError, Page};
use crate::formats::{ImportedFile, Lineup, Origin, ReplayError, ReplayFile};
use crate::play::Detected;
use crate::rules::{PlayerId, Seats};

/// The most pieces in one transcript: 48 hours at nearly six a second.
pub const MOST_PIECES: u32 = 1_000_000;

/// Why some games cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SourceError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Fumen(#[from] FumenError),
    #[error("this is not a Fourfall replay, but a fumen that places no piece")]
    NoMoves,
    #[error("this game is too long to go through: the limit is {MOST_PIECES} pieces")]
    TooManyPieces,
}

impl SourceError {
    /// The key of the text that tells a player of it.
    pub fn text_key(self) -> &'static str {
        match self {
            Self::Replay(ReplayError::Foreign) | Self::Fumen(_) => "problem.foreign",
            Self::Replay(ReplayError::Cut) => "problem.cut",
            Self::Replay(ReplayError::Altered) => "problem.altered",
            Self::Replay(ReplayError::Newer) => "problem.newer",
            Self::Replay(ReplayError::TooLarge) => "problem.tooLarge",
            Self::Replay(ReplayError::False) => "problem.false",
            Self::NoMoves => "problem.noMoves",
            Self::TooManyPieces => "problem.tooManyPieces",
        }
    }
}

/// A record of one game or of a match, which gives each game as a [`Transcript`].
#[derive(Clone, Debug)]
pub enum Source {
    Replay(ReplayFile),
    Imported(ImportedFile),
    Fumen { code: String, pages: Vec<Page> },
}

impl Source {
    pub fn new(detected: Detected) -> Result<Self, SourceError> {
        match detected {
            Detected::Games(source) => source,
            Detected::Fumen(found) => {
                let code = found.code();
                Ok(Self::Fumen { pages: fumen::decode(&code)?, code })
            }
            _ => Err(ReplayError::Foreign.into()),
        }
    }

    /// It as URL-safe text, which [`detect`](crate::play::detect) reads back.
    pub fn text(&self) -> String {
        match self {
            Self::Replay(file) => file.text().to_owned(),
            Self::Imported(file) => file.text(),
            // A fumen's question marks mean nothing, and would end an address's path.
            Self::Fumen { code, .. } => code.replace('?', ""),
        }
    }

    /// Who played, if it is a match.
    pub fn lineup(&self) -> Option<&Lineup> {
        match self {
            Self::Replay(file) => file.lineup.as_ref(),
            Self::Imported(file) => Some(&file.lineup).filter(|lineup| lineup.names.count() > 1),
            Self::Fumen { .. } => None,
        }
    }

    /// The game that it was played in, if not this one.
    pub fn origin(&self) -> Option<Origin> {
        if let Self::Imported(file) = self { Some(file.origin) } else { None }
    }

    /// There is at least one.
    pub fn round_count(&self) -> usize {
        match self {
            Self::Replay(file) => file.rounds.len(),
            Self::Imported(file) => file.rounds.len(),
            Self::Fumen { .. } => 1,
        }
    }

    pub fn seat_count(&self) -> usize {
        self.lineup().map_or(1, |lineup| lineup.names.count())
    }

    /// One player's game in a round. Both must be within their counts.
    pub fn transcript(&self, round: usize, player: PlayerId) -> Result<Transcript, SourceError> {
        match self {
            Self::Replay(file) => Transcript::from_replay(file.rounds[round][player].clone()),
            Self::Imported(file) => Transcript::from_placed(file.game(round, player)?),
            Self::Fumen { pages, .. } => Transcript::from_fumen(pages),
        }
    }

    /// Every game, by round and seat.
    pub fn transcripts(&self) -> Result<Vec<Seats<Transcript>>, SourceError> {
        let mut rounds = Vec::new();
        for round in 0..self.round_count() {
            let mut games = Vec::new();
            for seat in 0..self.seat_count() {
                games.push(self.transcript(round, PlayerId(seat))?);
            }
            rounds.push(games.into());
        }
        Ok(rounds)
    }
}
