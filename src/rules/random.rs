//! The one source of chance. Its output is part of every stored game, so it never changes.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Each use of chance has its own sequence, so that garbage never alters the pieces dealt.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Shuffles the bags.
    Pieces = 1,
    /// Places the holes in garbage.
    Garbage = 2,
}

/// A seeded PCG32 generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// The start of one stream of a seed.
    pub fn new(seed: u32, stream: Stream) -> Self {
        Self(Pcg32::new(seed.into(), stream as u64))
    }

    /// A number from 0 to `bound - 1`.
    ///
    /// Written here because `rand` does not promise the same results from version to version.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }
}
