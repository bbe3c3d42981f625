//! Counts the ways to place a queue, which both checks and times the search's move generator.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

use super::field::Field;
use super::flood::Flood;
use super::moves::specialised;
use super::plane::Plane;
use super::shape::columns_of;
use super::stack::Stack;
use crate::rules::{Piece, Placement, Rotation};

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
    let field = Field::from(*stack);
    dispatch!(Level::new(), simd => count(i32x16::load_array(simd, field.0), queue))
}

#[inline(always)]
fn count<S: Simd>(columns: i32x16<S>, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    specialised!(count_with(columns, piece, Rotation::Srs, rest))
}

fn count_with<const PIECE: usize, S: Simd, P: Plane<S>>(columns: i32x16<S>, rest: &[Piece]) -> u64 {
    columns.simd.vectorize(
        #[inline(always)]
        || {
            let flood = Flood::<PIECE, S, P>::new(columns, false);
            if rest.is_empty() {
                return flood.count().into();
            }
            let mut total = 0;
            flood.for_each(
                #[inline(always)]
                |placement| total += count(placed(columns, placement), rest),
            );
            total
        },
    )
}

#[inline(always)]
fn placed<S: Simd>(columns: i32x16<S>, placement: Placement) -> i32x16<S> {
    let columns = columns | i32x16::load_array(columns.simd, columns_of(placement)) & i32::MAX;
    let (left, right) = columns.split();
    let (left, right) = (left & right).split();
    let [a, b, c, d] = (left & right).to_array();
    if a & b & c & d == 0 {
        return columns;
    }
    let mut field = Field(columns.to_array());
    field.clear_rows();
    i32x16::load_array(columns.simd, field.0)
}
