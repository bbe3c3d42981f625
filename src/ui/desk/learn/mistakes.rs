//! A player's own mistakes, as they fall due.

use super::Place;
use super::exercise::Exercise;
use super::run::{Card, Series};
use super::words::counted;
use crate::formats::learn::Puzzle;
use crate::play::learn::{DAY_MS, Mistake};
use crate::ui::Node;
use crate::ui::action::Action;
use crate::ui::desk::{Errand, Surroundings};

actions! {
    pub enum MistakeAction {
        Forget = "forget",
    }
}

pub struct Relearning {
    /// Each with its id.
    queue: Vec<(String, Mistake)>,
    index: usize,
    /// When the one on show comes back.
    result: String,
}

impl Relearning {
    /// Those that are due, after the one that was asked for. With none due, all of them, for practice.
    pub fn new(
        first: &str,
        Surroundings { learner, strings, .. }: &Surroundings,
    ) -> Result<Self, String> {
        let due = learner.due_mistakes();
        let mut queue = if due.is_empty() { learner.mistakes() } else { due };
        queue.sort_by_key(|(id, _)| id != first);
        if queue.is_empty() {
            return Err(strings.get("mistakes.none").to_owned());
        }
        Ok(Self { queue, index: 0, result: String::new() })
    }
}

impl Series for Relearning {
    fn deal(
        &mut self,
        last: Option<&Exercise>,
        _: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> Option<Puzzle> {
        let index = self.index + usize::from(last.is_some());
        let Some((_, mistake)) = self.queue.get(index) else {
            errands.push(Errand::Replace(Place::Hub.route()));
            return None;
        };
        self.index = index;
        self.result.clear();
        Some(mistake.puzzle.clone())
    }

    fn card(&self, _: &Exercise, Surroundings { strings, .. }: &Surroundings) -> Card {
        let is_last = self.index + 1 == self.queue.len();
        Card {
            title: strings.get("mistakes.title").to_owned(),
            step: format!("{}/{}", self.index + 1, self.queue.len()),
            text: strings.get("mistakes.text").to_owned(),
            result: self.result.clone(),
            next: Some(
                strings.get(if is_last { "mistakes.finish" } else { "puzzles.next" }).to_owned(),
            ),
            extras: vec![Node::pill(strings.get("learn.remove"), MistakeAction::Forget)],
            ..Card::default()
        }
    }

    fn on_end(&mut self, exercise: &Exercise, around: &mut Surroundings, _: &mut Vec<Errand>) {
        let Surroundings { learner, strings, .. } = around;
        let (id, mistake) = &self.queue[self.index];
        // Solving one early is practice: only a wait shows that it has stuck.
        if exercise.tries > 1 || (mistake.due > learner.now && exercise.is_won()) {
            return;
        }
        self.result = match learner.review_mistake(id, mistake, exercise.is_won()) {
            Some(wait) if wait < DAY_MS => strings.get("mistakes.soon").to_owned(),
            Some(wait) => counted("mistakes.later", wait / DAY_MS, strings),
            None => strings.get("mistakes.cured").to_owned(),
        };
    }

    fn on_extra(&mut self, verb: &str, around: &mut Surroundings, _: &mut Vec<Errand>) -> bool {
        let is_forgotten = MistakeAction::parse(verb, "").is_some();
        if is_forgotten {
            around.learner.forget_mistake(&self.queue[self.index].0);
        }
        is_forgotten
    }
}
