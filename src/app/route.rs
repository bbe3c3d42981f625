//! Addresses. They live in the fragment, so the site works from any static host and sub-path.

use std::fmt;

use crate::bot::Level;
use crate::engine::Mode;
use crate::formats::{clean_link, link_part};

/// A place in the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// `#/`
    Home,
    /// A solo game, and its seed if one is given.
    Play(Contest, Option<u32>),
    /// A match, and its first round's seed if one is given.
    Match(Opponent, Option<u32>),
    /// `#/replay/<text>`, or `#/replay/@<id>` for one that this browser keeps.
    Replay(String),
    /// `#/review/<replay>`, where the replay is named as for [`Route::Replay`].
    Review(String, Focus),
    /// `#/board`, or `#/board/<fumen>`, which `&page=2` may follow.
    Board(String),
    /// `#/drill`
    Drill,
    /// A match between two machines.
    Online(Venue),
    /// `#/versus`
    Versus,
    /// `#/records`
    Records,
    /// `#/settings`
    Settings,
    /// `#/custom`
    Custom,
}

/// What a solo game is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    /// `#/play/<mode>`
    Mode(Mode),
    /// `#/play/custom`
    Custom,
    /// `#/play/daily`
    Daily,
    /// `#/play/practice`: a game taken over from a replay.
    Practice,
    /// `#/race/<replay>`, where the replay is named as for [`Route::Replay`].
    Race(String),
}

/// Who a match is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// `#/versus/bot?level=5`; without a level, the one last chosen.
    Bot(Option<u32>),
    /// `#/versus/local`
    Local,
}

/// What a review opens at. Each counts from 1, and 0 leaves the choice to the review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// `round=`, of a match.
    pub round: u32,
    /// `player=`, of a match.
    pub player: u32,
    /// `piece=`
    pub piece: u32,
}

/// Where two players meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Venue {
    /// `#/online`: not chosen yet.
    Undecided,
    /// `#/invite`: making an invite.
    Host,
    /// `#/invite/<code>`: answering one.
    Guest(String),
    /// `#/room/<name>`
    Room(String),
}

const LONGEST_ROOM: usize = 64;

impl Route {
    /// Reads a fragment, or gives the key of a text that says what is wrong with it.
    ///
    /// ```
    /// use fourfall::app::{Contest, Route};
    /// use fourfall::engine::Mode;
    ///
    /// let sprint = Route::Play(Contest::Mode(Mode::Sprint), Some(7));
    /// assert_eq!(Route::parse("#/play/sprint?seed=7"), Ok(sprint));
    /// ```
    pub fn parse(fragment: &str) -> Result<Self, &'static str> {
        let fragment = clean_link(fragment);
        // A fumen has `?` and `/` of its own.
        if let Some(fumen) = fragment.trim_start_matches(['#', '/']).strip_prefix("board/") {
            return Ok(Self::Board(fumen.to_owned()));
        }
        let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        let path = path.trim_matches(['#', '/']);
        let (screen, rest) = path.split_once('/').unwrap_or((path, ""));
        let seed = || number(query, "seed=", "notice.badSeed");
        Ok(match (&*screen.to_ascii_lowercase(), &*rest.to_ascii_lowercase()) {
            ("", "") => Self::Home,
            ("settings", "") => Self::Settings,
            ("custom", "") => Self::Custom,
            ("records", "") => Self::Records,
            ("versus", "") => Self::Versus,
            ("online", "") => Self::Online(Venue::Undecided),
            ("invite", "") => Self::Online(Venue::Host),
            ("invite", _) => Self::Online(Venue::Guest(rest.to_owned())),
            ("room", _) if (1..=LONGEST_ROOM).contains(&rest.chars().count()) => {
                Self::Online(Venue::Room(rest.to_owned()))
            }
            ("room", _) => return Err("notice.badRoom"),
            ("board", "") => Self::Board(String::new()),
            ("drill", "") => Self::Drill,
            ("review", _) => {
                let [round, player, piece] = ["round=", "player=", "piece="]
                    .map(|name| number(query, name, "").unwrap_or_default().unwrap_or(0));
                Self::Review(rest.to_owned(), Focus { round, player, piece })
            }
            ("replay", _) => Self::Replay(rest.to_owned()),
            ("race", _) => Self::Play(Contest::Race(rest.to_owned()), None),
            ("versus", "bot") | ("play", "versus") => {
                Self::Match(Opponent::Bot(level(query)?), seed()?)
            }
            ("versus", "local") => Self::Match(Opponent::Local, seed()?),
            ("play", "custom") => Self::Play(Contest::Custom, seed()?),
            ("play", "daily") => Self::Play(Contest::Daily, None),
            ("play", "practice") => Self::Play(Contest::Practice, None),
            ("play", mode) => Self::Play(
                Contest::Mode(Mode::from_name(mode).ok_or("notice.unknownMode")?),
                seed()?,
            ),
            _ => return Err("notice.unknownRoute"),
        })
    }

    /// The place that some pasted text leads to, if it is a link to a room, an invite or a board.
    pub(super) fn within(text: &str) -> Option<Self> {
        let route =
            clean_link(text).split_once("#/").and_then(|(_, fragment)| Self::parse(fragment).ok());
        route.filter(|route| matches!(route, Self::Online(_) | Self::Board(_)))
    }

    /// Whether a game that can be paused is played there.
    pub(super) fn is_game(&self) -> bool {
        matches!(self, Self::Play(..) | Self::Match(..) | Self::Drill)
    }
}

