//! A game and its events turned into plain data to show and to sound. It knows no canvas or speaker.
//!
//! A [`Scene`] says what is on show. [`compose`] lays it out, with [`Effects`], as a [`Picture`]
//! of shapes on whole pixels, which is all that a canvas has to paint.

mod color;
mod compose;
mod effects;
pub mod figures;
mod language;
mod layout;
mod particles;
mod picture;
mod scene;
pub mod sound;
mod text;
mod theme;

pub use color::Color;
pub use compose::{Look, compose, debug_overlay};
pub use effects::{Effects, Motion};
pub(crate) use language::id_of;
pub use language::{Locale, Strings};
pub use layout::Layout;
pub use picture::{Align, Layer, Picture, Rect, Shape, Sprite};
pub use scene::{Marking, Readout, Scene};
pub use text::{Span, TextLine, text_lines};
pub use theme::{Palette, Theme};

#[allow(deprecated, reason = "a released name")]
pub use crate::compat::language::Language;

/// `f64::clamp`, less its panic message, which would put float formatting in the download.
fn within(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}
