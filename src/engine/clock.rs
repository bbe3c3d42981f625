//! Time passing: a 1 kHz step, computed by jumping from one deadline to the next.

use super::gravity::Speed;
use super::{Action, Ending, Event, Game, Goal, Gravity, MAX_TIME_MS, Mode};

/// After this many locks that no key press vouches for, pieces wait for the player. Only Zen with gravity
/// gets here; without the rule, one long tick could ask for a hundred million pieces.
const MAX_UNATTENDED_LOCKS: u32 = 1000;

/// Versus gains a level at each step after the calm, so that every round ends.
const VERSUS_CALM_MS: u32 = 120_000;
const VERSUS_STEP_MS: u32 = 20_000;

impl Game {
    /// Runs the game up to and including `time_ms`, reporting into `events`.
    /// An earlier time than the game's does nothing.
    ///
    /// Within one millisecond the order is: time running out, a new level, auto-shift, falling, the lock
    /// delay, and then any commands, in the order given.
    pub fn advance_to(&mut self, time_ms: u32, events: &mut Vec<Event>) {
        let (end_ms, ending) = match self.rules.goal {
            Some(Goal::TimeMs(ms)) => (ms, Ending::Goal),
            _ => (MAX_TIME_MS, Ending::TimeLimit),
        };
        while self.ending.is_none() && self.time_ms < time_ms {
            self.jump_to(self.next_deadline().min(time_ms).min(end_ms));
            if self.time_ms == end_ms {
                return self.end(ending, events);
            }
            if self.next_level_at().is_some_and(|at| at <= self.time_ms) {
                self.level += 1;
                events.push(Event::LevelUp(self.level));
            }
            self.follow_held_keys(events);
            self.fall_due_rows(events);
            self.lock_if_due(events);
        }
    }

    /// The next millisecond in which anything can happen by itself.
    fn next_deadline(&self) -> u32 {
        let Some(falling) = &self.falling else { return u32::MAX };
        let shift = self
            .auto_shift
            .next_repeat()
            .and_then(|(dx, at)| self.board.fits(falling.placement.moved(dx, 0)).then_some(at));
        let fall = self.speed().map(|speed| self.time_ms + speed.ms_to_next_row(falling.progress));
        let soonest =
            [shift, fall, self.lock_deadline(), self.next_level_at()].into_iter().flatten().min();
        soonest.map_or(u32::MAX, |at| at.max(self.time_ms + 1))
    }

    fn next_level_at(&self) -> Option<u32> {
        let rises = self.mode == Mode::Versus && self.level < Gravity::MAX_LEVELS as u32;
        rises.then(|| VERSUS_CALM_MS + VERSUS_STEP_MS * (self.level - self.first_level + 1))
    }

    fn jump_to(&mut self, time_ms: u32) {
        if let (Some(speed), Some(falling)) = (self.speed(), &mut self.falling) {
            falling.progress += u64::from(time_ms - self.time_ms) * speed.per_ms;
        }
        self.time_ms = time_ms;
    }

    fn fall_due_rows(&mut self, events: &mut Vec<Event>) {
        let (Some(speed), Some(falling)) = (self.speed(), &mut self.falling) else { return };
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
        self.falling()?.lock_at.filter(|_| self.micros_per_row() > 0)
    }

    /// How fast the piece is falling, if it is.
    fn speed(&self) -> Option<Speed> {
        if self.falling()?.is_resting() {
            None
        } else if self.is_down(Action::SoftDrop) && self.handling.soft_drop > 0 {
            Some(Speed::soft_drop(self.micros_per_row(), self.handling.soft_drop))
        } else {
            Speed::natural(self.micros_per_row())
        }
    }

    fn micros_per_row(&self) -> u32 {
        let attended = self.unattended_locks < MAX_UNATTENDED_LOCKS;
        if attended { self.rules.gravity.micros_per_row(self.level) } else { 0 }
    }
}
