//! What a player's progress means: lessons done, a rating, streaks, and which mistakes are due.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::mistake::mistake_at;
use crate::formats::json_text;
use crate::formats::learn::{Progress, Puzzle, RatedPuzzle, Theme};
use crate::play::review::GameReview;
use crate::rules::Random;

pub const DAY_MS: u64 = 86_400_000;
const FIRST_RATING: f64 = 800.0;
/// A rating moves fast while little is known, and never slower than this.
const LEAST_STEP: f64 = 24.0;
const FIRST_STEPS: f64 = 600.0;
/// The next puzzle is one of so many that are nearest to the rating.
const NEAREST: usize = 12;
const DAILY_RATINGS: std::ops::Range<u32> = 900..1500;
/// The days until a mistake comes back, after each time in a row that it is solved. Then it is done.
const INTERVAL_DAYS: [u64; 3] = [1, 3, 7];
const RETRY_MS: u64 = 600_000;
const MOST_MISTAKES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// Its `solution` is not one: it is the move that was played in the game.
    pub puzzle: Puzzle,
    /// In milliseconds since 1970.
    pub due: u64,
    /// How many times in a row it was solved at the first try.
    pub solved: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub tried: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Learner {
    progress: Progress,
    /// What has yet to be stored.
    changes: Progress,
    /// In milliseconds since 1970.
    pub now: u64,
}

impl Learner {
    pub fn new(progress: Progress, now: u64) -> Self {
        Self { progress, changes: Progress::default(), now }
    }

    pub fn take_changes(&mut self) -> Option<Progress> {
        Some(std::mem::take(&mut self.changes)).filter(|changes| !changes.is_empty())
    }

    fn set(&mut self, kind: &str, id: &str, value: Value) {
        self.changes.merge(self.progress.set(&format!("{kind}/{id}"), value, self.now));
    }

    fn get(&self, kind: &str, id: &str) -> &Value {
        self.progress.get(&format!("{kind}/{id}"))
    }

    pub fn has_done_lesson(&self, id: &str) -> bool {
        !self.get("lesson", id).is_null()
    }

    pub fn finish_lesson(&mut self, id: &str) {
        self.set("lesson", id, true.into());
    }

    /// Elo, over the first try at each puzzle.
    pub fn rating(&self) -> u32 {
        let rate = |rating: f64, (played, (_, result)): (usize, (&str, &Value))| {
            let lead = result["rating"].as_f64().unwrap_or(rating) - rating;
            let expected = 1.0 / (1.0 + 10_f64.powf(lead / 400.0));
            let step = LEAST_STEP.max(FIRST_STEPS / (played + 3) as f64);
            rating + step * (f64::from(u8::from(result["won"] == true)) - expected)
        };
        self.progress.under("puzzle/").into_iter().enumerate().fold(FIRST_RATING, rate).round()
            as u32
    }

    /// Whether the first try won, if there was one.
    pub fn result_of(&self, puzzle: &RatedPuzzle) -> Option<bool> {
        self.get("puzzle", &puzzle.id)["won"].as_bool()
    }

    pub fn record_try(&mut self, puzzle: &RatedPuzzle, won: bool) {
        if self.result_of(puzzle).is_none() {
            self.set(
                "puzzle",
                &puzzle.id,
                json!({ "won": won, "rating": puzzle.rating, "theme": puzzle.theme }),
            );
        }
    }

    /// First tries, in one theme or in all.
    pub fn tally(&self, theme: Option<Theme>) -> Tally {
        let mut results = self.progress.under("puzzle/");
        results
            .retain(|(_, result)| theme.is_none_or(|theme| result["theme"] == <&str>::from(theme)));
        Tally {
            won: results.iter().filter(|(_, result)| result["won"] == true).count(),
            tried: results.len(),
        }
    }

