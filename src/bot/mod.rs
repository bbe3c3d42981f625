//! The bot: move generation, evaluation and search. It knows no clock and no thread; its budget
//! is counted in placements weighed, so the same question always gets the same answer.

mod aim;
mod brief;
mod evaluator;
mod features;
mod field;
mod finesse;
mod flood;
mod hands;
mod hunches;
mod judge;
mod keys;
mod layer;
mod level;
mod moves;
mod network;
mod perft;
mod plane;
mod position;
mod problem;
mod reach;
mod reason;
mod rules_of_thumb;
mod scales;
mod search;
mod shape;
mod situation;
mod solver;
mod stack;
mod state;
mod style;
#[cfg(not(target_arch = "wasm32"))]
mod training;

pub(crate) use aim::Aim;
pub use aim::{ROW, TOP_OUT};
pub(crate) use brief::Brief;
pub use evaluator::HIDDEN;
pub use features::CASES;
pub(crate) use field::Field;
pub use finesse::{Finesse, Key};
pub(crate) use hands::{Grip, Hands};
pub use judge::{Grade, Verdict, judge};
pub use keys::{Stroke, strokes};
pub use level::Level;
pub use moves::{Move, Turns, find_moves};
pub use network::{HEADS, Network};
pub use perft::perft;
pub use position::{Outcome, Position, describe};
pub(crate) use problem::Problem;
pub(crate) use reach::{Press, Reach};
pub use reason::Reason;
pub use search::{Line, Search, grown};
pub use situation::Situation;
pub use solver::{Gap, GapError, MOST_LINES, Solver, TooLarge};
pub use stack::{HEIGHT, Stack, WIDTH};
pub use style::Style;
#[cfg(not(target_arch = "wasm32"))]
pub use training::{Stage, Subject, Training};
