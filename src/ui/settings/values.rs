//! Every setting's value, typed. Each field has a row of the same name in [`fields`](super::fields).

use serde::Deserialize;
use strum::VariantNames;

use crate::rules::Rotation;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Values {
    /// A language's tag, or `auto`.
    pub language: String,
    pub theme: String,
    pub effects: EffectsLevel,
    /// In seconds.
    pub countdown: u32,
    pub hints: bool,

    pub das: u32,
    pub arr: u32,
    pub soft_drop: u32,
    pub dcd: u32,
    pub drop_guard: u32,

    pub effects_volume: u32,
    pub music_volume: u32,
    pub mute: bool,

    pub ghost: bool,
    pub grid: bool,
    pub debug: bool,

    pub touch: TouchControls,
    pub left_handed: bool,
    pub haptics: bool,

    pub width: u32,
    pub height: u32,
    pub level: u32,
    /// As it was typed.
    pub speeds: String,
    pub lock_delay: u32,
    pub previews: u32,
    pub hold: bool,
    pub rotation: Rotation,
    pub goal: GoalKind,
    pub goal_lines: u32,
    pub goal_seconds: u32,

    pub bot_level: u32,
    /// 0 is the level's own.
    pub bot_pace: u32,
    pub bots: u32,
    pub first_to: u32,

    pub name: String,
    pub ice_servers: String,
    pub turn_user: String,
    pub turn_password: String,
}

// The first of each is its default.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum EffectsLevel {
    Auto,
    Full,
    Low,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TouchControls {
    Both,
    Gestures,
    Buttons,
}

/// What ends a custom game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GoalKind {
    Lines,
    Time,
    None,
}
