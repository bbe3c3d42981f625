//! Jstris's pieces: bags of seven, drawn with the Alea generator.

use std::collections::VecDeque;

use crate::rules::Piece;

const BAG: [Piece; 7] = [Piece::I, Piece::O, Piece::T, Piece::L, Piece::J, Piece::S, Piece::Z];
const TWO_TO_32: f64 = 4_294_967_296.0;

/// Johannes Baagøe's generator, which is defined in floating point.
struct Alea {
    state: [f64; 3],
    carry: f64,
}

impl Alea {
    fn new(seed: &str) -> Self {
        let mut hash = 4_022_871_197.0;
        let mut state = [(); 3].map(|()| mash(&mut hash, " "));
        for part in &mut state {
            *part = (*part - mash(&mut hash, seed)).rem_euclid(1.0);
        }
        Self { state, carry: 1.0 }
    }

    fn fraction(&mut self) -> f64 {
        let sum = 2_091_639.0 * self.state[0] + self.carry / TWO_TO_32;
        self.carry = sum.trunc();
        self.state = [self.state[1], self.state[2], sum.fract()];
        sum.fract()
    }
}

/// Mixes a text into a running hash, and gives a fraction.
fn mash(hash: &mut f64, text: &str) -> f64 {
    for unit in text.encode_utf16() {
        let scaled = 0.025_196_032_824_169_38 * (*hash + f64::from(unit));
        let mixed = scaled.fract() * scaled.trunc();
        *hash = mixed.trunc() + mixed.fract() * TWO_TO_32;
    }
    hash.trunc() % TWO_TO_32 / TWO_TO_32
}

pub struct Dealer {
    random: Alea,
    queue: VecDeque<Piece>,
}

impl Dealer {
    /// A Sprint never begins with a piece that must leave an overhang.
    pub fn new(seed: &str, is_sprint: bool) -> Self {
        let mut dealer = Self { random: Alea::new(seed), queue: VecDeque::new() };
        dealer.refill();
        if is_sprint {
            let first_flat =
                dealer.queue.iter().position(|piece| !matches!(piece, Piece::S | Piece::Z));
            dealer.queue.swap(0, first_flat.unwrap_or(0));
        }
        dealer
    }

    fn refill(&mut self) {
        let mut bag = BAG.to_vec();
        while !bag.is_empty() {
            let place = (self.random.fraction() * bag.len() as f64) as usize;
            self.queue.push_back(bag.remove(place));
        }
    }

    pub fn deal(&mut self) -> Piece {
        loop {
            match self.queue.pop_front() {
                Some(piece) => return piece,
                None => self.refill(),
            }
        }
    }
}
