//! JSON text through JavaScript's own `JSON`, and JavaScript values as JSON.

use std::fmt;

use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::Json;

const DEEPEST: u32 = 32;
/// Stands for what JSON cannot hold. No reader accepts it, so each reports it in its own words.
const FOREIGN: Json = Json::Number(f64::NAN);

pub(super) fn parse(text: &str) -> Option<Json> {
    JSON::parse(text).ok().map(|value| Json::from_js(&value, text.len()))
}

impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from(JSON::stringify(&self.to_js()).map_err(|_| fmt::Error)?))
    }
}

impl Json {
    /// A copy of a JavaScript value, leaving out undefined fields. Functions, cycles and any
    /// list or object that would take it past `most_values` become NaN.
    pub fn from_js(value: &JsValue, mut most_values: usize) -> Self {
        copy(value, 0, &mut most_values)
    }

    /// The value as a plain JavaScript one.
    pub fn to_js(&self) -> JsValue {
        match self {
            Self::Null => JsValue::NULL,
            Self::Bool(value) => (*value).into(),
            Self::Number(number) => (*number).into(),
            Self::Text(text) => text.into(),
            Self::List(items) => items.iter().map(Self::to_js).collect::<Array>().into(),
            Self::Object(fields) => {
                let object = Object::new();
                for (name, value) in fields {
                    _ = Reflect::set(&object, &name.into(), &value.to_js());
                }
                object.into()
            }
        }
    }
}

fn copy(value: &JsValue, depth: u32, budget: &mut usize) -> Json {
    if !value.is_object() {
        let plain = value.as_f64().map(Json::Number).or_else(|| value.as_string().map(Json::Text));
        let plain = plain.or(value.as_bool().map(Json::Bool));
        return plain.unwrap_or(if value.is_null() { Json::Null } else { FOREIGN });
    }
    let list = value.dyn_ref::<Array>();
    let entries = list.cloned().unwrap_or_else(|| Object::keys(value.unchecked_ref::<Object>()));
    match budget.checked_sub(entries.length() as usize) {
        Some(left) if depth < DEEPEST => *budget = left,
        _ => return FOREIGN,
    }
    if list.is_some() {
        return Json::List(entries.iter().map(|item| copy(&item, depth + 1, budget)).collect());
    }
    let fields = entries.iter().filter_map(|name| {
        let field = Reflect::get(value, &name).ok().filter(|field| !field.is_undefined())?;
        Some((name.as_string()?, copy(&field, depth + 1, budget)))
    });
    Json::Object(fields.collect())
}
