//! The rule sets that have names. Each is one file of values beside this one.

mod classic;
mod league;
mod master;
mod standard;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::RuleSet;

/// A rule set's name.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Deserialize,
    Serialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum RuleSetName {
    /// The guideline's rules, with half turns.
    #[default]
    Standard,
    /// Those of TETR.IO's ranked matches.
    League,
    /// Those of the NES game.
    Classic,
    /// Those of the first Tetris The Grand Master.
    Master,
}

impl RuleSetName {
    /// Every rule set.
    pub const ALL: &[Self] = Self::VARIANTS;
    /// Those that a match can be played by.
    pub const FOR_MATCHES: &[Self] = &[Self::Standard, Self::League];

    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The rules that it stands for.
    pub fn rules(self) -> RuleSet {
        match self {
            Self::Standard => standard::rules(),
            Self::League => league::rules(),
            Self::Classic => classic::rules(),
            Self::Master => master::rules(),
        }
    }
}
