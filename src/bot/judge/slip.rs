//! Tells a slip of the hand from a wrong choice: one key more or less would have made a sound move.

use strum::IntoStaticStr;

use super::outlook::{Outlook, hole_count};
use super::plan::Planner;
use crate::bot::field::Field;
use crate::bot::{Move, ROW};
use crate::rules::{Cells, Placement, Spin, Turn};

const BUDGET: usize = 3000;
const CLEARLY_BETTER: i32 = ROW / 2;

/// Where the piece went, from where it was meant to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Slip {
    Left,
    Right,
    Turned,
}

impl Slip {
    /// Nobody chooses a hole where the next column or facing has none, and is clearly better.
    pub(super) fn find(own: &Outlook, planner: &mut Planner) -> Option<Self> {
        let field = &own.problem.seen.field;
        let holes = hole_count(&own.before);
        let was_dropped = dropped(own.placement, field) == Some(own.placement);
        if hole_count(&own.after) <= holes || !was_dropped || own.is_for_its_plan() {
            return None;
        }
        let at = own.placement;
        let turned = |turn| (Self::Turned, Placement { facing: at.facing.turned(turn), ..at });
        let near = [
            (Self::Left, at.moved(1, 0)),
            (Self::Right, at.moved(-1, 0)),
            turned(Turn::Clockwise),
            turned(Turn::Anticlockwise),
        ];
        let is_sound = |meant: Placement, planner: &mut Planner| {
            let mut after = *field;
            after.place(meant);
            let step = Move { placement: meant, spin: Spin::None };
            hole_count(&after.stack()) <= holes
                && planner.glance_after(step, BUDGET).score >= own.plan.score + CLEARLY_BETTER
        };
        near.into_iter()
            .find(|&(_, near)| dropped(near, field).is_some_and(|meant| is_sound(meant, planner)))
            .map(|(slip, _)| slip)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Where a straight drop from above the stack ends.
fn dropped(placement: Placement, field: &Field) -> Option<Placement> {
    let fits = |at: &Placement| at.cells().iter().all(|&(x, y)| !field.is_solid(x, y));
    (-2..=field.top() as i32 + 2)
        .rev()
        .map(|y| Placement { y, ..placement })
        .take_while(fits)
        .last()
}
