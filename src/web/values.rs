//! JavaScript values as JSON values, and back.

use js_sys::{Array, JSON, Object, Reflect};
use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::formats::{json_number, json_text};

const DEEPEST: u32 = 32;
/// Stands for what JSON cannot hold. No reader accepts it, so each reports it in its own words.
const FOREIGN: f64 = -0.5;

/// One of our own values as a plain JavaScript one.
pub fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&json_text(value)).unwrap_or(JsValue::NULL)
}

/// A copy of a caller's value, less its undefined fields. `JSON.stringify` will not do: it drops a
/// function, turns NaN into null, and cannot say which field held a cycle.
pub fn from_js(value: &JsValue, most_values: usize) -> Value {
    Copier { values_left: most_values }.copy(value, 0)
}

struct Copier {
    values_left: usize,
}

impl Copier {
    fn copy(&mut self, value: &JsValue, depth: u32) -> Value {
        let copy = match value.dyn_ref::<Array>() {
            Some(list) => self.list(list, depth),
            None if value.is_object() => self.object(value.unchecked_ref(), depth),
            None => primitive(value),
        };
        copy.unwrap_or(FOREIGN.into())
    }

    fn list(&mut self, list: &Array, depth: u32) -> Option<Value> {
        self.make_room(list, depth)?;
        Some(list.iter().map(|item| self.copy(&item, depth + 1)).collect())
    }

    fn object(&mut self, object: &Object, depth: u32) -> Option<Value> {
        let names = Object::keys(object);
        self.make_room(&names, depth)?;
        let mut fields = serde_json::Map::new();
        for name in names {
            if let Some(field) =
                Reflect::get(object, &name).ok().filter(|field| !field.is_undefined())
            {
                fields.insert(name.as_string()?, self.copy(&field, depth + 1));
            }
        }
        Some(fields.into())
    }

    fn make_room(&mut self, entries: &Array, depth: u32) -> Option<()> {
        let left = self.values_left.checked_sub(entries.length() as usize);
        self.values_left = left.filter(|_| depth < DEEPEST)?;
        Some(())
    }
}

fn primitive(value: &JsValue) -> Option<Value> {
    if value.is_null() {
        return Some(Value::Null);
    }
    let number = value.as_f64().and_then(json_number);
    number
        .or_else(|| value.as_bool().map(Value::from))
        .or_else(|| value.as_string().map(Value::from))
}
