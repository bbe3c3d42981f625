//! The form that asks for a perfect clear's odds, with its answer.

use crate::app::Node;
use crate::bot::Stack;
use crate::formats::{Job, Pattern, PatternError};
use crate::play::{MOST_FAILING, gaps};
use crate::rules::Piece;
use crate::view::{Strings, figures};

/// The height of most perfect clears.
const USUAL_LINES: u32 = 4;

#[derive(Debug, Default)]
pub(super) struct OddsForm {
    pattern: Option<String>,
    lines: Option<u32>,
    no_hold: bool,
    /// The stack that the odds were asked for. They stand while it does.
    pub stack: Option<Stack>,
    pub is_running: bool,
    pub status: String,
    pub failing: Vec<Vec<Piece>>,
}

pub(super) fn too_few(needed: usize, given: usize, strings: &Strings) -> String {
    strings.fill("finder.short", &[&needed.to_string(), &given.to_string()])
}

fn pattern_problem(error: PatternError, strings: &Strings) -> String {
    let (key, at) = match error {
        PatternError::Empty => ("pattern.empty", 0),
        PatternError::Character(at) => ("pattern.character", at),
        PatternError::Set(at) => ("pattern.set", at),
        PatternError::Count(at) => ("pattern.count", at),
        PatternError::TooLarge => ("pattern.tooLarge", 0),
    };
    strings.fill(key, &[&at.to_string()])
}

impl OddsForm {
    fn pattern(&self) -> &str {
        self.pattern.as_deref().unwrap_or("*p7")
    }

    /// The chosen height if the stack allows it, and otherwise the nearest to the usual one.
    fn lines(&self, stack: &Stack) -> Option<u32> {
        gaps(stack)
            .map(|(lines, _)| lines)
            .min_by_key(|&lines| (Some(lines) != self.lines, lines.abs_diff(USUAL_LINES)))
    }

    pub fn job(&self, stack: Stack, strings: &Strings) -> Result<Job, String> {
        let pattern =
            Pattern::parse(self.pattern()).map_err(|error| pattern_problem(error, strings))?;
        let (lines, gap) = gaps(&stack)
            .find(|&(lines, _)| Some(lines) == self.lines(&stack))
            .ok_or(strings.get("finder.noGap"))?;
        if pattern.shortest() < gap.pieces() {
            return Err(too_few(gap.pieces(), pattern.shortest(), strings));
        }
        Ok(Job::Odds(stack, lines, !self.no_hold, self.pattern().to_owned()))
    }

    pub fn edit(&mut self, name: &str, text: &str) {
        match name {
            "pattern" => self.pattern = Some(text.to_owned()),
            "lines" => self.lines = text.parse().ok(),
            "can-hold" => self.no_hold = text != "true",
            _ => {}
        }
    }

    pub fn node(&self, stack: &Stack, is_busy: bool, strings: &Strings) -> Node {
        let failing = self.failing.iter().map(|queue| {
            let letters = figures::letters(queue.iter().copied());
            Node::new("pill").does("pill", "try", &letters).text("pill", letters)
        });
        Node::new("odds")
            .value("pattern", self.pattern())
            .children("lines", gaps(stack).map(|(lines, _)| Node::option(lines, lines.to_string())))
            .value("lines", self.lines(stack).unwrap_or(0))
            .value("hold", !self.no_hold)
            .shown("cancel", is_busy && self.is_running)
            .text("status", &self.status)
            .shown("about-failing", !self.failing.is_empty())
            .text(
                "about-failing",
                strings.fill(
                    if self.failing.len() < MOST_FAILING {
                        "odds.failing"
                    } else {
                        "odds.firstFailing"
                    },
                    &[&figures::count(self.failing.len() as u32)],
                ),
            )
            .children("failing", failing)
    }
}
