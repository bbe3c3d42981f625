//! The screens, and which of them each route opens.

mod autosave;
mod bars;
mod board;
mod buttons;
mod controls;
mod countdown;
mod custom;
mod drill;
mod duel;
mod form;
mod guard;
mod hints;
mod home;
mod hosted;
mod ladder;
mod learn;
mod modes;
mod naming;
mod online;
mod play;
mod records;
mod result;
mod scoreboard;
mod screen;
mod settings;
mod share;
mod swatches;
mod table;
mod unopened;
mod versus;
mod viewer;
mod walkthrough;

use strum::{Display, EnumString, IntoStaticStr};

pub use online::{OnlineErrand, OnlineWorker};
pub use screen::{Actions, AnywhereAction, Screen};
pub use unopened::{Unopened, fumen_problem};
pub use viewer::handling_in_words;
pub use walkthrough::keys_in_words;

use super::env::Env;
use super::go::{Go, NamedReplay};
use super::out::Out;
use super::{Focus, Opponents, ReplayName, SoloGame, Venue};
use crate::engine::{ModeGroup, RuleSetName};
use crate::formats::StoredGame;
use crate::formats::learn::is_puzzle_name;

/// A place in the page. `address.rs` reads and writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Page(PlainPage),
    Modes(ModeGroup),
    Play {
        game: SoloGame,
        seed: Option<u32>,
    },
    /// The seed is that of the first round.
    Match {
        opponents: Opponents,
        rules: RuleSetName,
        seed: Option<u32>,
    },
    Replay(ReplayName),
    Review {
        replay: ReplayName,
        focus: Focus,
    },
    /// On one replay. That on the whole history is a plain page.
    Report {
        replay: ReplayName,
        focus: Focus,
    },
    /// The fumen may be empty, and `&page=2` may follow it.
    Board {
        fumen: String,
    },
    Online(Venue),
    /// What follows `learn/`, which only the desk reads.
    Learn(String),
    /// Its id, or the text of one that a player made.
    Puzzle(String),
    /// A replay's text, or what follows `puzzle/`, alone in a frame of another page.
    Embed(String),
}

/// A screen whose address is only its name, such as `#/records`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum PlainPage {
    #[strum(serialize = "")]
    Home,
    Buttons,
    Custom,
    Drill,
    Import,
    Records,
    Report,
    Settings,
    Versus,
}

/// What is on show. The page carries it as `data-screen`, for style sheets and scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ScreenName {
    Loading,
    Problem,
    Home,
    Modes,
    Custom,
    Records,
    Settings,
    Versus,
    Lobby,
    Countdown,
    Playing,
    Watching,
    Paused,
    Interval,
    Result,
    Replay,
    Review,
    Report,
    Import,
    Board,
    Learn,
    Buttons,
}

impl Route {
    pub const HOME: Self = Self::Page(PlainPage::Home);
    pub const LEARN: Self = Self::Learn(String::new());

    /// The same thing in the whole game.
    pub fn unembedded(&self) -> Self {
        match self {
            Self::Embed(text) if is_puzzle_name(text) => Self::Puzzle(text.clone()),
            Self::Embed(text) => Self::Replay(ReplayName::Text(text.clone())),
            _ => Self::HOME,
        }
    }

    /// HTML that shows a replay or a puzzle in any page.
    pub fn embed_code(text: &str, address: &str) -> String {
        let source = format!("{address}{}", Self::Embed(text.to_owned())).replace('&', "&amp;");
        format!(
            r#"<iframe src="{source}" width="560" height="400" title="Fourfall" loading="lazy" style="border:0;max-width:100%"></iframe>"#
        )
    }

    /// A solo game with no seed of its own.
    pub fn play(game: SoloGame) -> Self {
        Self::Play { game, seed: None }
    }

    /// Whether a game that can be paused is played there.
    pub fn is_game(&self) -> bool {
        matches!(self, Self::Play { .. } | Self::Match { .. } | Self::Page(PlainPage::Drill))
    }

    /// Whether it leads to Learn's screen.
    pub(crate) fn is_learning(&self) -> bool {
        matches!(self, Self::Learn(_) | Self::Puzzle(_) | Self::Embed(_))
    }

