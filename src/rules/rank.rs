//! The grades of a game that is scored as Master is.

use std::fmt;

/// A grade. A greater one is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(usize);

impl Rank {
    /// The score at which each is given: 9 down to 1, and then S1 up to S9.
    const SCORES: [u32; 18] = [
        0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000,
        66_000, 82_000, 100_000, 120_000,
    ];
    /// The top grade, which a score alone does not give.
    pub const TOP: Self = Self(Self::SCORES.len());

    /// The grade that a score earns.
    pub fn for_score(score: u64) -> Self {
        Self(Self::SCORES.partition_point(|&needed| u64::from(needed) <= score) - 1)
    }

    /// The score of the next grade, if a score gives it.
    pub fn next_score(self) -> Option<u32> {
        Self::SCORES.get(self.0 + 1).copied()
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            _ if *self == Self::TOP => formatter.write_str("GM"),
            step @ ..9 => write!(formatter, "{}", 9 - step),
            step => write!(formatter, "S{}", step - 8),
        }
    }
}
