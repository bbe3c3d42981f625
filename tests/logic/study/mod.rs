//! Fumen, patterns, perfect clears, finesse, the review and the practice board.

mod finesse;
mod fumen;
mod practice;
mod review;
mod solver;
