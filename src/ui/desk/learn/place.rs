//! The addresses within Learn. The page passes them on unread.

use crate::formats::learn::{Content, Theme};
use crate::ui::Route;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Hub,
    Lessons,
    /// Its id, and after a slash, the number of a task past the first.
    Lesson(String),
    Openers,
    Opener(String),
    /// The bag is letters, or empty for any.
    Train {
        opener: String,
        bag: String,
    },
    Quiz,
    Puzzles(Option<Theme>),
    Puzzle(String),
    /// A puzzle that is all in its link.
    Shared(String),
    Daily,
    Rush,
    /// The id of the one to begin with, or empty.
    Mistakes(String),
    /// A fumen.
    Make(String),
    Unknown,
}

impl Place {
    /// What follows `#/learn/`.
    pub fn read(path: &str) -> Self {
        let (name, rest) = path.split_once('/').unwrap_or((path, ""));
        let id = rest.to_ascii_lowercase();
        match (&*name.to_ascii_lowercase(), rest) {
            ("", _) => Self::Hub,
            ("lessons", "") => Self::Lessons,
            ("lesson", _) => Self::Lesson(id),
            ("openers", "") => Self::Openers,
            ("opener", _) => Self::Opener(id),
            ("train", _) => {
                let (opener, bag) = id.split_once('/').unwrap_or((&id, ""));
                Self::Train { opener: opener.into(), bag: bag.into() }
            }
            ("quiz", "") => Self::Quiz,
            ("puzzles", "") => Self::Puzzles(None),
            ("puzzles", _) => id.parse().map_or(Self::Unknown, |theme| Self::Puzzles(Some(theme))),
            ("daily", "") => Self::Daily,
            ("rush", "") => Self::Rush,
            ("mistakes", _) => Self::Mistakes(id),
            ("make", _) => Self::Make(rest.into()),
            _ => Self::Unknown,
        }
    }

    /// What follows `#/puzzle/`.
    pub fn of_puzzle(name: &str) -> Self {
        match name {
            "" => Self::Puzzles(None),
            _ if name.bytes().all(|letter| letter.is_ascii_digit()) => Self::Puzzle(name.into()),
            _ => Self::Shared(name.into()),
        }
    }

    pub fn route(&self) -> Route {
        let path = match self {
            Self::Puzzle(name) | Self::Shared(name) => return Route::Puzzle(name.clone()),
            Self::Hub | Self::Unknown => String::new(),
            Self::Lessons => "lessons".into(),
            Self::Lesson(id) => format!("lesson/{id}"),
            Self::Openers => "openers".into(),
            Self::Opener(id) => format!("opener/{id}"),
            Self::Train { opener, bag } => format!("train/{opener}/{bag}"),
            Self::Quiz => "quiz".into(),
            Self::Puzzles(theme) => format!("puzzles/{}", theme.map_or("", Into::into)),
            Self::Daily => "daily".into(),
            Self::Rush => "rush".into(),
            Self::Mistakes(id) => format!("mistakes/{id}"),
            Self::Make(fumen) => return Route::Learn(format!("make/{fumen}")),
        };
        Route::Learn(path.trim_end_matches('/').into())
    }

    pub(super) fn content(&self) -> Option<Content> {
        match self {
            Self::Hub | Self::Lessons | Self::Lesson(_) => Some(Content::Lessons),
            Self::Puzzles(_) | Self::Puzzle(_) | Self::Daily | Self::Rush => Some(Content::Puzzles),
            _ => None,
        }
    }
}
