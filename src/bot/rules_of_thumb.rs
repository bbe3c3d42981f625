//! Evaluations that need no training, and so suit a board of any size.

use super::aim::Aim;
use super::brief::Brief;
use super::field::{COLUMNS, Field};

/// In sixteenths of a row.
#[inline(always)]
pub(super) fn value(brief: &Brief, field: &Field) -> i32 {
    let columns = &field.0[..brief.width as usize];
    let mut heights = [0; COLUMNS];
    for (height, column) in heights.iter_mut().zip(columns) {
        *height = i32::BITS - column.leading_zeros();
    }
    let heights = &heights[..columns.len()];
    let cost = match brief.aim {
        Aim::Novice => heights.iter().sum::<u32>() + 2 * steps(heights),
        Aim::Tidy => untidiness(columns, heights, brief.height) / 2,
        _ => 2 * untidiness(columns, heights, brief.height),
    };
    -(cost as i32)
}

#[inline(always)]
fn steps(heights: &[u32]) -> u32 {
    heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
}

/// Height is nearly free up to the middle of the board.
#[inline(always)]
fn untidiness(columns: &[i32], heights: &[u32], board_height: u32) -> u32 {
    let (mut holed_rows, mut holes, mut cover, mut top) = (0, 0, 0, 0);
    for (&column, &height) in columns.iter().zip(heights) {
        let covered = !column & !(-1 << height);
        holed_rows |= covered;
        holes += covered.count_ones();
        cover += (column & column.wrapping_add(1)).count_ones();
        top = top.max(height);
    }
    let danger = top.saturating_sub(board_height / 2).pow(2);
    12 * holed_rows.count_ones() + 6 * holes + 2 * cover + 2 * roughness(heights) + top + danger
}

/// The steps between neighbouring columns, leaving out the lowest column, which may be a well.
#[inline(always)]
pub(super) fn roughness(heights: &[u32]) -> u32 {
    let well = (0..heights.len()).min_by_key(|&x| heights[x]).unwrap_or(0);
    let (left, right) = (&heights[..well], &heights[well + 1..]);
    let across = left.last().zip(right.first()).map_or(0, |(left, &right)| left.abs_diff(right));
    steps(left) + across + steps(right)
}
