//! The form that asks for a perfect clear's odds, with its answer.

use super::BoardAction;
use crate::bot::Stack;
use crate::formats::{Job, Pattern, PatternError};
use crate::play::{MOST_FAILING, gaps};
use crate::rules::Piece;
use crate::ui::Node;
use crate::view::{Strings, figures};

/// The height of most perfect clears.
const USUAL_LINES: u32 = 4;

actions! {
    pub enum OddsEdit {
        Pattern(String) = "pattern",
        Lines(u32) = "lines",
        CanHold(bool) = "can-hold",
    }
}

/// What was found out about one stack. It stands while the stack does.
#[derive(Debug, Default)]
struct Answer {
    stack: Option<Stack>,
    status: String,
    failing: Vec<Vec<Piece>>,
    /// Whether a count was ended before it had a result.
    is_stopped: bool,
}

#[derive(Debug)]
pub struct OddsForm {
    pattern: String,
    lines: Option<u32>,
    /// This goes for hints and perfect clears too.
    pub can_hold: bool,
    /// Whether the worker's latest job was ours.
    pub is_running: bool,
    answer: Answer,
}

impl Default for OddsForm {
    fn default() -> Self {
        let answer = Answer::default();
        Self { pattern: "*p7".to_owned(), lines: None, can_hold: true, is_running: false, answer }
    }
}

pub fn too_few(needed: usize, given: usize, strings: &Strings) -> String {
    strings.format("finder.short", &[("needed", &needed), ("given", &given)])
}

fn pattern_problem(error: PatternError, strings: &Strings) -> String {
    match error {
        PatternError::Empty => strings.get("pattern.empty").to_owned(),
        PatternError::Character(at) => strings.format("pattern.character", &[("at", &at)]),
        PatternError::Set(at) => strings.format("pattern.set", &[("at", &at)]),
        PatternError::Count(at) => strings.format("pattern.count", &[("at", &at)]),
        PatternError::TooLarge => strings.get("pattern.tooLarge").to_owned(),
    }
}

impl OddsForm {
    /// The chosen height if the stack allows it, and otherwise the nearest to the usual one.
    fn lines(&self, stack: &Stack) -> Option<u32> {
        gaps(stack)
            .map(|(lines, _)| lines)
            .min_by_key(|&lines| (Some(lines) != self.lines, lines.abs_diff(USUAL_LINES)))
    }

    /// The job that finds the odds for a stack. If there can be none, the form says why.
    pub fn begin(&mut self, stack: Stack, strings: &Strings) -> Option<Job> {
        self.answer = Answer { stack: Some(stack), ..Answer::default() };
        self.job(stack, strings).map_err(|problem| self.answer.status = problem).ok()
    }

    fn job(&self, stack: Stack, strings: &Strings) -> Result<Job, String> {
        let pattern =
            Pattern::parse(&self.pattern).map_err(|error| pattern_problem(error, strings))?;
        let (lines, gap) = gaps(&stack)
            .find(|&(lines, _)| Some(lines) == self.lines(&stack))
            .ok_or(strings.get("finder.noGap"))?;
        if pattern.shortest() < gap.pieces() {
            return Err(too_few(gap.pieces(), pattern.shortest(), strings));
        }
        Ok(Job::Odds(stack, lines, self.can_hold, self.pattern.clone()))
    }

    /// Drops an answer that was for another stack. Returns whether it still stands.
    pub fn keep_if_for(&mut self, stack: &Stack) -> bool {
        let stands = self.answer.stack.as_ref() == Some(stack);
        if !stands {
            self.answer = Answer::default();
        }
        stands
    }

    pub fn show_stopped(&mut self) {
        self.answer = Answer { is_stopped: true, ..Answer::default() };
    }

    pub fn show_progress(&mut self, done: u32, all: u32, strings: &Strings) {
        self.answer.status = strings.format("finder.progress", &[("done", &done), ("all", &all)]);
    }

    /// The fraction has no commas, as solution-finder writes it.
    pub fn show_result(
        &mut self,
        good: u32,
        all: u32,
        failing: Vec<Vec<Piece>>,
        strings: &Strings,
    ) {
        let fraction = format!("{good}/{all}");
        let percent = figures::ratio(100 * u64::from(good), all.into(), 2);
        self.answer.status =
            strings.format("odds.result", &[("fraction", &fraction), ("percent", &percent)]);
        self.answer.failing = failing;
    }

    pub fn show_too_large(&mut self, queue: Vec<Piece>, strings: &Strings) {
        self.answer.status =
            strings.format("odds.tooLarge", &[("queue", &figures::letters(queue))]);
    }

    /// The answer was to another question, and goes.
    pub fn on_edit(&mut self, edit: OddsEdit) {
        self.answer = Answer::default();
        match edit {
            OddsEdit::Pattern(pattern) => self.pattern = pattern,
            OddsEdit::Lines(lines) => self.lines = Some(lines),
            OddsEdit::CanHold(can_hold) => self.can_hold = can_hold,
        }
    }

    pub fn node(&self, stack: &Stack, is_busy: bool, strings: &Strings) -> Node {
        let Answer { status, failing, is_stopped, .. } = &self.answer;
        let status = if *is_stopped { strings.get("odds.stopped") } else { status };
        let about = if failing.len() < MOST_FAILING { "odds.failing" } else { "odds.firstFailing" };
        let queues = failing.iter().map(|queue| figures::letters(queue.iter().copied()));
        Node::new("odds")
            .value("pattern", &self.pattern)
            .children("lines", gaps(stack).map(|(lines, _)| Node::option(lines, lines.to_string())))
            .value("lines", self.lines(stack).unwrap_or(0))
            .value("hold", self.can_hold)
            .shown("cancel", is_busy && self.is_running)
            .text("status", status)
            .shown("about-failing", !failing.is_empty())
            .text("about-failing", strings.format(about, &[("count", &failing.len())]))
            .children(
                "failing",
                queues.map(|queue| Node::pill(&queue, BoardAction::Try(queue.clone()))),
            )
    }
}
