//! The custom game's form: a field for each rule of a [`RuleSet`], and the rule that it stands for.

use serde_json::Value;
use strum::VariantNames;

use super::fields::{self, choice, field, hinted, limited, number, toggle};
use super::{Field, Kind, Section, Unit};
use crate::engine::{
    BlockedSpawn, Clock, Ghost, LevelRule, RuleSet, RuleSetName, Scoring, SpeedCurve,
};
use crate::formats::{half_width, is_blank};
use crate::rules::{ChainRule, ComboRule, Randomiser, RotationSystem, SpinRule};

pub const RULE_SET: Field =
    hinted(choice("ruleSet", || RuleSetName::ALL.iter().map(|set| set.name()).collect()));
pub const CLASSIC_LEVEL: Field =
    limited("classicLevel", LevelRule::Classic.starts(), 0, Unit::None);
pub const MASTER_LEVEL: Field = limited("masterLevel", LevelRule::Master.starts(), 0, Unit::None);
pub const INVISIBLE: Field = toggle("invisible", false);

const MOST_POINTS: u32 = 100_000;
const MOST_ROWS: u32 = 100;

/// Those beyond [`fields::CUSTOM`]. Their defaults are the chosen set's, and not the ones here.
pub const FURTHER: [Section; 4] = [
    Section {
        name: "pieces",
        fields: &[
            choice("randomiser", || Randomiser::VARIANTS.into()),
            toggle("halfTurns", false),
            toggle("hardDrop", false),
            choice("ghostRule", || Ghost::VARIANTS.into()),
            toggle("stepsDown", false),
            choice("blockedSpawn", || BlockedSpawn::VARIANTS.into()),
            toggle("lockOut", false),
        ],
    },
    Section {
        name: "timing",
        fields: &[
            hinted(choice("clock", || Clock::VARIANTS.into())),
            choice("levels", || LevelRule::VARIANTS.into()),
            choice("curve", || SpeedCurve::VARIANTS.into()),
            number("softDropBase", 1, 10_000_000, 1, Unit::Other("unit.micros")),
            up_to("lockResets", 1000),
            delay("entryDelay"),
            delay("clearDelay"),
        ],
    },
    Section {
        name: "score",
        fields: &[
            choice("spins", || SpinRule::VARIANTS.into()),
            choice("scoring", || Scoring::VARIANTS.into()),
            points_by_lines("plainScore"),
            points_by_lines("miniScore"),
            points_by_lines("spinScore"),
            points_by_lines("perfectScore"),
            up_to("chainedPerfectScore", MOST_POINTS),
            up_to("backToBackScore", 1000),
            up_to("comboScore", 1000),
            up_to("softDropScore", 100),
            up_to("hardDropScore", 100),
        ],
    },
    Section {
        name: "attack",
        fields: &[
            rows_by_lines("plainAttack"),
            rows_by_lines("miniAttack"),
            rows_by_lines("spinAttack"),
            choice("comboRule", || ComboRule::VARIANTS.into()),
            field("comboAttack", Kind::Text(|text| is_list(text, 13, MOST_ROWS))),
            choice("chainRule", || ChainRule::VARIANTS.into()),
            up_to("backToBackAttack", MOST_ROWS),
            up_to("perfectAttack", MOST_ROWS),
            toggle("perfectChains", false),
            up_to("garbageBonus", MOST_ROWS),
            number("growthAfter", 0, 3_600_000, 0, Unit::Other("unit.ms")),
            up_to("growth", 1000),
            delay("travel"),
            number("garbageCap", 1, MOST_ROWS, 1, Unit::None),
            toggle("repeatsHoles", false),
            up_to("opener", 1000),
        ],
    },
];

