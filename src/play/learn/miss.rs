//! What went wrong with an attempt.

use super::attempt::{Attempt, Outcome};
use crate::bot::{Move, WIDTH};
use crate::formats::learn::{Mark, Puzzle, Target};
use crate::rules::{Piece, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Miss {
    OffShape,
    /// The piece is in the shape, but cuts off the place of another.
    WrongOrder,
    TooHigh,
    GarbageRose,
    InWell,
    /// In this column, from 0.
    Hole(usize),
    /// More cells now lie over the hole in this column.
    Buried(usize),
    /// So many more than it takes.
    ExtraKeys(u32),
    NoSpin,
    MiniSpin,
    /// The T is used up, and no other is coming.
    SpentT,
    /// Of so many lines.
    SmallClear(u32),
    ComboBroken,
    ChainBroken,
    /// The pieces ran out with so much of the goal's count earned.
    Short {
        earned: u32,
        needed: u32,
    },
    OutOfPieces,
    /// The pieces that are left cannot reach the goal.
    DeadEnd,
    /// The bot sees a clearly better move.
    Weak,
}

/// Why a move that broke no limit lost the puzzle, where there is more to say than `plain`.
pub(super) fn explain(
    puzzle: &Puzzle,
    before: &Attempt,
    step: Move,
    outcome: &Outcome,
    plain: Miss,
) -> Miss {
    let Outcome { attempt: after, clear, .. } = outcome;
    let hole = || after.new_hole(before).map(Miss::Hole);
    let short = |needed| {
        (plain == Miss::OutOfPieces).then_some(Miss::Short { earned: after.earned, needed })
    };
    let told = match (&puzzle.goal, plain) {
        (Target::Build(drawings), Miss::OffShape) => {
            let cells = step.placement.cells().map(|cell| before.first_cell(cell));
            let mut live = before.live_drawings(drawings);
            let is_in_slot =
                live.any(|(_, drawing)| cells.iter().all(|&cell| drawing.mark(cell) == Mark::Spin));
            is_in_slot.then_some(if step.spin == Spin::None {
                Miss::NoSpin
            } else {
                Miss::WrongOrder
            })
        }
        (_, miss) if !matches!(miss, Miss::OutOfPieces | Miss::DeadEnd) => None,
        (Target::Build(_), _) => Some(Miss::WrongOrder),
        (Target::Spin(_), _) if step.placement.piece == Piece::T => match step.spin {
            Spin::Full if clear.lines > 0 => Some(Miss::SmallClear(clear.lines)),
            Spin::Mini => Some(Miss::MiniSpin),
            _ if plain == Miss::OutOfPieces => Some(Miss::NoSpin),
            _ => (!after.pieces_left(puzzle).contains(&Piece::T)).then_some(Miss::SpentT),
        },
        (Target::Clear(_), _) if clear.lines > 0 => Some(Miss::SmallClear(clear.lines)),
        (Target::Combo(_), _) if clear.lines == 0 => Some(Miss::ComboBroken),
        (Target::BackToBack, _) if clear.lines > 0 && !clear.is_difficult() => {
            Some(Miss::ChainBroken)
        }
        (&Target::Dig(lines), _) => buried(before, after).or_else(hole).or(short(lines)),
        (&Target::Lines(lines), _) => hole().or(short(lines)),
        (&Target::Attack(rows), _) => short(rows),
        (Target::Clear(_), _) => hole(),
        _ => None,
    };
    told.unwrap_or(plain)
}

/// The gap in the highest grey row, if the move put more on top of it.
fn buried(before: &Attempt, after: &Attempt) -> Option<Miss> {
    let y = after.grey_rows.checked_ilog2().filter(|_| after.grey_rows == before.grey_rows)?;
    let cover = |attempt: &Attempt, x: usize| (attempt.stack.0[x] >> y).count_ones();
    let is_buried =
        |&x: &usize| after.stack.0[x] >> y & 1 == 0 && cover(after, x) > cover(before, x);
    (0..WIDTH).find(is_buried).map(Miss::Buried)
}
