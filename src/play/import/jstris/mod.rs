//! Jstris replays. They say what happened to each piece, so no handling has to be modelled.

mod actions;
mod dealer;
mod game;
mod lz_string;

use serde::Deserialize;

use super::{ImportError, check_nesting};
use crate::engine::{GameMode, GameSetup, Goal, Handling};
use crate::formats::{ImportedFile, Lineup, Origin, is_blank};

/// How LZ-string packs the `{"` that every replay begins with.
pub const PACKED_START: &str = "N4Ig";
/// Every replay's JSON has this.
pub const FIELD: &str = "softDropId";
pub const LINK: &str = "jstris.jezevec10.com";
/// The first version of the format that has the actions of [`actions`].
const FIRST_VERSION: f64 = 3.0;

#[derive(Deserialize)]
struct File {
    #[serde(rename = "c")]
    settings: Settings,
    #[serde(rename = "d")]
    actions: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    #[serde(rename = "v")]
    version: f64,
    seed: String,
    /// The mode in the high 16 bits, and its length in the low ones.
    #[serde(rename = "m")]
    mode: u32,
    #[serde(rename = "r", default)]
    rules: u32,
    soft_drop_id: usize,
    das: Option<f64>,
    #[serde(default)]
    game_start: f64,
}

/// The JSON of a replay that has other words around it, such as a chat's code fence.
pub fn find_json(text: &str) -> Result<String, ImportError> {
    let json = match text.find('{').filter(|_| text.contains(FIELD)) {
        Some(start) => text[start..].trim_end_matches(|letter| letter != '}').to_owned(),
        None => unpack(text)?,
    };
    check_nesting(&json).map(|()| json)
}

/// The same for a packed one, on one line or wrapped.
fn unpack(text: &str) -> Result<String, ImportError> {
    let Some(start) = text.find(PACKED_START) else {
        return Err(if text.contains(LINK) {
            ImportError::JstrisLink
        } else {
            ImportError::Unknown
        });
    };
    let letters = text[start..].chars().filter(|&letter| !is_blank(letter));
    lz_string::unpack(letters)
}

pub fn read(json: &str) -> Result<ImportedFile, ImportError> {
    let File { settings, actions } = serde_json::from_str(json)?;
    let setup = settings.setup()?;
    let game = game::play(setup, &settings, &actions::read(&actions)?);
    Ok(ImportedFile {
        origin: Origin::Jstris,
        minute: (settings.game_start / 60_000.0) as u32,
        lineup: Lineup { names: vec![String::new()].into(), first_to: 1 },
        rounds: vec![vec![game.text()].into()],
    })
}

impl Settings {
    fn setup(&self) -> Result<GameSetup, ImportError> {
        let (mode, goal) = self.objective().map_err(ImportError::Unsupported)?;
        let mut setup = GameSetup::new(mode, 0);
        setup.objective.goal = goal;
        // The file has its own garbage.
        setup.objective.garbage_rows = 0;
        setup.objective.rise_ms = 0;
        setup.handling = Handling {
            das_ms: self
                .das
                .map_or(setup.handling.das_ms, |das| (das as u32).min(Handling::DAS.max)),
            arr_ms: 0,
            soft_drop: if self.soft_drop_id < 2 { Handling::DEFAULT.soft_drop } else { 0 },
            dcd_ms: 0,
            drop_guard_ms: 0,
        };
        Ok(setup)
    }

    /// Our nearest mode and its goal, or the name of what we cannot play.
    fn objective(&self) -> Result<(GameMode, Option<Goal>), String> {
        let length = (self.mode & 0xffff) as usize;
        let lines = |lengths: &[u32]| Some(Goal::Lines(*lengths.get(length.checked_sub(1)?)?));
        match self.mode >> 16 {
            _ if self.version < FIRST_VERSION => Err(format!("Jstris version {}", self.version)),
            _ if self.rules != 0 => Err(format!("Jstris rule set {} (r)", self.rules)),
            0 | 1 => Ok((GameMode::Sprint, lines(&[40, 20, 100, 1000]))),
            2 => Ok((GameMode::Marathon, None)),
            3 => Ok((GameMode::Dig, lines(&[10, 18, 100]))),
            4 => Ok((GameMode::Survival, None)),
            5 => Ok((GameMode::Ultra, Some(Goal::TimeMs(120_000)))),
            other => Err(format!("Jstris mode {other} (m)")),
        }
    }
}
