//! Other games' files. Each replay is played again by its own game's rules and timing, and kept as
//! the pieces that were placed. `docs/imports.md` has the facts that this rests on.
//!
//! ```text
//! text --> tetrio or jstris --(each key and lock)--> Scribe --> ImportedFile
//! ```
//!
//! The page only recognises these files. Its worker reads them.

mod jstris;
mod scribe;
mod summary;
#[cfg(test)]
mod tests;
mod tetrio;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::error::Category;

pub use summary::{record_of, summary};
pub use tetrio::Preferences;

use crate::formats::{BackupFile, ImportedFile, MOST_ROUNDS, is_blank};
use crate::rules::MOST_SEATS;

/// In bytes. A long match takes 1.5 million, and seven times that with indents.
pub const LARGEST_IMPORT: usize = 40_000_000;
/// Real files go 13 deep.
pub const DEEPEST_NESTING: usize = 64;
/// All of a file's games together.
pub const MOST_HOURS: u32 = 40;

/// What another game's file held.
#[derive(Debug)]
pub enum Imported {
    Games(ImportedFile),
    Preferences(Preferences),
}

/// Why a text gave nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("this is not a replay from Fourfall, TETR.IO or Jstris")]
    Unknown,
    #[error("this file is too large: the limit is {} MB", LARGEST_IMPORT / 1_000_000)]
    TooLarge,
    #[error("this file is nested too deeply: the limit is {DEEPEST_NESTING} levels")]
    TooDeep,
    #[error(
        "this replay is too long: the limit is {MOST_HOURS} hours of play, in {MOST_ROUNDS} rounds of {MOST_SEATS} players"
    )]
    TooLong,
    #[error("this file is cut short: its end is missing")]
    Cut,
    /// With what is wrong, in the reader's own words.
    #[error("this file is damaged: {0}")]
    Damaged(String),
    /// With the mode or the option, as the file names it.
    #[error("this replay uses a mode or an option that Fourfall cannot simulate: {0}")]
    Unsupported(String),
    #[error(
        "a link to Jstris holds only a number: open it, and copy the long text in the box under the board"
    )]
    JstrisLink,
}

impl From<serde_json::Error> for ImportError {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::Cut,
            _ => Self::Damaged(shortened(&error.to_string())),
        }
    }
}

/// A text from a file, cut to fit in a message.
fn shortened(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(160).collect()
}

/// Whether a text is JSON with the mark of another game's replay. It takes no parsing.
pub fn is_others_json(text: &str) -> bool {
    BackupFile::could_be(text) && (text.contains("\"events\"") || text.contains("\"d\""))
}

/// Whether a text has a Jstris replay among other words, or a link to one.
pub fn is_jstris_text(text: &str) -> bool {
    [jstris::PACKED_START, jstris::FIELD, jstris::LINK].iter().any(|mark| text.contains(mark))
}

/// The fields that tell the kinds of file apart.
#[derive(Deserialize)]
struct Marks {
    replay: Option<IgnoredAny>,
    data: Option<IgnoredAny>,
    d: Option<IgnoredAny>,
    handling: Option<IgnoredAny>,
}

pub fn import(text: &str) -> Result<Imported, ImportError> {
    if text.len() > LARGEST_IMPORT {
        return Err(ImportError::TooLarge);
    }
    let text = text.trim_matches(is_blank);
    if !text.starts_with('{') {
        return jstris::read(&jstris::find_json(text)?).map(Imported::Games);
    }
    check_nesting(text)?;
    match serde_json::from_str(text)? {
        Marks { replay: Some(_), .. } => tetrio::read_current(text).map(Imported::Games),
        Marks { data: Some(_), .. } => tetrio::read_older(text).map(Imported::Games),
        Marks { d: Some(_), .. } => jstris::read(text).map(Imported::Games),
        Marks { handling: Some(_), .. } => Preferences::read(text).map(Imported::Preferences),
        _ => Err(ImportError::Unknown),
    }
}

/// `serde_json` limits the depth only of what it keeps.
fn check_nesting(json: &str) -> Result<(), ImportError> {
    let mut depth = 0_usize;
    let mut is_in_text = false;
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_text = !is_in_text,
            b'[' | b'{' if !is_in_text => depth += 1,
            b']' | b'}' if !is_in_text => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST_NESTING {
            return Err(ImportError::TooDeep);
        }
    }
    Ok(())
}
