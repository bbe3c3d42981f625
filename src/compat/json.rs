//! `Json`, as a conversion to and from `serde_json`'s values.

use serde::Serialize;
use serde_json::Value;

use crate::formats::read_json;

#[deprecated(note = "use `serde_json::Value`")]
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        read_json(text).as_ref().map(from_value)
    }

    pub fn object(fields: Vec<(&str, Self)>) -> Self {
        Self::Object(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        self.fields()?.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }

    pub fn fields(&self) -> Option<&[(String, Self)]> {
        if let Self::Object(fields) = self { Some(fields) } else { None }
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn bool(&self) -> Option<bool> {
        if let Self::Bool(value) = *self { Some(value) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub fn whole(&self) -> Option<u32> {
        self.number()
            .filter(|&number| f64::from(number as u32) == number)
            .map(|number| number as u32)
    }
}

impl std::ops::Index<&str> for Json {
    type Output = Self;

    fn index(&self, name: &str) -> &Self {
        self.get(name).unwrap_or(&Self::Null)
    }
}

impl From<bool> for Json {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<u32> for Json {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<char> for Json {
    fn from(letter: char) -> Self {
        Self::Text(letter.into())
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

impl std::fmt::Display for Json {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        to_value(self).fmt(formatter)
    }
}

#[cfg(target_arch = "wasm32")]
impl Json {
    pub fn from_js(value: &wasm_bindgen::JsValue, most_values: usize) -> Self {
        from_value(&crate::web::values::from_js(value, most_values))
    }

    pub fn to_js(&self) -> wasm_bindgen::JsValue {
        crate::web::values::to_js(&to_value(self))
    }
}

pub(super) fn json_of(value: &impl Serialize) -> Json {
    from_value(&serde_json::to_value(value).unwrap_or_default())
}

pub(super) fn from_value(value: &Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(value) => Json::Bool(*value),
        Value::Number(number) => Json::Number(number.as_f64().unwrap_or(f64::NAN)),
        Value::String(text) => Json::Text(text.clone()),
        Value::Array(items) => Json::List(items.iter().map(from_value).collect()),
        Value::Object(fields) => Json::Object(
            fields.iter().map(|(name, value)| (name.clone(), from_value(value))).collect(),
        ),
    }
}

pub(super) fn to_value(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(value) => Value::Bool(*value),
        Json::Number(number) => crate::formats::json_number(*number).unwrap_or_default(),
        Json::Text(text) => text.as_str().into(),
        Json::List(items) => items.iter().map(to_value).collect(),
        Json::Object(fields) => {
            fields.iter().map(|(name, value)| (name, to_value(value))).collect()
        }
    }
}
