//! A moment of a review to try again. It travels as a bookmark, and so outlives a reload.

use super::position_fumen;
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
pub fn retry(situation: Situation, position: &Position, out: &mut Out) {
    let stored = StoredChallenge {
        job: Job::Judge(situation, None).text(),
        fumen: position_fumen(position),
    };
    out.go(Go::Revisit { route: Route::board_at(position), bookmark: Bookmark::Challenge(stored) });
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
