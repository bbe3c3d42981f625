//! Which pieces could fill a gap if they could be put anywhere. Most gaps fail even that.

use rustc_hash::FxHashMap;

use super::gap::{Gap, MOST_LINES};
use crate::rules::{Facing, Piece, Point};

/// The gaps whose supplies are remembered. This many take 100 MB, and any can be worked out again.
const MOST_KNOWN: usize = 1_800_000;
/// How many columns at each end of a gap are looked at, to choose the end to fill first.
const END_COLUMNS: u32 = 3;

/// For each piece, the sets of pieces that have it. A set is a number with a bit for each piece.
const WITH: [u128; 7] = {
    let (mut with, mut index) = ([0; 7], 0);
    while index < 7 * 128 {
        let (piece, set) = (index / 128, index % 128);
        with[piece] |= ((set >> piece & 1) as u128) << set;
        index += 1;
    }
    with
};

/// The sets of pieces that are enough for a gap, with a bit for each set.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Supplies {
    /// With any number of each piece.
    repeating: u128,
    /// With one of each.
    single: u128,
}

impl Supplies {
    pub const ANY: Self = Self { repeating: u128::MAX, single: u128::MAX };

    pub fn is_empty(self) -> bool {
        self.repeating == 0
    }

    /// Takes in a piece, and whatever fills the rest.
    fn add(&mut self, piece: Piece, rest: Self) {
        let with = WITH[piece as usize];
        self.repeating |= rest.repeating & with;
        self.single |= (rest.single & !with) << (1 << piece as u32);
    }

    /// Whether `count` pieces that make this set could be enough.
    pub fn allow(self, set: u8, count: usize) -> bool {
        let sets = if set.count_ones() as usize == count { self.single } else { self.repeating };
        sets >> set & 1 == 1
    }
}

/// The cells of a piece, as a gap has them, in the leftmost columns.
type Shape = (u128, Piece);

#[derive(Debug)]
pub(super) struct Tiler {
    /// In a larger gap almost any pieces could fit, and finding that out costs more than it saves.
    /// A taller one has more ways to split a piece, and so gets there sooner.
    pub most_pieces: usize,
    /// Every shape, under the row of its first cell.
    by_first_row: Vec<Vec<Shape>>,
    by_last_row: Vec<Vec<Shape>>,
    known: FxHashMap<u128, Supplies>,
}

impl Tiler {
    pub fn new(lines: u32) -> Self {
        let mut shapes: Vec<Shape> = Vec::new();
        for piece in Piece::ALL {
            for mask in Facing::ALL.into_iter().flat_map(|facing| masks(piece, facing, lines)) {
                if !shapes.contains(&(mask, piece)) {
                    shapes.push((mask, piece));
                }
            }
        }
        let by_row = |cell_of: fn(u128) -> u32| {
            let in_row = |row| {
                shapes
                    .iter()
                    .copied()
                    .filter(|&(mask, _)| cell_of(mask) % MOST_LINES == row)
                    .collect()
            };
            (0..lines).map(in_row).collect()
        };
        Self {
            most_pieces: if lines <= 4 { 7 } else { 4 },
            by_first_row: by_row(u128::trailing_zeros),
            by_last_row: by_row(u128::ilog2),
            known: FxHashMap::default(),
        }
    }

    pub fn supplies(&mut self, empty: u128) -> Supplies {
        if empty == 0 {
            return Supplies::ANY;
        }
        let empty = empty >> (empty.trailing_zeros() / MOST_LINES * MOST_LINES);
        if let Some(&known) = self.known.get(&empty) {
            return known;
        }
        if !Gap(empty).divides_evenly() {
            return Supplies::default();
        }
        let supplies = self.fill_one_cell(empty);
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(empty, supplies);
        supplies
    }

    /// Some shape must cover the cell at either end, so only those are tried. The narrower end
    /// takes fewer, and leaves a rest that more gaps have in common.
    fn fill_one_cell(&mut self, empty: u128) -> Supplies {
        let from_right = is_narrower_on_the_right(empty);
        let cell = if from_right { empty.ilog2() } else { empty.trailing_zeros() };
        let mut supplies = Supplies::default();
        for index in 0..self.shapes_at(cell, from_right).len() {
            let (mask, piece) = self.shapes_at(cell, from_right)[index];
            let shift = if from_right { cell.saturating_sub(mask.ilog2()) } else { 0 };
            if (mask << shift) & !empty == 0 {
                supplies.add(piece, self.supplies(empty ^ (mask << shift)));
            }
        }
        supplies
    }

    fn shapes_at(&self, cell: u32, is_last: bool) -> &[Shape] {
        let by_row = if is_last { &self.by_last_row } else { &self.by_first_row };
        &by_row[(cell % MOST_LINES) as usize]
    }
}

/// For a gap that begins in the first column.
fn is_narrower_on_the_right(empty: u128) -> bool {
    let columns = empty.ilog2() / MOST_LINES + 1;
    let left = empty & ((1 << (END_COLUMNS * MOST_LINES)) - 1);
    let right = empty >> (columns.saturating_sub(END_COLUMNS) * MOST_LINES);
    right.count_ones() < left.count_ones()
}

/// The ways in which a piece can lie in so many lines. Its rows may lie apart, as they do when the
/// rows between have cleared.
fn masks(piece: Piece, facing: Facing, lines: u32) -> impl Iterator<Item = u128> {
    let cells = piece.shape(facing);
    let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    let bottom = cells[0].1;
    let height = (cells[3].1 - bottom + 1) as u32;
    (0..1_u32 << lines).filter(move |rows| rows.count_ones() == height).map(move |chosen| {
        let rows: Vec<u32> = (0..lines).filter(|row| chosen >> row & 1 == 1).collect();
        let bit =
            |&(x, y): &Point| 1 << ((x - left) as u32 * MOST_LINES + rows[(y - bottom) as usize]);
        cells.iter().map(bit).sum()
    })
}
