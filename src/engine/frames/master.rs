//! A frame of [`Clock::Master`](crate::engine::Clock::Master).

use super::Direction;
use crate::engine::{Action, Event, Game, Phase};

/// A held direction repeats from this frame of its press on.
const CHARGED: u32 = 16;

impl Game {
    pub(super) fn master_frame(&mut self, events: &mut Vec<Event>) {
        self.turn_if_pressed(events);
        if let Some(dx) = self.master_charge() {
            self.shift(dx, events);
        }
        if self.drop_if_pressed(events) {
            return;
        }
        let is_soft = self.is_held(Action::SoftDrop) && self.is_attended();
        self.frames.soft_drop_count += u32::from(is_soft);
        let rows = self.rows_due().max(is_soft.into());
        self.fall(rows, events);
        let has_rested = self.rest();
        let Some(falling) = self.phase.falling_mut().filter(|falling| falling.is_resting()) else {
            return;
        };
        falling.progress = 0;
        if has_rested || is_soft {
            self.lock_in_frame(events);
        }
    }

    /// Auto-shift charges through the entry delay, but not while lines clear.
    pub(super) fn master_delay_frame(&mut self, events: &mut Vec<Event>) {
        let is_new = self.direction().is_some_and(|direction| direction.is_new);
        if is_new || !matches!(self.phase, Phase::Clearing { .. }) {
            self.master_charge();
        }
        self.end_due_delays(events);
    }

    /// Gravity acts on the frame in which a piece enters.
    pub(in crate::engine) fn master_entry(&mut self, events: &mut Vec<Event>) {
        let rows = self.rows_due();
        self.fall(rows, events);
        self.rest();
    }

    /// Counts a frame of the held direction, and returns it if it shifts now.
    fn master_charge(&mut self) -> Option<i32> {
        let Some(Direction { dx, is_new }) = self.direction() else {
            self.frames.charge = 0;
            return None;
        };
        self.frames.charge = if is_new { 1 } else { CHARGED.min(self.frames.charge + 1) };
        (is_new || self.frames.charge == CHARGED).then_some(dx)
    }
}
