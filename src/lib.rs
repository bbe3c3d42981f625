//! Fourfall: a falling-block game with exact rules and instant handling.
//!
//! The modules are layers. Each imports only from those before it: [`rules`], [`engine`],
//! [`bot`], [`formats`], [`play`], [`view`], `ui`, and in the browser `web`, which exports the `Tetris`
//! class and runs the page, or natively `cli`, which is the `fourfall` program.

pub mod bot;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod compat;
pub mod engine;
pub mod formats;
pub mod play;
pub mod rules;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only `web` uses all of it"))]
mod ui;
pub mod view;
#[cfg(target_arch = "wasm32")]
pub mod web;

#[allow(deprecated, reason = "a released name")]
pub use compat::app;

// Unit tests share helpers with those in `tests`, which know the crate by its name.
#[cfg(test)]
extern crate self as fourfall;
