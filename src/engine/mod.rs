//! [`Game`]: the clock, handling, gravity, locking and modes. It knows no keys, pixels or bytes.
//!
//! A game is a pure function of its [`Setup`] and its timed [`Command`]s. Time is whole
//! milliseconds and every sum is an integer, so each platform gets the same result.
//!
//! ```
//! use fourfall::engine::{Action, Command, Game, Mode, Setup};
//!
//! let mut game = Game::new(&Setup::new(Mode::Sprint, 7)).unwrap();
//! let mut events = Vec::new();
//! game.advance_to(250, &mut events);
//! game.apply(Command::Press(Action::HardDrop), &mut events);
//! assert_eq!((game.time_ms(), game.pieces()), (250, 1));
//! ```

mod auto_shift;
mod checksum;
mod clock;
mod command;
mod event;
mod falling;
mod game;
mod garbage;
mod gravity;
mod handling;
mod limit;
mod lock;
mod mode;
mod movement;
mod setup;

pub use command::{Action, Command};
pub use event::{Ending, Event, Lock};
pub use falling::Falling;
pub use game::Game;
pub use gravity::Gravity;
pub use handling::Handling;
pub use limit::{Limit, SetupError};
pub use mode::{Goal, MAX_TIME_MS, Measure, Mode, Skill, Spec};
pub use setup::{Position, Rules, Setup};