    /// One near the player's rating, and a new one while there are any.
    pub fn next_puzzle<'a>(
        &self,
        puzzles: &'a [RatedPuzzle],
        theme: Option<Theme>,
        random: &mut Random,
    ) -> Option<&'a RatedPuzzle> {
        let is_wanted = |puzzle: &&RatedPuzzle| theme.is_none_or(|theme| puzzle.theme == theme);
        let (new, known): (Vec<_>, Vec<_>) =
            puzzles.iter().filter(is_wanted).partition(|puzzle| self.result_of(puzzle).is_none());
        near(if new.is_empty() { known } else { new }, self.rating(), random)
    }

    /// Days since 1970, by UTC, so that everyone has the same daily puzzle.
    pub fn today(&self) -> u64 {
        self.now / DAY_MS
    }

    pub fn has_done_daily(&self, day: u64) -> bool {
        !self.get("daily", &day.to_string()).is_null()
    }

    pub fn finish_daily(&mut self, day: u64) {
        self.set("daily", &day.to_string(), true.into());
    }

    /// Days in a row, up to today or yesterday.
    pub fn daily_streak(&self) -> usize {
        let end = self.today() + u64::from(self.has_done_daily(self.today()));
        (0..end).rev().take_while(|&day| self.has_done_daily(day)).count()
    }

    pub fn best_rush(&self) -> u32 {
        let scores =
            self.progress.under("rush/").into_iter().filter_map(|(score, _)| score.parse().ok());
        scores.max().unwrap_or(0)
    }

    pub fn finish_rush(&mut self, score: u32) {
        if score > self.best_rush() {
            self.set("rush", &score.to_string(), true.into());
        }
    }

    /// How many times an opener was built to its last stage.
    pub fn builds_of(&self, opener: &str) -> u64 {
        self.get("built", opener).as_u64().unwrap_or(0)
    }

    pub fn finish_build(&mut self, opener: &str) {
        self.set("built", opener, self.builds_of(opener).saturating_add(1).into());
    }

    /// The id, the name and the fumen of each.
    pub fn own_openers(&self) -> Vec<(&str, &str, &str)> {
        let kept = self.progress.under("opener/").into_iter();
        kept.filter_map(|(id, own)| Some((id, own["name"].as_str()?, own["fumen"].as_str()?)))
            .collect()
    }

    /// Gives its id.
    pub fn keep_opener(&mut self, name: &str, fumen: &str) -> String {
        let id = format!("own-{:08x}", hash(fumen) as u32);
        self.set("opener", &id, json!({ "name": name, "fumen": fumen }));
        id
    }

    pub fn forget_opener(&mut self, id: &str) {
        self.set("opener", id, Value::Null);
    }

    /// Whether the player goes by this name in other games' replays.
    pub fn is_called(&self, name: &str) -> bool {
        !self.get("name", name).is_null()
    }

    pub fn claim_name(&mut self, name: &str) {
        self.set("name", name, true.into());
    }

    /// Each with its id, the longest due first.
    pub fn mistakes(&self) -> Vec<(String, Mistake)> {
        let read = |(id, kept): (&str, &Value)| {
            Some((id.into(), serde_json::from_value(kept.clone()).ok()?))
        };
        let mut mistakes: Vec<(String, Mistake)> =
            self.progress.under("mistake/").into_iter().filter_map(read).collect();
        mistakes.sort_by_key(|(_, mistake)| mistake.due);
        mistakes
    }

    pub fn due_mistakes(&self) -> Vec<(String, Mistake)> {
        self.mistakes().into_iter().filter(|(_, mistake)| mistake.due <= self.now).collect()
    }

    /// Keeps a move from a review, unless it was kept before or too many are.
    pub fn collect_mistake(&mut self, review: &GameReview, index: usize) {
        let Some(puzzle) = mistake_at(review, index) else { return };
        let is_new = self.progress.time_of(&format!("mistake/{}", mistake_id(&puzzle))).is_none();
        let has_room = self.progress.under("mistake/").len() < MOST_MISTAKES;
        if is_new && has_room {
            self.keep_mistake(review, index);
        }
    }

    /// Makes a move from a review due now, and gives its id.
    pub fn keep_mistake(&mut self, review: &GameReview, index: usize) -> Option<String> {
        let puzzle = mistake_at(review, index)?;
        let id = mistake_id(&puzzle);
        self.set("mistake", &id, json!(Mistake { puzzle, due: self.now, solved: 0 }));
        Some(id)
    }

    /// Takes in a first try. Gives the time until the mistake comes back, unless it is done with.
    pub fn review_mistake(&mut self, id: &str, mistake: &Mistake, won: bool) -> Option<u64> {
        let wait = if won {
            INTERVAL_DAYS.get(mistake.solved).map(|days| days * DAY_MS)
        } else {
            Some(RETRY_MS)
        };
        let solved = if won { mistake.solved.saturating_add(1) } else { 0 };
        let later = wait.map(|wait| Mistake { due: self.now + wait, solved, ..mistake.clone() });
        self.set("mistake", id, json!(later));
        wait
    }

    pub fn forget_mistake(&mut self, id: &str) {
        self.set("mistake", id, Value::Null);
    }
}

fn mistake_id(puzzle: &Puzzle) -> String {
    format!("{:012x}", hash(&json_text(puzzle)) >> 16)
}

pub(super) fn hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// One of the puzzles that are nearest to a rating.
pub fn near<'a>(
    mut puzzles: Vec<&'a RatedPuzzle>,
    rating: u32,
    random: &mut Random,
) -> Option<&'a RatedPuzzle> {
    puzzles.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
    puzzles.get(random.below(puzzles.len().clamp(1, NEAREST) as u32) as usize).copied()
}

/// The puzzles of middling rating take turns, in the order of their ids.
pub fn daily(puzzles: &[RatedPuzzle], day: u64) -> Option<&RatedPuzzle> {
    let middling: Vec<_> =
        puzzles.iter().filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating)).collect();
    middling.get(day.checked_rem(middling.len() as u64)? as usize).copied()
}
