//! A puzzle as text that fits in a link: JSON with a version, in the envelope that replays have.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::{Puzzle, Target};
use crate::formats::{ReplayError, envelope, json_text};

/// The envelope's kind.
pub const PUZZLE: char = 'Q';
const VERSION: u64 = 1;
/// A full board with twelve pieces takes under 1,000 characters.
const LONGEST_BODY: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("this text is not a Fourfall puzzle")]
    Foreign,
    #[error("this puzzle is cut short: part of its text is missing")]
    Cut,
    #[error("this puzzle is damaged: its text was altered")]
    Damaged,
    #[error("this puzzle is from a newer release of Fourfall")]
    Newer,
}

/// Whether the text of an address is a puzzle's id, or begins as a puzzle's link does.
pub fn is_puzzle_name(text: &str) -> bool {
    let is_id = !text.is_empty() && text.bytes().all(|letter| letter.is_ascii_digit());
    is_id || text.strip_prefix(envelope::MARK).is_some_and(|rest| rest.starts_with(PUZZLE))
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    puzzle: T,
}

impl Puzzle {
    pub fn link_text(&self) -> String {
        let json = json_text(&Versioned { version: VERSION, puzzle: self });
        envelope::seal(PUZZLE, &URL_SAFE_NO_PAD.encode(json))
    }

    /// The puzzle in a text or a link, however it was pasted. Its solution is not checked here.
    pub fn from_link(text: &str) -> Result<Self, PuzzleError> {
        let sealed = envelope::open(text, |kind| kind == PUZZLE)?;
        if sealed.kind != PUZZLE {
            return Err(PuzzleError::Foreign);
        }
        let body = Some(sealed.body?).filter(|body| body.len() <= LONGEST_BODY);
        let json = body.and_then(|body| URL_SAFE_NO_PAD.decode(body).ok());
        let read = json.and_then(|json| serde_json::from_slice(&json).ok());
        let Versioned::<serde_json::Value> { version, puzzle } =
            read.ok_or(PuzzleError::Damaged)?;
        if version > VERSION {
            return Err(PuzzleError::Newer);
        }
        // A mistake is the player's own, and has no solution that could be checked.
        let is_shareable = |puzzle: &Self| !matches!(puzzle.goal, Target::Better(_));
        serde_json::from_value(puzzle).ok().filter(is_shareable).ok_or(PuzzleError::Damaged)
    }
}

impl From<ReplayError> for PuzzleError {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Foreign => Self::Foreign,
            ReplayError::Cut => Self::Cut,
            _ => Self::Damaged,
        }
    }
}
