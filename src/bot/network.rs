//! The learned evaluator: one hidden layer, in integers, so that every platform agrees.

use std::sync::LazyLock;

use super::features::{CASES, describe};
use super::{Position, ROW};

/// The width of the hidden layer.
pub const HIDDEN: usize = 64;
/// Each head values positions for one purpose, with a row of biases and a row of output weights.
pub const HEADS: usize = 3;

/// Rows of weights: one for each case, then each head's biases, then each head's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network(Box<[Weights; Network::ROWS]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Weights([i16; HIDDEN]);

impl Network {
    /// How many rows of weights there are.
    pub const ROWS: usize = CASES + 2 * HEADS;
    /// The whole number that stands for a weight of 1.
    pub const ONE: i32 = 512;
    /// The rows of attack that an output of 1 stands for.
    pub const OUTPUT_ROWS: i32 = 8;

    /// The weights that `examples/train` made.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));
        &TRAINED
    }

    /// Reads little-endian 16-bit weights, row by row. Any that are missing are 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = vec![Weights([0; HIDDEN]); Self::ROWS];
        for (weight, pair) in rows.iter_mut().flat_map(|row| &mut row.0).zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(*pair);
        }
        Self(rows.try_into().expect("it was made this long"))
    }

    /// What the rest of the game is worth from a position, in [`ROW`]s.
    #[inline(always)]
    pub(super) fn value(&self, position: &Position, head: usize) -> i32 {
        let (mut cases, mut count) = ([0; 64], 0);
        describe(position, |case| {
            cases[count] = case as u16;
            count += 1;
        });
        let mut hidden = self.0[CASES + head].0;
        for &case in &cases[..count] {
            for (sum, weight) in hidden.iter_mut().zip(&self.0[usize::from(case)].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        let mut output = 0_i32;
        for (sum, weight) in hidden.iter().zip(&self.0[CASES + HEADS + head].0) {
            output = output.wrapping_add(i32::from(*sum.max(&0)) * i32::from(*weight));
        }
        output / (Self::ONE * Self::ONE / (Self::OUTPUT_ROWS * ROW))
    }
}
