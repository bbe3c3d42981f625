//! Move generation: every placement and spin that a piece can reach from its spawn.

use super::flood::Flood;
use super::plane::Column;
use super::shape::I_PLUS;
use super::stack::Stack;
use crate::rules::{Piece, Placement, Rotation, Spin};

/// Where a piece locks, and with what verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where it locks.
    pub placement: Placement,
    /// The verdict that it must arrive with.
    pub spin: Spin,
}

/// The turns that a piece may make. The default is SRS with quarter turns only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    /// The kick tables.
    pub rotation: Rotation,
    /// Whether half turns are allowed.
    pub half_turns: bool,
}

/// Calls the copy of a function that is compiled for this piece and a stack of this height.
macro_rules! specialised {
    ($function:ident($stack:ident, $piece:ident, $turns:ident $(, $more:ident)*)) => {{
        let top = $stack.top();
        macro_rules! sized {
            ($index:expr) => {
                match top {
                    ..=15 => $function::<{ $index }, i16>($stack, top, $turns.half_turns $(, $more)*),
                    _ => $function::<{ $index }, i32>($stack, top, $turns.half_turns $(, $more)*),
                }
            };
        }
        match $piece {
            Piece::I if $turns.rotation == Rotation::SrsPlus => sized!(I_PLUS),
            Piece::I => sized!(Piece::I as usize),
            Piece::O => sized!(Piece::O as usize),
            Piece::T => sized!(Piece::T as usize),
            Piece::S => sized!(Piece::S as usize),
            Piece::Z => sized!(Piece::Z as usize),
            Piece::J => sized!(Piece::J as usize),
            Piece::L => sized!(Piece::L as usize),
        }
    }};
}

/// Appends every move of a piece to `moves`. Placements that cover the same cells with the same
/// verdict come once.
///
/// ```
/// use fourfall::bot::{Stack, Turns, find_moves};
/// use fourfall::rules::Piece;
///
/// let mut moves = Vec::new();
/// find_moves(&Stack::default(), Piece::I, Turns::default(), &mut moves);
/// assert_eq!(moves.len(), 17);
/// ```
pub fn find_moves(stack: &Stack, piece: Piece, turns: Turns, moves: &mut Vec<Move>) {
    specialised!(list(stack, piece, turns, moves));
}

/// The number of ways to place a queue on a stack, with no hold, by SRS quarter turns.
/// Placements that cover the same cells count once.
///
/// ```
/// use fourfall::bot::{Stack, perft};
/// use fourfall::rules::Piece::{I, L, O};
///
/// assert_eq!(perft(&Stack::default(), &[I, O, L]), 5266);
/// ```
pub fn perft(stack: &Stack, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let turns = Turns::default();
    specialised!(count(stack, piece, turns, rest))
}

fn list<const PIECE: usize, C: Column>(
    stack: &Stack,
    top: u32,
    half_turns: bool,
    moves: &mut Vec<Move>,
) {
    let mut flood = Flood::<PIECE, C>::default();
    flood.fill(stack, top, half_turns);
    if const { PIECE == Piece::T as usize } {
        flood.for_each_with_spins(|placement, spin| moves.push(Move { placement, spin }));
    } else {
        flood.for_each(|placement| moves.push(Move { placement, spin: Spin::None }));
    }
}

vectorised! {
fn count<const PIECE: usize, C: Column>(
    stack: &Stack,
    top: u32,
    half_turns: bool,
    rest: &[Piece],
) -> u64 {
    let mut flood = Flood::<PIECE, C>::default();
    flood.fill(stack, top, half_turns);
    if rest.is_empty() {
        return flood.count().into();
    }
    let mut total = 0;
    flood.for_each(|placement| total += perft_after(stack, placement, rest));
    total
}
}

vectorised! {
    fn perft_after(stack: &Stack, placement: Placement, queue: &[Piece]) -> u64 {
        let mut stack = *stack;
        stack.place(placement);
        perft(&stack, queue)
    }
}
