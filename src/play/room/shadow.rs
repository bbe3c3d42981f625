//! An opponent's board as it is drawn: a little behind what is known, so that it moves evenly.

use std::collections::VecDeque;

use crate::engine::{Command, Event, Game};

/// How far behind it aims to be: enough to ride out one lost packet.
const BEHIND_MS: f64 = 300.0;
/// It runs twice as fast when this much further behind.
const EASING_MS: f64 = 700.0;
/// From further behind than this it jumps, and shows nothing of what it missed.
const JUMP_MS: f64 = 2000.0;

#[derive(Clone, Debug)]
pub struct Shadow {
    pub game: Game,
    pub events: Vec<Event>,
    pub commands: VecDeque<(u32, Command)>,
    clock_ms: f64,
    known_ms: u32,
    is_over: bool,
}

impl Shadow {
    pub fn new(game: Game) -> Self {
        Self {
            clock_ms: game.time_ms().into(),
            known_ms: game.time_ms(),
            is_over: false,
            game,
            events: Vec::new(),
            commands: VecDeque::new(),
        }
    }

    /// The game's commands are known up to this time.
    pub fn know(&mut self, time_ms: u32, is_over: bool) {
        self.known_ms = time_ms;
        self.is_over = is_over;
    }

    /// Runs for `dt`, but not past what is known. Only this step's events are kept.
    pub fn advance(&mut self, dt: u32) {
        let known_ms = f64::from(self.known_ms);
        let behind = known_ms - self.clock_ms;
        let aim = if self.is_over { 0.0 } else { BEHIND_MS };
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
