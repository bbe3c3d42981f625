//! Garbage rows: attacks that wait and rise, and the rows that an objective brings.

use std::collections::VecDeque;

use super::{Ending, Event, Falling, Game, RuleSet};
use crate::rules::{Circumstances, Clear, Random, Stream};

/// Further attacks join the newest. By then the game is lost many times over.
const MOST_WAITING: usize = 256;

/// After this many timed rows, the wait between two has halved.
const RISES_TO_HALVE: u32 = 60;
const SHORTEST_RISE_MS: u32 = 100;

/// An attack that has yet to rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attack {
    pub rows: u32,
    pub ready_at: u32,
    hole: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    random: Random,
    last_hole: Option<u32>,
    /// Oldest first.
    pub waiting: VecDeque<Attack>,
    /// The rows that have gone to opponents.
    sent: u32,
    /// When the objective's next timed row rises, and how many have.
    pub rises_at: Option<u32>,
    rises: u32,
}

impl Garbage {
    pub fn new(seed: u32, first_rise_ms: u32) -> Self {
        Self {
            random: Random::new(seed, Stream::Garbage),
            last_hole: None,
            waiting: VecDeque::new(),
            sent: 0,
            rises_at: (first_rise_ms > 0).then_some(first_rise_ms),
            rises: 0,
        }
    }

    /// Takes up to `most` rows of the oldest attack, if it is ready by `time_ms`.
    fn take(&mut self, most: u32, time_ms: u32) -> Option<Attack> {
        let oldest =
            self.waiting.front_mut().filter(|attack| most > 0 && attack.ready_at <= time_ms)?;
        let taken = Attack { rows: oldest.rows.min(most), ..*oldest };
        oldest.rows -= taken.rows;
        if oldest.rows == 0 {
            self.waiting.pop_front();
        }
        Some(taken)
    }

    /// Cancels up to so many rows, oldest first, and returns how many are left over.
    fn cancel(&mut self, mut rows: u32) -> u32 {
        while let Some(cancelled) = self.take(rows, u32::MAX) {
            rows -= cancelled.rows;
        }
        rows
    }

    fn next_hole(&mut self, rules: &RuleSet) -> u32 {
        let width = rules.width;
        let hole = match self.last_hole.filter(|_| !rules.garbage.repeats_holes) {
            None => self.random.below(width),
            Some(last) => (last + 1 + self.random.below(width - 1)) % width,
        };
        *self.last_hole.insert(hole)
    }
}

impl Game {
    /// Garbage rows waiting.
    pub fn incoming(&self) -> u32 {
        self.incoming_by(u32::MAX)
    }

    /// Those of them that a lock at `time_ms` would let in.
    pub fn incoming_by(&self, time_ms: u32) -> u32 {
        let ready = self.garbage.waiting.iter().filter(|attack| attack.ready_at <= time_ms);
        ready.fold(0, |rows, attack| attack.rows.saturating_add(rows))
    }

    pub(super) fn receive(&mut self, rows: u32, events: &mut Vec<Event>) {
        events.push(Event::Threatened);
        if let Some(newest) = self.garbage.waiting.get_mut(MOST_WAITING - 1) {
            newest.rows = newest.rows.saturating_add(rows);
        } else {
            let hole = self.garbage.next_hole(&self.rules);
            self.garbage.waiting.push_back(Attack {
                rows,
                ready_at: self.time_ms + self.rules.garbage.travel_ms,
                hole,
            });
        }
    }

    /// Each of a lock's attacks cancels what is waiting, and the rest is sent.
    pub(super) fn attack(&mut self, clear: Clear, when: Circumstances, events: &mut Vec<Event>) {
        let attacks = self.rules.attack.attacks(clear, when);
        self.last_attack = attacks.iter().sum();
        self.attack_made = self.attack_made.saturating_add(self.last_attack);
        for rows in attacks.into_iter().filter(|&rows| rows > 0) {
            let is_opening = self.pieces <= self.rules.garbage.opener_pieces
                && self.incoming() >= self.garbage.sent;
            let left = self.garbage.cancel(rows);
            if is_opening {
                self.garbage.cancel(rows);
            }
            if left > 0 {
                self.garbage.sent = self.garbage.sent.saturating_add(left);
                events.push(Event::Attacked(left));
            }
        }
    }

    /// Raises the objective's timed row, under the piece in play too.
    pub(super) fn rise_if_due(&mut self, events: &mut Vec<Event>) {
        let Some(due_ms) = self.garbage.rises_at.filter(|&at| at <= self.time_ms) else { return };
        self.garbage.rises += 1;
        let wait_ms =
            self.objective.rise_ms * RISES_TO_HALVE / (RISES_TO_HALVE + self.garbage.rises);
        self.garbage.rises_at = Some(due_ms + wait_ms.max(SHORTEST_RISE_MS));
        let hole = self.garbage.next_hole(&self.rules);
        let has_room = |falling: Falling| !self.board.is_above(falling.placement.moved(0, 1));
        if !(self.phase.falling().is_none_or(has_room) && self.board.raise_garbage(hole as i32)) {
            return self.top_out(Ending::PushOut, events);
        }
        if let Some(falling) = self.phase.falling_mut() {
            falling.ride_up(&self.board, self.rules.lock, self.time_ms);
        }
        events.push(Event::GarbageRose(1));
    }

    pub(super) fn raise_attacks(&mut self, events: &mut Vec<Event>) {
        let mut risen = 0;
        while self.ending.is_none()
            && let Some(Attack { rows, hole, .. }) =
                self.garbage.take(self.rules.garbage.cap - risen, self.time_ms)
        {
            risen += rows;
            if !(0..rows).all(|_| self.board.raise_garbage(hole as i32)) {
                self.top_out(Ending::PushOut, events);
            }
        }
        if risen > 0 {
            events.push(Event::GarbageRose(risen));
        }
    }

    /// Raises garbage until the objective's rows show: fewer near the goal, or on a short board.
    pub(super) fn refill_garbage(&mut self, events: &mut Vec<Event>) {
        if self.objective.garbage_rows == 0 || self.ending.is_some() {
            return;
        }
        let room = self.objective.garbage_rows.min(self.rules.height / 2);
        let wanted = room.min(self.lines_left().unwrap_or(room));
        let showing = (0..self.board.stack_height()).filter(|&y| self.board.has_garbage(y)).count();
        for _ in showing as u32..wanted {
            let hole = self.garbage.next_hole(&self.rules);
            if !self.board.raise_garbage(hole as i32) {
                return self.top_out(Ending::PushOut, events);
            }
        }
    }
}
