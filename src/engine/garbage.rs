//! Garbage rows: attacks that wait and rise, and the rows that an objective keeps showing.

use std::collections::VecDeque;

use super::{Ending, Event, Game, RuleSet};
use crate::rules::{Clear, Random, Stream};

/// Further attacks join the newest. By then the game is lost many times over.
const MOST_WAITING: usize = 256;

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
}

impl Garbage {
    pub fn new(seed: u32) -> Self {
        Self {
            random: Random::new(seed, Stream::Garbage),
            last_hole: None,
            waiting: VecDeque::new(),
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

    /// A lock's attack cancels what is waiting, and the rest is sent.
    pub(super) fn attack(&mut self, clear: Clear, events: &mut Vec<Event>) {
        let mut rows = self.rules.attack.rows(clear);
        self.attack_made = self.attack_made.saturating_add(rows);
        while let Some(cancelled) = self.garbage.take(rows, u32::MAX) {
            rows -= cancelled.rows;
        }
        if rows > 0 {
            events.push(Event::Attacked(rows));
        }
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
