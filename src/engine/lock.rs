//! The end of a piece: locking, clearing and topping out.

use super::{Ending, Event, Falling, Game, LevelRule, Lock, Phase, TopOut};
use crate::rules::{Circumstances, Clear, Spin};

impl Game {
    pub(super) fn lock(&mut self, events: &mut Vec<Event>) {
        let Some(falling) = self.phase.take_falling(self.time_ms) else { return };
        if !self.board.fits(falling.placement) {
            self.top_out(Ending::BlockOut, events);
            return self.end_due_delays(events);
        }
        let lock = self.stack_and_clear(falling, events);
        self.hold_used = false;
        if !self.meets_demand(lock.clear) {
            return self.end(Ending::Forfeit, events);
        }
        if self.is_at_goal() {
            return self.end(Ending::Goal, events);
        }
        if self.rules.lock.ends_above_board && self.is_lock_out(lock) {
            self.top_out(Ending::LockOut, events);
        }
        if lock.clear.lines == 0 {
            self.raise_attacks(events);
        }
        self.refill_garbage(events);
        self.phase = match self.delay_ends(lock) {
            (until_ms, _) if until_ms > self.time_ms => Phase::Clearing { until_ms },
            (_, until_ms) => Phase::Entering { until_ms },
        };
        self.end_due_delays(events);
    }

    pub(super) fn add_points(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    /// The last of Master's levels is the goal of a game that has no other.
    fn is_at_goal(&self) -> bool {
        let is_last_level = self.rules.levels == LevelRule::Master && self.level == LevelRule::LAST;
        self.lines_left() == Some(0) || (is_last_level && self.objective.goal.is_none())
    }

    fn stack_and_clear(&mut self, falling: Falling, events: &mut Vec<Event>) -> Lock {
        let placement = falling.placement;
        let spin = falling.spin(&self.board, self.rules.spins);
        self.tucks = self.tucks << 1 | u64::from(self.board.covers(placement));
        let (rows, dug) = self.board.lock(placement);

        let broken_count = self.back_to_back_count;
        let clear = self.extend_chain(rows.count(), spin);
        self.garbage_cleared += dug;
        self.lines += clear.lines;
        self.pieces += 1;
        let level = self.score_clear(clear);

        let time_ms = self.time_ms;
        let lock = Lock {
            time_ms,
            placement,
            rows,
            clear,
            score: self.score,
            goal_lines: self.goal_lines(),
        };
        self.last_lock = Some(lock);
        events.push(Event::Locked(lock));
        self.rise_to(level, events);
        let back_to_back_count = self.back_to_back_count.max(broken_count);
        self.attack(clear, Circumstances { time_ms, back_to_back_count, has_dug: dug > 0 }, events);
        lock
    }

    fn extend_chain(&mut self, lines: u32, spin: Spin) -> Clear {
        let perfect = lines > 0 && self.board.stack_height() == 0;
        let clear = Clear { lines, spin, perfect, ..Clear::default() };
        self.chain.extend_counting(clear, &self.rules.attack, &mut self.back_to_back_count)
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
}