fn number(query: &str, name: &str, problem: &'static str) -> Result<Option<u32>, &'static str> {
    let text = query.split('&').find_map(|pair| pair.strip_prefix(name));
    text.map(|text| text.parse().map_err(|_| problem)).transpose()
}

fn level(query: &str) -> Result<Option<u32>, &'static str> {
    match number(query, "level=", "notice.badLevel")? {
        Some(level) if !(1..=Level::ALL.len() as u32).contains(&level) => Err("notice.badLevel"),
        level => Ok(level),
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (screen, rest) = match self {
            Self::Home => ("", ""),
            Self::Settings => ("settings", ""),
            Self::Custom => ("custom", ""),
            Self::Records => ("records", ""),
            Self::Versus => ("versus", ""),
            Self::Online(Venue::Undecided) => ("online", ""),
            Self::Online(Venue::Host) => ("invite", ""),
            Self::Online(Venue::Guest(code)) => ("invite/", &**code),
            Self::Online(Venue::Room(name)) => {
                return write!(formatter, "#/room/{}", link_part(name));
            }
            Self::Drill => ("drill", ""),
            Self::Board(fumen) if fumen.is_empty() => ("board", ""),
            Self::Board(fumen) => ("board/", &**fumen),
            Self::Review(replay, _) => ("review/", &**replay),
            Self::Replay(replay) => ("replay/", &**replay),
            Self::Match(Opponent::Bot(_), _) => ("versus/", "bot"),
            Self::Match(Opponent::Local, _) => ("versus/", "local"),
            Self::Play(Contest::Mode(mode), _) => ("play/", mode.name()),
            Self::Play(Contest::Custom, _) => ("play/", "custom"),
            Self::Play(Contest::Daily, _) => ("play/", "daily"),
            Self::Play(Contest::Practice, _) => ("play/", "practice"),
            Self::Play(Contest::Race(replay), _) => ("race/", &**replay),
        };
        write!(formatter, "#/{screen}{rest}")?;
        let mut numbers = match *self {
            Self::Play(_, seed) | Self::Match(Opponent::Local, seed) => vec![("seed", seed)],
            Self::Match(Opponent::Bot(level), seed) => vec![("level", level), ("seed", seed)],
            Self::Review(_, Focus { round, player, piece }) => {
                [("round", round), ("player", player), ("piece", piece)]
                    .map(|(name, number)| (name, Some(number).filter(|&number| number > 0)))
                    .into()
            }
            _ => Vec::new(),
        }
        .into_iter()
        .filter_map(|(name, number)| Some((name, number?)))
        .enumerate();
        numbers.try_for_each(|(index, (name, number))| {
            write!(formatter, "{}{name}={number}", if index == 0 { '?' } else { '&' })
        })
    }
}