/// Each rule under its field's name. The speed table is apart, since an empty one has a meaning.
pub(super) fn dials(rules: &mut RuleSet) -> Vec<(&'static str, &mut dyn Dial)> {
    let RuleSet { lock, delays, score, attack, garbage, .. } = rules;
    vec![
        (fields::WIDTH.name, &mut rules.width),
        (fields::HEIGHT.name, &mut rules.height),
        (fields::LOCK_DELAY.name, &mut lock.delay_ms),
        (fields::PREVIEWS.name, &mut rules.previews),
        (fields::HOLD.name, &mut rules.hold),
        (fields::ROTATION.name, &mut rules.rotation),
        ("randomiser", &mut rules.randomiser),
        ("halfTurns", &mut rules.half_turns),
        ("hardDrop", &mut rules.hard_drop),
        ("ghostRule", &mut rules.ghost),
        ("stepsDown", &mut rules.steps_down_at_spawn),
        ("blockedSpawn", &mut rules.blocked_spawn),
        ("lockOut", &mut lock.ends_above_board),
        ("clock", &mut rules.clock),
        ("levels", &mut rules.levels),
        ("curve", &mut rules.curve),
        ("softDropBase", &mut rules.soft_drop_base_micros),
        ("lockResets", &mut lock.resets),
        ("entryDelay", &mut delays.entry_ms),
        ("clearDelay", &mut delays.clear_ms),
        ("spins", &mut rules.spins),
        ("scoring", &mut rules.scoring),
        ("plainScore", &mut score.plain),
        ("miniScore", &mut score.mini),
        ("spinScore", &mut score.spin),
        ("perfectScore", &mut score.perfect),
        ("chainedPerfectScore", &mut score.back_to_back_perfect_quad),
        ("backToBackScore", &mut score.back_to_back_percent),
        ("comboScore", &mut score.combo),
        ("softDropScore", &mut score.soft_drop),
        ("hardDropScore", &mut score.hard_drop),
        ("plainAttack", &mut attack.plain),
        ("miniAttack", &mut attack.mini),
        ("spinAttack", &mut attack.spin),
        ("comboRule", &mut attack.combo_rule),
        ("comboAttack", &mut attack.combo),
        ("chainRule", &mut attack.chain_rule),
        ("backToBackAttack", &mut attack.back_to_back),
        ("perfectAttack", &mut attack.perfect),
        ("perfectChains", &mut attack.perfect_chains),
        ("garbageBonus", &mut attack.garbage_bonus),
        ("growthAfter", &mut attack.growth_after_ms),
        ("growth", &mut attack.growth),
        ("travel", &mut garbage.travel_ms),
        ("garbageCap", &mut garbage.cap),
        ("repeatsHoles", &mut garbage.repeats_holes),
        ("opener", &mut garbage.opener_pieces),
    ]
}

const fn up_to(name: &'static str, most: u32) -> Field {
    number(name, 0, most, 0, Unit::None)
}

const fn delay(name: &'static str) -> Field {
    number(name, 0, 5000, 0, Unit::Ms)
}

const fn points_by_lines(name: &'static str) -> Field {
    field(name, Kind::Text(|text| is_list(text, 5, MOST_POINTS)))
}

const fn rows_by_lines(name: &'static str) -> Field {
    field(name, Kind::Text(|text| is_list(text, 5, MOST_ROWS)))
}

/// Whole numbers, with commas or spaces between.
pub(super) fn parse_list(text: &str) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    let text: String = text.chars().map(half_width).collect();
    for part in text
        .split(|letter| is_blank(letter) || ",;、".contains(letter))
        .filter(|part| !part.is_empty())
    {
        numbers.push(part.parse().ok()?);
    }
    Some(numbers)
}

pub(super) fn list_text(numbers: &[u32], between: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(between)
}

fn is_list(text: &str, count: usize, most: u32) -> bool {
    parse_list(text).is_some_and(|numbers| {
        numbers.len() == count && numbers.iter().all(|&number| number <= most)
    })
}

/// A rule that a field can show and change.
pub(super) trait Dial {
    fn value(&self) -> Value;
    /// `None`, with no change, for a value of another kind.
    fn turn_to(&mut self, value: &Value) -> Option<()>;
}

macro_rules! dial {
    ($($type:ty),+; $write:expr, $read:expr) => {$(
        impl Dial for $type {
            fn value(&self) -> Value {
                let write: fn(&Self) -> Value = $write;
                write(self)
            }

            fn turn_to(&mut self, value: &Value) -> Option<()> {
                let read: fn(&Value) -> Option<Self> = $read;
                read(value).map(|read| *self = read)
            }
        }
    )+};
}

dial!(u32; |&number| number.into(), |value| value.as_u64()?.try_into().ok());
dial!(bool; |&is_on| is_on.into(), Value::as_bool);
dial!([u32; 5], [u32; 13]; |list| list_text(list, ", ").into(), |value| {
    parse_list(value.as_str()?)?.try_into().ok()
});
dial!(
    RotationSystem, Randomiser, Ghost, BlockedSpawn, Clock, LevelRule, SpeedCurve, SpinRule, Scoring,
    ComboRule, ChainRule;
    |choice| <&str>::from(choice).into(), |value| value.as_str()?.parse().ok()
);
