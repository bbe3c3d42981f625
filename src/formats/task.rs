//! What the page and the worker say to each other beyond a [`Job`] and its [`Report`], which are
//! public and so cannot grow.

use super::{Job, Report, parse_pieces};
use crate::bot::Stack;
use crate::rules::Piece;

/// No job or report begins with this.
const MARK: char = '=';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Job(Job),
    /// Find perfect clears that take the pieces in their order, with no hold.
    SolveInOrder {
        stack: Stack,
        queue: Vec<Piece>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Report(Report),
    /// A count has ended at this queue, whose search is too large.
    TooLarge(Vec<Piece>),
}

impl Task {
    pub fn text(&self) -> String {
        match self {
            Self::Job(job) => job.text(),
            Self::SolveInOrder { stack, queue } => {
                format!("{MARK}{}", Job::Solve(*stack, queue.clone()).text())
            }
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(MARK).map(Job::parse) {
            None => Job::parse(text).map(Self::Job),
            Some(Some(Job::Solve(stack, queue))) => Some(Self::SolveInOrder { stack, queue }),
            Some(_) => None,
        }
    }
}

impl News {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn text(&self) -> String {
        match self {
            Self::Report(report) => report.text(),
            Self::TooLarge(queue) => {
                [MARK].into_iter().chain(queue.iter().map(|piece| piece.letter())).collect()
            }
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(MARK) {
            Some(letters) => parse_pieces("queue", letters).ok().map(Self::TooLarge),
            None => Report::parse(text).map(Self::Report),
        }
    }
}
