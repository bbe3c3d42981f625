//! The 7-bag, and the queue of pieces it feeds.

use super::{Piece, Random, Stream};

/// The most pieces a player can be shown ahead.
pub const MAX_PREVIEWS: usize = 7;

/// How pieces are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Randomiser {
    /// All seven in a shuffled order, then all seven again.
    SevenBag,
}

impl Randomiser {
    /// A dealer that gives out `opening`, and then chooses in this way.
    pub(crate) fn dealer(self, seed: u32, opening: &[Piece]) -> Dealer {
        match self {
            Self::SevenBag => Dealer::new(seed, opening),
        }
    }
}

/// The pieces that are still to come out of the present bag. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bag(u8);

impl Bag {
    /// A new bag.
    pub const FULL: Self = Self(0x7f);

    /// The bag that holds these pieces; with none, the next one.
    pub fn of(pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self::from_bits(pieces.into_iter().fold(0, |bits, piece| bits | 1 << piece as u8))
    }

    fn from_bits(bits: u8) -> Self {
        if bits == 0 { Self::FULL } else { Self(bits) }
    }

    /// A bit for each piece in it, by its place in [`Piece::ALL`].
    pub fn bits(self) -> u8 {
        self.0
    }

    /// The pieces in it.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(move |&piece| self.0 >> piece as u8 & 1 == 1)
    }

    /// The bag once `piece` is dealt.
    #[inline]
    pub fn after(self, piece: Piece) -> Self {
        Self::from_bits(self.0 & !(1 << piece as u8))
    }

    /// The bag as it was before `piece` was dealt.
    pub fn before(self, piece: Piece) -> Self {
        Self(if self == Self::FULL { 0 } else { self.0 } | 1 << piece as u8)
    }
}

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

    /// What a player who has counted the pieces knows to be left in the bag.
    pub fn bag(&self) -> Bag {
        // `upcoming` is one bag long, so a bag ends as far into it as one does into `reserve`.
        Bag::of(self.upcoming.into_iter().take(self.reserve.len()))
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
