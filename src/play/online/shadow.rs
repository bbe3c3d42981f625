//! The opponent's board as it is drawn: a little behind what is known, so that it moves evenly.

use std::collections::VecDeque;

use crate::engine::{Command, Event, Game};

/// How far behind it aims to be: enough to ride out one lost packet.
const BEHIND_MS: f64 = 300.0;
/// It runs twice as fast when this much further behind.
const EASING_MS: f64 = 700.0;
/// From further behind than this it jumps, and shows nothing of what it missed.
const JUMP_MS: f64 = 2000.0;

#[derive(Clone, Debug)]
pub(super) struct Shadow {
    pub game: Game,
    pub events: Vec<Event>,
    pub commands: VecDeque<(u32, Command)>,
    clock_ms: f64,
}

impl Shadow {
    pub fn new(game: Game) -> Self {
        Self {
            clock_ms: game.time_ms().into(),
            game,
            events: Vec::new(),
            commands: VecDeque::new(),
        }
    }

    /// Runs for `dt`, but not past what is known. Only this step's events are kept.
    pub fn advance(&mut self, dt: u32, known: &Game) {
        let known_ms = f64::from(known.time_ms());
        let behind = known_ms - self.clock_ms;
        let aim = if known.ending().is_some() { 0.0 } else { BEHIND_MS };
        let step = if behind > JUMP_MS {
            behind
        } else {
            f64::from(dt) * (1.0 + (behind - aim) / EASING_MS)
        };
        self.clock_ms = (self.clock_ms + step).min(known_ms);
        self.events.clear();
        while let Some(&(at, command)) =
            self.commands.front().filter(|&&(at, _)| f64::from(at) <= self.clock_ms)
        {
            self.commands.pop_front();
            self.game.advance_to(at, &mut self.events);
            self.game.apply(command, &mut self.events);
        }
        self.game.advance_to(self.clock_ms as u32, &mut self.events);
        if behind > JUMP_MS {
            self.events.clear();
        }
    }
}
