//! The weights that a search is given.

use super::aim::Aim;
use super::evaluator::{self, Evaluator, HIDDEN, Weights};
use super::features::CASES;

/// Each head values positions for one purpose, with a row of biases and a row of output weights.
pub const HEADS: usize = 3;

/// The bot's own weights, or others for the first three [styles](super::Style).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network(Option<Box<[Evaluator; HEADS]>>);

impl Network {
    /// How many rows of weights [`Self::from_bytes`] reads.
    pub const ROWS: usize = CASES + 2 * HEADS;
    /// The whole number that stands for a weight of 1.
    pub const ONE: i32 = evaluator::ONE;
    /// The rows of attack that an output of 1 stands for.
    pub const OUTPUT_ROWS: i32 = evaluator::OUTPUT_ROWS;

    /// The weights that `examples/train` made.
    pub fn trained() -> &'static Self {
        &Self(None)
    }

    /// Reads rows of little-endian 16-bit weights: one for each case, then each head's biases, then
    /// each head's output. Any that are missing are 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let row = |index: usize| Weights::read(bytes.get(index * 2 * HIDDEN..).unwrap_or_default());
        let head = |head| Evaluator {
            cases: (0..CASES).map(row).collect(),
            biases: row(CASES + head),
            outputs: row(CASES + HEADS + head),
        };
        Self(Some(Box::new(std::array::from_fn(head))))
    }

    pub(super) fn evaluator(&self, aim: Aim) -> Option<&Evaluator> {
        match (self.0.as_deref(), aim) {
            (Some([duel, _, _]), Aim::Duel) => Some(duel),
            (Some([_, solo, _]), Aim::Solo | Aim::Score) => Some(solo),
            (Some([_, _, dig]), Aim::Survive) => Some(dig),
            _ => Evaluator::trained(aim),
        }
    }
}
