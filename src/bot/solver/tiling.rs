//! Which pieces could fill a gap if they could be put anywhere. Most gaps fail even that.

use rustc_hash::FxHashMap;

use super::gap::MOST_LINES;
use crate::rules::{Facing, Piece};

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

    /// Whether `count` pieces that make this set could be enough.
    pub fn allow(self, set: u8, count: usize) -> bool {
        let sets = if set.count_ones() as usize == count { self.single } else { self.repeating };
        sets >> set & 1 == 1
    }
}

#[derive(Debug)]
pub(super) struct Tiler {
    /// In a larger gap almost any pieces could fit, and finding that out costs more than it saves.
    /// A taller one has more ways to split a piece, and so gets there sooner.
    pub most_pieces: usize,
    /// By the row of its first cell, each shape in the leftmost columns. A shape's rows may lie
    /// apart, as they do when the rows between have cleared.
    shapes: Vec<Vec<(u128, Piece)>>,
    known: FxHashMap<u128, Supplies>,
}

impl Tiler {
    pub fn new(lines: u32) -> Self {
        let mut shapes = vec![Vec::new(); lines as usize];
        for (piece, facing) in
            Piece::ALL.into_iter().flat_map(|piece| Facing::ALL.map(|facing| (piece, facing)))
        {
            let cells = piece.shape(facing);
            let (left, bottom) = (cells.iter().map(|cell| cell.0).min().unwrap_or(0), cells[0].1);
            for rows in (0..1_u32 << lines)
                .filter(|rows| rows.count_ones() as i32 == cells[3].1 - bottom + 1)
            {
                let row = |y: i32| {
                    (0..lines)
                        .filter(|row| rows >> row & 1 == 1)
                        .nth((y - bottom) as usize)
                        .unwrap_or(0)
                };
                let mask: u128 = cells
                    .iter()
                    .map(|&(x, y)| 1 << ((x - left) as u32 * MOST_LINES + row(y)))
                    .sum();
                let listed = &mut shapes[mask.trailing_zeros() as usize];
                listed.extend((!listed.contains(&(mask, piece))).then_some((mask, piece)));
            }
        }
        Self { most_pieces: if lines <= 4 { 7 } else { 4 }, shapes, known: FxHashMap::default() }
    }

    pub fn size(&self) -> usize {
        self.known.len()
    }

    pub fn forget(&mut self) {
        self.known.clear();
    }

    /// Some shape must cover the first empty cell, so only those are tried.
    pub fn supplies(&mut self, empty: u128) -> Supplies {
        if empty == 0 {
            return Supplies::ANY;
        }
        let row = empty.trailing_zeros() % MOST_LINES;
        let empty = empty >> (empty.trailing_zeros() - row);
        if let Some(&known) = self.known.get(&empty) {
            return known;
        }
        let mut supplies = Supplies::default();
        for index in 0..self.shapes[row as usize].len() {
            let (mask, piece) = self.shapes[row as usize][index];
            if mask & !empty == 0 {
                let (rest, with) = (self.supplies(empty ^ mask), WITH[piece as usize]);
                supplies.repeating |= rest.repeating & with;
                supplies.single |= (rest.single & !with) << (1 << piece as u32);
            }
        }
        self.known.insert(empty, supplies);
        supplies
    }
}
