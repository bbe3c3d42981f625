//! What the page and the worker say to each other beyond a [`Job`] and its [`Report`], which are
//! public and so cannot grow.

use super::{Inquiry, Job, Report, parse_pieces};
use crate::bot::{Move, Situation, Stack};
use crate::rules::Piece;

/// No job or report begins with this.
const MARK: char = '=';
/// Comes between a job and what it cannot say. No job has it.
const TERMS: char = '.';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Job(Job),
    /// Find perfect clears that take the pieces in their order, with no hold.
    SolveInOrder {
        stack: Stack,
        queue: Vec<Piece>,
    },
    /// Judge a move by its own game's rules. Its message is that of the nearest job, and then `terms`.
    JudgeBy {
        situation: Situation,
        played: Move,
        /// The text of an [`Inquiry`].
        terms: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Report(Report),
    /// A count has ended at this queue, whose search is too large.
    TooLarge(Vec<Piece>),
}

impl Task {
    /// A position to try again, as text.
    pub fn challenge(inquiry: &Inquiry) -> String {
        format!("{}{TERMS}{}", Job::Judge(inquiry.problem.situation(), None).text(), inquiry.text())
    }

    /// The judging of a move in such a position.
    pub fn judging(challenge: &str, played: Move) -> Option<Self> {
        let Job::Judge(situation, _) = Job::parse(challenge)? else { return None };
        Some(match challenge.split_once(TERMS) {
            Some((_, terms)) => Self::JudgeBy { situation, played, terms: terms.to_owned() },
            None => Self::Job(Job::Judge(situation, Some(played))),
        })
    }

    pub fn text(&self) -> String {
        match self {
            Self::Job(job) => job.text(),
            Self::SolveInOrder { stack, queue } => {
                format!("{MARK}{}", Job::Solve(*stack, queue.clone()).text())
            }
            Self::JudgeBy { situation, played, terms } => {
                format!("{}{TERMS}{terms}", Job::Judge(situation.clone(), Some(*played)).text())
            }
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(MARK).map(Job::parse) {
            None => match Job::parse(text)? {
                Job::Judge(_, Some(played)) => Self::judging(text, played),
                job => Some(Self::Job(job)),
            },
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
