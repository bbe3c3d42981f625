//! Three minutes of ever harder puzzles, which three misses end sooner.

use super::exercise::Exercise;
use super::run::{Card, Series};
use super::{Place, fresh_random};
use crate::formats::learn::Puzzle;
use crate::play::learn::near;
use crate::rules::Random;
use crate::ui::Node;
use crate::ui::action::Action;
use crate::ui::desk::{Errand, ExerciseAction, RushAction, Surroundings, TableErrand};

const RUSH_MS: u32 = 180_000;
const MISSES: usize = 3;
const FIRST_RATING: u32 = 550;
const RATING_STEP: u32 = 35;
const SOLVED_PAUSE_MS: u32 = 500;
const MISSED_PAUSE_MS: u32 = 1500;

pub struct Rush {
    random: Random,
    /// The id of each puzzle so far.
    dealt: Vec<String>,
    missed: Vec<String>,
    solved: u32,
    is_over: bool,
}

impl Rush {
    pub fn new() -> Self {
        Self {
            random: fresh_random(),
            dealt: Vec::new(),
            missed: Vec::new(),
            solved: 0,
            is_over: false,
        }
    }

    fn finish(&mut self, errands: &mut Vec<Errand>) {
        self.is_over = true;
        errands.push(Errand::Table(TableErrand::StopClock));
    }
}

impl Series for Rush {
    fn deal(
        &mut self,
        last: Option<&Exercise>,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> Option<Puzzle> {
        if self.is_over {
            return None;
        }
        if last.is_none() {
            errands.push(Errand::Table(TableErrand::StartClock(RUSH_MS)));
        }
        let unseen =
            around.contents.puzzles.iter().filter(|puzzle| !self.dealt.contains(&puzzle.id));
        let next =
            near(unseen.collect(), FIRST_RATING + RATING_STEP * self.solved, &mut self.random)?;
        self.dealt.push(next.id.clone());
        Some(next.puzzle.clone())
    }

    fn card(&self, _: &Exercise, Surroundings { strings, learner, .. }: &Surroundings) -> Card {
        let title = strings.get("rush.title").to_owned();
        let step = format!("✓ {} · ✗ {}/{MISSES}", self.solved, self.missed.len());
        if !self.is_over {
            return Card {
                title,
                step,
                text: strings.get("rush.rules").to_owned(),
                ..Card::default()
            };
        }
        let summary = strings
            .format("rush.over", &[("solved", &self.solved), ("best", &learner.best_rush())]);
        let again = Node::new("exercise-main")
            .text("main", strings.get("button.again"))
            .does("main", ExerciseAction::Again);
        let miss = |(number, id): (u32, &String)| {
            let label = strings.format("rush.miss", &[("count", &number)]);
            Node::new("pill")
                .text("pill", label)
                .leads_to("pill", Place::Puzzle(id.clone()).route())
        };
        let extras = [again].into_iter().chain((1..).zip(&self.missed).map(miss)).collect();
        Card { title, step, headline: Some(summary), extras, ..Card::default() }
    }

    fn on_end(
        &mut self,
        exercise: &Exercise,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        if exercise.is_solved() {
            self.solved += 1;
            around.learner.finish_rush(self.solved);
        } else {
            self.missed.extend(self.dealt.last().cloned());
        }
        if self.missed.len() >= MISSES {
            return self.finish(errands);
        }
        let pause = if exercise.is_solved() { SOLVED_PAUSE_MS } else { MISSED_PAUSE_MS };
        errands.push(Errand::Table(TableErrand::GoOnAfter(pause)));
    }

    fn on_extra(&mut self, verb: &str, _: &mut Surroundings, errands: &mut Vec<Errand>) -> bool {
        if let Some(RushAction::TimeUp) = RushAction::parse(verb, "") {
            self.finish(errands);
        }
        false
    }

    fn start_over(&self, errands: &mut Vec<Errand>) {
        errands.push(Errand::Replace(Place::Rush.route()));
    }

    fn is_strict(&self) -> bool {
        true
    }
}
