//! Lessons, openers and puzzles: judging an attempt, finding a solution, and a learner's record.

mod attempt;
mod builds;
mod exercise;
mod learner;
#[cfg(any(test, not(target_arch = "wasm32")))]
mod mine;
mod miss;
mod mistake;
mod opener;
mod own_opener;
mod search;
#[cfg(test)]
mod tests;
mod trainer;

pub use attempt::{Attempt, Standing};
pub use builds::{BAGS, Builds, perfect_share};
pub use exercise::{Judged, Shifts, board_after, exercise, judge, keys_for, perform};
pub use learner::{DAY_MS, Learner, Mistake, daily, near};
#[cfg(any(test, not(target_arch = "wasm32")))]
pub use mine::mine_duel;
pub use miss::Miss;
pub use mistake::appraise_answer;
pub use opener::{Form, Opener, Stage, book_forms, openers};
pub use own_opener::{OwnOpenerError, own_opener};
pub use search::{Found, is_solved_by, solve};
pub use trainer::{Quiz, first_stage, next_stage, outline};
