//! The rule sets that have names. Each is one file of values beside this one.

mod standard;

use serde::Deserialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::RuleSet;

/// A rule set's name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum RuleSetName {
    /// The guideline's rules, with half turns.
    Standard,
}

impl RuleSetName {
    /// Every rule set.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The rules that it stands for.
    pub fn rules(self) -> RuleSet {
        match self {
            Self::Standard => standard::rules(),
        }
    }
}
