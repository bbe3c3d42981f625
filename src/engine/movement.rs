//! Moving the piece in play: shifts, turns, drops and hold.

use super::{Action, Event, Game};
use crate::rules::{Placement, Turn};

impl Game {
    /// A direction went down `held_ms` ago. One that is charged already just auto-shifts.
    pub(super) fn start_shifting(&mut self, dx: i32, held_ms: u32, events: &mut Vec<Event>) {
        let charge_left = self.handling.das_ms.saturating_sub(held_ms);
        self.auto_shift.press(dx, self.time_ms + charge_left);
        if held_ms == 0 || charge_left > 0 {
            self.shift(dx, events);
        }
    }

    pub(super) fn start_soft_drop(&mut self, events: &mut Vec<Event>) {
        if let Some(falling) = self.phase.falling_mut() {
            falling.progress = 0;
        }
        self.fall(1, events);
    }

    /// Does whatever the held keys ask for at this instant: shifts first, then an instant soft
    /// drop, and again for as long as one opens the way for the other.
    pub(super) fn follow_held_keys(&mut self, events: &mut Vec<Event>) {
        loop {
            while let Some((dx, at)) = self.auto_shift.next_repeat()
                && at <= self.time_ms
                && self.shift(dx, events)
            {
                self.auto_shift.repeat_again_at(self.time_ms + self.handling.arr_ms);
            }
            let instant = self.is_down(Action::SoftDrop) && self.handling.soft_drop == 0;
            if !instant || !self.fall(i32::MAX, events) {
                return;
            }
        }
    }

    pub(super) fn shift(&mut self, dx: i32, events: &mut Vec<Event>) -> bool {
        let to = self.phase.falling().map(|falling| falling.placement.moved(dx, 0));
        let Some(to) = to.filter(|&to| self.board.fits(to)) else { return false };
        self.move_to(to, false);
        events.push(Event::Shifted);
        true
    }

    /// Lets the piece down by up to `most` rows. Returns whether it moved.
    pub(super) fn fall(&mut self, most: i32, events: &mut Vec<Event>) -> bool {
        let Some(from) = self.phase.falling().map(|falling| falling.placement) else {
            return false;
        };
        let rows = (1..=most).take_while(|&dy| self.board.fits(from.moved(0, -dy))).count();
        if rows == 0 {
            return false;
        }
        self.move_to(from.moved(0, -(rows as i32)), true);
        // Frames have their own ways to score a soft drop.
        if self.is_down(Action::SoftDrop) && !self.rules.clock.has_frames() {
            self.add_points(u64::from(self.rules.score.soft_drop) * rows as u64);
            events.push(Event::SoftDropped);
        }
        true
    }

    pub(super) fn turn(&mut self, turn: Turn, events: &mut Vec<Event>) {
        let Some(from) = self.phase.falling().map(|falling| falling.placement) else { return };
        let Some(turned) = self.rules.rotation.turn(&self.board, from, turn) else { return };
        self.move_to(turned.placement, false);
        if let Some(falling) = self.phase.falling_mut() {
            falling.last_turn = Some(turned);
            events.push(Event::Turned(falling.spin(&self.board, self.rules.spins)));
        }
    }

    pub(super) fn hard_drop(&mut self, events: &mut Vec<Event>) {
        let Some(falling) = self.phase.falling() else { return };
        if self.time_ms < self.drop_guard_until {
            return;
        }
        let rows = self.drop_distance(falling.placement);
        let placement = falling.placement.moved(0, -rows);
        // A drop of no rows is no move, and so keeps a spin.
        if rows > 0 {
            self.move_to(placement, true);
        }
        self.add_points(u64::from(self.rules.score.hard_drop) * rows as u64);
        events.push(Event::HardDropped { placement, rows });
        self.lock(events);
    }

    pub(super) fn swap_hold(&mut self, events: &mut Vec<Event>) {
        if !self.can_hold() {
            return;
        }
        let Some(falling) = self.phase.take_falling(self.time_ms) else { return };
        self.hold_and_spawn(falling.placement.piece, events);
    }

    /// A piece that entered over the stack cannot drop through it.
    pub(super) fn drop_distance(&self, from: Placement) -> i32 {
        if self.board.fits(from) { self.board.drop_distance(from) } else { 0 }
    }

    fn move_to(&mut self, to: Placement, is_fall: bool) {
        if self.rules.clock.has_frames() {
            self.move_in_frame(to, is_fall);
        } else if let Some(falling) = self.phase.falling_mut() {
            falling.move_to(to, &self.board, self.rules.lock, self.time_ms);
        }
    }
}
