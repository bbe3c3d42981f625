//! A finished game, piece by piece, with the bot's verdict on each.
//!
//! [`GameReview`] is one player's game, and [`MatchReview`] every game of a replay. The rest reads
//! those: the [`book`] of openers, the [`Chances`] of winning, and a player's [`Profile`].

mod book;
mod chances;
mod dossier;
mod fit;
mod moments;
mod profile;
mod sight;
#[cfg(test)]
mod tests;
mod whole;

pub use chances::{Chances, Moment};
pub use dossier::{Dossier, Stretch};
pub use fit::fit_chances;
pub use profile::{DANGER_HEIGHT, Profile};
pub use sight::problem_in;
pub use whole::{Loss, MatchReview, PlayerReview};

use super::{Step, Transcript};
use crate::bot::{Appraisal, Finesse, Grade, Key, Move, Problem, Style, Verdict, appraise};
use crate::engine::{Ending, Goal, Skill};
use crate::formats::ReplayError;
use crate::rules::{Bag, Placement};

/// Why a game cannot be reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ReviewError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("the bot reviews only games on a board of 10 by 20")]
    Board,
}

/// What the bot plays for, to show a skill.
pub fn style_for(skill: Skill) -> Style {
    match skill {
        Skill::Stacking => Style::Tidy,
        Skill::Digging => Style::Dig,
        Skill::Scoring => Style::Score,
        Skill::Fighting => Style::Duel,
    }
}

/// One player's game, as far as it has been judged.
#[derive(Clone, Debug)]
pub struct GameReview {
    transcript: Transcript,
    /// For each piece, what a player who had counted knew to be left in the bag.
    bags: Vec<Bag>,
    opening: Option<book::Opening>,
    appraisals: Vec<Appraisal>,
}

impl GameReview {
    /// A review with no verdict yet.
    pub fn new(transcript: Transcript) -> Result<Self, ReviewError> {
        if !transcript.has_standard_board() {
            return Err(ReviewError::Board);
        }
        let bags = sight::counted_bags(&transcript);
        Ok(Self {
            bags,
            opening: book::opening(&transcript.steps),
            transcript,
            appraisals: Vec::new(),
        })
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn steps(&self) -> &[Step] {
        &self.transcript.steps
    }

    /// Those so far, from the first piece on.
    pub fn appraisals(&self) -> &[Appraisal] {
        &self.appraisals
    }

    pub fn is_done(&self) -> bool {
        self.appraisals.len() == self.steps().len()
    }

    /// What the player could see as the piece with this index entered, and what they played for.
    pub fn problem(&self, index: usize) -> Option<Problem> {
        Some(sight::problem(&self.transcript, index, *self.bags.get(index)?))
    }

    /// The next move to judge, while there is one.
    pub fn question(&self) -> Option<(Problem, Move)> {
        let index = self.appraisals.len();
        let lock = self.steps().get(index)?.lock;
        Some((self.problem(index)?, Move { placement: lock.placement, spin: lock.clear.spin }))
    }

    /// Judges that move. Returns whether there was one.
    pub fn judge_next(&mut self) -> bool {
        let Some((problem, played)) = self.question() else { return false };
        // Garbage that came while the piece was in play may have been seen in time, or not.
        let later = sight::at_lock(&problem, &self.transcript, self.appraisals.len());
        self.add(
            appraise(&problem, Some(played)).or_kinder(|| Some(appraise(&later?, Some(played)))),
        );
        true
    }

    /// Takes the appraisal of that move. None is better than a book move, or one that reaches the goal.
    pub fn add(&mut self, mut appraisal: Appraisal) {
        let index = self.appraisals.len();
        let Some(step) = self.steps().get(index) else { return };
        if appraisal.verdict.cost > 0 && (self.book(index).is_some() || self.reaches_goal(index)) {
            let verdict = Verdict { line: vec![step.lock.placement], cost: 0, reason: None };
            appraisal = Appraisal {
                better: appraisal.played.clone(),
                played: appraisal.played,
                ..verdict.into()
            };
        }
        self.appraisals.push(appraisal);
    }

    fn reaches_goal(&self, index: usize) -> bool {
        let goal = self.transcript.setup.objective.goal;
        index + 1 == self.steps().len()
            && self.transcript.end.ending == Some(Ending::Goal)
            && matches!(goal, Some(Goal::Lines(lines)) if self.steps()[index].lock.goal_lines >= lines)
    }

    /// The name of the opener that a piece is part of.
    pub fn book(&self, index: usize) -> Option<&'static str> {
        self.opening
            .as_ref()
            .filter(|opening| opening.pieces.contains(&index))
            .map(|opening| opening.name)
    }

    /// The mean accuracy of the moves so far, in tenths of a percent.
    pub fn accuracy(&self) -> u32 {
        let sum: u64 =
            self.appraisals.iter().map(|appraisal| u64::from(appraisal.verdict.accuracy())).sum();
        sum.checked_div(self.appraisals.len() as u64).unwrap_or(1000) as u32
    }

    /// How many of the moves so far have this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.appraisals.iter().filter(|appraisal| appraisal.grade() == grade).count()
    }

    /// A piece's extra key presses, if they can be judged, and the shortest keys for its place.
    pub fn finesse(&self, index: usize) -> Option<(u32, Vec<Key>)> {
        let step = self.steps().get(index)?;
        let shortest =
            || Finesse::under(&self.transcript.setup.rules).shortest(step.lock.placement);
        step.extra_presses.map(|extra| (extra, shortest()))
    }

    /// The extra key presses of the whole game.
    pub fn extra_keys(&self) -> u32 {
        self.steps().iter().filter_map(|step| step.extra_presses).sum()
    }

    /// The best placement for a piece that has been judged.
    pub fn best(&self, index: usize) -> Placement {
        self.appraisals[index]
            .verdict
            .line
            .first()
            .copied()
            .unwrap_or(self.steps()[index].lock.placement)
    }
}
