//! From one piece to the next: locking, clearing, scoring, topping out and spawning.

use super::{Ending, Event, Falling, Game, Lock, Mode};
use crate::rules::{Piece, Placement};

const LINES_PER_LEVEL: u32 = 10;

impl Game {
    pub(super) fn lock(&mut self, events: &mut Vec<Event>) {
        let Some(falling) = self.falling.take() else { return };
        let lock = self.stack_and_clear(falling);
        self.count_lock(lock, events);
        self.attack(lock.clear, events);
        self.hold_used = false;
        if self.lines_left() == Some(0) {
            return self.end(Ending::Goal, events);
        }
        if self.is_lock_out(lock) {
            self.top_out(Ending::LockOut, events);
        }
        if lock.clear.lines == 0 {
            self.raise_attacks(events);
        }
        self.refill_garbage(events);
        self.spawn_next(events);
    }

    fn stack_and_clear(&mut self, falling: Falling) -> Lock {
        let spin = falling.spin(&self.board);
        self.board.place(falling.placement);
        let rows = self.board.full_rows();
        self.garbage_cleared += rows.iter().filter(|&y| self.board.has_garbage(y)).count() as u32;
        self.board.remove_rows(rows);
        let perfect = rows.count() > 0 && self.board.stack_height() == 0;
        let clear = self.chain.extend(rows.count(), spin, perfect);
        self.score += clear.points() * u64::from(self.level);
        self.lines += clear.lines;
        let (time_ms, score, goal_lines) = (self.time_ms, self.score, self.goal_lines());
        Lock { time_ms, placement: falling.placement, rows, clear, score, goal_lines }
    }

    fn count_lock(&mut self, lock: Lock, events: &mut Vec<Event>) {
        self.pieces += 1;
        self.last_lock = Some(lock);
        events.push(Event::Locked(lock));
        let earned = self.lines / LINES_PER_LEVEL + 1;
        if self.mode == Mode::Marathon && earned > self.level {
            self.level = earned;
            events.push(Event::LevelUp(earned));
        }
    }

    /// Judged after the clear: a piece that was cleared away whole is no longer above the field.
    fn is_lock_out(&self, Lock { placement, rows, .. }: Lock) -> bool {
        placement.bottom() >= self.board.height()
            && placement.cells().iter().any(|&(_, y)| !rows.contains(y))
    }

    pub(super) fn top_out(&mut self, cause: Ending, events: &mut Vec<Event>) {
        if self.mode == Mode::Zen {
            self.board.empty();
            events.push(Event::BoardEmptied);
        } else {
            self.end(cause, events);
        }
    }

    pub(super) fn spawn_next(&mut self, events: &mut Vec<Event>) {
        if self.ending.is_none() {
            let piece = self.dealer.deal();
            self.spawn(piece, events);
        }
    }

    pub(super) fn spawn(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let at = self.board.spawn_point(piece);
        if !self.board.fits(at) {
            self.top_out(Ending::BlockOut, events);
        }
        if self.ending.is_none() {
            let lower = at.moved(0, -1);
            self.bring_into_play(if self.board.fits(lower) { lower } else { at });
        }
    }

    pub(super) fn bring_into_play(&mut self, placement: Placement) {
        self.falling = Some(Falling::new(placement, &self.board, &self.rules, self.time_ms));
        self.auto_shift.wait_until(self.time_ms + self.handling.dcd_ms);
    }
}
