//! What Learn reads and keeps: puzzles, their links, drawings of shapes, and a player's progress.

mod content;
mod drawing;
mod link;
mod progress;
mod puzzle;
#[cfg(test)]
mod tests;

pub use content::{Content, Lesson, RatedPuzzle, Theme, read_lessons, read_puzzles};
pub use drawing::{Drawing, Mark};
pub use link::{PUZZLE, PuzzleError, is_puzzle_name};
pub use progress::{Progress, ProgressError};
pub use puzzle::{MOST_DRAWINGS, MOST_PIECES, MOST_QUEUED, Origin, Puzzle, Target, letters};
