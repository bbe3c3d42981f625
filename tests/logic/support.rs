//! Shorthand for setting up a game and reading it as a caller would.

#[cfg(not(target_arch = "wasm32"))]
pub use std::prelude::v1::test;

use fourfall::engine::SetupError;
use fourfall::formats::GameOptions;
use fourfall::play::LiveGame;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
pub use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
pub use wasm_bindgen_test::wasm_bindgen_test as test;

/// A game from an options object, with seed 1 unless it names one.
pub fn start(mut options: Value) -> LiveGame {
    options.as_object_mut().unwrap().entry("seed").or_insert(json!(1));
    try_start(&options).unwrap()
}

pub fn try_start(options: &Value) -> Result<LiveGame, SetupError> {
    GameOptions::from_json(&options.to_string()).and_then(LiveGame::begin)
}

pub trait Playing {
    /// Taps each of some space-separated keys.
    fn taps(&mut self, keys: &str);
    fn wait(&mut self, ms: u32);
    /// Lets so many of the rule set's frames pass.
    fn frames(&mut self, count: u32);
    /// Lets frames pass until something holds, and returns how many that took.
    fn frames_until(&mut self, holds: impl Fn(&Self) -> bool) -> u32;
    /// Soft-drops the piece until it locks.
    fn push_down(&mut self);
    /// The active piece's cells, which are sorted by y, then x.
    fn cells(&self) -> [(i32, i32); 4];
    /// Plays up to this many more pieces tidily, taking no time.
    fn play_tidily(&mut self, pieces: u32);
    fn get(&self, field: &str) -> Value;
    /// The column of the active piece's leftmost cell.
    fn left(&self) -> i32;
    /// The row of the active piece's lowest cell.
    fn bottom(&self) -> i32;
}

impl Playing for LiveGame {
    fn taps(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            assert!(self.input(key), "{key} is no key");
        }
    }

    fn wait(&mut self, ms: u32) {
        self.tick(ms.into()).unwrap();
    }

    fn frames(&mut self, count: u32) {
        let (clock, now) = (self.game().rule_set().clock, self.game().time_ms());
        self.wait(clock.time_of(clock.step_at(now) + count).saturating_sub(now));
    }

    fn frames_until(&mut self, holds: impl Fn(&Self) -> bool) -> u32 {
        let passed = (1..100_000).find(|_| {
            self.frames(1);
            holds(self)
        });
        passed.expect("it never happened")
    }

    fn push_down(&mut self) {
        if self.game().falling().is_none() {
            self.frames_until(|live| live.game().falling().is_some());
        }
        self.frames(1);
        self.press_key("softDrop");
        self.frames_until(|live| live.game().falling().is_none());
        self.release_key("softDrop");
    }

    fn cells(&self) -> [(i32, i32); 4] {
        self.game().falling().unwrap().placement.cells()
    }

    fn play_tidily(&mut self, pieces: u32) {
        for _ in 0..pieces {
            if self.game().ending().is_some() {
                return;
            }
            for action in crate::player::tidy_taps(self.game()) {
                self.input(action.name());
            }
        }
    }

    fn get(&self, field: &str) -> Value {
        self.state()[field].to_string().parse().unwrap()
    }

    fn left(&self) -> i32 {
        self.game().falling().unwrap().placement.cells().iter().map(|&(x, _)| x).min().unwrap()
    }

    fn bottom(&self) -> i32 {
        self.game().falling().unwrap().placement.bottom()
    }
}

/// Checks a property on the same cases in every run.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let outcome = TestRunner::new_with_rng(config, rng).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap();
}
