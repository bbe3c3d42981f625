//! Builds an opener bag by bag, again and again: with its outline at first, and then from memory.

use super::exercise::Exercise;
use super::fresh_random;
use super::openers::{OUTLINED_BUILDS, find_opener};
use super::run::{Card, PAUSE_MS, Series};
use super::words::counted;
use crate::formats::learn::{Puzzle, Target};
use crate::formats::parse_pieces;
use crate::play::learn::{Opener, Stage, board_after, first_stage, next_stage};
use crate::rules::{Piece, Random};
use crate::ui::Node;
use crate::ui::action::Action;
use crate::ui::desk::{Errand, Surroundings, TableErrand};

actions! {
    pub enum TrainerAction {
        ToggleOutline = "outline",
    }
}

pub struct Training {
    opener: Opener,
    random: Random,
    /// The first bag, if the quiz chose it.
    given: Option<Vec<Piece>>,
    /// What is left to play of the form that the first bag built.
    then: Vec<Stage>,
    stage: usize,
    /// What the player asked for, over the rule.
    chosen_outline: Option<bool>,
    is_outlined: bool,
}

impl Training {
    pub fn new(id: &str, bag: &str, around: &Surroundings) -> Option<Self> {
        Some(Self {
            opener: find_opener(id, &around.learner)?,
            random: fresh_random(),
            given: parse_pieces("bag", bag).ok().filter(|bag| bag.len() == Piece::ALL.len()),
            then: Vec::new(),
            stage: 0,
            chosen_outline: None,
            is_outlined: true,
        })
    }

    fn follow_up(&mut self, last: &Exercise) -> Option<Puzzle> {
        let stage = self.then.get(self.stage).filter(|_| last.is_solved())?;
        let left = last.judged.attempt.pieces_left(&last.puzzle);
        let board = board_after(&last.puzzle, &last.judged.moves)?;
        next_stage(stage, board, &left, &mut self.random).inspect(|_| self.stage += 1)
    }

    fn is_at_last_stage(&self) -> bool {
        self.stage >= self.then.len()
    }

    /// What follows the form that a solved first bag has built.
    fn sequel_to(&self, exercise: &Exercise) -> Option<Vec<Stage>> {
        let (Target::Build(shapes), attempt) = (&exercise.puzzle.goal, &exercise.judged.attempt)
        else {
            return None;
        };
        let (form, _) =
            attempt.live_drawings(shapes).find(|(_, shape)| shape.pieces() == attempt.placed)?;
        Some(self.opener.forms[form].then.clone())
    }
}

impl Series for Training {
    fn deal(
        &mut self,
        last: Option<&Exercise>,
        around: &mut Surroundings,
        _: &mut Vec<Errand>,
    ) -> Option<Puzzle> {
        if let Some(puzzle) = last.and_then(|last| self.follow_up(last)) {
            return Some(puzzle);
        }
        let is_new = around.learner.builds_of(&self.opener.id) < OUTLINED_BUILDS;
        self.is_outlined = self.chosen_outline.unwrap_or(is_new);
        self.stage = 0;
        first_stage(&self.opener, self.given.take(), &mut self.random)
    }

    fn card(
        &self,
        exercise: &Exercise,
        Surroundings { strings, learner, .. }: &Surroundings,
    ) -> Card {
        let is_shape = matches!(exercise.puzzle.goal, Target::Build(_));
        let is_built = exercise.is_solved() && self.is_at_last_stage();
        let text = match (is_shape, self.is_outlined) {
            (false, _) => "trainer.finish",
            (true, true) => "trainer.outlined",
            (true, false) => "trainer.hidden",
        };
        let toggle = Node::pill(strings.get("trainer.outline"), TrainerAction::ToggleOutline)
            .attribute("pill", "aria-pressed", self.is_outlined);
        let built = counted("openers.built", learner.builds_of(&self.opener.id), strings);
        Card {
            title: self.opener.name.clone(),
            step: counted("trainer.step", self.stage + 1, strings),
            text: strings.get(text).to_owned(),
            result: if is_built { built } else { String::new() },
            next: (is_built || !exercise.is_solved())
                .then(|| strings.get("trainer.newBag").to_owned()),
            extras: (is_shape && exercise.is_going()).then_some(toggle).into_iter().collect(),
            ..Card::default()
        }
    }

    fn on_end(
        &mut self,
        exercise: &Exercise,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        if !exercise.is_solved() {
            return;
        }
        if self.stage == 0 {
            self.then = self.sequel_to(exercise).unwrap_or_default();
        }
        if self.is_at_last_stage() {
            around.learner.finish_build(&self.opener.id);
        } else {
            errands.push(Errand::Table(TableErrand::GoOnAfter(PAUSE_MS / 2)));
        }
    }

    fn on_extra(&mut self, verb: &str, _: &mut Surroundings, _: &mut Vec<Errand>) -> bool {
        if let Some(TrainerAction::ToggleOutline) = TrainerAction::parse(verb, "") {
            self.is_outlined ^= true;
            self.chosen_outline = Some(self.is_outlined);
        }
        false
    }

    fn shows_outline(&self) -> bool {
        self.is_outlined
    }
}
