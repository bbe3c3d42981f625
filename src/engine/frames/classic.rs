//! A frame of [`Clock::Classic`](crate::engine::Clock::Classic). Between pieces nothing counts.

use super::Direction;
use crate::engine::{Action, Event, Game};

pub(super) const FIRST_WAIT: u32 = 96;
/// A held direction shifts when its counter gets here, and then goes on from `RECHARGE_FROM`.
const CHARGED: u32 = 16;
const RECHARGE_FROM: u32 = 10;
const SOFT_DROP_FRAMES: u32 = 2;

impl Game {
    pub(super) fn classic_frame(&mut self, events: &mut Vec<Event>) {
        self.classic_shift(events);
        self.turn_if_pressed(events);
        if self.drop_if_pressed(events) {
            self.frames.first_wait = 0;
        } else {
            self.classic_fall(events);
        }
    }

    fn classic_shift(&mut self, events: &mut Vec<Event>) {
        let direction = self.direction().filter(|_| !self.is_held(Action::SoftDrop));
        let Some(Direction { dx, is_new }) = direction else { return };
        self.frames.charge += 1;
        if is_new || self.frames.charge >= CHARGED {
            self.frames.charge = match self.shift(dx, events) {
                true if is_new => 0,
                true => RECHARGE_FROM,
                false => CHARGED,
            };
        }
    }

    fn classic_fall(&mut self, events: &mut Vec<Event>) {
        if self.frames.is_pressed(Action::SoftDrop) {
            self.frames.first_wait = 0;
        }
        if self.frames.first_wait > 0 {
            self.frames.first_wait -= 1;
            return self.ready_first_row();
        }
        let is_soft = self.classic_soft_drop();
        let rows = self.rows_due().max(is_soft.into());
        let has_failed = rows > 0 && !self.fall(rows, events);
        if let Some(falling) = self.phase.falling_mut().filter(|_| is_soft) {
            falling.progress = 0;
        }
        let has_rested = self.rest();
        if has_failed && (has_rested || is_soft) {
            // The step that failed was counted too.
            let rows = self.frames.soft_drop_count.saturating_sub(1);
            self.add_points(u64::from(self.rules.score.soft_drop) * u64::from(rows));
            self.lock_in_frame(events);
        }
    }

    /// The fall's timer runs through the first wait, but makes only one row due.
    fn ready_first_row(&mut self) {
        if let (Some(pull), Some(falling)) = (self.pull(), self.phase.falling_mut()) {
            let nearly_due = u64::from(pull.frames.saturating_sub(pull.rows));
            falling.progress = (falling.progress + u64::from(pull.rows)).min(nearly_due);
        }
    }

    /// Whether soft drop steps in this frame. It needs a fresh press, and no direction.
    fn classic_soft_drop(&mut self) -> bool {
        let is_alone = self.is_held(Action::SoftDrop) && self.direction().is_none();
        let frames = &mut self.frames;
        frames.soft_drop_frames = match frames.soft_drop_frames {
            _ if !is_alone => None,
            _ if frames.is_pressed(Action::SoftDrop) => Some(0),
            waited => waited.map(|waited| waited % SOFT_DROP_FRAMES + 1),
        };
        let steps = frames.soft_drop_frames == Some(SOFT_DROP_FRAMES);
        let is_unbroken = frames.soft_drop_frames > Some(0);
        frames.soft_drop_count =
            if is_unbroken { frames.soft_drop_count + u32::from(steps) } else { 0 };
        steps
    }
}
