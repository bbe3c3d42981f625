//! The figures of a report on a player.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::play::review::{DANGER_HEIGHT, Profile};
use crate::view::Strings;
use crate::view::figures::decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Measure {
    Accuracy,
    WhenSafe,
    InDanger,
    Pace,
    AttackRate,
    AttackPerPiece,
    Digging,
    Cancelling,
    Finesse,
}

impl Measure {
    /// `None` while there is nothing to work it out from.
    pub fn of(self, profile: &Profile) -> Option<f64> {
        Some(match self {
            Self::Accuracy => 100.0 * profile.accuracy().ratio()?,
            Self::WhenSafe => 100.0 * profile.when_safe.ratio()?,
            Self::InDanger => 100.0 * profile.in_danger.ratio()?,
            Self::Pace => 1000.0 * profile.pace.ratio()?,
            Self::AttackRate => 60_000.0 * profile.attack.ratio()? * profile.pace.ratio()?,
            Self::AttackPerPiece => profile.attack.ratio()?,
            Self::Digging => 100.0 * profile.digging.ratio()?,
            Self::Cancelling => 100.0 * profile.cancelling.ratio()?,
            Self::Finesse => 100.0 * profile.finesse.ratio()?,
        })
    }

    pub fn text(self, value: Option<f64>) -> String {
        match (self, value) {
            (_, None) => "–".to_owned(),
            (Self::Pace | Self::AttackPerPiece, Some(value)) => decimal(value, 2),
            (Self::AttackRate, Some(value)) => decimal(value, 1),
            (_, Some(value)) => format!("{}%", decimal(value, 1)),
        }
    }

    pub fn label(self, strings: &Strings) -> String {
        strings.of("measure", self.into())
    }

    /// What it counts.
    pub fn about(self, strings: &Strings) -> String {
        strings.format(&format!("measureAbout.{self}"), &[("height", &DANGER_HEIGHT)])
    }
}

/// The habit that costs a player most with what to do about it, and how often it showed.
pub fn habit(profile: &Profile, strings: &Strings) -> Option<(String, String)> {
    let (name, habit, share) = profile.worst_habit()?;
    let percent = (100.0 * share.ratio()?).round() as u32;
    let extent =
        strings.format("report.habitExtent", &[("count", &habit.moves), ("percent", &percent)]);
    Some((strings.of("habit", name), extent))
}
