//! The languages that the game speaks.

/// A language, whose texts are in `www/lang/<tag>.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    /// Its BCP 47 tag.
    pub tag: &'static str,
    /// Its own name for itself.
    pub name: &'static str,
    pub(crate) plurals: Plurals,
}

impl Locale {
    /// The default, which also stands in for any text that a translation lacks.
    pub const ENGLISH: Self = Self { tag: "en", name: "English", plurals: Plurals::OneOrOther };

    /// Every language.
    pub const ALL: &[Self] =
        &[Self::ENGLISH, Self { tag: "zh-Hans", name: "简体中文", plurals: Plurals::None }];

    /// The first of a browser's preferred languages that there is a translation for.
    pub fn best_for<'a>(preferred: impl IntoIterator<Item = &'a str>) -> Self {
        preferred.into_iter().find_map(Self::nearest_to).unwrap_or(Self::ENGLISH)
    }

    /// The one with this very tag, or else the first of the same language.
    fn nearest_to(tag: &str) -> Option<Self> {
        fn language(tag: &str) -> &str {
            tag.split('-').next().unwrap_or(tag)
        }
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
}

impl Plurals {
    /// The name that Unicode's CLDR gives a number's form.
    pub(super) fn form(self, number: u64) -> &'static str {
        match (self, number) {
            (Self::OneOrOther, 1) => "one",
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
