//! The seed of a match, which no player can choose, and the games that it deals.
//!
//! With Ready, each machine promises a share by its hash. It shows the share only once the host has
//! listed every promise, so no share can be fitted to the others.

use sha2::{Digest, Sha256};

use crate::engine::{GameMode, GameSetup, Habits};
use crate::formats::peer::Secret;
use crate::formats::room::{MemberId, Terms};
use crate::rules::{Cell, Random, Seats, Stream};

pub fn hash(parts: &[&[u8]]) -> Secret {
    let digest = Sha256::digest(parts.concat());
    std::array::from_fn(|index| digest[index])
}

fn number([a, b, c, d, ..]: Secret) -> u32 {
    u32::from_le_bytes([a, b, c, d])
}

/// A member's supply of chance.
#[derive(Debug)]
pub struct Shares {
    /// Never sent. All else is hashed from it.
    entropy: Secret,
    used: u32,
    matches_called: u32,
}

impl Shares {
    pub fn new(entropy: Secret) -> Self {
        Self { entropy, used: 0, matches_called: 0 }
    }

    pub fn member_id(&self) -> MemberId {
        MemberId(number(hash(&[&self.entropy, b"member"])))
    }

    pub fn next_match_id(&mut self) -> u32 {
        self.matches_called += 1;
        number(hash(&[&self.entropy, b"match", &self.matches_called.to_le_bytes()]))
    }

    pub fn current(&self) -> Secret {
        hash(&[&self.entropy, b"share", &self.used.to_le_bytes()])
    }

    pub fn promise(&self) -> Secret {
        hash(&[&self.current()])
    }

    pub fn move_on(&mut self) {
        self.used += 1;
    }
}

/// What a machine brings to a match.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    pub share: Secret,
    pub habits: Habits,
}

/// Every seat's game in a round. People get the same pieces. Bots after the second seat get their
/// own, since two that were dealt alike would play as one.
pub fn deal(terms: &Terms, stakes: &[Stake], round: u32) -> Seats<GameSetup> {
    let shares: Vec<u8> = stakes.iter().flat_map(|stake| stake.share).collect();
    let seed = number(hash(&[&shares, &round.to_le_bytes()]));
    let mut setups = Vec::new();
    for (index, seat) in (0..).zip(&terms.seats) {
        let mut setup = GameSetup::under(terms.rules, GameMode::Versus, seed);
        match seat.bot_level() {
            None => setup.habits = stakes[seat.machine].habits,
            Some(_) => setup.seed ^= u32::saturating_sub(index, 1) << 24,
        }
        setup.position.board = garbage_rows(seat.handicap, setup.rules.width, seed);
        setups.push(setup);
    }
    setups.into()
}

/// Each has its hole in another column than the row below.
fn garbage_rows(count: u32, width: u32, seed: u32) -> Vec<Vec<Option<Cell>>> {
    let mut random = Random::new(!seed, Stream::Garbage);
    let mut hole = 0;
    let row = |_| {
        hole = (hole + 1 + random.below(width - 1)) % width;
        (0..width).map(|x| (x != hole).then_some(Cell::Garbage)).collect()
    };
    (0..count).map(row).collect()
}
