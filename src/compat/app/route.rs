//! Routes, and their conversions.

use std::fmt;

use super::{Focus, Venue};
use crate::compat::engine::{Mode, nearest_mode};
use crate::engine::{GameMode, RuleSetName};
use crate::ui::{self, Opponents, PlainPage, ReplayName, RouteError, SoloGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(Contest, Option<u32>),
    Match(Opponent, Option<u32>),
    Replay(String),
    Review(String, Focus),
    Board(String),
    Drill,
    Online(Venue),
    Versus,
    Records,
    Settings,
    Custom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Mode(Mode),
    Custom,
    Daily,
    Practice,
    Race(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Bot(Option<u32>),
    Local,
}

/// The released routes that are only a name.
const PAGES: [(Route, PlainPage); 6] = [
    (Route::Home, PlainPage::Home),
    (Route::Drill, PlainPage::Drill),
    (Route::Versus, PlainPage::Versus),
    (Route::Records, PlainPage::Records),
    (Route::Settings, PlainPage::Settings),
    (Route::Custom, PlainPage::Custom),
];

impl Route {
    pub fn parse(fragment: &str) -> Result<Self, &'static str> {
        fragment.parse().map(Self::nearest).map_err(RouteError::text_key)
    }

    /// A screen that the release did not have is Home.
    pub(super) fn nearest(route: ui::Route) -> Self {
        match route {
            ui::Route::Play { game, seed } => Self::Play(Contest::nearest(game), seed),
            ui::Route::Match { opponents: Opponents::Bots { level, .. }, seed, .. } => {
                Self::Match(Opponent::Bot(level), seed)
            }
            ui::Route::Match { opponents: Opponents::Local, seed, .. } => {
                Self::Match(Opponent::Local, seed)
            }
            ui::Route::Replay(replay) => Self::Replay(replay.to_string()),
            ui::Route::Review { replay, focus } => Self::Review(replay.to_string(), focus),
            ui::Route::Board { fumen } => Self::Board(fumen),
            ui::Route::Online(venue) => Self::Online(venue),
            other => {
                let known = PAGES.into_iter().find(|(_, page)| other == ui::Route::Page(*page));
                known.map_or(Self::Home, |(route, _)| route)
            }
        }
    }

    fn current(self) -> ui::Route {
        let rules = RuleSetName::Standard;
        match self {
            Self::Play(contest, seed) => ui::Route::Play { game: contest.current(), seed },
            Self::Match(Opponent::Bot(level), seed) => {
                ui::Route::Match { opponents: Opponents::Bots { level, count: 1 }, rules, seed }
            }
            Self::Match(Opponent::Local, seed) => {
                ui::Route::Match { opponents: Opponents::Local, rules, seed }
            }
            Self::Replay(name) => ui::Route::Replay(ReplayName::read(&name)),
            Self::Review(name, focus) => {
                ui::Route::Review { replay: ReplayName::read(&name), focus }
            }
            Self::Board(fumen) => ui::Route::Board { fumen },
            Self::Online(venue) => ui::Route::Online(venue),
            plain => {
                let known = PAGES.into_iter().find(|(route, _)| *route == plain);
                known.map_or(ui::Route::HOME, |(_, page)| ui::Route::Page(page))
            }
        }
    }
}

impl Contest {
    fn nearest(game: SoloGame) -> Self {
        match game {
            SoloGame::Mode(course) => Self::Mode(nearest_mode(course.mode)),
            SoloGame::Custom | SoloGame::Recipe(_) => Self::Custom,
            SoloGame::Daily => Self::Daily,
            SoloGame::Practice => Self::Practice,
            SoloGame::Race(replay) => Self::Race(replay.to_string()),
        }
    }

    fn current(self) -> SoloGame {
        match self {
            Self::Mode(mode) => SoloGame::Mode(GameMode::from(mode).into()),
            Self::Custom => SoloGame::Custom,
            Self::Daily => SoloGame::Daily,
            Self::Practice => SoloGame::Practice,
            Self::Race(name) => SoloGame::Race(ReplayName::read(&name)),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.clone().current().fmt(formatter)
    }
}
