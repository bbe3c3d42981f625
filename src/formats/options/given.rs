//! The options as a caller writes them. The package's TypeScript types are made from these.

use serde::Deserialize;
use serde_json::Value;

use crate::engine::{GameMode, OnEntry, RuleSetName};
use crate::formats::{object, optional_object};
use crate::rules::{Facing, RotationSystem};

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub(super) struct Options {
    /// Default `marathon`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub mode: Option<GameMode>,
    /// 0 to 2^32 - 1. Default: random.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub seed: Option<u32>,
    /// 1 to 20; by the classic rules 0 to 29, and by the master rules 0 to 998. Default: the least.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub level: Option<u32>,
    /// Whether `draw` hides the locked pieces until the game is over. Default false.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub invisible: Option<bool>,
    #[serde(deserialize_with = "object")]
    pub rules: Rules,
    #[serde(deserialize_with = "object")]
    pub handling: Handling,
    /// Rows, top first: `.` or `_` empty, `IOTSZJL` a piece's cell, `X` or `#` garbage.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "readonly string[]"))]
    pub board: Vec<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Piece | Lowercase<Piece> | null"))]
    pub hold: Option<String>,
    /// Letters dealt before the first bag.
    pub queue: String,
    /// The piece in play at the start; `queue` follows it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ActivePiece | null"))]
    #[serde(deserialize_with = "optional_object")]
    pub active: Option<Active>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Rules {
    /// The rules that the other fields change; their defaults are `standard`'s. Default: the mode's.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub set: Option<RuleSetName>,
    /// Columns, 4 to 16. Default 10.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub width: Option<u32>,
    /// Visible rows, 8 to 30. Default 20.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub height: Option<u32>,
    /// Default `srs`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub rotation: Option<RotationSystem>,
    /// Milliseconds a row, 0 to 3600000, or a list of up to 100 by level. At 0 a piece never falls
    /// or locks by itself. Default: the mode's.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | readonly number[]"))]
    pub gravity_ms: Option<Value>,
    /// What finishes the game: 1 to 1000000 lines, or up to 48 hours. Default: the mode's.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "{ lines: number } | { timeMs: number } | null")
    )]
    #[serde(deserialize_with = "optional_object")]
    pub goal: Option<Goal>,
    /// 0 to 3600000. Default 500.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub lock_delay_ms: Option<u32>,
    /// 0 to 10000. Default 15.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub lock_resets: Option<u32>,
    /// 0 to 7. Default 5.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub previews: Option<u32>,
    /// Default true.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub hold: Option<bool>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Handling {
    /// From a press to its first repeat, 0 to 333. Default 133.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub das_ms: Option<u32>,
    /// Between repeats, 0 to 83; 0 goes straight to the wall. Default 16.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub arr_ms: Option<u32>,
    /// Times gravity, 1 to 40; 0 is instant. Default 20.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub soft_drop: Option<u32>,
    /// How long auto-shift waits after each spawn, 0 to 333. Default 0.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub dcd_ms: Option<u32>,
    /// How long a hard drop is ignored after a piece locked by itself, 0 to 333. Default 100.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub drop_guard_ms: Option<u32>,
    /// When a piece enters turned: if the key was tapped between pieces, or is held. Default `off`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub irs: Option<OnEntry>,
    /// The same for hold. Default `off`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub ihs: Option<OnEntry>,
    /// Whether a direction must charge again after the other has overruled it. Default false.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub cancel_das: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Goal {
    pub lines: Option<u32>,
    pub time_ms: Option<u32>,
}

/// A missing field is reported by its own name, which serde's path for it would not give.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Active {
    pub piece: String,
    pub facing: Option<Facing>,
    pub cells: Vec<(u8, u8)>,
}
