//! A replay from another game, as we keep and share it: who played, and each game's placed pieces.

use super::file::{Lineup, MatchBody};
use super::{PlacedGame, v2};
use crate::formats::ReplayError;
use crate::formats::bits::{Reader, Writer};
use crate::formats::envelope;
use crate::rules::{PlayerId, Seats};

/// The envelope's letter.
pub const IMPORTED: char = 'P';
const VERSION: u32 = 1;

/// The game that a replay was played in. Its place in this list is its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Tetrio,
    Jstris,
}

impl Origin {
    /// The same in every language.
    pub fn title(self) -> &'static str {
        match self {
            Self::Tetrio => "TETR.IO",
            Self::Jstris => "Jstris",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedFile {
    pub origin: Origin,
    /// When it was played, in minutes from 1970; 0 if the file did not say.
    pub minute: u32,
    /// A solo game has one name.
    pub lineup: Lineup,
    /// There is at least one, with the text of a [`PlacedGame`] for each seat.
    pub rounds: Vec<Seats<String>>,
}

impl ImportedFile {
    /// Reads an envelope's body. Each game is checked only as it is asked for.
    pub fn read(body: &str) -> Result<Self, ReplayError> {
        let reader = &mut Reader::new(body, 0);
        let origin = match (reader.number(), reader.number()) {
            (Some(VERSION), Some(0)) => Origin::Tetrio,
            (Some(VERSION), Some(1)) => Origin::Jstris,
            (Some(1..), Some(_)) => return Err(ReplayError::Newer),
            _ => return Err(ReplayError::Altered),
        };
        let minute = reader.number().ok_or(ReplayError::Altered)?;
        let MatchBody { lineup, rounds } = v2::read_match(reader)?;
        let is_whole =
            |games: &Vec<String>| !games.is_empty() && games.len() == lineup.names.count();
        if !reader.is_spent() || rounds.is_empty() || !rounds.iter().all(is_whole) {
            return Err(ReplayError::Altered);
        }
        Ok(Self { origin, minute, lineup, rounds: rounds.into_iter().map(Seats::from).collect() })
    }

    pub fn game(&self, round: usize, player: PlayerId) -> Result<PlacedGame, ReplayError> {
        PlacedGame::read(&self.rounds[round][player])
    }

    /// It as URL-safe text.
    pub fn text(&self) -> String {
        self.text_of(self.lineup.clone(), &self.rounds)
    }

    /// The same for one round, as a match of its own.
    pub fn round_text(&self, round: usize) -> String {
        self.text_of(Lineup { first_to: 1, ..self.lineup.clone() }, &self.rounds[round..=round])
    }

    fn text_of(&self, lineup: Lineup, rounds: &[Seats<String>]) -> String {
        let mut writer = Writer::default();
        for number in [VERSION, self.origin as u32, self.minute] {
            writer.number(number);
        }
        v2::write_match(&mut writer, lineup, rounds, String::as_str);
        envelope::seal(IMPORTED, &writer.finish())
    }
}
