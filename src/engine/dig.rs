//! Dig's supply of garbage rows.

use super::{Ending, Event, Game, Mode};
use crate::rules::{Random, Stream};

const ROWS_SHOWING: i32 = 10;

/// Chooses holes, never the same column twice running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dig {
    random: Random,
    last_hole: Option<u32>,
}

impl Dig {
    pub fn new(seed: u32) -> Self {
        Self { random: Random::new(seed, Stream::Garbage), last_hole: None }
    }

    fn next_hole(&mut self, width: u32) -> u32 {
        let hole = match self.last_hole {
            None => self.random.below(width),
            Some(last) => (last + 1 + self.random.below(width - 1)) % width,
        };
        *self.last_hole.insert(hole)
    }
}

impl Game {
    /// In Dig, raises garbage until ten rows show: fewer near the goal, or on a short board.
    pub(super) fn refill_garbage(&mut self, events: &mut Vec<Event>) {
        if self.mode != Mode::Dig || self.ending.is_some() {
            return;
        }
        let room = ROWS_SHOWING.min(self.board.height() / 2) as u32;
        let wanted = room.min(self.lines_left().unwrap_or(room));
        let showing = (0..self.board.stack_height()).filter(|&y| self.board.has_garbage(y)).count();
        for _ in showing as u32..wanted {
            let hole = self.dig.next_hole(self.rules.width);
            if !self.board.raise_garbage(hole as i32) {
                return self.top_out(Ending::PushOut, events);
            }
        }
    }
}
