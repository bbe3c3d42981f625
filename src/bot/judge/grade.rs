//! What a move's cost earns it.

use super::Reason;
use crate::bot::ROW;
use crate::rules::Placement;

/// The cost from which a move is an inaccuracy, a mistake and a blunder.
pub(super) const INACCURACY: u32 = 3 * ROW as u32 / 4;
pub(super) const MISTAKE: u32 = 3 * ROW as u32;
const BLUNDER: u32 = 6 * ROW as u32;
/// A smaller cost may be only the noise of the search.
pub(super) const CERTAIN: u32 = INACCURACY / 2;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// A needless hole is plain for anyone to see, so it is a mistake where a missed plan that
    /// costs as much is only an inaccuracy.
    fn of(cost: u32, is_needless_hole: bool) -> Self {
        match cost {
            0 => Self::Best,
            1..INACCURACY => Self::Good,
            INACCURACY..MISTAKE if !is_needless_hole => Self::Inaccuracy,
            INACCURACY..BLUNDER => Self::Mistake,
            BLUNDER.. => Self::Blunder,
        }
    }

    /// The grade's public name.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// The bot's opinion of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The best move, and the line that follows it. It is empty only if the piece has no place.
    pub line: Vec<Placement>,
    /// How much worse the move was, in [`ROW`]s. It is 0 only if it was the best.
    pub cost: u32,
    /// Why it was worse.
    pub reason: Option<Reason>,
}

impl Verdict {
    /// The grade that its cost and its reason earn.
    pub fn grade(&self) -> Grade {
        Grade::of(self.cost, self.reason == Some(Reason::CoversHole))
    }

    /// From 1000 for the best move down towards 0. It is a half where inaccuracies begin.
    pub fn accuracy(&self) -> u32 {
        let half = u64::from(INACCURACY).pow(2);
        (1000 * half / (half + u64::from(self.cost).pow(2))) as u32
    }
}
