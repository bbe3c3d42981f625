//! Rated puzzles one after another, the daily one, and a puzzle from a link.

use super::exercise::Exercise;
use super::run::{Card, Series};
use super::words::{self, counted};
use super::{Place, fresh_random};
use crate::formats::learn::{Puzzle, PuzzleError, RatedPuzzle, Theme};
use crate::play::learn::{Attempt, daily, is_solved_by};
use crate::ui::action::Action;
use crate::ui::desk::{Errand, Surroundings};
use crate::ui::{Node, Route};
use crate::view::Strings;

actions! {
    pub enum PuzzleAction {
        CopyLink = "link",
        CopyEmbed = "embed",
    }
}

pub fn link_to(place: &Place, around: &Surroundings) -> String {
    format!("{}{}", around.address, place.route())
}

fn copy_buttons(strings: &Strings) -> Vec<Node> {
    vec![Node::pill(strings.get("board.link"), PuzzleAction::CopyLink), Node::new("embed-button")]
}

/// What a button copies of the puzzle with this id or text.
fn copied(verb: &str, name: &str, around: &Surroundings) -> Option<Errand> {
    Some(Errand::Copy(match PuzzleAction::parse(verb, "")? {
        PuzzleAction::CopyLink => link_to(&Place::of_puzzle(name), around),
        PuzzleAction::CopyEmbed => Route::embed_code(name, &around.address),
    }))
}

/// Leads to the lesson that a theme rests on.
fn lesson_button(theme: Theme, strings: &Strings) -> Node {
    let id = match theme {
        Theme::TSpin => "tsd",
        Theme::Dig => "dig",
        Theme::PerfectClear => "perfect",
        Theme::Combo => "combo",
        Theme::Survive => "survive",
        Theme::BestAttack => "attack",
    };
    Node::new("pill")
        .text("pill", strings.get("learn.lesson"))
        .leads_to("pill", Place::Lesson(id.into()).route())
}

#[derive(Default)]
pub struct Solving {
    theme: Option<Theme>,
    current: Option<RatedPuzzle>,
    /// The day whose puzzle this is.
    day: Option<u64>,
    /// How the first try moved the player's rating.
    change: Option<i64>,
}

impl Solving {
    pub fn of_theme(theme: Option<Theme>) -> Self {
        Self { theme, ..Self::default() }
    }

    pub fn of_id(id: &str, around: &Surroundings) -> Option<Self> {
        let current = around.contents.puzzles.iter().find(|puzzle| puzzle.id == id)?.clone();
        let today = Self::daily(around);
        let is_daily = today.current.as_ref().is_some_and(|daily| daily.id == id);
        Some(if is_daily { today } else { Self { current: Some(current), ..Self::default() } })
    }

    pub fn daily(around: &Surroundings) -> Self {
        let day = around.learner.today();
        Self {
            current: daily(&around.contents.puzzles, day).cloned(),
            day: Some(day),
            ..Self::default()
        }
    }

    fn result(
        &self,
        exercise: &Exercise,
        Surroundings { learner, strings, .. }: &Surroundings,
    ) -> String {
        let rating = self.change.filter(|_| exercise.tries == 1).map(|change| {
            strings.format(
                "puzzles.moved",
                &[("rating", &learner.rating()), ("change", &format!("{change:+}"))],
            )
        });
        let streak = self.day.filter(|_| exercise.is_solved());
        let streak =
            streak.map(|_| strings.format("daily.streak", &[("days", &learner.daily_streak())]));
        rating.into_iter().chain(streak).collect::<Vec<_>>().join(" ")
    }
}

impl Series for Solving {
    fn deal(
        &mut self,
        last: Option<&Exercise>,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> Option<Puzzle> {
        if last.is_some() || self.current.is_none() {
            let next = around.learner.next_puzzle(
                &around.contents.puzzles,
                self.theme,
                &mut fresh_random(),
            )?;
            errands.push(Errand::SetAddress(Place::Puzzle(next.id.clone()).route()));
            *self = Self { current: Some(next.clone()), ..Self::of_theme(self.theme) };
        }
        self.current.as_ref().map(|rated| rated.puzzle.clone())
    }

    fn card(&self, exercise: &Exercise, around: &Surroundings) -> Card {
        let strings = &around.strings;
        let Some(RatedPuzzle { theme, rating, .. }) = self.current else { return Card::default() };
        let is_missed = !exercise.is_going() && !exercise.is_solved();
        let title = match self.day {
            Some(_) => strings.get("puzzles.daily").to_owned(),
            None => words::theme(theme, strings),
        };
        Card {
            title,
            step: counted("puzzles.rating", rating, strings),
            text: strings.of("puzzleAbout", &<&str>::from(theme).replace('-', "")),
            result: self.result(exercise, around),
            next: Some(strings.get("puzzles.next").to_owned()),
            is_rated: self
                .current
                .as_ref()
                .is_some_and(|rated| around.learner.result_of(rated).is_none()),
            extras: if is_missed {
                vec![lesson_button(theme, strings)]
            } else {
                copy_buttons(strings)
            },
            ..Card::default()
        }
    }

    fn on_end(&mut self, exercise: &Exercise, around: &mut Surroundings, _: &mut Vec<Errand>) {
        let learner = &mut around.learner;
        if let Some(rated) =
            self.current.as_ref().filter(|rated| learner.result_of(rated).is_none())
        {
            let before = learner.rating();
            learner.record_try(rated, exercise.is_won());
            self.change = Some(i64::from(learner.rating()) - i64::from(before));
        }
        if let Some(day) = self.day.filter(|_| exercise.is_solved()) {
            learner.finish_daily(day);
        }
    }

    fn on_extra(
        &mut self,
        verb: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> bool {
        errands.extend(self.current.as_ref().and_then(|rated| copied(verb, &rated.id, around)));
        false
    }
}

/// A puzzle that a player made.
pub struct Shared(Puzzle);

impl Shared {
    /// Anyone can write a link, so its solution is played through first.
    pub fn open(text: &str, strings: &Strings) -> Result<Self, String> {
        let is_proved =
            |puzzle: &Puzzle| is_solved_by(puzzle, &Attempt::start(puzzle), &puzzle.solution);
        let key = match Puzzle::from_link(text) {
            Ok(puzzle) if is_proved(&puzzle) => return Ok(Self(puzzle)),
            Ok(_) => "shared.unsolvable",
            Err(PuzzleError::Foreign) => "learn.unknown",
            Err(PuzzleError::Cut) => "shared.cut",
            Err(PuzzleError::Damaged) => "shared.damaged",
            Err(PuzzleError::Newer) => "shared.newer",
        };
        Err(strings.get(key).to_owned())
    }
}

impl Series for Shared {
    fn deal(
        &mut self,
        last: Option<&Exercise>,
        _: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> Option<Puzzle> {
        if last.is_some() {
            errands.push(Errand::Go(Place::Puzzles(None).route()));
        }
        last.is_none().then(|| self.0.clone())
    }

    fn card(&self, exercise: &Exercise, Surroundings { strings, .. }: &Surroundings) -> Card {
        Card {
            title: strings.get("shared.title").to_owned(),
            text: strings.get("shared.about").to_owned(),
            next: exercise.is_solved().then(|| strings.get("shared.more").to_owned()),
            extras: copy_buttons(strings),
            ..Card::default()
        }
    }

    fn on_extra(
        &mut self,
        verb: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> bool {
        errands.extend(copied(verb, &self.0.link_text(), around));
        false
    }
}
