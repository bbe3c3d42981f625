//! A moment of a review to try again. It travels as a bookmark, and so outlives a reload.

use crate::bot::Situation;
use crate::engine::{Position, RuleSet, RuleSetName};
use crate::formats::Job;
use crate::formats::fumen::{self, Page};
use crate::ui::Route;
use crate::ui::go::Go;
use crate::ui::navigator::{Bookmark, StoredChallenge};
use crate::ui::out::Out;

#[derive(Debug)]
pub struct Challenge {
    pub situation: Situation,
    pub position: Position,
    pub stored: StoredChallenge,
}

/// Opens the practice board at a position, where the first move will be judged.
pub fn retry(stored: StoredChallenge, out: &mut Out) {
    let route = Route::Board { fumen: stored.fumen.clone() };
    out.go(Go::Revisit { route, bookmark: Bookmark::Challenge(stored) });
}

impl Challenge {
    pub fn read(bookmark: Bookmark) -> Option<Self> {
        let Bookmark::Challenge(stored) = bookmark else { return None };
        let Job::Judge(situation, _) = Job::parse(&stored.job)? else { return None };
        let position = Page::position(&fumen::decode(&stored.fumen).ok()?);
        Some(Self { situation, position, stored })
    }

    /// Those of the game that it is from, as far as they bear on one move.
    pub fn rules(&self) -> RuleSet {
        let Situation { turns, can_hold, .. } = self.situation;
        RuleSet { rotation: turns.rotation.into(), hold: can_hold, ..RuleSetName::Standard.rules() }
    }
}
