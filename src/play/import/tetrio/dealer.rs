//! TETR.IO's ways to choose pieces.

use std::collections::VecDeque;

use serde::Deserialize;

use super::options::Options;
use super::random::Random;
use crate::rules::Piece;

const BAG: [Piece; 7] = [Piece::Z, Piece::L, Piece::O, Piece::S, Piece::I, Piece::J, Piece::T];
/// How many pieces each of the first bags gains under [`BagType::SevenPlusX`].
const EXTRAS: [usize; 4] = [3, 2, 1, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum BagType {
    #[serde(rename = "7-bag", alias = "7bag")]
    Seven,
    #[serde(rename = "14-bag", alias = "14bag")]
    Fourteen,
    #[serde(rename = "7+1-bag")]
    SevenPlusOne,
    #[serde(rename = "7+2-bag")]
    SevenPlusTwo,
    /// One more bag is spread over the first four.
    #[serde(rename = "7+x-bag")]
    SevenPlusX,
    /// At random, but drawn again once if it repeats.
    #[serde(rename = "classic")]
    Classic,
    /// Three each of two pieces.
    #[serde(rename = "pairs")]
    Pairs,
    #[serde(rename = "total mayhem")]
    Mayhem,
}

#[derive(Debug)]
pub struct Dealer {
    kind: BagType,
    random: Random,
    queue: VecDeque<Piece>,
    bags_dealt: usize,
    /// What is left of the bag that is spread over the first ones.
    extras: Vec<Piece>,
    last: Option<Piece>,
}

impl Dealer {
    pub fn new(options: &Options) -> Self {
        let mut dealer = Self {
            kind: options.bagtype,
            random: Random::new(options.seed),
            queue: VecDeque::new(),
            bags_dealt: 0,
            extras: Vec::new(),
            last: None,
        };
        dealer.refill();
        if options.no_szo {
            let is_welcome = |piece: &Piece| !matches!(piece, Piece::S | Piece::Z | Piece::O);
            let first_welcome = dealer.queue.iter().position(is_welcome).unwrap_or(0);
            dealer.queue.rotate_left(first_welcome);
        }
        dealer
    }

    pub fn deal(&mut self) -> Piece {
        loop {
            match self.queue.pop_front() {
                Some(piece) => return *self.last.insert(piece),
                None => self.refill(),
            }
        }
    }

    fn any_piece(&mut self) -> Piece {
        BAG[self.random.below(BAG.len())]
    }

    fn refill(&mut self) {
        let bag = match self.kind {
            BagType::Seven => BAG.to_vec(),
            BagType::Fourteen => BAG.repeat(2),
            BagType::SevenPlusOne => [&BAG[..], &[self.any_piece()]].concat(),
            BagType::SevenPlusTwo => [&BAG[..], &[self.any_piece(), self.any_piece()]].concat(),
            BagType::SevenPlusX => [BAG.to_vec(), self.take_extras()].concat(),
            BagType::Classic => {
                let drawn = BAG.get(self.random.below(BAG.len() + 1)).copied();
                vec![
                    drawn
                        .filter(|&piece| Some(piece) != self.last)
                        .unwrap_or_else(|| self.any_piece()),
                ]
            }
            BagType::Pairs => {
                let order = self.random.shuffled(BAG.to_vec());
                [[order[0]; 3], [order[1]; 3]].concat()
            }
            BagType::Mayhem => vec![self.any_piece()],
        };
        self.bags_dealt += 1;
        self.queue.extend(self.random.shuffled(bag));
    }

    fn take_extras(&mut self) -> Vec<Piece> {
        if self.bags_dealt == 0 {
            self.extras = self.random.shuffled(BAG.to_vec());
        }
        let count = EXTRAS.get(self.bags_dealt).copied().unwrap_or(0);
        self.extras.drain(..count).collect()
    }
}
