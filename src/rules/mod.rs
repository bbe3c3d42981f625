//! Pieces, the board, turns, spins, the bag and scoring. Nothing here knows about time.
//!
//! `x` grows to the right from column 0, and `y` grows upward from floor row 0.

mod bag;
mod board;
mod piece;
mod random;
mod rotation;
mod scoring;
mod spin;

pub use bag::{Bag, Dealer, MAX_PREVIEWS};
pub use board::{Board, Cell, HIDDEN_ROWS, MAX_HEIGHT, MAX_WIDTH, RowSet};
pub use piece::{Facing, Piece, Placement, Point, Turn};
pub use random::{Random, Stream};
pub use rotation::{Rotation, Turned};
pub use scoring::{Chain, Clear, GARBAGE_CAP};
pub use spin::Spin;
