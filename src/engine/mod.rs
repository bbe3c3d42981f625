//! [`Game`]: the clock, handling, gravity, locking and garbage. It knows no keys, pixels or bytes.
//!
//! A game is a pure function of its [`GameSetup`] and its timed [`Command`]s. Time is whole
//! milliseconds and every sum is an integer, so each platform gets the same result.
//!
//! The engine holds no rule of its own. A [`RuleSet`] says how pieces behave, and an [`Objective`]
//! what the mode asks; [`RuleSetName`] and [`GameMode`] list those that have names.
//!
//! ```
//! use fourfall::engine::{Action, Command, Game, GameMode, GameSetup};
//!
//! let mut game = Game::start(&GameSetup::new(GameMode::Sprint, 7)).unwrap();
//! let mut events = Vec::new();
//! game.advance_to(250, &mut events);
//! game.apply(Command::Press(Action::HardDrop), &mut events);
//! assert_eq!((game.time_ms(), game.pieces()), (250, 1));
//! ```

mod auto_shift;
mod checksum;
mod clock;
mod command;
mod counts;
mod entry;
mod event;
mod falling;
mod frames;
mod game;
mod garbage;
mod gravity;
mod habits;
mod handling;
mod levels;
mod limit;
mod lock;
mod memo;
mod mode;
mod movement;
mod objective;
mod phase;
mod rule_set;
mod rule_sets;
mod seen;
mod setup;
mod snapshot;
mod speed_curve;
mod timeline;

pub use clock::Clock;
pub use command::{Action, Command};
pub use counts::Counts;
pub use event::{Ending, Event, Lock};
pub use falling::Falling;
pub use game::Game;
pub use gravity::Gravity;
pub use habits::{Habits, OnEntry};
pub use handling::Handling;
pub use levels::{LevelRule, Scoring};
pub use limit::{Limit, SetupError};
pub(crate) use memo::Memo;
pub use mode::{GameMode, ModeGroup};
pub use objective::{
    Demand, Goal, GoalLines, Levelling, MAX_TIME_MS, Objective, Ranking, Skill, TopOut,
};
pub use phase::Phase;
pub use rule_set::{BlockedSpawn, Delays, Ghost, LockRules, RuleSet};
pub use rule_sets::RuleSetName;
pub use setup::{GameSetup, Position};
pub(crate) use snapshot::{PackedRows, Snapshot};
pub use speed_curve::SpeedCurve;

pub use crate::compat::engine::*;
