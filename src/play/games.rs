//! Any replay, opened: ours, a fumen that places pieces, or one from TETR.IO or Jstris.

use serde_json::Value;

use super::import::{ImportError, Imported, import, summary};
use super::review::{Chances, GameReview, MatchReview, PlayerReview, fit_chances};
use super::{Detected, ReviewError, Source, SourceError, detect};
use crate::rules::{PlayerId, Seats};

/// Why an input gave no games, or not the one that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct GamesError(pub(crate) Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error(transparent)]
    Import(#[from] ImportError),
    #[error(transparent)]
    Review(#[from] ReviewError),
    #[error("this is a file of TETR.IO settings, which holds no game: drop it on the page")]
    Preferences,
    #[error("this replay has no round {0}")]
    Round(usize),
    #[error("this replay has no player {0}")]
    Player(usize),
}

impl<Error: Into<Cause>> From<Error> for GamesError {
    fn from(error: Error) -> Self {
        Self(error.into())
    }
}

/// The games of one replay.
///
/// ```
/// use fourfall::play::Games;
///
/// let games = Games::open(b"v115@vhBRQJUmB").unwrap();
/// assert_eq!(games.summary().unwrap()["rounds"][0]["players"][0]["pieces"], 2);
/// assert_eq!(games.review(1, 1).unwrap()["moves"][0]["piece"], "I");
/// ```
#[derive(Clone, Debug)]
pub struct Games(pub(crate) Source);

impl Games {
    /// Reads a file's bytes, a link or a replay's text. Another game's replay is played again.
    pub fn open(input: &[u8]) -> Result<Self, GamesError> {
        Self::of(detect(input))
    }

    pub(crate) fn of(detected: Detected) -> Result<Self, GamesError> {
        let Detected::Others(text) = detected else { return Ok(Self(Source::new(detected)?)) };
        match import(&text)? {
            Imported::Games(file) => Ok(Self(Source::Imported(file))),
            Imported::Preferences(_) => Err(Cause::Preferences.into()),
        }
    }

    /// It as URL-safe text, which the page opens at `#/replay/`.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// What `fourfall import` prints.
    pub fn summary(&self) -> Result<Value, GamesError> {
        Ok(summary(&self.0)?)
    }

    /// What `fourfall review --json` prints, less its sentences. Both count from 1, in the file's order.
    pub fn review(&self, round: usize, player: usize) -> Result<Value, GamesError> {
        let (game, chances) = self.judge(round, player)?;
        Ok(PlayerReview { game: &game, chances: chances.as_ref() }.report())
    }

    pub(crate) fn judge(
        &self,
        round: usize,
        player: usize,
    ) -> Result<(GameReview, Option<Chances>), GamesError> {
        let source = &self.0;
        let index = round
            .checked_sub(1)
            .filter(|&index| index < source.round_count())
            .ok_or(Cause::Round(round))?;
        let order = source.file_order(index)?;
        let &seat = player
            .checked_sub(1)
            .and_then(|place| order.get(place))
            .ok_or(Cause::Player(player))?;
        let review = |seat| Ok(GameReview::new(source.transcript(index, PlayerId(seat))?)?);
        let games: Seats<GameReview> =
            (0..source.seat_count()).map(review).collect::<Result<_, GamesError>>()?;
        let mut game = games[seat].clone();
        while game.judge_next() {}
        Ok((game, Chances::of(&games, seat)))
    }

    /// Every game, with no move judged yet.
    pub(crate) fn into_review(self) -> Result<MatchReview, GamesError> {
        let transcripts = self.0.transcripts()?;
        Ok(MatchReview::new(self.0, transcripts)?)
    }

    /// Fits the two weights of the winning chances to some matches, and says how well ours and
    /// those foretell their winners.
    pub fn fit_chances(matches: Vec<Self>) -> Result<Value, GamesError> {
        Ok(fit_chances(&matches.into_iter().map(Self::into_review).collect::<Result<Vec<_>, _>>()?))
    }
}
