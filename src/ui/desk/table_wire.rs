//! What the page's table and an exercise at the desk say to each other.

use std::fmt;
use std::str::FromStr;

use crate::bot::Move;
use crate::formats::Answer;
use crate::rules::{Placement, Spin};

actions! {
    /// From the desk.
    pub enum TableErrand {
        Deal(Dealt) = "deal",
        /// Play it through, and then answer with [`ExerciseAction::Again`].
        Demonstrate(Dealt) = "demonstrate",
        Suggest(Marks) = "suggest",
        Fault(Marks) = "fault",
        /// Draw a line over so many rows.
        Ceiling(u32) = "ceiling",
        /// The try is over: solved, or not.
        End(bool) = "end",
        /// Answer with [`ExerciseAction::Next`] in so many milliseconds.
        GoOnAfter(u32) = "go-on",
        /// Count down so many milliseconds, and then answer with [`RushAction::TimeUp`].
        StartClock(u32) = "start-clock",
        StopClock = "stop-clock",
        /// Show the player's own keys or gestures for the actions with these names.
        Teach(String) = "teach",
    }
}

actions! {
    /// From the table, or from a button on the card.
    pub enum ExerciseAction {
        /// A piece has locked.
        Played(Dealt) = "played",
        /// The same, where a finger dragged the pieces.
        Dragged(Dealt) = "dragged",
        Again = "again",
        Next = "next",
        Hint = "hint",
        Show = "show",
    }
}

actions! {
    pub enum RushAction {
        TimeUp = "time-up",
    }
}

/// One try's game.
#[derive(Clone, Debug, Default)]
pub struct Dealt {
    pub number: u32,
    /// The most that may be placed.
    pub pieces: u32,
    /// How much of the game's queue is the puzzle's.
    pub queued: u32,
    pub replay: String,
}

impl fmt::Display for Dealt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {} {}", self.number, self.pieces, self.queued, self.replay)
    }
}

impl FromStr for Dealt {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut words = text.split(' ');
        let mut next = || words.next().and_then(|word| word.parse().ok()).ok_or(());
        let (number, pieces, queued) = (next()?, next()?, next()?);
        Ok(Self { number, pieces, queued, replay: words.next().ok_or(())?.to_owned() })
    }
}

/// Outlines on the board. They travel as the bot's moves do.
#[derive(Clone, Debug, Default)]
pub struct Marks(pub Vec<Placement>);

impl fmt::Display for Marks {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let moves = self.0.iter().map(|&placement| Move { placement, spin: Spin::None }).collect();
        formatter.write_str(&Answer { number: 0, moves }.text())
    }
}

impl FromStr for Marks {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(Self(Answer::parse(text).ok_or(())?.moves.iter().map(|step| step.placement).collect()))
    }
}
