//! What a game reports, for sound, effects and statistics.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::rules::{Clear, Placement, RowSet, Spin};

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key that acts went down.
    Pressed(Action),
    /// The piece moved one column.
    Shifted,
    /// The piece turned, and would be this spin if it locked now.
    Turned(Spin),
    /// Soft drop moved the piece down.
    SoftDropped,
    /// A hard drop moved the piece down. Its lock follows.
    HardDropped {
        /// Where it landed.
        placement: Placement,
        /// How far it fell.
        rows: i32,
    },
    /// The piece went into hold.
    Held,
    /// The piece became part of the stack.
    Locked(Lock),
    /// A clear sent this many rows, after cancelling what was waiting.
    Attacked(u32),
    /// An attack arrived, and is waiting.
    Threatened,
    /// This many garbage rows rose.
    GarbageRose(u32),
    /// The game reached this level.
    LevelUp(u32),
    /// The board was emptied in place of a top-out.
    BoardEmptied,
    /// The game is over.
    Ended(Ending),
}

/// One piece's lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    /// When it locked.
    pub time_ms: u32,
    /// Where it locked, before any rows were removed.
    pub placement: Placement,
    /// The rows it completed.
    pub rows: RowSet,
    /// What it earned.
    pub clear: Clear,
    /// The game's score after it.
    pub score: u64,
    /// The lines that count towards a goal, after it.
    pub goal_lines: u32,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// The goal was reached.
    Goal,
    /// The opponent lost, or left.
    Won,
    /// The game reached [`MAX_TIME_MS`](super::MAX_TIME_MS).
    TimeLimit,
    /// A new piece overlapped the stack.
    BlockOut,
    /// A piece locked wholly above the visible rows.
    LockOut,
    /// Garbage pushed the stack past the last hidden row.
    PushOut,
    /// The player left a match or lost their connection to it, or a lock broke the objective's demand.
    Forfeit,
}

impl Ending {
    /// Every ending.
    pub const ALL: [Self; 7] = [
        Self::Goal,
        Self::Won,
        Self::TimeLimit,
        Self::BlockOut,
        Self::LockOut,
        Self::PushOut,
        Self::Forfeit,
    ];

    /// Whether it is a top-out or a forfeit.
    pub fn is_loss(self) -> bool {
        !matches!(self, Self::Goal | Self::Won | Self::TimeLimit)
    }

    /// The ending's public name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Won => "won",
            Self::TimeLimit => "timeLimit",
            Self::BlockOut => "blockOut",
            Self::LockOut => "lockOut",
            Self::PushOut => "pushOut",
            Self::Forfeit => "forfeit",
        }
    }
}