    /// Whether its screen can open before `en.ftl` has been fetched.
    pub fn has_texts_built_in(&self) -> bool {
        match self {
            Self::Play { game, .. } => !matches!(game, SoloGame::Race(_)),
            _ => *self == Self::HOME,
        }
    }

    /// The replay that its screen needs.
    pub fn replay_name(&self) -> Option<&ReplayName> {
        match self {
            Self::Replay(replay)
            | Self::Review { replay, .. }
            | Self::Report { replay, .. }
            | Self::Play { game: SoloGame::Race(replay), .. } => Some(replay),
            _ => None,
        }
    }
}

/// What the navigator knows as a screen opens.
pub struct Arrival<'a> {
    /// The text of the replay that the route names, if it was found.
    pub replay: Option<String>,
    /// The game that the bookmark names, if it was found.
    pub game: Option<StoredGame>,
    /// The practice board as it was left.
    pub last_board: &'a Route,
}

impl Arrival<'_> {
    fn named_replay(&mut self, name: ReplayName) -> Result<NamedReplay, Unopened> {
        let text = self.replay.take().ok_or(Unopened::Refused("problem.missing"))?;
        Ok(NamedReplay { name, text })
    }
}

/// The screen that a journey leads to, or what stands in for it.
pub fn open(
    go: Go,
    mut arrival: Arrival,
    env: &Env,
    out: &mut Out,
) -> Result<Box<dyn Screen>, Unopened> {
    let route = go.route();
    let mut given = Vec::new();
    let bookmark = match go {
        Go::Fight { games, rules } => {
            return Ok(Box::new(duel::MatchScreen::take_over(&games, rules, env, out)?));
        }
        Go::Import(files) => {
            given = files;
            None
        }
        Go::TakeOver(live) => return Ok(Box::new(play::PlayScreen::take_over(*live, env))),
        Go::Revisit { bookmark, .. } => Some(bookmark),
        Go::To(_) | Go::Watch(_) | Go::Review { .. } | Go::Race(_) => None,
    };
    Ok(match route {
        Route::Page(PlainPage::Home) => Box::new(home::HomeScreen::new(arrival.last_board.clone())),
        Route::Page(PlainPage::Custom) => Box::<custom::CustomScreen>::default(),
        Route::Page(PlainPage::Drill) => Box::new(drill::DrillScreen::start(env)?),
        Route::Page(PlainPage::Records) => Box::new(records::RecordsScreen::new(bookmark, out)),
        Route::Page(PlainPage::Settings) => Box::new(settings::SettingsScreen::new()?),
        Route::Page(PlainPage::Versus) => Box::<versus::VersusScreen>::default(),
        Route::Play { game, seed } => {
            let start = play::Start { game, seed, saved: arrival.game, rival: arrival.replay };
            Box::new(play::PlayScreen::open(start, env, out)?)
        }
        Route::Modes(group) => Box::new(modes::ModesScreen::new(group, env)),
        Route::Match { opponents, rules, seed } => {
            Box::new(duel::MatchScreen::open(opponents, rules, seed, arrival.game, env, out)?)
        }
        Route::Replay(name) => {
            Box::new(viewer::ViewerScreen::open(arrival.named_replay(name)?, bookmark, env)?)
        }
        Route::Review { .. }
        | Route::Report { .. }
        | Route::Page(PlainPage::Import | PlainPage::Report) => {
            if let Some(name) = route.replay_name() {
                given.push(format!("\n{}", arrival.named_replay(name.clone())?.text));
            }
            Box::new(hosted::HostedScreen::open(route, given, bookmark, env, out))
        }
        Route::Board { fumen } => Box::new(board::BoardScreen::open(&fumen, bookmark, env)?),
        Route::Learn(_) | Route::Puzzle(_) => Box::new(learn::LearnScreen::open(route, env, out)),
        Route::Embed(ref text) if is_puzzle_name(text) => {
            Box::new(learn::LearnScreen::open(route, env, out))
        }
        Route::Embed(text) => {
            Box::new(viewer::ViewerScreen::open(NamedReplay::new(text, None), bookmark, env)?)
        }
        Route::Page(PlainPage::Buttons) => Box::new(buttons::ButtonsScreen::new(env)),
        Route::Online(_) => Box::new(online::OnlineScreen::open(route, bookmark, env, out)?),
    })
}
