//! The steps of a record that has no keys, and so is played on a bare board.

use super::Step;
use crate::engine::{GameSetup, GoalLines, Lock, PackedRows, Snapshot};
use crate::rules::{Board, Clear, Placement, Spin};

/// Locks a piece that fits, and moves `now` on past it. Attack and garbage are left to the caller.
pub(super) fn place(
    now: &mut Snapshot,
    board: &mut Board,
    (placement, spin): (Placement, Spin),
    time_ms: u32,
    setup: &GameSetup,
) -> Step {
    now.stack = PackedRows::of(board);
    let before = now.clone();
    let (rows, dug) = board.lock(placement);
    let lines = rows.count();
    let clear =
        Clear { lines, spin, perfect: lines > 0 && board.stack_height() == 0, ..Clear::default() };
    let clear = now.chain.extend_counting(clear, &setup.rules.attack, &mut now.back_to_back_count);
    now.time_ms = time_ms;
    now.score += setup.rules.score.points(clear);
    now.lines += lines;
    now.garbage_cleared += dug;
    now.pieces += 1;
    let counts_garbage = setup.objective.goal_lines == GoalLines::Garbage;
    let goal_lines = if counts_garbage { now.garbage_cleared } else { now.lines };
    Step::new(before, Lock { time_ms, placement, rows, clear, score: now.score, goal_lines })
}
