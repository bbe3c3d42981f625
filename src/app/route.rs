//! Addresses. They live in the fragment, so the site works from any static host and sub-path.

use std::fmt;

use crate::engine::Mode;

/// A place in the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// `#/`
    Home,
    /// `#/play/<mode>?seed=7`, where `custom` stands for no mode.
    Play {
        /// A standard mode, or the player's custom game.
        mode: Option<Mode>,
        /// The seed, if one is given.
        seed: Option<u32>,
    },
    /// `#/settings`
    Settings,
    /// `#/custom`
    Custom,
}

impl Route {
    /// Reads a fragment, or gives the key of a text that says what is wrong with it.
    ///
    /// ```
    /// use fourfall::{app::Route, engine::Mode};
    ///
    /// let sprint = Route::Play { mode: Some(Mode::Sprint), seed: Some(7) };
    /// assert_eq!(Route::parse("#/play/sprint?seed=7"), Ok(sprint));
    /// ```
    pub fn parse(fragment: &str) -> Result<Self, &'static str> {
        let fragment = crate::formats::clean_link(fragment);
        let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        let path = path.trim_matches(['#', '/']);
        let (screen, rest) = path.split_once('/').unwrap_or((path, ""));
        match (screen.to_ascii_lowercase().as_str(), rest) {
            ("", "") => Ok(Self::Home),
            ("settings", "") => Ok(Self::Settings),
            ("custom", "") => Ok(Self::Custom),
            ("play", mode) => Ok(Self::Play { mode: parse_mode(mode)?, seed: parse_seed(query)? }),
            _ => Err("notice.unknownRoute"),
        }
    }
}

fn parse_mode(name: &str) -> Result<Option<Mode>, &'static str> {
    match name.to_ascii_lowercase().as_str() {
        "custom" => Ok(None),
        name => Mode::from_name(name).map(Some).ok_or("notice.unknownMode"),
    }
}

fn parse_seed(query: &str) -> Result<Option<u32>, &'static str> {
    let seed = query.split('&').find_map(|pair| pair.strip_prefix("seed="));
    seed.map(|seed| seed.parse().map_err(|_| "notice.badSeed")).transpose()
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Home => write!(formatter, "#/"),
            Self::Settings => write!(formatter, "#/settings"),
            Self::Custom => write!(formatter, "#/custom"),
            Self::Play { mode, seed } => {
                write!(formatter, "#/play/{}", mode.map_or("custom", Mode::name))?;
                seed.map_or(Ok(()), |seed| write!(formatter, "?seed={seed}"))
            }
        }
    }
}
