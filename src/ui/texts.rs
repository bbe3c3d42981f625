//! The files of texts that the page has been given.

use crate::view::{Locale, Strings};

#[derive(Debug, Default)]
pub struct TextFiles {
    /// The whole of the English one, of which only the start is built in.
    pub english: Option<String>,
    pub translation: Option<(Locale, String)>,
}

impl TextFiles {
    pub fn strings(&self) -> Strings {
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
