//! The player's choices about keys that are pressed ahead of a piece, or against each other.

use serde::Deserialize;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

/// The part of a player's handling that is fixed for a game. A clock of frames takes no notice of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habits {
    /// When a piece enters turned.
    pub turn_on_entry: OnEntry,
    /// When it goes straight into hold.
    pub hold_on_entry: OnEntry,
    /// Whether a direction must charge again after the other has overruled it.
    pub cancels_das: bool,
}

/// When a key acts on a piece as it enters.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum OnEntry {
    /// Never.
    #[default]
    Off,
    /// If it was pressed while no piece was in play.
    Tap,
    /// If it is down.
    Hold,
}
