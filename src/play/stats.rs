//! Figures about a game that its rules do not need, gathered from its events.

use crate::bot::Finesse;
use crate::engine::{Event, Game, Goal, Lock, Objective, Ranking, RuleSet};
use crate::rules::Spin;

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// Key presses that were not needed.
    pub finesse: Finesse,
    /// Keys pressed.
    pub presses: u32,
    /// Clears without a spin: singles, doubles, triples and quads.
    pub plain_clears: [u32; 4],
    /// T-spins and minis, with or without lines.
    pub spins: u32,
    /// Clears that emptied the board.
    pub perfect_clears: u32,
    /// The longest combo.
    pub best_combo: u32,
    /// When each piece locked.
    pub lock_times_ms: Vec<u32>,
    /// Each lock that cleared lines.
    pub clears: Vec<Mark>,
}

/// Where a game stood after a clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// When it was.
    pub time_ms: u32,
    /// Whether it was a quad, a spin or a perfect clear.
    pub is_grand: bool,
    goal_lines: u32,
    score: u64,
}

impl Stats {
    /// At the start of a game.
    pub(crate) fn under(rules: &RuleSet) -> Self {
        Self {
            finesse: Finesse::under(rules),
            presses: 0,
            plain_clears: [0; 4],
            spins: 0,
            perfect_clears: 0,
            best_combo: 0,
            lock_times_ms: Vec::new(),
            clears: Vec::new(),
        }
    }

    /// Takes one event into account.
    pub fn count(&mut self, event: &Event) {
        self.finesse.count(event);
        self.count_figures(event);
    }

    /// Takes into account the latest events of a game.
    pub(crate) fn follow(&mut self, game: &Game, events: &[Event]) {
        for event in events {
            self.finesse.count_knowing(event, game.was_tucked(self.lock_times_ms.len() as u32));
            self.count_figures(event);
        }
    }

    fn count_figures(&mut self, event: &Event) {
        match event {
            Event::Pressed(_) => self.presses += 1,
            Event::Locked(lock) => {
                self.lock_times_ms.push(lock.time_ms);
                self.count_clear(lock);
            }
            _ => {}
        }
    }

    fn count_clear(&mut self, &Lock { time_ms, clear, score, goal_lines, .. }: &Lock) {
        if clear.lines > 0 {
            let is_grand = clear.is_difficult() || clear.perfect;
            self.clears.push(Mark { time_ms, is_grand, goal_lines, score });
        }
        if clear.spin != Spin::None {
            self.spins += 1;
        } else if clear.lines > 0 {
            self.plain_clears[clear.size() - 1] += 1;
        }
        self.perfect_clears += u32::from(clear.perfect);
        self.best_combo = self.best_combo.max(clear.combo);
    }

    /// The time, or else the score, at each quarter of the goal that a game reached by `time_ms`.
    pub(crate) fn quarters(&self, objective: &Objective, time_ms: u32) -> Vec<u64> {
        (1..=4).map_while(|quarter| self.split(quarter, objective, time_ms)).collect()
    }

    fn split(&self, quarter: u32, objective: &Objective, time_ms: u32) -> Option<u64> {
        match objective.goal? {
            Goal::Lines(lines) => {
                let mark =
                    self.clears.iter().find(|mark| 4 * mark.goal_lines >= quarter * lines)?;
                let is_timed = matches!(objective.ranking, Ranking::Time | Ranking::Feats);
                Some(if is_timed { mark.time_ms.into() } else { mark.score })
            }
            Goal::TimeMs(ms) => {
                let due_ms = Some(ms * quarter / 4).filter(|&due_ms| due_ms <= time_ms)?;
                let mark = self.clears.iter().rfind(|mark| mark.time_ms <= due_ms);
                Some(mark.map_or(0, |mark| mark.score))
            }
        }
    }

    /// When each ten of the goal's lines were reached.
    pub(crate) fn tens(&self) -> Vec<u64> {
        let mut tens = Vec::new();
        for mark in &self.clears {
            tens.resize(mark.goal_lines as usize / 10, mark.time_ms.into());
        }
        tens
    }

    /// Pieces a second in each of `slices` equal parts of a game that lasted `time_ms`.
    pub fn pace(&self, time_ms: u32, slices: u32) -> Vec<f64> {
        let slice_ms = f64::from(time_ms.max(1)) / f64::from(slices);
        let mut pace = vec![0.0; slices as usize];
        for &at in &self.lock_times_ms {
            let slice = ((f64::from(at) / slice_ms) as u32).min(slices - 1);
            pace[slice as usize] += 1000.0 / slice_ms;
        }
        pace
    }
}
