//! A game and its events turned into plain data to show and to sound. It knows no canvas or speaker.
//!
//! A [`Scene`] says what is on show. [`compose`] lays it out, with [`Effects`], as a [`Picture`]
//! of shapes on whole pixels, which is all that a canvas has to paint.

pub(crate) mod coach;
mod color;
mod compose;
mod effects;
pub mod figures;
mod hud;
mod language;
mod layout;
mod particles;
mod picture;
mod postcard;
mod scene;
pub mod sound;
mod text;
mod theme;

pub use color::Color;
pub(crate) use compose::compose_with;
pub use compose::{Look, compose, debug_overlay};
pub use effects::{Effects, Motion};
pub(crate) use hud::{Detail, Figure, Hud, is_unhurried, own_measure};
pub(crate) use language::{Argument, ENGLISH_SOURCE, id_of};
pub use language::{Locale, Strings};
pub use layout::Layout;
pub use picture::{Align, Layer, Picture, Rect, Shape, Sprite};
pub(crate) use postcard::Postcard;
pub use scene::{Marking, Readout, Scene};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use text::text_lines_with;
pub use text::{Span, TextLine, text_lines};
pub(crate) use theme::Skin;
pub use theme::{Palette, Theme};

#[allow(deprecated, reason = "a released name")]
pub use crate::compat::language::Language;

/// `f64::clamp`, less its panic message, which would put float formatting in the download.
fn within(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}
