//! The queue of pieces, and the 7-bag that usually feeds it.

use super::randomiser::{History, Register};
use super::{Piece, Random, Randomiser, Stream};

/// The most pieces a player can be shown ahead.
pub const MAX_PREVIEWS: usize = 7;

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
    source: Source,
    /// How many of `upcoming` have been chosen.
    ahead: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Bags,
    Register(Register),
    History(History),
}

impl Dealer {
    /// A dealer that gives out `opening` before the seed's first bag.
    pub fn new(seed: u32, opening: &[Piece]) -> Self {
        Self::using(Randomiser::SevenBag, seed, opening, 0)
    }

    /// The same for any randomiser. One that depends on time chooses a piece only as it is shown.
    pub(crate) fn using(
        randomiser: Randomiser,
        seed: u32,
        opening: &[Piece],
        previews: u32,
    ) -> Self {
        let (source, ahead) = match randomiser {
            Randomiser::SevenBag => (Source::Bags, MAX_PREVIEWS),
            Randomiser::Classic => {
                (Source::Register(Register::new(seed)), previews.max(1) as usize)
            }
            Randomiser::History => (Source::History(History::START), MAX_PREVIEWS),
        };
        let mut dealer = Self {
            upcoming: Piece::ALL,
            reserve: opening.iter().rev().copied().collect(),
            random: Random::new(seed, Stream::Pieces),
            source,
            ahead,
        };
        dealer.reserve.reserve(Piece::ALL.len());
        for place in 0..ahead {
            dealer.upcoming[place] = dealer.draw();
        }
        dealer
    }

    /// Tells a randomiser that depends on time which frame it is.
    pub(crate) fn run_to(&mut self, frame: u32) {
        if let Source::Register(register) = &mut self.source {
            register.run_to(frame);
        }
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
        self.upcoming[self.ahead - 1] = self.draw();
        piece
    }

    fn draw(&mut self) -> Piece {
        self.reserve.pop().unwrap_or_else(|| match &mut self.source {
            Source::Register(register) => register.draw(),
            Source::History(history) => history.draw(&mut self.random),
            Source::Bags => {
                let [rest @ .., last] = self.shuffled_bag();
                self.reserve.extend(rest);
                last
            }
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
