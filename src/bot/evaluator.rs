//! A learned evaluation: one hidden layer, in integers, so that every platform agrees.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8};
use strum::VariantArray;

use super::ROW;
use super::aim::Aim;
use super::features::{CASES, Description};

/// The width of the hidden layer.
pub const HIDDEN: usize = 64;
/// The whole number that stands for a weight of 1.
pub(super) const ONE: i32 = 512;
/// The rows of attack that an output of 1 stands for.
pub(super) const OUTPUT_ROWS: i32 = 8;
/// The weights in one vector.
const CHUNK: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Weights(pub [i16; HIDDEN]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluator {
    pub(super) cases: Vec<Weights>,
    pub(super) biases: Weights,
    pub(super) outputs: Weights,
}

impl Weights {
    /// Little-endian pairs of bytes. Any that are missing are 0.
    pub fn read(bytes: &[u8]) -> Self {
        let pairs = bytes.as_chunks().0;
        Self(std::array::from_fn(|unit| {
            pairs.get(unit).map_or(0, |&pair| i16::from_le_bytes(pair))
        }))
    }

    #[inline(always)]
    fn chunk<S: Simd>(&self, simd: S, index: usize) -> i16x16<S> {
        i16x16::load_array_ref(simd, &self.0.as_chunks::<CHUNK>().0[index])
    }
}

/// The weight that one byte of a file stands for. Large weights are rare, and need less precision.
pub(super) const fn expanded(code: i8) -> i16 {
    let code = code as i32;
    (code + code.pow(3) / 2048) as i16
}

impl Evaluator {
    /// The one that `examples/train` made for an aim, if it has one.
    pub fn trained(aim: Aim) -> Option<&'static Self> {
        static LOADED: [OnceLock<Evaluator>; Aim::VARIANTS.len()] = [const { OnceLock::new() }; _];
        let file: &[u8] = match aim {
            Aim::Duel => include_bytes!("weights/duel.bin"),
            Aim::League => include_bytes!("weights/league.bin"),
            Aim::Solo => include_bytes!("weights/solo.bin"),
            Aim::Survive | Aim::Race => include_bytes!("weights/dig.bin"),
            Aim::Score => include_bytes!("weights/score.bin"),
            Aim::Classic => include_bytes!("weights/classic.bin"),
            Aim::Master => include_bytes!("weights/master.bin"),
            Aim::Tidy | Aim::Quads | Aim::Novice => return None,
        };
        Some(LOADED[aim as usize].get_or_init(|| Self::read(file).expect("a test reads each file")))
    }

    /// A file has the biases and the outputs, at two bytes a weight, and then each case at one.
    pub(super) fn read(file: &[u8]) -> Option<Self> {
        let (biases, rest) = file.split_at_checked(2 * HIDDEN)?;
        let (outputs, cases) = rest.split_at_checked(2 * HIDDEN)?;
        let row = |codes: &[u8; HIDDEN]| Weights(codes.map(|code| expanded(code.cast_signed())));
        (cases.len() == CASES * HIDDEN).then(|| Self {
            cases: cases.as_chunks().0.iter().map(row).collect(),
            biases: Weights::read(biases),
            outputs: Weights::read(outputs),
        })
    }

    /// What the rest of the game is worth from the position in one lane, in [`ROW`]s.
    #[inline(always)]
    pub(super) fn value<S: Simd>(&self, simd: S, description: &Description, lane: usize) -> i32 {
        let mut hidden = [i16x16::splat(simd, 0); HIDDEN / CHUNK];
        for (index, sums) in hidden.iter_mut().enumerate() {
            *sums = self.biases.chunk(simd, index);
        }
        let table = self.cases.as_slice();
        for cases in description {
            let weights = &table[cases[lane] as usize];
            for (index, sums) in hidden.iter_mut().enumerate() {
                *sums += weights.chunk(simd, index);
            }
        }
        let mut output = i32x8::splat(simd, 0);
        for (index, sums) in hidden.into_iter().enumerate() {
            output += sums.max(0).pairwise_dot_product(self.outputs.chunk(simd, index));
        }
        output.reduce_sum() / (ONE * ONE / (OUTPUT_ROWS * ROW))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_of_weights_is_whole_and_unlike_the_one_before() {
        let mut evaluators: Vec<_> =
            Aim::VARIANTS.iter().filter_map(|&aim| Evaluator::trained(aim)).collect();
        evaluators.dedup();
        assert_eq!(evaluators.len(), 7);
    }
}
