//! Translations as JSON objects of texts, with `{0}`, `{1}` and so on for their values.
//! The files in `lang` are the released ones, and do not follow `www/lang`.

use std::collections::BTreeMap;

use crate::view::{Locale, Strings, id_of};

/// The texts with values that a picture can hold, and the names that those values now have.
const PICTURE_VARIABLES: [(&str, &[&str]); 7] = [
    ("callout.combo", &["count"]),
    ("callout.level", &["level"]),
    ("debug.origin", &["origin"]),
    ("debug.kick", &["kick"]),
    ("debug.lock", &["ms", "resets"]),
    ("debug.keys", &["keys"]),
    ("debug.frame", &["ms"]),
];

#[deprecated(note = "use `Locale`")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: &'static str,
    pub name: &'static str,
    pub file: &'static str,
}

impl Language {
    pub const ALL: [Self; 2] = [
        Self { tag: "en", name: "English", file: include_str!("lang/en.json") },
        Self { tag: "zh-Hans", name: "简体中文", file: include_str!("lang/zh.json") },
    ];

    pub const ENGLISH: Self = Self::ALL[0];

    pub fn more(self) -> &'static str {
        match self.tag {
            "en" => include_str!("lang/en-more.json"),
            "zh-Hans" => include_str!("lang/zh-more.json"),
            _ => "",
        }
    }

    pub fn best_for<'a>(preferred: impl IntoIterator<Item = &'a str>) -> Self {
        let is_released = |tag: &&str| {
            tag.to_lowercase().starts_with("en")
                || Self::of(Locale::best_for([*tag])) != Self::ENGLISH
        };
        Self::of(Locale::best_for(preferred.into_iter().filter(is_released)))
    }

    pub(super) fn of(locale: Locale) -> Self {
        Self::ALL.into_iter().find(|own| own.tag == locale.tag).unwrap_or(Self::ENGLISH)
    }
}

impl Strings {
    #[deprecated(note = "use `Strings::english` or `Strings::translated`")]
    pub fn new(language: Language) -> Self {
        let mut strings = Self::english();
        strings.locale = Locale { tag: language.tag, name: language.name, ..Locale::ENGLISH };
        strings.json_file = Some(language.file);
        strings.with(language.file)
    }

    #[deprecated(note = "use `Strings::translated`")]
    pub fn with(mut self, more: &str) -> Self {
        let texts: BTreeMap<String, String> = serde_json::from_str(more).unwrap_or_default();
        let messages = PICTURE_VARIABLES
            .into_iter()
            .filter_map(|(key, names)| Some(fluent_message(key, texts.get(key)?, names)));
        self.add(&messages.collect::<String>());
        self.fixed.extend(texts);
        self
    }

    #[deprecated(note = "use `Strings::locale`")]
    pub fn language(&self) -> Language {
        let Locale { tag, name, .. } = self.locale;
        self.json_file.map_or(Language::of(self.locale), |file| Language { tag, name, file })
    }

    #[deprecated(note = "a Fluent file names its values")]
    pub fn fill(&self, key: &str, values: &[&str]) -> String {
        fill(self.get(key), values)
    }
}

/// One pass, so that braces within a value stay as they are.
fn fill(text: &str, values: &[&str]) -> String {
    let mut parts = text.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for (index, rest) in parts.filter_map(|part| part.split_once('}')) {
        let value = index.parse().ok().and_then(|index: usize| values.get(index));
        filled += value.unwrap_or(&"");
        filled += rest;
    }
    filled
}

fn fluent_message(key: &str, text: &str, names: &[&str]) -> String {
    let variables: Vec<String> = names.iter().map(|name| format!("{{ ${name} }}")).collect();
    let variables: Vec<&str> = variables.iter().map(String::as_str).collect();
    format!("{} = {}\n", id_of(key), fill(text, &variables))
}
