//! JSON text through `serde_json`.

use std::fmt;

use serde_json::Value;

use super::Json;

pub(super) fn parse(text: &str) -> Option<Json> {
    serde_json::from_str(text).ok().map(from_value)
}

impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        to_value(self).fmt(formatter)
    }
}

fn from_value(value: Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(value) => Json::Bool(value),
        Value::Number(number) => Json::Number(number.as_f64().unwrap_or(f64::NAN)),
        Value::String(text) => Json::Text(text),
        Value::Array(items) => Json::List(items.into_iter().map(from_value).collect()),
        Value::Object(fields) => Json::Object(
            fields.into_iter().map(|(name, value)| (name, from_value(value))).collect(),
        ),
    }
}

fn to_value(json: &Json) -> Value {
    match *json {
        Json::Null => Value::Null,
        Json::Bool(value) => value.into(),
        // As JavaScript writes it: 7, not 7.0.
        Json::Number(number) if number as i64 as f64 == number => (number as i64).into(),
        Json::Number(number) => number.into(),
        Json::Text(ref text) => text.as_str().into(),
        Json::List(ref items) => items.iter().map(to_value).collect(),
        Json::Object(ref fields) => {
            fields.iter().map(|(name, value)| (name, to_value(value))).collect()
        }
    }
}
