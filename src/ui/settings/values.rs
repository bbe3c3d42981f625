//! The settings' values, typed. Each field has a row of the same name in [`fields`](super::fields).
//! Those that come in tables, such as the custom game's rules, are read by their rows.

use serde::Deserialize;
use strum::VariantNames;

use crate::engine::{OnEntry, RuleSetName};
use crate::view::Skin;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Values {
    /// A language's tag, or `auto`.
    pub language: String,
    pub theme: String,
    pub(crate) skin: Skin,
    pub effects: EffectsLevel,
    /// In seconds.
    pub countdown: u32,
    pub hints: bool,

    pub das: u32,
    pub arr: u32,
    pub soft_drop: u32,
    pub dcd: u32,
    pub drop_guard: u32,
    pub irs: OnEntry,
    pub ihs: OnEntry,
    pub cancel_das: bool,
    pub strict_finesse: bool,

    pub effects_volume: u32,
    pub music_volume: u32,
    pub mute: bool,

    pub ghost: bool,
    pub grid: bool,
    pub debug: bool,

    pub touch: TouchControls,
    /// In per cent.
    pub drag_sensitivity: u32,
    pub left_handed: bool,
    pub haptics: bool,
    /// As `ButtonLayout` writes it.
    pub button_layout: String,

    pub goal: GoalKind,
    pub goal_lines: u32,
    pub goal_seconds: u32,

    pub bot_level: u32,
    /// 0 is the level's own.
    pub bot_pace: u32,
    pub bots: u32,
    pub first_to: u32,
    pub match_rules: RuleSetName,

    pub name: String,
    pub ice_servers: String,
    pub turn_user: String,
    pub turn_password: String,
}

// The form takes the first of each as its default.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum EffectsLevel {
    #[default]
    Auto,
    Full,
    Low,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TouchControls {
    #[default]
    Both,
    Gestures,
    Buttons,
}

/// What ends a custom game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GoalKind {
    #[default]
    Lines,
    Time,
    None,
}
