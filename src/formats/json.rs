//! JSON text, through `serde_json`.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// Reads JSON text, with or without a byte-order mark.
pub fn read_json(text: &str) -> Option<Value> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
}

/// One of our own values as JSON text.
pub fn json_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("only a map whose keys are no texts can fail")
}

/// An object of values that are JSON already. `json!` would serialise each again, and the code for
/// that is 2 KB of the page's download.
pub(crate) fn json_object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    let mut object = serde_json::Map::new();
    for (name, value) in fields {
        object.insert(name.to_owned(), value);
    }
    object.into()
}

/// A number as JavaScript would write it: 7, and not 7.0. JSON has none that is not finite.
pub fn json_number(number: f64) -> Option<Value> {
    let is_whole = number as i64 as f64 == number;
    number.is_finite().then(|| if is_whole { (number as i64).into() } else { number.into() })
}

/// Reads a struct from an object only. By itself serde also takes a list of the fields' values,
/// which no format of ours allows, and whose code would nearly double each reader in the download.
pub fn object<'de, T: Deserialize<'de>, D: Deserializer<'de>>(source: D) -> Result<T, D::Error> {
    source.deserialize_map(ObjectVisitor(PhantomData))
}

/// The same for a field that may be null.
pub fn optional_object<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    source: D,
) -> Result<Option<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent, bound = "T: Deserialize<'de>")]
    struct Object<T>(#[serde(deserialize_with = "object")] T);

    Ok(Option::deserialize(source)?.map(|Object(value)| value))
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }
}
