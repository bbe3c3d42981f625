//! The player's rating, from their rounds against the ladder.

use crate::bot::Level;
use crate::formats::{GameKind, GameRecord};

/// The latest rounds that count, so that the rating follows a player who improves.
const RECENT_ROUNDS: u32 = 30;
/// Every player is taken to have drawn one round with a newcomer of this rating. Without that, one
/// who has only won, or only lost, would have no rating.
const NEWCOMER: u32 = 600;
const HIGHEST: u32 = 5000;

/// A match's rounds against one level.
#[derive(Clone, Copy, Debug)]
pub struct Rounds {
    pub level: Level,
    pub won: u32,
    pub lost: u32,
}

impl Rounds {
    pub fn of(record: &GameRecord) -> Option<Self> {
        let GameKind::Match { won, lost } = record.kind else { return None };
        let level = *Level::ALL.get(record.notes.bot?.checked_sub(1)? as usize)?;
        let (won, lost) = (won.min(RECENT_ROUNDS), lost.min(RECENT_ROUNDS));
        (won + lost > 0).then_some(Self { level, won, lost })
    }
}

/// The Elo rating at which some matches, newest first, went just as expected.
pub fn rating(matches: impl Iterator<Item = Rounds>) -> Option<u32> {
    let mut recent = Vec::new();
    let mut counted = 0;
    for rounds in matches {
        if counted >= RECENT_ROUNDS {
            break;
        }
        counted += rounds.won + rounds.lost;
        recent.push(rounds);
    }
    let has_done_better_than = |rating: u32| {
        let mut surplus = 0.5 - chance(rating, NEWCOMER);
        for &Rounds { level, won, lost } in &recent {
            surplus += won as f32 - (won + lost) as f32 * chance(rating, level.rating());
        }
        surplus > 0.0
    };
    let rating = (0..HIGHEST).step_by(10).find(|&rating| !has_done_better_than(rating + 5));
    (counted > 0).then(|| rating.unwrap_or(HIGHEST))
}

/// Of winning a round: the odds are ten to one for each 400 points.
fn chance(own: u32, other: u32) -> f32 {
    let doublings = (other as f32 - own as f32) * (std::f32::consts::LOG2_10 / 400.0);
    1.0 / (1.0 + doublings.exp2())
}
