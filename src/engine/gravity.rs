//! How fast pieces fall.

use super::SetupError;

/// Microseconds a row for each level, from level 1. Later levels repeat the last entry.
/// At 0 a piece neither falls nor locks by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gravity(pub Vec<u32>);

/// `(0.8 - 0.007 * (level - 1)) ^ (level - 1)` seconds, and from level 19 twenty rows a frame.
const GUIDELINE: [u32; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 833,
];

impl Gravity {
    /// The most levels a table can list.
    pub const MAX_LEVELS: usize = 100;
    /// The slowest fall that is still a fall: an hour a row.
    pub const MAX_MICROS: u32 = 3_600_000_000;

    /// The guideline's speeds.
    pub fn guideline() -> Self {
        Self(GUIDELINE.to_vec())
    }

    /// No gravity at any level.
    pub fn none() -> Self {
        Self(vec![0])
    }

    /// A table from milliseconds a row, to the nearest microsecond, if a game can use it.
    pub fn from_ms(levels: Vec<f64>) -> Option<Self> {
        // Only a true 0 means no gravity, so the tiniest time must not round down to it.
        let micros = |ms: f64| ((ms * 1000.0).round() as u32).max(u32::from(ms > 0.0));
        let gravity = Self(levels.iter().copied().map(micros).collect());
        (levels.iter().all(|&ms| ms >= 0.0) && gravity.check().is_ok()).then_some(gravity)
    }

    /// The error for any table that a game cannot use.
    pub fn error() -> SetupError {
        let slowest = Self::MAX_MICROS / 1000;
        let levels = Self::MAX_LEVELS;
        let problem = format!("must be a number from 0 to {slowest}, or a list of 1 to {levels}");
        SetupError::new("rules.gravityMs", problem)
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let usable = (1..=Self::MAX_LEVELS).contains(&self.0.len())
            && self.0.iter().all(|&micros| micros <= Self::MAX_MICROS);
        if usable { Ok(()) } else { Err(Self::error()) }
    }

    pub(super) fn micros_per_row(&self, levels_up: u32) -> u32 {
        self.0[(levels_up as usize).min(self.0.len() - 1)]
    }
}

/// A falling speed as a fraction, so that no remainder is ever lost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Speed {
    /// Progress gained each millisecond.
    pub per_ms: u64,
    /// Progress that one row costs.
    pub per_row: u64,
}

impl Speed {
    /// Plain gravity, if there is any.
    pub fn natural(micros_per_row: u32) -> Option<Self> {
        (micros_per_row > 0).then_some(Self { per_ms: 1000, per_row: micros_per_row.into() })
    }

    /// `factor` times gravity, or times `slowest_micros` a row if that is faster.
    pub fn soft_drop(micros_per_row: u32, slowest_micros: u32, factor: u32) -> Self {
        let per_row = match micros_per_row {
            0 => slowest_micros,
            micros => micros.min(slowest_micros),
        };
        Self { per_ms: 1000 * u64::from(factor), per_row: per_row.into() }
    }

    /// Milliseconds until `progress` has grown to a whole row.
    pub fn ms_to_next_row(self, progress: u64) -> u32 {
        self.per_row.saturating_sub(progress).div_ceil(self.per_ms) as u32
    }
}
