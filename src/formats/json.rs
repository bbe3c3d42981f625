//! JSON text, through `serde_json`.

use serde::Serialize;
use serde_json::Value;

/// Reads JSON text, with or without a byte-order mark.
pub fn read_json(text: &str) -> Option<Value> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
}

/// One of our own values as JSON text.
pub fn json_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("only a map whose keys are no texts can fail")
}

/// A number as JavaScript would write it: 7, and not 7.0. JSON has none that is not finite.
pub fn json_number(number: f64) -> Option<Value> {
    let is_whole = number as i64 as f64 == number;
    number.is_finite().then(|| if is_whole { (number as i64).into() } else { number.into() })
}
