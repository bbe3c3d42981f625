//! What anyone can see on the board after a move, and what its plan goes on to do.

use super::plan::{Plan, Planned};
use crate::bot::aim::Aim;
use crate::bot::problem::Problem;
use crate::bot::state::Gain;
use crate::bot::{Stack, Turns, WIDTH, find_moves};
use crate::rules::{Piece, Placement, Spin};

/// A gap this deep and one wide takes only an I.
const DEEP: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook<'a> {
    pub problem: &'a Problem,
    pub plan: &'a Plan,
    pub placement: Placement,
    pub gain: Gain,
    pub before: Stack,
    /// Waiting garbage is left out: it is no doing of the move's.
    pub after: Stack,
}

impl<'a> Outlook<'a> {
    pub fn new(problem: &'a Problem, plan: &'a Plan) -> Self {
        let Planned { step, gain, .. } = *plan.first();
        let mut field = problem.seen.field;
        field.place(step.placement);
        let before = problem.seen.field.stack();
        Self { problem, plan, placement: step.placement, gain, before, after: field.stack() }
    }

    /// Whether spins, quads and chains are worth more than other clears.
    pub fn is_for_attack(&self) -> bool {
        matches!(
            self.problem.brief.aim,
            Aim::Duel | Aim::League | Aim::Solo | Aim::Score | Aim::Classic | Aim::Master
        )
    }

    pub fn is_fight(&self) -> bool {
        matches!(self.problem.brief.aim, Aim::Duel | Aim::League | Aim::Solo)
    }

    pub fn has_spins(&self) -> bool {
        self.is_for_attack() && !matches!(self.problem.brief.aim, Aim::Classic | Aim::Master)
    }

    /// The first move of the plan that passes a test, with how many pieces come before it.
    pub fn first_that(&self, test: impl Fn(&Planned) -> bool) -> Option<(u32, &'a Planned)> {
        (0..).zip(&self.plan.steps).find(|(_, planned)| test(planned))
    }

    /// The sum of something over the plan.
    pub fn total(&self, of: fn(&Gain) -> u32) -> u32 {
        self.plan.steps.iter().map(|planned| of(&planned.gain)).sum()
    }

    /// The board that the plan leaves.
    pub fn last_stack(&self) -> Stack {
        self.plan.last().after.field.stack()
    }

    /// The first column with more covered cells than it had.
    pub fn new_hole(&self) -> Option<u32> {
        let (before, after) = (self.before.holes(), self.after.holes());
        column_where(|x| after[x].count_ones() > before[x].count_ones())
    }

    /// The first column in which a covered cell has more over it than it had.
    pub fn buried_hole(&self) -> Option<u32> {
        let had_hole = |x: usize| self.before.holes()[x] != 0;
        column_where(|x| had_hole(x) && cover(self.after.0[x]) > cover(self.before.0[x]))
    }

    /// The column of the highest garbage row's hole, and the cells over that before and after.
    pub fn over_garbage_hole(&self) -> Option<(u32, u32, u32)> {
        let rows = u32::from(self.problem.seen.garbage);
        let row = rows.checked_sub(1).filter(|&row| row < u32::BITS - 1)?;
        let gap = |stack: &Stack| column_where(|x| stack.0[x] >> row & 1 == 0);
        let fills_it = self.placement.bottom() <= row as i32;
        let column = gap(&self.before).filter(|_| !fills_it)?;
        let over = |stack: &Stack| (stack.0[column as usize] >> row).count_ones();
        Some((column, over(&self.before), over(&self.after)))
    }

    /// The rows of waiting garbage that it cancels.
    pub fn cancelled(&self) -> u32 {
        self.gain.attack.min(self.problem.seen.incoming.into())
    }

    /// Whether a T could spin in and clear at least two lines.
    pub fn has_slot(&self, stack: &Stack) -> bool {
        let brief = &self.problem.brief;
        let turns = Turns {
            rotation: brief.rotation.kick_tables().unwrap_or_default(),
            half_turns: brief.half_turns,
        };
        let mut moves = Vec::new();
        find_moves(stack, Piece::T, turns, &mut moves);
        moves.iter().any(|step| step.spin == Spin::Full && { *stack }.place(step.placement) >= 2)
    }
}

pub(super) fn column_where(test: impl Fn(usize) -> bool) -> Option<u32> {
    (0..WIDTH).find(|&x| test(x)).map(|x| x as u32)
}

pub(super) fn hole_count(stack: &Stack) -> u32 {
    stack.holes().iter().map(|column| column.count_ones()).sum()
}

/// The filled cells of a column that lie over an empty one.
fn cover(column: u32) -> u32 {
    (column & column.wrapping_add(1)).count_ones()
}

/// The column down which an I would clear four lines.
pub(super) fn ready_well(stack: &Stack) -> Option<u32> {
    column_where(|well| {
        let others = (0..WIDTH).filter(|&x| x != well).fold(u32::MAX, |rows, x| rows & stack.0[x]);
        u64::from(others) >> stack.heights()[well] & 0b1111 == 0b1111
    })
}

/// A bit for each column that lies far below both of its neighbours.
pub(super) fn deep_gaps(stack: &Stack) -> u32 {
    let heights = stack.heights();
    let is_deep = |&x: &usize| {
        [x.wrapping_sub(1), x + 1]
            .iter()
            .all(|&side| heights.get(side).is_none_or(|&height| height >= heights[x] + DEEP))
    };
    (0..WIDTH).filter(is_deep).map(|x| 1 << x).sum()
}
