//! A finished game, piece by piece, with the bot's verdict on each.

use serde_json::{Value, json};

use super::{Step, Transcript};
use crate::bot::{Finesse, Grade, Key, Move, Situation, Style, Verdict};
use crate::engine::{Ending, Goal, Skill};
use crate::formats::{ReplayError, json_number};
use crate::rules::Placement;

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

/// A review, as far as it has got. The caller has each [`Self::question`] judged.
#[derive(Clone, Debug)]
pub struct GameReview {
    transcript: Transcript,
    verdicts: Vec<Verdict>,
}

impl GameReview {
    /// A review with no verdict yet.
    pub fn new(transcript: Transcript) -> Result<Self, ReviewError> {
        if !transcript.has_standard_board() {
            return Err(ReviewError::Board);
        }
        Ok(Self { transcript, verdicts: Vec::new() })
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn steps(&self) -> &[Step] {
        &self.transcript.steps
    }

    /// The verdicts so far, from the first piece on.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// What the player could see as the piece with this index entered.
    pub fn situation(&self, index: usize) -> Option<Situation> {
        let before = &self.steps().get(index)?.before;
        let style = style_for(self.transcript.setup.objective.skill);
        let seen = Situation::of(&self.transcript.game_after(index), style)?;
        Some(Situation { queue: before.queue.to_vec(), bag: before.bag, ..seen })
    }

    /// The next move to judge, while there is one.
    pub fn question(&self) -> Option<(Situation, Move)> {
        let index = self.verdicts.len();
        let lock = self.steps().get(index)?.lock;
        Some((self.situation(index)?, Move { placement: lock.placement, spin: lock.clear.spin }))
    }

    /// Takes the verdict on that move. No move is better than the one that reaches the goal.
    pub fn add_verdict(&mut self, verdict: Verdict) {
        let index = self.verdicts.len();
        let Some(step) = self.steps().get(index) else { return };
        let is_last = index + 1 == self.steps().len();
        let verdict = if is_last && self.reaches_goal(step) {
            Verdict { line: vec![step.lock.placement], cost: 0, reason: None }
        } else {
            verdict
        };
        self.verdicts.push(verdict);
    }

    fn reaches_goal(&self, last: &Step) -> bool {
        let goal = self.transcript.setup.objective.goal;
        self.transcript.end.ending == Some(Ending::Goal)
            && matches!(goal, Some(Goal::Lines(lines)) if last.lock.goal_lines >= lines)
    }

    /// The mean accuracy of the moves so far, in tenths of a percent.
    pub fn accuracy(&self) -> u32 {
        let sum: u64 = self.verdicts.iter().map(|verdict| u64::from(verdict.accuracy())).sum();
        sum.checked_div(self.verdicts.len() as u64).unwrap_or(1000) as u32
    }

    /// How many of the moves so far have this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.grade() == grade).count()
    }

    /// The indexes of up to three moves that cost most, the costliest first.
    pub fn moments(&self) -> Vec<usize> {
        let mut worst: Vec<usize> = Vec::new();
        for (index, verdict) in self.verdicts.iter().enumerate() {
            if verdict.grade() > Grade::Best {
                let place =
                    worst.partition_point(|&known| self.verdicts[known].cost >= verdict.cost);
                worst.insert(place, index);
                worst.truncate(3);
            }
        }
        worst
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
        self.verdicts[index].line.first().copied().unwrap_or(self.steps()[index].lock.placement)
    }

    /// The review as `fourfall review --json` prints it.
    pub fn report(&self) -> Value {
        let moves = self.verdicts.iter().zip(self.steps()).enumerate();
        let moves = moves.map(|(index, (verdict, step))| {
            json!({
                "piece": step.lock.placement.piece,
                "played": step.lock.placement.cells(),
                "best": self.best(index).cells(),
                "grade": verdict.grade().name(),
                "reason": verdict.reason.map(|reason| reason.name()),
                "extraKeys": step.extra_presses.unwrap_or(0),
                "timeMs": step.lock.time_ms,
                "garbageIn": step.garbage_in,
                "garbageOut": step.garbage_out,
            })
        });
        let accuracy = json_number(f64::from(self.accuracy()) / 10.0);
        json!({ "accuracy": accuracy, "moves": moves.collect::<Value>() })
    }
}
