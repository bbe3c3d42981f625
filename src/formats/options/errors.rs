//! What each option must be, in the words of its error.

use strum::VariantNames;

use crate::engine::{
    GameMode, GameSetup, Goal, Gravity, Handling, Limit, OnEntry, RuleSet, RuleSetName, SetupError,
};
use crate::rules::{Facing, RotationSystem};

const NUMBERS: [Limit; 14] = [
    GameSetup::SEED,
    GameSetup::LEVEL,
    RuleSet::WIDTH,
    RuleSet::HEIGHT,
    RuleSet::PREVIEWS,
    RuleSet::LOCK_DELAY,
    RuleSet::LOCK_RESETS,
    Goal::LINES,
    Goal::TIME,
    Handling::DAS,
    Handling::ARR,
    Handling::SOFT_DROP,
    Handling::DCD,
    Handling::DROP_GUARD,
];

/// The error for an option, such as `rules.width`, that is unknown or cannot take its value.
pub(super) fn refusal(option: &str) -> SetupError {
    if let Some(limit) = NUMBERS.iter().find(|limit| limit.option == option) {
        return limit.error();
    }
    let wanted = match option {
        "options" | "rules" | "handling" | "active" => "an object".to_owned(),
        "mode" => one_of(GameMode::ALL.iter().map(|mode| mode.name())),
        "rules.set" => one_of(RuleSetName::ALL.iter().map(Into::into)),
        "rules.rotation" => one_of(RotationSystem::VARIANTS.iter().copied()),
        "rules.gravityMs" => return Gravity::error(),
        "rules.goal" => "{ lines }, { timeMs } or null".to_owned(),
        "rules.hold" | "invisible" | "handling.cancelDas" => "true or false".to_owned(),
        "handling.irs" | "handling.ihs" => one_of(OnEntry::VARIANTS.iter().copied()),
        "board" => "a list of strings".to_owned(),
        "queue" => "a string".to_owned(),
        "hold" | "active.piece" => "one letter of IOTSZJL".to_owned(),
        "active.facing" => one_of(Facing::ALL.map(Facing::name)),
        "active.cells" => "the four [x, y] of that piece and facing".to_owned(),
        _ => return SetupError::new(option, "is not an option"),
    };
    SetupError::new(option, format!("must be {wanted}"))
}

fn one_of(names: impl IntoIterator<Item = &'static str>) -> String {
    format!("one of {}", names.into_iter().collect::<Vec<_>>().join(", "))
}
