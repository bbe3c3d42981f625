//! The page's logic: screens, routes, settings and input devices. It knows no DOM.
//!
//! [`App::update`] takes a [`Message`], changes the state and returns [`Command`]s.
//! [`App::page`] and [`App::picture`] then say what to show.

mod analyst;
mod bot_link;
mod context;
mod extras;
mod frames;
mod input;
mod meeting;
mod message;
mod navigator;
mod net;
mod node;
mod notices;
mod records;
mod route;
mod screens;
pub mod settings;
mod stage;
mod update;

pub use context::{Environment, SharedGame};
pub use extras::Extras;
pub use input::{Device, Input, Navigation, PadState, Phase, Pointer};
pub use message::{Command, Message};
pub use net::{NetCommand, NetEvent};
pub use node::{Fill, Node};
pub use records::{Receipt, SAVE_PREFIX};
pub use route::{Contest, Focus, Opponent, Route, Venue};
pub use update::App;
