//! What a release made public and the crate has since outgrown.
//!
//! Each item keeps its path and its behaviour, as a thin conversion to its successor. A layer
//! re-exports its namesake here, and nothing else uses any of it.
#![allow(deprecated, reason = "this is where the deprecated items are")]
#![expect(missing_docs, reason = "each note names the successor, which has the documentation")]

#[deprecated(note = "the page's logic is private; embed the game with `Tetris` or `LiveGame`")]
pub mod app;
pub mod engine;
pub mod formats;
mod json;
pub mod language;
pub mod online;
#[cfg(target_arch = "wasm32")]
pub mod page;
pub mod play;
pub mod practice;
pub mod tbp;
