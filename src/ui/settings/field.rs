//! The kinds of setting, and what each accepts.

use serde_json::Value;

use super::speeds::parse_speeds;
use crate::rules::Piece;
use crate::view::Color;

const LONGEST_TEXT: usize = 1000;

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Nothing that needs saying.
    None,
    /// Milliseconds, which the form also shows and takes as frames.
    Ms,
    /// Something with this text key.
    Other(&'static str),
}

/// What a setting holds, with its default.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A whole number.
    #[expect(missing_docs, reason = "the fields' names say it")]
    Number { min: u32, max: u32, default: u32, unit: Unit },
    /// On or off.
    Toggle(bool),
    /// One of some names; the first is the default.
    Choice(fn() -> Vec<&'static str>),
    /// `#rrggbb` for a piece, in place of the theme's colour.
    Colour(Piece),
    /// Milliseconds a row for each level, as typed; empty for the guideline's.
    Speeds,
    /// A line of text that passes this check; empty by default. The text `form.<name>` says what does.
    Text(fn(&str) -> bool),
}

/// One setting. Its label is the text `setting.<name>`, and its hint `hint.<name>`.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// Its name in storage and in the form.
    pub name: &'static str,
    /// What it holds.
    pub kind: Kind,
    /// Whether it has a hint.
    pub hinted: bool,
}

/// A titled group of settings. Its title is the text `section.<name>`.
#[derive(Clone, Copy, Debug)]
pub struct Section {
    /// Its name.
    pub name: &'static str,
    /// Its settings, in the form's order.
    pub fields: &'static [Field],
}

impl Field {
    /// The names that a choice offers.
    pub fn choices(&self) -> Vec<&'static str> {
        if let Kind::Choice(names) = self.kind { names() } else { Vec::new() }
    }

    /// What it holds until the player sets it.
    pub(crate) fn default_value(&self) -> Value {
        match self.kind {
            Kind::Number { default, .. } => default.into(),
            Kind::Toggle(is_on) => is_on.into(),
            _ => self.choices().first().copied().unwrap_or_default().into(),
        }
    }

    /// Whether it can hold this value.
    pub(crate) fn takes(&self, value: &Value) -> bool {
        match (self.kind, value) {
            (Kind::Number { min, max, .. }, _) => {
                value.as_u64().is_some_and(|number| (min.into()..=max.into()).contains(&number))
            }
            (Kind::Toggle(_), Value::Bool(_)) => true,
            (Kind::Choice(names), Value::String(name)) => names().contains(&name.as_str()),
            (Kind::Colour(_), Value::String(text)) => Color::parse(text).is_some(),
            (Kind::Text(is_valid), Value::String(text)) => {
                text.len() <= LONGEST_TEXT && is_valid(text)
            }
            (Kind::Speeds, Value::String(text)) => {
                text.trim().is_empty() || parse_speeds(text).is_some()
            }
            _ => false,
        }
    }

    /// The value that a form control's text stands for, if the field can hold it.
    pub(crate) fn read(&self, text: &str) -> Option<Value> {
        let value = match self.kind {
            Kind::Number { .. } => text.trim().parse::<u32>().ok()?.into(),
            Kind::Toggle(_) => (text == "true").into(),
            Kind::Choice(_) | Kind::Colour(_) | Kind::Speeds | Kind::Text(_) => text.into(),
        };
        self.takes(&value).then_some(value)
    }
}

/// Digits with at most one point. The standard library's parser would add 10 KB to the download.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let mut digits = whole.chars().chain(fraction.chars()).peekable();
    digits.peek()?;
    let number = digits
        .try_fold(0.0, |number, digit| Some(number * 10.0 + f64::from(digit.to_digit(10)?)))?;
    Some(number / 10_f64.powi(fraction.len() as i32))
}
