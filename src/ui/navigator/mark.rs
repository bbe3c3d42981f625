//! What the page keeps with each entry of the browser's history, so that Back, Forward and a reload
//! find a screen as it was left.

use serde::{Deserialize, Serialize};

use crate::engine::GameMode;
use crate::formats::{json_text, object, read_json};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mark {
    /// Tells the entry from the others.
    pub(super) entry: u32,
    /// The address of the entry before, if that is known to be this page's.
    pub(super) previous: Option<String>,
    pub(super) bookmark: Option<Bookmark>,
}

/// What a screen needs, beyond its address, to open as it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bookmark {
    /// A game or a match, paused or at its result.
    Game {
        id: String,
        /// Whether the history may have more of it than its save.
        is_in_history: bool,
    },
    Viewer(#[serde(deserialize_with = "object")] ViewerPlace),
    /// The piece on show, counted from 1.
    Review(u32),
    Records(#[serde(deserialize_with = "object")] RecordsPlace),
    Challenge(#[serde(deserialize_with = "object")] StoredChallenge),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ViewerPlace {
    pub round: usize,
    pub time_ms: u32,
    pub speed: usize,
    pub is_playing: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecordsPlace {
    /// The mode on show, or all of them.
    pub mode: Option<GameMode>,
    pub page: usize,
    pub hides_unfinished: bool,
    /// Whether each restart has a row of its own.
    pub unfolds: bool,
    /// The id of the game that was opened from the list.
    pub opened: Option<String>,
}

/// A moment of a review to try again, as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredChallenge {
    pub job: String,
    pub fumen: String,
}

impl Mark {
    pub(super) fn new(previous: Option<String>) -> Self {
        Self { entry: getrandom::u32().unwrap_or(0), previous, bookmark: None }
    }

    /// The first release marked an entry with only the id of its saved game.
    pub(super) fn read(text: &str) -> Self {
        if !text.starts_with('{') {
            let bookmark = Bookmark::Game { id: text.to_owned(), is_in_history: false };
            return Self { bookmark: Some(bookmark), ..Self::new(None) };
        }
        let mark = read_json(text).and_then(|mark| object::<Self, _>(&mark).ok());
        mark.filter(|mark| mark.entry != 0).unwrap_or_else(|| Self::new(None))
    }

    pub fn text(&self) -> String {
        json_text(self)
    }

    pub fn game_id(&self) -> Option<&str> {
        if let Some(Bookmark::Game { id, .. }) = &self.bookmark { Some(id) } else { None }
    }
}
