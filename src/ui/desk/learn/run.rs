//! A run of exercises, one after another, with the card that goes beside the table.

use super::exercise::Exercise;
use super::words;
use crate::formats::learn::{Puzzle, Target};
use crate::play::learn::{Miss, Shifts, Standing};
use crate::ui::Node;
use crate::ui::action::Action;
use crate::ui::desk::{Dealt, Errand, ExerciseAction, Marks, Page, Surroundings, TableErrand};

/// Long enough to see the lines go.
pub const PAUSE_MS: u32 = 1100;

/// What a series says on the card.
#[derive(Default)]
pub struct Card {
    pub title: String,
    /// How far along it is.
    pub step: String,
    /// Stands in place of the goal, once there is none to reach.
    pub headline: Option<String>,
    /// Shown while there is no verdict or hint.
    pub text: String,
    /// Goes before a hint's keys.
    pub tip: String,
    /// Shown once a try has ended, after any verdict.
    pub result: String,
    /// The label of the button that goes on. None where the series goes on by itself.
    pub next: Option<String>,
    /// Whether a hint would lose rating.
    pub is_rated: bool,
    pub extras: Vec<Node>,
}

/// Which puzzles a run has, and what comes of them.
pub trait Series {
    /// The first puzzle, or the one after `last`. None if the series has gone elsewhere.
    fn deal(
        &mut self,
        last: Option<&Exercise>,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> Option<Puzzle>;

    fn card(&self, exercise: &Exercise, around: &Surroundings) -> Card;

    /// A try has been solved, missed or given up.
    fn on_end(
        &mut self,
        _exercise: &Exercise,
        _around: &mut Surroundings,
        _errands: &mut Vec<Errand>,
    ) {
    }

    /// One of the card's extras. Returns whether to go on to the next puzzle.
    fn on_extra(
        &mut self,
        _verb: &str,
        _around: &mut Surroundings,
        _errands: &mut Vec<Errand>,
    ) -> bool {
        false
    }

    /// Whether the puzzle that was just dealt is played for the player first.
    fn begins_with_demonstration(&self, _around: &Surroundings) -> bool {
        false
    }

    /// Whether a shape to build is drawn on the board.
    fn shows_outline(&self) -> bool {
        true
    }

    /// Whether a puzzle gets one try and no help.
    fn is_strict(&self) -> bool {
        false
    }

    /// What a restart does to a strict series.
    fn start_over(&self, _errands: &mut Vec<Errand>) {}
}

pub struct Run {
    series: Box<dyn Series>,
    exercise: Exercise,
}

impl Run {
    pub fn start(
        mut series: Box<dyn Series>,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> Option<Self> {
        let exercise = Exercise::new(series.deal(None, around, errands)?, None)?;
        let mut run = Self { series, exercise };
        run.begin(around, errands);
        Some(run)
    }

    fn go_on(&mut self, around: &mut Surroundings, errands: &mut Vec<Errand>) {
        let puzzle = self.series.deal(Some(&self.exercise), around, errands);
        if let Some(next) = puzzle.and_then(|puzzle| Exercise::new(puzzle, Some(&self.exercise))) {
            self.exercise = next;
            self.begin(around, errands);
        }
    }

    fn begin(&mut self, around: &Surroundings, errands: &mut Vec<Errand>) {
        if self.series.begins_with_demonstration(around) {
            self.demonstrate(errands);
        } else {
            self.begin_try(errands);
        }
    }

    fn begin_try(&mut self, errands: &mut Vec<Errand>) {
        errands.extend(self.exercise.deal().map(Errand::Table));
        self.mark(errands);
    }

    fn demonstrate(&mut self, errands: &mut Vec<Errand>) {
        errands.extend(self.exercise.demonstrate().map(Errand::Table));
        self.mark(errands);
    }

    fn has_outline(&self) -> bool {
        matches!(self.exercise.puzzle.goal, Target::Build(_)) && self.series.shows_outline()
    }

    fn mark(&self, errands: &mut Vec<Errand>) {
        let outline = if self.has_outline() { self.exercise.outline() } else { Marks::default() };
        errands.push(Errand::Table(TableErrand::Suggest(outline)));
        errands.extend(
            self.exercise
                .puzzle
                .limits
                .ceiling
                .map(|rows| Errand::Table(TableErrand::Ceiling(rows))),
        );
        if self.exercise.is_open_ended() && self.exercise.is_going() {
            let played = self.exercise.puzzle.solution.iter().map(|step| step.placement);
            errands.push(Errand::Table(TableErrand::Fault(Marks(played.collect()))));
        }
    }

    fn follow(
        &mut self,
        played: &Dealt,
        shifts: Shifts,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        if self.exercise.follow(played, shifts, &around.strings).is_none() {
            return;
        }
        if self.exercise.is_going() {
            return self.mark(errands);
        }
        errands.push(Errand::Table(TableErrand::End(self.exercise.is_solved())));
        self.end_try(around, errands);
    }

    fn end_try(&mut self, around: &mut Surroundings, errands: &mut Vec<Errand>) {
        self.exercise.tries += 1;
        self.series.on_end(&self.exercise, around, errands);
    }

    /// A try that has begun counts, or starting again would undo a wrong move for nothing.
    fn give_up(&mut self, around: &mut Surroundings, errands: &mut Vec<Errand>) {
        let has_begun = !self.exercise.judged.moves.is_empty() || self.exercise.is_helped;
        if self.exercise.is_going() && has_begun && !self.exercise.is_demonstrated {
            self.exercise.judged.standing = Standing::Missed(Miss::DeadEnd);
            self.end_try(around, errands);
        }
    }

    fn on_exercise(
        &mut self,
        action: ExerciseAction,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        match action {
            ExerciseAction::Played(game) => self.follow(&game, Shifts::Counted, around, errands),
            ExerciseAction::Dragged(game) => self.follow(&game, Shifts::Free, around, errands),
            ExerciseAction::Next if self.exercise.is_going() => {}
            ExerciseAction::Next => self.go_on(around, errands),
            ExerciseAction::Again if self.series.is_strict() => self.series.start_over(errands),
            _ if self.series.is_strict() => {}
            ExerciseAction::Again => {
                self.give_up(around, errands);
                self.begin_try(errands);
            }
            ExerciseAction::Hint => self.hint(around, errands),
            ExerciseAction::Show => {
                self.exercise.is_helped = true;
                self.give_up(around, errands);
                self.demonstrate(errands);
            }
        }
    }

    fn hint(&mut self, around: &Surroundings, errands: &mut Vec<Errand>) {
        if !self.exercise.is_going() || self.exercise.is_demonstrated {
            self.begin_try(errands);
        }
        // Drawn over its own place in the outline, the next piece stands out from the rest.
        let mut marks = if self.has_outline() { self.exercise.outline() } else { Marks::default() };
        marks.0.extend(self.exercise.hint(&around.strings));
        errands.push(Errand::Table(TableErrand::Suggest(marks)));
    }

    /// The button that Enter presses, and the others.
    fn buttons(
        &self,
        next: Option<String>,
        is_rated: bool,
        around: &Surroundings,
    ) -> (Option<Node>, Vec<Node>) {
        let Self { exercise, series } = self;
        let label = |key| around.strings.get(key).to_owned();
        let main =
            |label, action| Node::new("exercise-main").text("main", label).does("main", action);
        let pill = |key, action| Node::pill(label(key), action);
        let help = || match exercise.is_open_ended()
            || (exercise.is_going() && exercise.remark.is_none())
        {
            true if is_rated && !exercise.is_helped => {
                pill("learn.costlyHint", ExerciseAction::Hint)
            }
            true => pill("learn.hint", ExerciseAction::Hint),
            false => pill("learn.show", ExerciseAction::Show),
        };
        let again = || pill("control.restart", ExerciseAction::Again);
        match exercise.judged.standing {
            _ if series.is_strict() => {
                (next.map(|next| main(next, ExerciseAction::Next)), Vec::new())
            }
            _ if exercise.is_demonstrated => {
                (Some(main(label("learn.try"), ExerciseAction::Again)), Vec::new())
            }
            Standing::Going => {
                let has_begun = !exercise.judged.moves.is_empty();
                (None, [help()].into_iter().chain(has_begun.then(again)).collect())
            }
            Standing::Solved => (next.map(|next| main(next, ExerciseAction::Next)), Vec::new()),
            Standing::Missed(_) => {
                let skip = next.map(|next| Node::pill(next, ExerciseAction::Next));
                (
                    Some(main(label("review.retry"), ExerciseAction::Again)),
                    [help()].into_iter().chain(skip).collect(),
                )
            }
        }
    }
}

impl Page for Run {
    fn node(&mut self, around: &Surroundings) -> Node {
        let exercise = &self.exercise;
        let Card { title, step, headline, text, tip, result, next, is_rated, extras } =
            self.series.card(exercise, around);
        let remark = exercise.remark.clone();
        let praise = if exercise.is_helped { "learn.helped" } else { "learn.solved" };
        let (mood, said) = match exercise.judged.standing {
            Standing::Going => {
                remark.map_or(("going", [text, String::new()]), |keys| ("hint", [tip, keys]))
            }
            Standing::Solved => {
                ("solved", [remark.unwrap_or_else(|| around.strings.get(praise).into()), result])
            }
            Standing::Missed(_) => ("missed", [remark.unwrap_or_default(), result]),
        };
        let goal = match exercise.is_demonstrated {
            true => around.strings.get("learn.watch").to_owned(),
            false => words::goal(&exercise.puzzle, self.has_outline(), &around.strings),
        };
        let left = headline.is_none().then(|| words::pieces_left(exercise, &around.strings));
        let (main, pills) = self.buttons(next, is_rated, around);
        Node::new("exercise")
            .attribute("card", "data-mood", mood)
            .text("title", title)
            .text("step", step)
            .text("clock", "")
            .text("goal", headline.unwrap_or(goal))
            .text("left", left.unwrap_or_default())
            .text("remark", said.join(" ").trim())
            .children("controls", [])
            .children("main", main)
            .children("pills", pills.into_iter().chain(extras))
    }

    fn on_action(
        &mut self,
        verb: &str,
        argument: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        if let Some(action) = ExerciseAction::parse(verb, argument) {
            return self.on_exercise(action, around, errands);
        }
        let had_outline = self.has_outline();
        if self.series.on_extra(verb, around, errands) {
            self.go_on(around, errands);
        } else if self.has_outline() != had_outline {
            self.mark(errands);
        }
    }
}
