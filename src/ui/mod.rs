//! The page's logic: screens, addresses, settings, records and input devices. It knows no DOM.
//!
//! ```text
//! browser --Message--> App --&Env--> the screen on show
//! browser <--Command-- App <--Out--- the screen on show
//! ```
//!
//! [`App::update`] takes a [`Message`] and returns [`Command`]s. [`App::page`] and [`App::picture`]
//! then say what to show. A screen owns its state, reads the [`env::Env`], and writes what it
//! wants into an [`out::Out`].

#[macro_use]
mod action;
mod address;
mod analyst;
mod app;
mod bot_link;
mod chooser;
mod course;
mod desk;
mod emblem;
mod env;
mod frames;
mod go;
mod input;
mod library;
mod message;
mod navigator;
mod node;
mod notices;
mod out;
mod query;
mod screens;
pub mod settings;
mod stage;
#[cfg(test)]
mod tests;
mod texts;
mod thumbnail;

pub use address::{Focus, Opponents, ReplayName, RouteError, SoloGame, Venue};
pub use app::App;
pub use course::Course;
pub use desk::{Desk, Order};
pub use env::{Browser, TimeZone};
pub use input::{Device, FocusedControl, Input, Navigation, Pad, PadState, Phase, Pointer};
#[cfg(any(test, target_arch = "wasm32"))]
pub use library::PROGRESS_KEY;
pub use library::{Entry, Receipt, SAVE_PREFIX};
pub use message::{Command, FileError, Message, RequestId};
pub use navigator::Mark;
use node::Node;
pub use node::{Fill, Tree};
pub use screens::{OnlineErrand, OnlineWorker, PlainPage, Route, ScreenName};
pub use texts::TextFiles;
