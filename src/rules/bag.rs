//! The 7-bag, and the queue of pieces it feeds.

use super::{Piece, Random, Stream};

/// The most pieces a player can be shown ahead.
pub const MAX_PREVIEWS: usize = 7;

/// Deals a fixed opening, then shuffled bags of all seven pieces.
///
/// ```
/// use fourfall::rules::{Dealer, Piece};
///
/// let mut dealer = Dealer::new(7, &[Piece::T]);
/// assert_eq!(dealer.deal(), Piece::T);
/// assert!(Piece::ALL.iter().all(|piece| dealer.upcoming().contains(piece)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    upcoming: [Piece; MAX_PREVIEWS],
    /// What follows `upcoming`, last piece first: the rest of the opening, or of a bag.
    reserve: Vec<Piece>,
    random: Random,
}

impl Dealer {
    /// A dealer that gives out `opening` before the seed's first bag.
    pub fn new(seed: u32, opening: &[Piece]) -> Self {
        let mut dealer = Self {
            upcoming: Piece::ALL,
            reserve: opening.iter().rev().copied().collect(),
            random: Random::new(seed, Stream::Pieces),
        };
        dealer.reserve.reserve(Piece::ALL.len());
        dealer.upcoming = std::array::from_fn(|_| dealer.draw());
        dealer
    }

    /// The next pieces, soonest first.
    pub fn upcoming(&self) -> &[Piece; MAX_PREVIEWS] {
        &self.upcoming
    }

    /// Takes the next piece.
    pub fn deal(&mut self) -> Piece {
        let piece = self.upcoming[0];
        self.upcoming.copy_within(1.., 0);
        self.upcoming[MAX_PREVIEWS - 1] = self.draw();
        piece
    }

    fn draw(&mut self) -> Piece {
        self.reserve.pop().unwrap_or_else(|| {
            let [rest @ .., last] = self.shuffled_bag();
            self.reserve.extend(rest);
            last
        })
    }

    /// A Fisher-Yates shuffle.
    fn shuffled_bag(&mut self) -> [Piece; 7] {
        let mut bag = Piece::ALL;
        for last in (1..bag.len()).rev() {
            bag.swap(last, self.random.below(last as u32 + 1) as usize);
        }
        bag
    }
}
