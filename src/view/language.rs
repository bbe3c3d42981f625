//! Translations. Each language has a file in `www/lang`, named for its primary language tag, and
//! one in `www/lang/more` with the texts that a first game does not need.

use crate::formats::Json;

/// One translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its BCP 47 tag.
    pub tag: &'static str,
    /// Its own name for itself.
    pub name: &'static str,
    /// Its file: a JSON object of texts by key.
    pub file: &'static str,
}

macro_rules! languages {
    ($($tag:literal: $name:literal in $file:literal),+) => {
        /// Every language, the default first.
        pub const ALL: [Self; [$($tag),+].len()] =
            [$(Self { tag: $tag, name: $name, file: include_str!(concat!("../../www/lang/", $file)) }),+];

        /// Its second file. Only a program that calls this holds those files.
        pub fn more(self) -> &'static str {
            match self.tag {
                $($tag => include_str!(concat!("../../www/lang/more/", $file)),)+
                _ => "",
            }
        }
    };
}

impl Language {
    languages!("en": "English" in "en.json", "zh-Hans": "简体中文" in "zh.json");

    /// The default.
    pub const ENGLISH: Self = Self::ALL[0];

    /// The first of a browser's preferred languages that there is a translation for.
    pub fn best_for<'a>(preferred: impl IntoIterator<Item = &'a str>) -> Self {
        fn primary(tag: &str) -> &str {
            tag.split('-').next().unwrap_or(tag)
        }
        let translation = |tag| {
            Self::ALL.into_iter().find(|own| primary(own.tag).eq_ignore_ascii_case(primary(tag)))
        };
        preferred.into_iter().find_map(translation).unwrap_or(Self::ENGLISH)
    }
}

/// A language's texts, ready to look up.
#[derive(Clone, Debug)]
pub struct Strings {
    language: Language,
    texts: Json,
    more: Json,
}

impl Strings {
    /// Reads a language's file.
    pub fn new(language: Language) -> Self {
        Self { language, texts: Json::parse(language.file).unwrap_or_default(), more: Json::Null }
    }

    /// The same, with the texts of a second file.
    pub fn with(self, more: &str) -> Self {
        Self { more: Json::parse(more).unwrap_or_default(), ..self }
    }

    /// The language that these are in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The text for a key. A missing one fails any test that meets it; a player sees the key.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        let text = self.texts[key].text().or_else(|| self.more[key].text());
        debug_assert!(text.is_some(), "no text for {key} in {}", self.language.tag);
        text.unwrap_or(key)
    }

    /// The text for the key `group.name`.
    pub fn of(&self, group: &str, name: &str) -> String {
        self.get(&format!("{group}.{name}")).to_owned()
    }

    /// The text for a key, with `{0}`, `{1}` and so on filled in.
    ///
    /// ```
    /// use fourfall::view::{Language, Strings};
    ///
    /// assert_eq!(Strings::new(Language::ENGLISH).fill("callout.combo", &["3"]), "Combo 3");
    /// ```
    pub fn fill(&self, key: &str, values: &[&str]) -> String {
        // One pass, so that braces within a value stay as they are.
        let mut parts = self.get(key).split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.filter_map(|part| part.split_once('}')).fold(start, |text, (index, rest)| {
            let value = index.parse().ok().and_then(|index: usize| values.get(index));
            text + value.unwrap_or(&"") + rest
        })
    }
}
