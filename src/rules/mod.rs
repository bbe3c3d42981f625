//! Pieces, the board, turns, spins, the bag and scoring. Nothing here knows about time.
//!
//! `x` grows to the right from column 0, and `y` grows upward from floor row 0.

mod attack;
mod bag;
mod board;
mod cells;
mod clear;
mod millionths;
mod piece;
mod random;
mod randomiser;
mod rank;
mod rotation;
mod rotation_system;
mod score;
mod seats;
mod spin;

pub use attack::{AttackTable, ChainRule, Circumstances, ComboRule, GARBAGE_CAP, GarbageRules};
pub use bag::{Bag, Dealer, MAX_PREVIEWS};
pub use board::{Board, Cell, HIDDEN_ROWS, MAX_HEIGHT, MAX_WIDTH, RowSet};
pub(crate) use cells::Cells;
pub use clear::{Chain, Clear};
pub use piece::{Facing, Piece, Placement, Point, Turn};
pub use random::{Random, Stream};
pub use randomiser::Randomiser;
pub use rank::Rank;
pub use rotation::{Rotation, Turned};
pub use rotation_system::RotationSystem;
pub use score::ScoreTable;
pub(crate) use seats::{MOST_SEATS, PlayerId, Seats};
pub use spin::{Spin, SpinRule};
