//! The languages that the game speaks.

/// A language, whose texts are in `www/lang/<tag>.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    /// Its BCP 47 tag.
    pub tag: &'static str,
    /// Its own name for itself.
    pub name: &'static str,
    pub(crate) plurals: Plurals,
    pub(crate) notation: Notation,
}

/// How a language writes numbers and dates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notation {
    pub thousands: char,
    pub decimal: char,
    /// With `Y`, `M` and `D` for the year, the month and the day.
    pub date: &'static str,
}

const fn points(date: &'static str) -> Notation {
    Notation { thousands: ',', decimal: '.', date }
}

const fn commas(thousands: char, date: &'static str) -> Notation {
    Notation { thousands, decimal: ',', date }
}

const fn locale(
    tag: &'static str,
    name: &'static str,
    plurals: Plurals,
    notation: Notation,
) -> Locale {
    Locale { tag, name, plurals, notation }
}

impl Locale {
    /// The default, which also stands in for any text that a translation lacks.
    pub const ENGLISH: Self = locale("en", "English", Plurals::OneOrOther, points("Y-M-D"));

    /// Every language.
    pub const ALL: &[Self] = &[
        Self::ENGLISH,
        locale("zh-Hans", "简体中文", Plurals::None, points("Y/M/D")),
        locale("zh-Hant", "繁體中文", Plurals::None, points("Y/M/D")),
        locale("ja", "日本語", Plurals::None, points("Y/M/D")),
        locale("ko", "한국어", Plurals::None, points("Y. M. D.")),
        locale("es", "Español", Plurals::OneOrOther, commas('.', "D/M/Y")),
        locale("pt", "Português", Plurals::UpToOneOrOther, commas('.', "D/M/Y")),
        locale("fr", "Français", Plurals::UpToOneOrOther, commas('\u{a0}', "D/M/Y")),
        locale("de", "Deutsch", Plurals::OneOrOther, commas('.', "D.M.Y")),
        locale("ru", "Русский", Plurals::Russian, commas('\u{a0}', "D.M.Y")),
    ];

    /// The first of a browser's preferred languages that there is a translation for.
    pub fn best_for<'a>(preferred: impl IntoIterator<Item = &'a str>) -> Self {
        preferred.into_iter().find_map(Self::nearest_to).unwrap_or(Self::ENGLISH)
    }

    /// The one with this very tag, or else the first of the same language.
    fn nearest_to(tag: &str) -> Option<Self> {
        fn language(tag: &str) -> &str {
            tag.split('-').next().unwrap_or(tag)
        }
        let is_traditional = ["zh-hant", "zh-tw", "zh-hk", "zh-mo"]
            .iter()
            .any(|start| tag.to_ascii_lowercase().starts_with(start));
        let tag = if is_traditional { "zh-Hant" } else { tag };
        let exact = Self::ALL.iter().find(|own| own.tag.eq_ignore_ascii_case(tag));
        let is_related = |own: &&Self| language(own.tag).eq_ignore_ascii_case(language(tag));
        exact.or_else(|| Self::ALL.iter().find(is_related)).copied()
    }
}

/// How a language sorts whole numbers into plural forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plurals {
    None,
    OneOrOther,
    UpToOneOrOther,
    Russian,
}

impl Plurals {
    /// The name that Unicode's CLDR gives a number's form.
    pub(super) fn form(self, number: u64) -> &'static str {
        match (self, number) {
            (Self::OneOrOther, 1) | (Self::UpToOneOrOther, 0 | 1) => "one",
            (Self::Russian, _) => match (number / 10 % 10, number % 10) {
                (1, _) | (_, 0 | 5..) => "many",
                (_, 1) => "one",
                _ => "few",
            },
            _ => "other",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_first_known_language_is_picked() {
        let tag = |preferred: &[&str]| Locale::best_for(preferred.iter().copied()).tag;
        assert_eq!(tag(&["tlh", "zh-CN", "en"]), "zh-Hans");
        assert_eq!(tag(&["en-GB", "zh"]), "en");
        assert_eq!(tag(&["tlh"]), "en");
    }
}
