//! Which games Records lists, with restarts folded into the attempt that followed them.

use crate::engine::GameMode;
use crate::formats::{GameKind, GameRecord};
use crate::ui::Course;
use crate::ui::env::Env;
use crate::ui::library::{is_waiting, measured};
use crate::ui::navigator::RecordsPlace;

pub const GAMES_PER_PAGE: usize = 20;

/// A game, and how many attempts in a row it was the last of.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub record: &'a GameRecord,
    pub attempts: usize,
}

impl Run<'_> {
    /// Whether an earlier game was given up for this one.
    fn takes_in(&self, earlier: &GameRecord) -> bool {
        let is_given_up = earlier.ending.is_none() && measured(earlier).is_none();
        let is_alike = earlier.kind == self.record.kind
            && Course::of_record(earlier) == Course::of_record(self.record);
        is_given_up
            && is_alike
            && !earlier.mode.objective().is_match
            && earlier.notes.origin.is_none()
    }
}

/// The games that pass the filters.
pub struct Listing<'a> {
    runs: Vec<Run<'a>>,
    pub page: usize,
    pub last_page: usize,
}

impl RecordsPlace {
    fn shows(&self, mode: GameMode) -> bool {
        self.mode.is_none_or(|own| own == mode)
    }
}

impl<'a> Listing<'a> {
    pub fn new(place: &RecordsPlace, env: &'a Env) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for record in
            env.library.games().filter(|record| place.shows(record.mode) && !is_waiting(record))
        {
            match runs.last_mut() {
                Some(run) if !place.unfolds && run.takes_in(record) => run.attempts += 1,
                _ => runs.push(Run { record, attempts: 1 }),
            }
        }
        runs.retain(|run| !place.hides_unfinished || run.record.ending.is_some());
        let last_page = runs.len().saturating_sub(1) / GAMES_PER_PAGE;
        Self { runs, last_page, page: place.page.min(last_page) }
    }

    pub fn on_page(&self) -> &[Run<'a>] {
        self.runs.chunks(GAMES_PER_PAGE).nth(self.page).unwrap_or_default()
    }

    /// Which of them are on this page, in words.
    pub fn range(&self, Env { library, strings, .. }: &Env) -> String {
        let first = self.page * GAMES_PER_PAGE + 1;
        let last = first + self.on_page().len() - 1;
        match self.runs.len() {
            _ if !library.history.is_loaded => strings.get("app.loading").to_owned(),
            0 => strings.get("records.empty").to_owned(),
            count => strings
                .format("records.range", &[("first", &first), ("last", &last), ("count", &count)]),
        }
    }
}

/// Each course that has been played for its ranking, with how often. They go by their modes' order.
pub fn attempts(place: &RecordsPlace, env: &Env) -> Vec<(Course, usize)> {
    let mut courses: Vec<(Course, usize)> = Vec::new();
    let competes =
        |record: &&GameRecord| matches!(record.kind, GameKind::Standard | GameKind::Daily { .. });
    for record in env.library.games().filter(competes).filter(|record| place.shows(record.mode)) {
        let course = Course::of_record(record);
        match courses.iter_mut().find(|(known, _)| *known == course) {
            Some((_, count)) => *count += 1,
            None => {
                let place =
                    courses.partition_point(|(known, _)| known.mode as u8 <= course.mode as u8);
                courses.insert(place, (course, 1));
            }
        }
    }
    courses
}
