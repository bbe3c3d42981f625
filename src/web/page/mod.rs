//! The page. Imports run one way, down this list:
//!
//! - `runtime` gives each message to the app, shows the result, and runs the frames.
//! - `devices` carries out the app's commands.
//! - `listeners`, `keyboard`, `pointers`, `files`, `worker` and `network` post messages.
//! - `inbox` queues those.
//!
//! The other files each wrap one of the browser's interfaces.

mod audio;
mod browser;
mod database;
mod devices;
mod dom;
mod fault;
mod files;
mod gamepads;
mod inbox;
mod keyboard;
mod listeners;
mod menu;
mod mixer;
mod network;
mod pacing;
mod peer;
mod pointers;
mod reporter;
mod runtime;
mod settling;
mod site;
mod sounds;
mod storage;
mod surfaces;
mod templates;

pub use mixer::{Bus, Mixer};
pub use runtime::start;

#[allow(deprecated, reason = "released names")]
pub use crate::compat::page::{start_first, start_full};
