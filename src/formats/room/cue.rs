//! What a room tells the page about a round, and the page the room. None of it leaves the browser.

use std::fmt;
use std::str::FromStr;

use super::read_whole;
use super::stream::{Play, read_plays, write_plays};
use crate::formats::bits::{Reader, Writer};
use crate::rules::{MOST_SEATS, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A round begins.
    Deal {
        /// Tells its reports from those of other rounds.
        number: u32,
        own_seat: Option<PlayerId>,
        /// For each seat, the replay of a game that has not begun.
        games: Vec<String>,
    },
    /// The time since the deal, and the time in the game past which it must wait for news.
    Pace { clock_ms: u32, limit_ms: u32 },
    /// So many rows arrive at the player's own board.
    Garbage(u32),
    /// The player's own game ends now.
    Stop { has_won: bool },
    /// The other boards go on so.
    Plays(Vec<Play>),
    /// The replay of the player's own game, as the round was decided.
    Decided(String),
}

/// What the player's own game has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayReport {
    /// That of the [`Cue::Deal`].
    pub deal: u32,
    pub plays: Vec<Play>,
}

impl fmt::Display for Cue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut writer = Writer::default();
        let mut numbers =
            |numbers: &[u32]| numbers.iter().for_each(|&number| writer.number(number));
        match self {
            Self::Deal { number, own_seat, games } => {
                numbers(&[0, *number, own_seat.map_or(0, |seat| seat.number() as u32)]);
                writer.list(games, |writer, game| writer.words(game));
            }
            &Self::Pace { clock_ms, limit_ms } => numbers(&[1, clock_ms, limit_ms]),
            &Self::Garbage(rows) => numbers(&[2, rows]),
            &Self::Stop { has_won } => numbers(&[3, has_won.into()]),
            Self::Plays(plays) => {
                numbers(&[4]);
                write_plays(&mut writer, plays);
            }
            Self::Decided(replay) => {
                numbers(&[5]);
                writer.words(replay);
            }
        }
        formatter.write_str(&writer.finish())
    }
}

impl FromStr for Cue {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        read_whole(text, read_cue).ok_or(())
    }
}

fn read_cue(reader: &mut Reader) -> Option<Cue> {
    Some(match reader.number()? {
        0 => Cue::Deal {
            number: reader.number()?,
            own_seat: (reader.number()? as usize).checked_sub(1).map(PlayerId),
            games: reader.list(MOST_SEATS, |reader| reader.words(usize::MAX))?,
        },
        1 => Cue::Pace { clock_ms: reader.number()?, limit_ms: reader.number()? },
        2 => Cue::Garbage(reader.number()?),
        3 => Cue::Stop { has_won: reader.number()? == 1 },
        4 => Cue::Plays(read_plays(reader)?),
        _ => Cue::Decided(reader.words(usize::MAX)?),
    })
}

impl fmt::Display for PlayReport {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut writer = Writer::default();
        writer.number(self.deal);
        write_plays(&mut writer, &self.plays);
        formatter.write_str(&writer.finish())
    }
}

impl FromStr for PlayReport {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read =
            |reader: &mut Reader| Some(Self { deal: reader.number()?, plays: read_plays(reader)? });
        read_whole(text, read).ok_or(())
    }
}
