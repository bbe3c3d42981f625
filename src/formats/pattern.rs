//! Patterns of queues, in solution-finder's syntax, such as `I,[^T]p3;*p4`.

use std::iter::Peekable;

use super::{half_width, is_blank};
use crate::rules::Piece;

/// The most queues that a pattern can stand for. `*p7,*p4`, a whole first perfect clear, is under it.
pub const MOST_QUEUES: u64 = 5_000_000;
/// The longest pattern, in bytes.
pub const LONGEST_PATTERN: usize = 1_000_000;
/// In alphabetical order, so that queues sort as their text does.
const PIECES: [Piece; 7] = {
    use Piece::*;
    [I, J, L, O, S, T, Z]
};

/// Why a text is not a pattern that can be used. Each place counts characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum PatternError {
    #[error("the pattern is empty")]
    Empty,
    #[error("character {0} of the pattern is no piece, * or [")]
    Character(usize),
    #[error("the [ at character {0} of the pattern must hold different pieces, and then a ]")]
    Set(usize),
    #[error("the p at character {0} of the pattern needs a number from 1 to the size of its set")]
    Count(usize),
    #[error(
        "the pattern is too large: the limits are {MOST_QUEUES} queues and {LONGEST_PATTERN} characters"
    )]
    TooLarge,
}

/// Every ordered choice of so many different pieces from a set, which has a bit for each of [`PIECES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Draw {
    set: u8,
    count: u32,
}

/// A pattern that is well formed, and within the limits.
///
/// ```
/// use fourfall::formats::Pattern;
///
/// assert_eq!(Pattern::parse("I,[^I]p2").unwrap().queues(3).len(), 30);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Vec<Draw>>);

impl Pattern {
    /// Reads alternatives, which `;` or a line's end parts. A `#` begins a comment.
    pub fn parse(text: &str) -> Result<Self, PatternError> {
        let text = Some(text)
            .filter(|text| text.len() <= LONGEST_PATTERN)
            .ok_or(PatternError::TooLarge)?;
        let mut letters = (1..)
            .zip(text.chars().map(plain))
            .filter(|&(_, letter)| !is_ignored(letter))
            .peekable();
        let (mut alternatives, mut draws) = (Vec::new(), Vec::new());
        while let Some((at, letter)) = letters.next() {
            match letter {
                ';' | '\n' => alternatives.push(std::mem::take(&mut draws)),
                '#' => while letters.next_if(|&(_, letter)| letter != '\n').is_some() {},
                '*' => draws.push(read_count(0x7f, &mut letters)?),
                '[' => draws.push(read_count(
                    read_set(&mut letters).ok_or(PatternError::Set(at))?,
                    &mut letters,
                )?),
                _ => draws
                    .push(Draw { set: bit(letter).ok_or(PatternError::Character(at))?, count: 1 }),
            }
        }
        alternatives.push(draws);
        alternatives.retain(|draws| !draws.is_empty());
        match alternatives.iter().map(|draws| size(draws)).fold(0, u64::saturating_add) {
            0 => Err(PatternError::Empty),
            1..=MOST_QUEUES => Ok(Self(alternatives)),
            _ => Err(PatternError::TooLarge),
        }
    }

    /// The length of its shortest queue.
    pub fn shortest(&self) -> usize {
        self.0
            .iter()
            .map(|draws| draws.iter().map(|draw| draw.count as usize).sum())
            .min()
            .unwrap_or(0)
    }

    /// Its queues, cut to `length` pieces. Each comes once, in alphabetical order.
    pub fn queues(&self, length: usize) -> Vec<Queue> {
        let mut queues = Vec::new();
        for draws in &self.0 {
            // A step draws from its set, and is the first of its draw or follows one.
            let steps =
                draws.iter().flat_map(|draw| (0..draw.count).map(|index| (draw.set, index == 0)));
            extend(
                Queue(0),
                0,
                &steps.take(length.min(Queue::LONGEST)).collect::<Vec<_>>(),
                &mut queues,
            );
        }
        queues.sort_unstable();
        queues.dedup();
        queues
    }
}

fn extend(queue: Queue, used: u8, steps: &[(u8, bool)], queues: &mut Vec<Queue>) {
    let Some((&(set, is_first), rest)) = steps.split_first() else { return queues.push(queue) };
    let used = if is_first { 0 } else { used };
    for index in (0..7).filter(|index| (set & !used) >> index & 1 == 1) {
        extend(Queue(queue.0 << 3 | (index + 1)), used | 1 << index, rest, queues);
    }
}

/// A queue in three bits a piece, since a pattern can have millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queue(u128);

impl Queue {
    const LONGEST: usize = 42;

    /// Its pieces, soonest first.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        let length = (u128::BITS - self.0.leading_zeros()).div_ceil(3);
        (0..length).rev().map(move |place| PIECES[(self.0 >> (3 * place) & 7) as usize - 1])
    }
}

fn size(draws: &[Draw]) -> u64 {
    let choices =
        draws.iter().flat_map(|draw| (0..draw.count).map(|taken| draw.set.count_ones() - taken));
    choices.map(u64::from).fold(1, u64::saturating_mul)
}

fn plain(letter: char) -> char {
    if letter == '\r' { '\n' } else { half_width(letter).to_ascii_uppercase() }
}

fn is_ignored(letter: char) -> bool {
    letter != '\n' && (is_blank(letter) || ",、'\"`‘’“”".contains(letter))
}

fn bit(letter: char) -> Option<u8> {
    Some(1 << PIECES.iter().position(|piece| piece.letter() == letter)?)
}

fn read_set(letters: &mut Peekable<impl Iterator<Item = (usize, char)>>) -> Option<u8> {
    let (is_negated, mut set) = (letters.next_if(|&(_, letter)| letter == '^').is_some(), 0);
    loop {
        match letters.next()?.1 {
            ']' => return Some(if is_negated { !set & 0x7f } else { set }).filter(|&set| set != 0),
            letter => set |= bit(letter).filter(|bit| set & bit == 0)?,
        }
    }
}

fn read_count(
    set: u8,
    letters: &mut Peekable<impl Iterator<Item = (usize, char)>>,
) -> Result<Draw, PatternError> {
    let count = match letters.next_if(|&(_, letter)| matches!(letter, 'P' | '!')) {
        None => 1,
        Some((_, '!')) => set.count_ones(),
        Some((at, _)) => {
            let digits: String = std::iter::from_fn(|| {
                Some(letters.next_if(|(_, letter)| letter.is_ascii_digit())?.1)
            })
            .collect();
            digits
                .parse()
                .ok()
                .filter(|count| (1..=set.count_ones()).contains(count))
                .ok_or(PatternError::Count(at))?
        }
    };
    Ok(Draw { set, count })
}
