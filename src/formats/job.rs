//! The analysis that the page asks of the worker, and what it reports. Neither is ever stored.

use super::bits::{Reader, Writer};
use super::pattern::LONGEST_PATTERN;
use super::question::MOST_ITEMS;
use crate::bot::{Move, Reason, Situation, Stack, Verdict};
use crate::rules::{Piece, Placement};

/// Tells these from a [`Question`](super::Question).
const MARK: char = '!';

/// Some analysis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Judge a move, or with none, find the best.
    Judge(Situation, Option<Move>),
    /// Find perfect clears with a queue, at whose front is any held piece.
    Solve(Stack, Vec<Piece>),
    /// Find the odds of a perfect clear of so many lines, with or without hold, over a pattern.
    Odds(Stack, u32, bool, String),
}

/// How a job is going. All but `Progress` end it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// So many queues are done, of so many.
    Progress(u32, u32),
    /// The verdict.
    Verdict(Verdict),
    /// The perfect clears that were found.
    Solutions(Vec<Vec<Placement>>),
    /// So many queues succeed, of so many; and the first of those that fail.
    Odds(u32, u32, Vec<Vec<Piece>>),
    /// The search is too large.
    TooLarge,
}

impl Job {
    /// It as a message.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        match self {
            Self::Judge(situation, played) => {
                writer.number(0);
                writer.situation(situation);
                writer.list(played.as_slice(), |writer, &step| writer.step(step));
            }
            Self::Solve(stack, queue) => {
                writer.number(1);
                writer.stack(stack);
                writer.pieces(&queue[..queue.len().min(MOST_ITEMS)]);
            }
            Self::Odds(stack, lines, can_hold, pattern) => {
                writer.number(2);
                writer.stack(stack);
                writer.number(*lines);
                writer.flag(*can_hold);
                writer.words(pattern);
            }
        }
        format!("{MARK}{}", writer.finish())
    }

    /// Reads a message.
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader::new(text.strip_prefix(MARK)?, 0);
        Some(match reader.number()? {
            0 => Self::Judge(reader.situation()?, reader.list(1, Reader::step)?.pop()),
            1 => Self::Solve(reader.stack()?, reader.pieces()?),
            2 => Self::Odds(
                reader.stack()?,
                reader.number()?,
                reader.flag()?,
                reader.words(LONGEST_PATTERN)?,
            ),
            _ => return None,
        })
    }
}

impl Report {
    /// It as a message.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        let numbers = |writer: &mut Writer, numbers: &[u32]| {
            numbers.iter().for_each(|&number| writer.number(number))
        };
        let line = |writer: &mut Writer, line: &Vec<Placement>| {
            writer.list(line, |writer, &step| writer.placement(step))
        };
        match self {
            Self::Progress(done, total) => numbers(&mut writer, &[0, *done, *total]),
            Self::Verdict(verdict) => {
                numbers(&mut writer, &[1, verdict.cost]);
                line(&mut writer, &verdict.line);
                writer.list(verdict.reason.as_slice(), |writer, &reason| {
                    writer.choice(reason, &Reason::ALL)
                });
            }
            Self::Solutions(solutions) => {
                writer.number(2);
                writer.list(solutions, line);
            }
            Self::Odds(successes, total, failing) => {
                numbers(&mut writer, &[3, *successes, *total]);
                writer.list(failing, |writer, queue| writer.pieces(queue));
            }
            Self::TooLarge => writer.number(4),
        }
        writer.finish()
    }

    /// Reads a message.
    pub fn parse(text: &str) -> Option<Self> {
        let reader = &mut Reader::new(text, 0);
        let line = |reader: &mut Reader| reader.list(MOST_ITEMS, Reader::placement);
        Some(match reader.number()? {
            0 => Self::Progress(reader.number()?, reader.number()?),
            1 => Self::Verdict(Verdict {
                cost: reader.number()?,
                line: line(reader)?,
                reason: reader.list(1, |reader| reader.choice(&Reason::ALL))?.pop(),
            }),
            2 => Self::Solutions(reader.list(MOST_ITEMS, line)?),
            3 => Self::Odds(
                reader.number()?,
                reader.number()?,
                reader.list(MOST_ITEMS, Reader::pieces)?,
            ),
            4 => Self::TooLarge,
            _ => return None,
        })
    }
}
