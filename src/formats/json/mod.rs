//! JSON values. Their text is read and written by the browser in wasm, and by `serde_json`
//! natively: shipping a second parser would add a sixth to the page's download.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod codec;

/// A JSON value. `parse` reads one from text, and `to_string` writes it.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "they are JSON's own kinds")]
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
    /// Reads JSON text, with or without a byte-order mark.
    pub fn parse(text: &str) -> Option<Self> {
        codec::parse(text.trim_start_matches('\u{feff}'))
    }

    /// An object with these fields.
    pub fn object(fields: Vec<(&str, Self)>) -> Self {
        Self::Object(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    /// An object's field.
    pub fn get(&self, name: &str) -> Option<&Self> {
        self.fields()?.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }

    /// Its fields, if it is an object.
    pub fn fields(&self) -> Option<&[(String, Self)]> {
        if let Self::Object(fields) = self { Some(fields) } else { None }
    }

    /// Its items, if it is a list.
    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// Its text, if it is a string.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its value, if it is `true` or `false`.
    pub fn bool(&self) -> Option<bool> {
        if let Self::Bool(value) = *self { Some(value) } else { None }
    }

    /// Its value, if it is a number.
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// Its value, if it is a whole number that fits a `u32`.
    pub fn whole(&self) -> Option<u32> {
        self.number()
            .filter(|&number| f64::from(number as u32) == number)
            .map(|number| number as u32)
    }
}

impl std::ops::Index<&str> for Json {
    type Output = Self;

    /// An object's field, or null.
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
