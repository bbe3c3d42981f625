//! Which well-known opener a game began with. A move in one pays off past the pieces in sight, so
//! it is known by its shape, once the player has built that.

use crate::bot::{FirstRows, WIDTH};
use crate::play::Step;
use crate::rules::{Point, Spin};

const OPENERS: &str = include_str!("../../../www/learn/openers.txt");
/// The pieces that may go elsewhere while a shape is being built.
const SPARE_PIECES: usize = 2;
/// Any perfect clear in this many pieces is an opener that worked, by this name if it has no other.
const PERFECT_PIECES: usize = 10;
const PERFECT_NAME: &str = "Perfect clear opener";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub name: &'static str,
    /// The indexes of its pieces.
    pub pieces: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub name: &'static str,
    /// From the floor up.
    pub rows: Vec<&'static [u8]>,
    pub is_mirrored: bool,
}

/// Each shape, and its mirror.
pub(super) fn shapes() -> impl Iterator<Item = Shape> {
    let lines: Vec<&str> = OPENERS.lines().filter(|line| !line.starts_with("//")).collect();
    let entries = lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first);
    let read = |(&name, rows): (&&'static str, &[&'static str])| {
        let rows: Vec<&[u8]> = rows.iter().rev().map(|row| row.as_bytes()).collect();
        [false, true].map(|is_mirrored| Shape { name, rows: rows.clone(), is_mirrored })
    };
    entries.flat_map(read).collect::<Vec<_>>().into_iter()
}

impl Shape {
    fn letter(&self, (x, y): Point) -> u8 {
        let x = if self.is_mirrored { WIDTH - 1 - x as usize } else { x as usize };
        self.rows.get(y as usize).map_or(b'.', |row| row[x])
    }

    /// The pieces that build it, if they do, and the spins that it is for.
    fn built_by(&self, steps: &[Step]) -> Option<Opening> {
        let is_needed = |letter: u8| !matches!(letter, b'.' | b'?');
        let mut missing =
            self.rows.iter().copied().flatten().filter(|&&letter| is_needed(letter)).count();
        let mut spare = SPARE_PIECES;
        let mut rows = FirstRows::default();
        let mut pieces = Vec::new();
        for (index, Step { lock, garbage_in, .. }) in steps.iter().enumerate() {
            let letters = rows.cells(lock.placement).map(|cell| self.letter(cell));
            let needed = letters.into_iter().filter(|&letter| is_needed(letter)).count();
            if missing == 0 {
                break;
            } else if !letters.contains(&b'.')
                || (lock.clear.spin == Spin::Full && lock.clear.lines > 0)
            {
                pieces.push(index);
                missing -= needed;
            } else {
                spare = spare.checked_sub(1).filter(|_| needed == 0)?;
            }
            rows.remove(|y| lock.rows.contains(y));
            rows.raise(*garbage_in);
        }
        (missing == 0).then_some(Opening { name: self.name, pieces })
    }
}

/// The largest shape that a game's first pieces build on an empty board.
pub fn opening(steps: &[Step]) -> Option<Opening> {
    steps.first().filter(|first| first.before.stack.height() == 0)?;
    let shaped = shapes()
        .filter_map(|shape| shape.built_by(steps))
        .min_by_key(|opening| usize::MAX - opening.pieces.len());
    let Some(last) = steps.iter().take(PERFECT_PIECES).position(|step| step.lock.clear.perfect)
    else {
        return shaped;
    };
    Some(Opening {
        name: shaped.map_or(PERFECT_NAME, |opening| opening.name),
        pieces: (0..=last).collect(),
    })
}
