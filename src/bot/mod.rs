//! The bot: move generation, evaluation and search. It knows no clock and no thread; its budget
//! is counted in placements weighed, so the same question always gets the same answer.

/// Compiles a function for AVX2 too, chosen at run time, and in wasm with its vector instructions.
/// Only what is inlined into it gains, which is why the hot paths say `inline(always)`.
macro_rules! vectorised {
    ($function:item) => {
        #[cfg_attr(
            not(target_arch = "wasm32"),
            multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))
        )]
        #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
        $function
    };
}

mod features;
mod finesse;
mod flood;
mod judge;
mod keys;
mod layer;
mod level;
mod moves;
mod network;
mod plane;
mod position;
mod reason;
mod search;
mod shape;
mod situation;
mod solver;
mod stack;
mod style;

pub use features::{CASES, describe};
pub use finesse::{Finesse, Key};
pub use judge::{Grade, Verdict, judge};
pub use keys::{Stroke, strokes};
pub use level::Level;
pub use moves::{Move, Turns, find_moves, perft};
pub use network::{HEADS, HIDDEN, Network};
pub use position::{Outcome, Position};
pub use reason::Reason;
pub use search::{Line, Search, grown};
pub use situation::Situation;
pub use solver::{Gap, GapError, MOST_LINES, Solver, TooLarge};
pub use stack::{HEIGHT, Stack, WIDTH};
pub use style::{ROW, Style, TOP_OUT};
