//! From one piece to the next: locking, clearing, scoring, topping out, waiting and spawning.

use super::{Ending, Event, Falling, Game, Levelling, Lock, Phase, TopOut};
use crate::rules::{Piece, Placement};

impl Game {
    pub(super) fn lock(&mut self, events: &mut Vec<Event>) {
        let Some(falling) = self.phase.take_falling(self.time_ms) else { return };
        let lock = self.stack_and_clear(falling);
        self.count_lock(lock, events);
        self.attack(lock.clear, events);
        self.hold_used = false;
        if self.lines_left() == Some(0) {
            return self.end(Ending::Goal, events);
        }
        if self.rules.lock.ends_above_board && self.is_lock_out(lock) {
            self.top_out(Ending::LockOut, events);
        }
        if lock.clear.lines == 0 {
            self.raise_attacks(events);
        }
        self.refill_garbage(events);
        self.phase = Phase::after(lock, self.rules.delays);
        self.end_due_delays(events);
    }

    /// Moves on from each delay that has run out. One of no length passes at once.
    pub(super) fn end_due_delays(&mut self, events: &mut Vec<Event>) {
        if let Phase::Clearing { until_ms } = self.phase
            && until_ms <= self.time_ms
        {
            self.phase = Phase::Entering { until_ms: self.time_ms + self.rules.delays.entry_ms };
        }
        if let Phase::Entering { until_ms } = self.phase
            && until_ms <= self.time_ms
        {
            self.spawn_next(events);
        }
    }

    pub(super) fn add_points(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    fn stack_and_clear(&mut self, falling: Falling) -> Lock {
        let spin = falling.spin(&self.board, self.rules.spins);
        self.tucks = self.tucks << 1 | u64::from(self.board.covers(falling.placement));
        self.board.place(falling.placement);
        let rows = self.board.full_rows();
        self.garbage_cleared += rows.iter().filter(|&y| self.board.has_garbage(y)).count() as u32;
        self.board.remove_rows(rows);
        let perfect = rows.count() > 0 && self.board.stack_height() == 0;
        let clear = self.chain.extend(rows.count(), spin, perfect);
        self.add_points(self.rules.score.points(clear).saturating_mul(self.level.into()));
        self.lines += clear.lines;
        Lock {
            time_ms: self.time_ms,
            placement: falling.placement,
            rows,
            clear,
            score: self.score,
            goal_lines: self.goal_lines(),
        }
    }

    fn count_lock(&mut self, lock: Lock, events: &mut Vec<Event>) {
        self.pieces += 1;
        self.last_lock = Some(lock);
        events.push(Event::Locked(lock));
        let Levelling::ByLines { lines } = self.objective.levelling else { return };
        let earned = self.lines / lines + 1;
        if earned > self.level {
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
        match self.objective.top_out {
            TopOut::Loses => self.end(cause, events),
            TopOut::EmptiesBoard => {
                self.board.empty();
                events.push(Event::BoardEmptied);
            }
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
            self.bring_into_play(self.entry_point(piece));
        }
    }

    /// Where a piece stands once it has spawned and made its first step down.
    pub(super) fn entry_point(&self, piece: Piece) -> Placement {
        let at = self.board.spawn_point(piece);
        let lower = at.moved(0, -1);
        if self.rules.steps_down_at_spawn && self.board.fits(lower) { lower } else { at }
    }

    pub(super) fn bring_into_play(&mut self, placement: Placement) {
        let falling = Falling::new(placement, &self.board, self.rules.lock, self.time_ms);
        self.phase = Phase::Falling(falling);
        self.auto_shift.wait_until(self.time_ms + self.handling.dcd_ms);
    }
}
