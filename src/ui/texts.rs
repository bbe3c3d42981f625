//! The files of texts that the page has been given.

use crate::view::{Locale, Strings, figures};

#[derive(Debug, Default)]
pub struct TextFiles {
    /// The whole of the English one, of which only the start is built in.
    pub english: Option<String>,
    pub translation: Option<(Locale, String)>,
    /// Whether the translation has only the texts of Home and of a solo game.
    pub is_translation_cut: bool,
}

impl TextFiles {
    /// The languages whose whole files have yet to be fetched.
    pub fn missing(&self) -> [Option<Locale>; 2] {
        let cut = self.translation.as_ref().filter(|_| self.is_translation_cut);
        [self.english.is_none().then_some(Locale::ENGLISH), cut.map(|&(locale, _)| locale)]
    }

    pub fn strings(&self) -> Strings {
        figures::write_as(self.translation.as_ref().map_or(Locale::ENGLISH, |&(locale, _)| locale));
        let mut strings = Strings::first_english();
        if let Some(source) = &self.english {
            strings.add(source);
        }
        match &self.translation {
            Some((locale, source)) => strings.translate(*locale, source),
            None => strings,
        }
    }
}
