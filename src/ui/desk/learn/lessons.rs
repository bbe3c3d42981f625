//! The list of lessons, and a lesson as a series of tasks.

use super::Place;
use super::exercise::Exercise;
use super::run::{Card, PAUSE_MS, Series};
use crate::formats::learn::{Lesson, Puzzle};
use crate::ui::Node;
use crate::ui::desk::{Errand, Page, Surroundings, TableErrand};

/// The one after the furthest that is done, or else the first that was skipped.
pub fn next_lesson(Surroundings { contents, learner, .. }: &Surroundings) -> Option<&Lesson> {
    let is_done = |lesson: &Lesson| learner.has_done_lesson(&lesson.id);
    let furthest = contents.lessons.iter().rposition(is_done);
    let after = contents.lessons.get(furthest.map_or(0, |index| index + 1));
    after.or_else(|| contents.lessons.iter().find(|lesson| !is_done(lesson)))
}

pub struct LessonList;

impl Page for LessonList {
    fn node(&mut self, around: &Surroundings) -> Node {
        let Surroundings { contents, learner, strings, .. } = around;
        let next = next_lesson(around).map(|lesson| &lesson.id);
        let entry = |lesson: &Lesson| {
            Node::new("lesson")
                .leads_to("lesson", Place::Lesson(lesson.id.clone()).route())
                .attribute("lesson", "aria-current", Some(&lesson.id) == next)
                .text("name", strings.of("lesson", &lesson.id))
                .shown("done", learner.has_done_lesson(&lesson.id))
        };
        let chapter = |lessons: &[Lesson]| {
            Node::new("chapter")
                .text("title", strings.of("chapter", &lessons[0].chapter))
                .children("lessons", lessons.iter().map(entry))
        };
        let chapters = contents.lessons.chunk_by(|one, next| one.chapter == next.chapter);
        Node::new("lessons").children("chapters", chapters.map(chapter))
    }
}

pub struct Teaching {
    lesson: usize,
    task: usize,
}

impl Teaching {
    pub fn new(path: &str, around: &Surroundings) -> Option<Self> {
        let (id, number) = path.split_once('/').unwrap_or((path, "1"));
        let lesson = around.contents.lessons.iter().position(|lesson| lesson.id == id)?;
        Some(Self { lesson, task: number.parse::<usize>().ok()?.checked_sub(1)? })
    }

    fn lesson<'a>(&self, around: &'a Surroundings) -> &'a Lesson {
        &around.contents.lessons[self.lesson]
    }

    fn is_at_last_task(&self, around: &Surroundings) -> bool {
        self.task + 1 >= self.lesson(around).tasks.len()
    }
}

impl Series for Teaching {
    fn deal(
        &mut self,
        last: Option<&Exercise>,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) -> Option<Puzzle> {
        if last.is_some() && self.is_at_last_task(around) {
            let Some(next) = around.contents.lessons.get(self.lesson + 1) else {
                errands.push(Errand::Replace(Place::Hub.route()));
                return None;
            };
            errands.push(Errand::SetAddress(Place::Lesson(next.id.clone()).route()));
            *self = Self { lesson: self.lesson + 1, task: 0 };
        } else if last.is_some() {
            self.task += 1;
            let path = format!("{}/{}", self.lesson(around).id, self.task + 1);
            errands.push(Errand::SetAddress(Place::Lesson(path).route()));
        }
        let lesson = self.lesson(around);
        errands.push(Errand::Table(TableErrand::Teach(lesson.controls.join(" "))));
        lesson.tasks.get(self.task).cloned()
    }

    fn card(&self, exercise: &Exercise, around: &Surroundings) -> Card {
        let (lesson, strings) = (self.lesson(around), &around.strings);
        let is_finished = exercise.is_solved() && self.is_at_last_task(around);
        let following = around.contents.lessons.get(self.lesson + 1);
        let next = following.map_or_else(
            || strings.get("button.learn").to_owned(),
            |next| strings.format("lessons.onTo", &[("name", &strings.of("lesson", &next.id))]),
        );
        let result = match is_finished {
            true => strings.get("lessons.finished").to_owned(),
            false if exercise.is_solved() => String::new(),
            false => strings.of("lessonTip", &lesson.id),
        };
        Card {
            title: strings.of("lesson", &lesson.id),
            step: format!("{}/{}", self.task + 1, lesson.tasks.len()),
            text: strings.of("lessonText", &lesson.id),
            tip: strings.of("lessonTip", &lesson.id),
            result,
            next: is_finished.then_some(next),
            ..Card::default()
        }
    }

    fn on_end(
        &mut self,
        exercise: &Exercise,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        if exercise.is_solved() && self.is_at_last_task(around) {
            let id = self.lesson(around).id.clone();
            around.learner.finish_lesson(&id);
        } else if exercise.is_solved() {
            errands.push(Errand::Table(TableErrand::GoOnAfter(PAUSE_MS)));
        }
    }

    fn begins_with_demonstration(&self, around: &Surroundings) -> bool {
        self.task == 0 && !around.learner.has_done_lesson(&self.lesson(around).id)
    }
}
