//! Which options we can simulate. Any other is refused by name, and not played wrongly.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::dealer::BagType;
use super::options::{ComboTable, Kickset, ObjectiveType, RoundMode};
use super::piece::SpinBonuses;
use crate::engine::{Limit, RuleSet};
use crate::play::import::{ImportError, shortened};

/// Each must be absent or switched off.
const UNSUPPORTED: [&str; 14] = [
    "zenith",
    "usebombs",
    "map",
    "stock",
    "survivalmode",
    "masterlevels",
    "are",
    "lineclear_are",
    "inverted",
    "garbageentry",
    "garbageblocking",
    "garbagephase",
    "garbagequeue",
    "garbageattackcap",
];

type Test = fn(&Value) -> bool;

fn is_off(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(word) => matches!(&**word, "" | "none" | "instant" | "combo blocking"),
        _ => false,
    }
}

fn is_a<T: DeserializeOwned>(value: &Value) -> bool {
    T::deserialize(value).is_ok()
}

fn is_within(limit: Limit, value: &Value) -> bool {
    value.as_u64().is_some_and(|number| (limit.min.into()..=limit.max.into()).contains(&number))
}

pub fn check(options: &Value) -> Result<(), ImportError> {
    let tests: [(&str, Test); 10] = [
        ("bagtype", is_a::<BagType>),
        ("kickset", is_a::<Kickset>),
        ("spinbonuses", is_a::<SpinBonuses>),
        ("combotable", is_a::<ComboTable>),
        ("roundmode", is_a::<RoundMode>),
        ("objective_type", is_a::<ObjectiveType>),
        ("boardwidth", |value| is_within(RuleSet::WIDTH, value)),
        ("boardheight", |value| is_within(RuleSet::HEIGHT, value)),
        ("garbageholesize", |value| matches!(value.as_u64(), Some(1..=3))),
        ("garbageblocking", |value| value != "none"),
    ];
    let switches = UNSUPPORTED.map(|name| (name, is_off as Test));
    match switches.into_iter().chain(tests).find(|(name, passes)| !passes(&options[name])) {
        Some((name, _)) => {
            Err(ImportError::Unsupported(shortened(&format!("{name} = {}", options[name]))))
        }
        None => Ok(()),
    }
}
