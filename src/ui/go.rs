//! Where a screen asks to go, with whatever the next screen needs that an address cannot hold.

use std::hash::Hasher;

use super::navigator::Bookmark;
use super::screens::Route;
use super::{Focus, Opponents, PlainPage, ReplayName, SoloGame};
use crate::engine::RuleSetName;
use crate::play::LiveGame;
use crate::rules::Seats;

/// A longer replay is kept out of the address bar.
const LONGEST_IN_ADDRESS: usize = 20_000;
/// What the name of a long replay with no record begins with.
pub const OPENED: &str = "opened-";

#[derive(Debug)]
pub enum Go {
    /// The address says it all.
    To(Route),
    /// To a screen as a bookmark has it.
    Revisit {
        route: Route,
        bookmark: Bookmark,
    },
    Watch(NamedReplay),
    Review {
        replay: NamedReplay,
        focus: Focus,
    },
    Race(NamedReplay),
    /// Play on from a moment of a replay.
    TakeOver(Box<LiveGame>),
    /// The same for a match of two, with the bot at the second board.
    Fight {
        games: Seats<LiveGame>,
        rules: RuleSetName,
    },
    /// Read these files. Each is its name, and from the next line on, its text.
    Import(Vec<String>),
}

/// A replay's text, and what its address calls it.
#[derive(Clone, Debug)]
pub struct NamedReplay {
    pub name: ReplayName,
    pub text: String,
}

impl NamedReplay {
    /// `id` is that of its game in the history, if it is there.
    pub fn new(text: String, id: Option<&str>) -> Self {
        let name = match id {
            _ if text.len() <= LONGEST_IN_ADDRESS => ReplayName::Text(text.clone()),
            Some(id) => ReplayName::Stored(id.to_owned()),
            None => {
                let mut hash = fnv::FnvHasher::default();
                hash.write(text.as_bytes());
                ReplayName::Stored(format!("{OPENED}{:x}", hash.finish()))
            }
        };
        Self { name, text }
    }

    /// The id under which this browser has it, if its address goes by that.
    pub fn id(&self) -> Option<&str> {
        if let ReplayName::Stored(id) = &self.name { Some(id) } else { None }
    }
}

impl Go {
    /// The address that it leads to.
    pub fn route(&self) -> Route {
        match self {
            Self::To(route) | Self::Revisit { route, .. } => route.clone(),
            Self::Watch(replay) => Route::Replay(replay.name.clone()),
            Self::Review { replay, focus } => {
                Route::Review { replay: replay.name.clone(), focus: *focus }
            }
            Self::Race(replay) => Route::play(SoloGame::Race(replay.name.clone())),
            Self::TakeOver(_) => Route::play(SoloGame::Practice),
            &Self::Fight { rules, .. } => {
                Route::Match { opponents: Opponents::CHOSEN_BOT, rules, seed: None }
            }
            Self::Import(_) => Route::Page(PlainPage::Import),
        }
    }

    pub fn bookmark(&self) -> Option<&Bookmark> {
        if let Self::Revisit { bookmark, .. } = self { Some(bookmark) } else { None }
    }

    /// The replay that it brings along.
    pub fn replay(&self) -> Option<&NamedReplay> {
        match self {
            Self::Watch(replay) | Self::Review { replay, .. } | Self::Race(replay) => Some(replay),
            _ => None,
        }
    }
}

impl From<Route> for Go {
    fn from(route: Route) -> Self {
        Self::To(route)
    }
}
