//! Which well-known opener a game began with. A move in one pays off past the pieces in sight, so
//! it is known by its shape, once the player has built that.

use crate::bot::FirstRows;
use crate::formats::learn::{Drawing, Mark};
use crate::play::Step;
use crate::play::learn::book_forms;
use crate::rules::Spin;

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
    pub drawing: Drawing,
}

/// Each stage of each opener, with and without the pieces that it can spare. Any spin that clears
/// lines counts as part of a shape, so the place of one is left empty.
pub(super) fn shapes() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (name, form) in book_forms() {
        for drawing in form.drawings() {
            shapes.extend([Mark::Empty, Mark::Filled].map(|extra| {
                let plain = |mark| match mark {
                    Mark::Spin => Mark::Empty,
                    Mark::Extra(_) => extra,
                    _ => mark,
                };
                let rows = drawing.rows.iter().map(|row| row.map(plain)).collect();
                Shape { name, drawing: Drawing { rows } }
            }));
        }
    }
    shapes.dedup_by(|one, other| one.drawing == other.drawing);
    shapes
}

impl Shape {
    /// The pieces that build it, if they do, and the spins that it is for.
    fn built_by(&self, steps: &[Step]) -> Option<Opening> {
        let is_needed = |mark: &Mark| mark.cell().is_some();
        let mut missing = self.drawing.marks().filter(is_needed).count();
        let mut spare = SPARE_PIECES;
        let mut rows = FirstRows::default();
        let mut pieces = Vec::new();
        for (index, Step { lock, garbage_in, .. }) in steps.iter().enumerate() {
            let marks = rows.cells(lock.placement).map(|cell| self.drawing.mark(cell));
            let needed = marks.into_iter().filter(is_needed).count();
            if missing == 0 {
                break;
            } else if !marks.contains(&Mark::Empty)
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
        .iter()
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
