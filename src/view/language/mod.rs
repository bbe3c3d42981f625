//! Translations. Each language is one [Fluent](https://projectfluent.org) file in `www/lang`, named
//! for its tag. The page has the start of the English one built in, and fetches the rest.

mod locale;
mod message;

use fluent_syntax::ast::{self, Entry};
use fluent_syntax::parser::parse_runtime;
use rustc_hash::FxHashMap;

pub use locale::Locale;
use locale::Plurals;
pub(crate) use message::Argument;
use message::{Message, Variables};

pub(crate) const ENGLISH_SOURCE: &str = include_str!("../../../www/lang/en.ftl");

/// That file up to its first `##` comment. It is a copy, so that the page need not hold the rest.
const FIRST_TEXTS: &str = {
    const LENGTH: usize = {
        let mut rest = ENGLISH_SOURCE.as_bytes();
        while !matches!(rest, [b'\n', b'#', b'#', b' ', ..]) {
            rest = rest.split_at(1).1;
        }
        ENGLISH_SOURCE.len() - rest.len()
    };
    const BYTES: [u8; LENGTH] = *ENGLISH_SOURCE.as_bytes().first_chunk().unwrap();
    match str::from_utf8(&BYTES) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
};

/// A language's texts, ready to look up by keys such as `mode.sprint`.
///
/// ```
/// use fourfall::view::{Locale, Strings};
///
/// let strings = Strings::translated(Locale::best_for(["zh-CN"]), "mode-sprint = 竞速");
/// assert_eq!([strings.get("mode.sprint"), strings.get("mode.zen")], ["竞速", "Zen"]);
/// ```
#[derive(Clone, Debug)]
pub struct Strings {
    pub(crate) locale: Locale,
    /// Each text with no variables, so that a frame only has to borrow it.
    pub(crate) fixed: FxHashMap<String, String>,
    varying: Vec<(String, Message)>,
    /// What the deprecated `Strings::new` was given.
    pub(crate) json_file: Option<&'static str>,
}

impl Strings {
    /// The texts in English.
    pub fn english() -> Self {
        Self::from_english(ENGLISH_SOURCE)
    }

    /// Only those that Home and a game need.
    pub(crate) fn first_english() -> Self {
        Self::from_english(FIRST_TEXTS)
    }

    fn from_english(source: &str) -> Self {
        let mut strings = Self {
            locale: Locale::ENGLISH,
            fixed: FxHashMap::default(),
            varying: Vec::new(),
            json_file: None,
        };
        strings.add(source);
        strings
    }

    /// The texts of a Fluent file, and the English ones for any that it lacks or garbles.
    pub fn translated(locale: Locale, source: &str) -> Self {
        Self::english().translate(locale, source)
    }

    pub(crate) fn translate(mut self, locale: Locale, source: &str) -> Self {
        self.locale = locale;
        self.add(source);
        self
    }

    /// Puts a file's texts in front of those so far.
    pub(crate) fn add(&mut self, source: &str) {
        let parsed = parse_runtime(source.trim_start_matches('\u{feff}'));
        for entry in parsed.unwrap_or_else(|(readable, _)| readable).body {
            let Entry::Message(ast::Message { id, value: Some(pattern), .. }) = entry else {
                continue;
            };
            let message = Message::new(&pattern, self.locale.plurals);
            match message.format(&[]) {
                Some(text) => _ = self.fixed.insert(key_of(id.name), text),
                None => self.varying.push((key_of(id.name), message)),
            }
        }
    }

    /// The language that these are in.
    pub fn locale(&self) -> Locale {
        self.locale
    }

    /// The text for a key. A missing one fails any test that meets it; a player sees the key.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        let text = self.fixed.get(key);
        debug_assert!(text.is_some(), "no text for {key}");
        text.map_or(key, String::as_str)
    }

    /// The text for the key `group.name`.
    pub fn of(&self, group: &str, name: &str) -> String {
        self.get(&format!("{group}.{name}")).to_owned()
    }

    /// The text for a key, with its variables filled in.
    pub(crate) fn format(&self, key: &str, variables: Variables) -> String {
        let mut messages = self.varying.iter().rev().filter(|(own, _)| own == key);
        let text = messages.find_map(|(_, message)| message.format(variables));
        text.unwrap_or_else(|| self.get(key).to_owned())
    }
}

/// Fluent's ids have no `.` or `+`.
pub(crate) fn id_of(key: &str) -> String {
    key.replacen('.', "-", 1).replace('+', "Plus")
}

fn key_of(id: &str) -> String {
    id.replacen('-', ".", 1).replace("Plus", "+")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_chooses_the_script_of_chinese() {
        let tags =
            ["zh-TW", "zh-Hant-HK", "zh-SG", "zh", "pt-BR"].map(|tag| Locale::best_for([tag]).tag);
        assert_eq!(tags, ["zh-Hant", "zh-Hant", "zh-Hans", "zh-Hans", "pt"]);
    }

    #[test]
    fn russian_has_three_plural_forms() {
        let forms = [1, 2, 5, 11, 12, 21, 24, 100].map(|number| Plurals::Russian.form(number));
        assert_eq!(forms, ["one", "few", "many", "many", "many", "one", "few", "many"]);
    }

    #[test]
    fn a_number_chooses_its_plural_and_has_its_thousands_apart() {
        let bots = |count: u32| Strings::english().format("versus.bot", &[("count", &count)]);
        assert_eq!([bots(1), bots(1200)], ["Play the bot", "Play 1,200 bots"]);
    }

    #[test]
    fn a_value_that_looks_like_a_variable_stays_as_it_is() {
        let variables: Variables = &[("key", &"{ $action }"), ("action", &"b")];
        let text = Strings::english().format("controls.remove", variables);
        assert_eq!(text, "Remove { $action } from b");
    }

    #[test]
    fn a_file_as_an_editor_saves_it_is_read_and_english_fills_its_gaps() {
        let source = "\u{feff}mode-dig = 挖掘\r\nmode-zen = { broken\r\nmode-ultra = 限时\r\n";
        let strings = Strings::translated(Locale::best_for(["zh"]), source);
        let modes = ["dig", "zen", "ultra"].map(|mode| strings.of("mode", mode));
        assert_eq!(modes, ["挖掘", "Zen", "限时"]);
        assert_eq!(strings.format("versus.bot", &[("count", &1_u32)]), "Play the bot");
    }
}
