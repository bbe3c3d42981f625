//! The bot protocol's messages as `Json`.

use super::json::{Json, from_value, to_value};
use crate::bot::Move;
use crate::formats::tbp::{move_from_json, move_to_json};

#[deprecated(note = "use `move_from_json`")]
pub fn read_move(step: &Json) -> Option<Move> {
    move_from_json(&to_value(step))
}

#[deprecated(note = "use `move_to_json`")]
pub fn write_move(step: Move) -> Json {
    from_value(&move_to_json(step))
}

#[deprecated(note = "use `serde_json::json!`")]
pub fn message(kind: &str, mut fields: Vec<(&str, Json)>) -> Json {
    fields.push(("type", kind.into()));
    Json::object(fields)
}
