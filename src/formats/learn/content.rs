//! The files of lessons and of mined puzzles, which a site serves under `learn/`.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Puzzle;

/// A file that is fetched when it is first needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Content {
    Lessons,
    Puzzles,
}

impl Content {
    /// Its address, from the page's.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only `web` fetches"))]
    pub fn path(self) -> &'static str {
        match self {
            Self::Lessons => "learn/lessons.json",
            Self::Puzzles => "learn/puzzles.jsonl",
        }
    }
}

/// A few puzzles on one idea. Its words are in the language files, under its `id`.
#[derive(Clone, Debug, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub chapter: String,
    /// The names of the actions that it introduces.
    #[serde(default)]
    pub controls: Vec<String>,
    pub tasks: Vec<Puzzle>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    TSpin,
    Dig,
    PerfectClear,
    Combo,
    Survive,
    BestAttack,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RatedPuzzle {
    pub id: String,
    pub theme: Theme,
    pub rating: u32,
    pub puzzle: Puzzle,
}

pub fn read_lessons(text: &str) -> serde_json::Result<Vec<Lesson>> {
    serde_json::from_str(text)
}

/// One puzzle to a line.
pub fn read_puzzles(text: &str) -> serde_json::Result<Vec<RatedPuzzle>> {
    text.lines().map(serde_json::from_str).collect()
}
