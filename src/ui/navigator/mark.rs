//! What the page keeps with each entry of the browser's history, so that Back, Forward and a reload
//! find a screen as it was left.

use crate::engine::GameMode;

/// No id of a game begins with this.
const START: char = '#';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    /// Tells the entry from the others.
    pub(super) entry: u32,
    /// The address of the entry before, if that is known to be this page's.
    pub(super) previous: Option<String>,
    pub(super) bookmark: Option<Bookmark>,
}

/// What a screen needs, beyond its address, to open as it was.
#[derive(Clone, Debug, PartialEq)]
pub enum Bookmark {
    /// A game or a match, paused or at its result.
    Game {
        id: String,
        /// Whether the history may have more of it than its save.
        is_in_history: bool,
    },
    Viewer(ViewerPlace),
    /// The piece on show, counted from 1.
    Review(u32),
    Records(RecordsPlace),
    Challenge(StoredChallenge),
    Room {
        /// Who the tab is to the room.
        person: u32,
        /// Whether coming back means that a match was left.
        is_in_match: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewerPlace {
    pub round: usize,
    /// The seat that is followed.
    pub player: usize,
    pub time_ms: u32,
    /// `None` while it plays. Otherwise the pieces that had locked, since several can share a millisecond.
    pub pieces: Option<u32>,
    pub speed: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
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
#[derive(Clone, Debug, PartialEq)]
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
        let Some(lines) = text.strip_prefix(START) else {
            let bookmark = Bookmark::Game { id: text.to_owned(), is_in_history: false };
            return Self { bookmark: Some(bookmark), ..Self::new(None) };
        };
        let mut fields = Fields(lines.split('\n'));
        match fields.number() {
            Some(entry @ 1..) => {
                Self { entry, previous: fields.text(), bookmark: Bookmark::read(&mut fields) }
            }
            _ => Self::new(None),
        }
    }

    /// A field on each line. No address, id or job has a line break.
    pub fn text(&self) -> String {
        let bookmark = self.bookmark.as_ref().map(Bookmark::text).unwrap_or_default();
        format!(
            "{START}{}\n{}\n{bookmark}",
            self.entry,
            self.previous.as_deref().unwrap_or_default()
        )
    }

    pub fn game_id(&self) -> Option<&str> {
        if let Some(Bookmark::Game { id, .. }) = &self.bookmark { Some(id) } else { None }
    }
}

impl Bookmark {
    fn text(&self) -> String {
        match self {
            Self::Game { id, is_in_history } => format!("game\n{id}\n{is_in_history}"),
            Self::Viewer(ViewerPlace { round, player, time_ms, pieces, speed }) => {
                let pieces = pieces.map(|pieces| pieces.to_string()).unwrap_or_default();
                format!("viewer\n{round}\n{player}\n{time_ms}\n{pieces}\n{speed}")
            }
            Self::Review(piece) => format!("review\n{piece}"),
            Self::Records(RecordsPlace { mode, page, hides_unfinished, unfolds, opened }) => {
                let mode = mode.map_or("", GameMode::name);
                let opened = opened.as_deref().unwrap_or_default();
                format!("records\n{mode}\n{page}\n{hides_unfinished}\n{unfolds}\n{opened}")
            }
            Self::Challenge(StoredChallenge { job, fumen }) => format!("challenge\n{job}\n{fumen}"),
            Self::Room { person, is_in_match } => format!("room\n{person}\n{is_in_match}"),
        }
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        Some(match fields.0.next()? {
            "game" => Self::Game { id: fields.text()?, is_in_history: fields.flag() },
            "viewer" => Self::Viewer(ViewerPlace {
                round: fields.number()? as usize,
                player: fields.number()? as usize,
                time_ms: fields.number()?,
                pieces: fields.number(),
                speed: fields.number()? as usize,
            }),
            "review" => Self::Review(fields.number()?),
            "records" => Self::Records(RecordsPlace {
                mode: fields.0.next()?.parse().ok(),
                page: fields.number()? as usize,
                hides_unfinished: fields.flag(),
                unfolds: fields.flag(),
                opened: fields.text(),
            }),
            "challenge" => {
                Self::Challenge(StoredChallenge { job: fields.text()?, fumen: fields.text()? })
            }
            "room" => Self::Room { person: fields.number()?, is_in_match: fields.flag() },
            _ => return None,
        })
    }
}

/// The lines of a mark's text. An empty one is a field with no value.
struct Fields<'a>(std::str::Split<'a, char>);

impl Fields<'_> {
    fn text(&mut self) -> Option<String> {
        self.0.next().filter(|line| !line.is_empty()).map(str::to_owned)
    }

    fn number(&mut self) -> Option<u32> {
        self.0.next()?.parse().ok()
    }

    fn flag(&mut self) -> bool {
        self.0.next() == Some("true")
    }
}
