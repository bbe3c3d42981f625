//! Sparks, from a fixed pool. Each flies on a known arc, so nothing is stepped from frame to frame.

use crate::rules::{Piece, Random, Stream};

const POOL: usize = 120;
/// In cells a second, a second.
const PULL: f64 = 42.0;

#[derive(Clone, Copy, Debug)]
struct Particle {
    born: f64,
    life_ms: f64,
    from: (f64, f64),
    velocity: (f64, f64),
    piece: Piece,
}

/// A particle at one moment, measured in board cells.
pub(super) struct Spark {
    pub x: f64,
    pub y: f64,
    /// From 1 at birth down to 0.
    pub life: f64,
    pub piece: Piece,
}

#[derive(Clone, Debug)]
pub(super) struct Particles {
    pool: [Option<Particle>; POOL],
    oldest: usize,
    random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self { pool: [None; POOL], oldest: 0, random: Random::new(0, Stream::Pieces) }
    }
}

impl Particles {
    /// Throws one spark upward and, for an `outward` of -1 to 1, to that side.
    /// Without a piece to take its colour from, it gets any.
    pub fn throw(
        &mut self,
        now: f64,
        life_ms: f64,
        from: (f64, f64),
        outward: f64,
        piece: Option<Piece>,
    ) {
        let mut share = || f64::from(self.random.below(1000)) / 1000.0;
        let velocity = (outward * 2.0 + (share() - 0.5) * 8.0, 4.0 + share() * 13.0);
        let piece = piece.unwrap_or_else(|| Piece::ALL[self.random.below(7) as usize]);
        self.pool[self.oldest] = Some(Particle { born: now, life_ms, from, velocity, piece });
        self.oldest = (self.oldest + 1) % POOL;
    }

    pub fn sparks(&self, now: f64) -> impl Iterator<Item = Spark> {
        self.pool.iter().flatten().filter_map(
            move |&Particle { born, life_ms, from, velocity, piece }| {
                let seconds = (now - born) / 1000.0;
                (now - born < life_ms).then_some(Spark {
                    x: from.0 + velocity.0 * seconds,
                    y: from.1 + (velocity.1 - PULL * seconds / 2.0) * seconds,
                    life: 1.0 - (now - born) / life_ms,
                    piece,
                })
            },
        )
    }
}
