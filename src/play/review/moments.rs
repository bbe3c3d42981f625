//! The moments of a game that are most worth learning from.

use super::{Chances, GameReview};
use crate::bot::{Fault, Grade, ROW};
use crate::engine::Ending;

const COUNT: usize = 3;
/// Moves this close are one episode.
const EPISODE_PIECES: usize = 4;
/// A game is as good as lost once its stack, with the waiting garbage, stays this high.
const DOOMED_HEIGHT: u32 = 17;
/// Larger costs come of a danger that was there already.
const GREATEST_LESSON: u32 = 8 * ROW as u32;

impl GameReview {
    /// The indexes of up to three moves, the best lesson first.
    pub fn moments(&self, chances: Option<&Chances>) -> Vec<usize> {
        let doomed_from = self.doomed_from();
        let faulty = (0..self.appraisals.len())
            .filter(|&index| self.appraisals[index].grade() > Grade::Good);
        let mut left: Vec<(usize, f64)> =
            faulty.map(|index| (index, self.lesson(index, chances))).collect();
        let mut chosen: Vec<usize> = Vec::new();
        while chosen.len() < COUNT && !left.is_empty() {
            let is_fresh =
                |index: usize| chosen.iter().all(|known| known.abs_diff(index) > EPISODE_PIECES);
            let rank =
                |&(index, lesson): &(usize, f64)| (index < doomed_from, is_fresh(index), lesson);
            let best = (1..left.len())
                .fold(0, |best, at| if rank(&left[at]) > rank(&left[best]) { at } else { best });
            chosen.push(left.remove(best).0);
        }
        chosen
    }

    /// The first piece that was played from a board that was never saved.
    pub(super) fn doomed_from(&self) -> usize {
        let steps = self.steps();
        if !self
            .transcript
            .end
            .ending
            .is_some_and(|ending| ending.is_loss() && ending != Ending::Forfeit)
        {
            return steps.len();
        }
        steps
            .iter()
            .rposition(|step| step.before.pressure() < DOOMED_HEIGHT)
            .map_or(0, |last_free| last_free + 1)
    }

    /// What a move cost. One whose fault cannot be pointed at teaches less.
    fn lesson(&self, index: usize, chances: Option<&Chances>) -> f64 {
        let appraisal = &self.appraisals[index];
        let cost = appraisal.verdict.cost.min(GREATEST_LESSON);
        let loss = chances.map_or(cost.into(), |chances| {
            chances.lost_by(cost, self.steps()[index].before.time_ms)
        });
        if appraisal.fault == Some(Fault::Awkward) { loss / 2.0 } else { loss }
    }
}
