//! Routes as text. They live in the fragment, so the site works from any static host and sub-path.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::course::{Course, match_rules};
use super::query::{Parameters, Query};
use super::screens::{PlainPage, Route};
use crate::bot::Level;
use crate::engine::{ModeGroup, RuleSetName};
use crate::formats::{clean_link, envelope, fumen, link_part};
use crate::rules::MOST_SEATS;

const ROOM_NAME_LENGTH: RangeInclusive<usize> = 1..=64;
const LEVELS: RangeInclusive<u32> = 1..=Level::ALL.len() as u32;
pub const BOT_COUNTS: RangeInclusive<u32> = 1..=MOST_SEATS as u32 - 1;

/// What a solo game is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SoloGame {
    /// `#/play/<mode>?lines=20&level=18&invisible=1`
    Mode(Course),
    /// `#/play/custom`: by the rules in the player's settings.
    Custom,
    /// `#/play/custom?ruleSet=league&width=6`: by the rules in the address.
    Recipe(String),
    /// `#/play/daily`
    Daily,
    /// `#/play/practice`: a game taken over from a replay.
    Practice,
    /// `#/race/<replay>`
    Race(ReplayName),
}

/// Who a match at this machine is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponents {
    /// `#/versus/bot?level=5&bots=3`. Without a level, the one last chosen.
    Bots { level: Option<u32>, count: u32 },
    /// `#/versus/local`
    Local,
}

impl Opponents {
    /// One bot, at the level last chosen.
    pub const CHOSEN_BOT: Self = Self::Bots { level: None, count: 1 };
}

/// How an address names a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayName {
    /// By its whole text.
    Text(String),
    /// By `@` and the id under which this browser has it.
    Stored(String),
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

/// Where players meet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Venue {
    /// `#/online`: not chosen yet.
    #[default]
    Undecided,
    /// `#/invite`: making an invite.
    Host,
    /// `#/invite/<code>`: answering one.
    Guest(String),
    /// `#/room/<name>`
    Room(String),
}

/// What is wrong with an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteError {
    UnknownScreen,
    UnknownMode,
    Seed,
    Level,
    BotCount,
    Rules,
    Lines,
    StartLevel,
    RoomName,
}

impl RouteError {
    pub fn text_key(self) -> &'static str {
        match self {
            Self::UnknownScreen => "notice.unknownRoute",
            Self::UnknownMode => "notice.unknownMode",
            Self::Seed => "notice.badSeed",
            Self::Level => "notice.badLevel",
            Self::BotCount => "notice.badBots",
            Self::Rules => "notice.badRules",
            Self::Lines => "notice.badLines",
            Self::StartLevel => "notice.badStart",
            Self::RoomName => "notice.badRoom",
        }
    }
}

impl ReplayName {
    pub fn read(text: &str) -> Self {
        match text.strip_prefix('@') {
            Some(id) => Self::Stored(id.to_owned()),
            None => Self::Text(text.to_owned()),
        }
    }
}

impl fmt::Display for ReplayName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => formatter.write_str(text),
            Self::Stored(id) => write!(formatter, "@{id}"),
        }
    }
}

impl Query<'_> {
    fn seed(&self) -> Result<Option<u32>, RouteError> {
        self.number("seed", 0..=u32::MAX, RouteError::Seed)
    }

    fn bots(&self) -> Result<Opponents, RouteError> {
        Ok(Opponents::Bots {
            level: self.number("level", LEVELS, RouteError::Level)?,
            count: self.number("bots", BOT_COUNTS, RouteError::BotCount)?.unwrap_or(1),
        })
    }

    fn custom_game(&self) -> SoloGame {
        let mut recipe = Parameters::default();
        for (name, value) in self.pairs().filter(|&(name, _)| name != "seed") {
            recipe.text(name, value);
        }
        if self.text("ruleSet").is_some() { SoloGame::Recipe(recipe.0) } else { SoloGame::Custom }
    }

    /// A number that makes no sense is left to the review too.
    fn focus(&self) -> Focus {
        let read = |name| self.number(name, 0..=u32::MAX, RouteError::UnknownScreen);
        let number = |name| read(name).unwrap_or_default().unwrap_or(0);
        Focus { round: number("round"), player: number("player"), piece: number("piece") }
    }
}

impl FromStr for Route {
    type Err = RouteError;

    /// Reads a fragment, however it was pasted.
    fn from_str(fragment: &str) -> Result<Self, RouteError> {
        let link = clean_link(fragment);
        // A fumen has `?` and `/` of its own.
        if let Some(text) = link.trim_start_matches(['#', '/']).strip_prefix("board/") {
            let fumen = match &fumen::find_all(fragment)[..] {
                [only] => only.link_text(),
                _ => text.to_owned(),
            };
            return Ok(Self::Board { fumen });
        }
        // A fumen has question marks of its own.
        if let Some(path) = link.trim_start_matches(['#', '/']).strip_prefix("learn/make/") {
            return Ok(Self::Learn(format!("make/{path}")));
        }
        let (path, query) = link.split_once('?').unwrap_or((&link, ""));
        let path = path.trim_matches(['#', '/']);
        let (screen, rest) = path.split_once('/').unwrap_or((path, ""));
        let screen = screen.to_ascii_lowercase();
        let code =
            (link != fragment && screen != "room").then(|| code_among_words(fragment)).flatten();
        read_route(&screen, code.as_deref().unwrap_or(rest), &Query(query))
    }
}

