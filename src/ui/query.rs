//! What follows the `?` of an address.

use std::ops::RangeInclusive;

use super::RouteError;

#[derive(Clone, Copy)]
pub struct Query<'a>(pub &'a str);

impl<'a> Query<'a> {
    /// Each name with its value.
    pub fn pairs(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.split('&').filter_map(|pair| pair.split_once('='))
    }

    pub fn text(self, name: &str) -> Option<&'a str> {
        self.pairs().find(|&(own, _)| own == name).map(|(_, value)| value)
    }

    pub fn number(
        self,
        name: &str,
        range: RangeInclusive<u32>,
        error: RouteError,
    ) -> Result<Option<u32>, RouteError> {
        let read = |text: &str| text.parse().ok().filter(|number| range.contains(number));
        self.text(name).map(|text| read(text).ok_or(error)).transpose()
    }
}

/// A query that is being written.
#[derive(Default)]
pub struct Parameters(pub String);

impl Parameters {
    /// Adds what is written out already.
    pub fn append(&mut self, pairs: &str) {
        if !self.0.is_empty() && !pairs.is_empty() {
            self.0.push('&');
        }
        self.0 += pairs;
    }

    pub fn text(&mut self, name: &str, value: &str) {
        self.append(&format!("{name}={value}"));
    }

    pub fn number(&mut self, name: &str, value: Option<u32>) {
        if let Some(value) = value {
            self.text(name, &value.to_string());
        }
    }
}
