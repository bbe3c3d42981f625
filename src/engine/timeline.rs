//! Time passing in the rule set's steps, computed by jumping from one deadline to the next.

use super::gravity::Speed;
use super::{Action, Ending, Event, Game, Goal, MAX_TIME_MS};

impl Game {
    /// Runs the game up to and including `time_ms`, reporting into `events`.
    /// An earlier time than the game's does nothing.
    ///
    /// Within one step the order is: time running out, a new level, rising garbage, the end of a delay
    /// between pieces, auto-shift, falling, the lock delay, and then any commands, in the order given.
    pub fn advance_to(&mut self, time_ms: u32, events: &mut Vec<Event>) {
        let (end_ms, ending) = match self.objective.goal {
            Some(Goal::TimeMs(ms)) => (ms, Ending::Goal),
            _ => (MAX_TIME_MS, Ending::TimeLimit),
        };
        while self.ending.is_none() && self.time_ms < time_ms {
            let next_step = self.rules.clock.first_step_from(self.next_deadline().min(end_ms));
            self.jump_to(next_step.min(time_ms).min(end_ms));
            if self.time_ms == end_ms {
                return self.end(ending, events);
            }
            if self.rules.clock.first_step_from(self.time_ms) == self.time_ms {
                self.step(events);
            }
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.level_up_by_time(events);
        self.rise_if_due(events);
        if self.ending.is_some() {
            return;
        }
        if self.rules.clock.has_frames() {
            return self.run_frame(events);
        }
        self.end_due_delays(events);
        self.follow_held_keys(events);
        self.fall_due_rows(events);
        self.lock_if_due(events);
    }

    /// The next millisecond in which anything can happen by itself.
    fn next_deadline(&self) -> u32 {
        let [shift, fall, lock] = if self.rules.clock.has_frames() {
            [self.frames.is_busy.then_some(0), None, None]
        } else {
            [self.next_shift_at(), self.next_fall_at(), self.lock_deadline()]
        };
        let deadlines = [
            shift,
            fall,
            lock,
            self.phase.delay_end(),
            self.next_level_at(),
            self.garbage.rises_at,
        ];
        let soonest = deadlines.into_iter().flatten().min();
        soonest.map_or(u32::MAX, |at| at.max(self.time_ms + 1))
    }

    fn next_shift_at(&self) -> Option<u32> {
        let (dx, at) = self.auto_shift.next_repeat()?;
        let shifted = self.phase.falling()?.placement.moved(dx, 0);
        self.board.fits(shifted).then_some(at)
    }

    fn next_fall_at(&self) -> Option<u32> {
        let progress = self.phase.falling()?.progress;
        let row_at = self.time_ms + self.speed()?.ms_to_next_row(progress);
        Some(self.next_speed_at().map_or(row_at, |at| at.min(row_at)))
    }

    fn jump_to(&mut self, time_ms: u32) {
        if let Some(speed) = self.speed()
            && let Some(falling) = self.phase.falling_mut()
        {
            falling.progress += u64::from(time_ms - self.time_ms) * speed.per_ms;
        }
        self.time_ms = time_ms;
    }

    fn fall_due_rows(&mut self, events: &mut Vec<Event>) {
        let Some(speed) = self.speed() else { return };
        let Some(falling) = self.phase.falling_mut() else { return };
        let rows = falling.progress / speed.per_row;
        if rows > 0 {
            falling.progress %= speed.per_row;
            self.fall(rows as i32, events);
            self.follow_held_keys(events);
        }
    }

    pub(super) fn lock_if_due(&mut self, events: &mut Vec<Event>) {
        if self.lock_deadline().is_some_and(|at| at <= self.time_ms) {
            self.drop_guard_until = self.time_ms + self.handling.drop_guard_ms;
            self.unattended_locks += 1;
            self.lock(events);
            self.follow_held_keys(events);
        }
    }

    /// When the piece in play will lock by itself, if it is left where it is.
    pub fn lock_deadline(&self) -> Option<u32> {
        self.in_play()?.lock_at.filter(|_| self.micros_per_row() > 0)
    }

    /// How fast the piece is falling, if it is, and not frame by frame.
    fn speed(&self) -> Option<Speed> {
        if self.rules.clock.has_frames() || self.in_play()?.is_resting() {
            None
        } else if self.is_down(Action::SoftDrop) && self.handling.soft_drop > 0 {
            let slowest_micros = self.rules.soft_drop_base_micros;
            Some(Speed::soft_drop(self.micros_per_row(), slowest_micros, self.handling.soft_drop))
        } else {
            Speed::natural(self.micros_per_row())
        }
    }
}