/// The replay or invite in an address, without any words that were pasted after it.
fn code_among_words(fragment: &str) -> Option<String> {
    let sealed = envelope::find_all(fragment).into_iter().next()?;
    Some(envelope::seal(sealed.kind, &sealed.body.ok()?))
}

fn read_route(screen: &str, rest: &str, query: &Query) -> Result<Route, RouteError> {
    let solo = |game| Ok(Route::Play { game, seed: query.seed()? });
    let duel = |opponents| {
        Ok(Route::Match { opponents, rules: match_rules(*query)?, seed: query.seed()? })
    };
    Ok(match (screen, &*rest.to_ascii_lowercase()) {
        ("online", "") => Route::Online(Venue::Undecided),
        ("invite", "") => Route::Online(Venue::Host),
        ("invite", _) => Route::Online(Venue::Guest(rest.to_owned())),
        ("room", _) if ROOM_NAME_LENGTH.contains(&rest.chars().count()) => {
            Route::Online(Venue::Room(rest.to_owned()))
        }
        ("room", _) => return Err(RouteError::RoomName),
        ("board", "") => Route::Board { fumen: String::new() },
        ("learn", _) => Route::Learn(rest.to_owned()),
        ("puzzle", _) => Route::Puzzle(rest.to_owned()),
        ("embed", _) => Route::Embed(rest.to_owned()),
        ("replay", _) => Route::Replay(ReplayName::read(rest)),
        ("review", _) => Route::Review { replay: ReplayName::read(rest), focus: query.focus() },
        ("report", "") => Route::Page(PlainPage::Report),
        ("report", _) => Route::Report { replay: ReplayName::read(rest), focus: query.focus() },
        ("race", _) => Route::play(SoloGame::Race(ReplayName::read(rest))),
        ("versus", "bot") | ("play", "versus") => duel(query.bots()?)?,
        ("versus", "local") => duel(Opponents::Local)?,
        ("modes", "") => Route::Modes(ModeGroup::Score),
        ("modes", group) => {
            let group = group.parse().ok().filter(|&group| group != ModeGroup::Versus);
            Route::Modes(group.ok_or(RouteError::UnknownMode)?)
        }
        ("play", "daily") => Route::play(SoloGame::Daily),
        ("play", "practice") => Route::play(SoloGame::Practice),
        ("play", "custom") => solo(query.custom_game())?,
        ("play", mode) => {
            let mode = mode.parse().or(Err(RouteError::UnknownMode))?;
            solo(SoloGame::Mode(Course::read(mode, *query)?))?
        }
        (page, "") => Route::Page(PlainPage::from_str(page).or(Err(RouteError::UnknownScreen))?),
        _ => return Err(RouteError::UnknownScreen),
    })
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let query = parameters(self);
        write!(formatter, "#/{}{}{query}", path(self), if query.is_empty() { "" } else { "?" })
    }
}

fn path(route: &Route) -> String {
    match route {
        Route::Page(page) => page.to_string(),
        Route::Modes(group) => format!("modes/{group}"),
        Route::Play { game: SoloGame::Mode(course), .. } => format!("play/{}", course.mode),
        Route::Play { game: SoloGame::Custom | SoloGame::Recipe(_), .. } => {
            "play/custom".to_owned()
        }
        Route::Play { game: SoloGame::Daily, .. } => "play/daily".to_owned(),
        Route::Play { game: SoloGame::Practice, .. } => "play/practice".to_owned(),
        Route::Play { game: SoloGame::Race(replay), .. } => format!("race/{replay}"),
        Route::Match { opponents: Opponents::Bots { .. }, .. } => "versus/bot".to_owned(),
        Route::Match { opponents: Opponents::Local, .. } => "versus/local".to_owned(),
        Route::Replay(replay) => format!("replay/{replay}"),
        Route::Review { replay, .. } => format!("review/{replay}"),
        Route::Report { replay, .. } => format!("report/{replay}"),
        Route::Board { fumen } if fumen.is_empty() => "board".to_owned(),
        Route::Board { fumen } => format!("board/{fumen}"),
        Route::Learn(path) if path.is_empty() => "learn".to_owned(),
        Route::Learn(path) => format!("learn/{path}"),
        Route::Embed(text) => format!("embed/{text}"),
        Route::Puzzle(name) => format!("puzzle/{name}"),
        Route::Online(Venue::Undecided) => "online".to_owned(),
        Route::Online(Venue::Host) => "invite".to_owned(),
        Route::Online(Venue::Guest(code)) => format!("invite/{code}"),
        Route::Online(Venue::Room(name)) => format!("room/{}", link_part(name)),
    }
}

fn parameters(route: &Route) -> String {
    let above = |least, number: u32| Some(number).filter(|&number| number > least);
    let mut query = Parameters::default();
    match route {
        Route::Play { game: SoloGame::Mode(course), .. } => query.append(&course.query()),
        Route::Play { game: SoloGame::Recipe(recipe), .. } => query.append(recipe),
        &Route::Match { opponents, rules, .. } => {
            if let Opponents::Bots { level, count } = opponents {
                query.number("level", level);
                query.number("bots", above(1, count));
            }
            if rules != RuleSetName::Standard {
                query.text("rules", rules.name());
            }
        }
        Route::Review { focus, .. } | Route::Report { focus, .. } => {
            query.number("round", above(0, focus.round));
            query.number("player", above(0, focus.player));
            query.number("piece", above(0, focus.piece));
        }
        _ => {}
    }
    if let Route::Play { seed, .. } | Route::Match { seed, .. } = *route {
        query.number("seed", seed);
    }
    query.0
}
