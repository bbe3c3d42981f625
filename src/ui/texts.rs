//! The files of texts that the page has been given.

use crate::view::{Locale, Strings, figures};

#[derive(Debug, Default)]
pub struct TextFiles {
    /// The whole of the English one, of which only the start is built in.
    pub english: Option<String>,
    pub translation: Option<(Locale, String)>,
}

impl TextFiles {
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
