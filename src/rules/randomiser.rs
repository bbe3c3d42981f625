//! The ways to choose pieces, and the two that use no bag.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Piece, Random};

/// How pieces are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Randomiser {
    /// All seven in a shuffled order, then all seven again.
    SevenBag,
    /// From a register that steps every frame, with one more try after a repeat.
    Classic,
    /// Up to four tries for a piece that is not among the last four.
    History,
}

/// The state of [`Randomiser::Classic`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Register {
    bits: u16,
    frame: u32,
    counter: u8,
    last_id: u8,
}

impl Register {
    const START: u16 = 0x8988;
    const PERIOD: u32 = 32_767;
    /// Each piece with the number that the console knows it by.
    const PIECES: [(Piece, u8); 7] = {
        use Piece::*;
        [(T, 2), (J, 7), (Z, 8), (O, 10), (S, 11), (L, 14), (I, 18)]
    };

    /// The seed stands for the frames and pieces since the console was switched on.
    pub fn new(seed: u32) -> Self {
        let counter = (seed / Self::PERIOD) as u8;
        let mut register = Self { bits: Self::START, frame: 0, counter, last_id: 0 };
        // Neighbouring seeds would otherwise share most of their bits.
        register.step(seed % Self::PERIOD * 101);
        register
    }

    fn step(&mut self, steps: u32) {
        for _ in 0..steps % Self::PERIOD {
            self.bits = self.bits >> 1 | ((self.bits >> 1 ^ self.bits >> 9) & 1) << 15;
        }
    }

    pub fn run_to(&mut self, frame: u32) {
        let since = std::mem::replace(&mut self.frame, frame);
        self.step(frame.saturating_sub(since));
    }

    fn high_byte(&self) -> u8 {
        (self.bits >> 8) as u8
    }

    pub fn draw(&mut self) -> Piece {
        self.counter = self.counter.wrapping_add(1);
        let first_try =
            Self::PIECES.get(usize::from(self.high_byte().wrapping_add(self.counter) % 8));
        let (piece, id) =
            first_try.copied().filter(|&(_, id)| id != self.last_id).unwrap_or_else(|| {
                self.step(1);
                Self::PIECES[usize::from((self.high_byte() % 8 + self.last_id) % 7)]
            });
        self.last_id = id;
        piece
    }
}

/// The state of [`Randomiser::History`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    /// Oldest first.
    recent: [Piece; 4],
    has_begun: bool,
}

impl History {
    pub const START: Self = Self { recent: [Piece::Z; 4], has_begun: false };
    const TRIES: u32 = 4;
    /// These leave no overhang on an empty board.
    const OPENERS: [Piece; 4] = [Piece::I, Piece::T, Piece::J, Piece::L];

    pub fn draw(&mut self, random: &mut Random) -> Piece {
        let choices: &[Piece] = if self.has_begun { &Piece::ALL } else { &Self::OPENERS };
        let mut pick = || choices[random.below(choices.len() as u32) as usize];
        let mut piece = pick();
        for _ in 1..Self::TRIES {
            if self.recent.contains(&piece) {
                piece = pick();
            }
        }
        let [_, second, third, fourth] = self.recent;
        *self = Self { recent: [second, third, fourth, piece], has_begun: true };
        piece
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_register_runs_through_its_whole_period() {
        let mut register = Register::new(0);
        register.run_to(1);
        assert_eq!(register.bits, 0x44c4);
        let steps = (1..).find(|_| {
            register.step(1);
            register.bits == 0x44c4
        });
        assert_eq!(steps, Some(Register::PERIOD));
    }

    #[test]
    fn a_repeat_or_a_seven_is_tried_once_more() {
        // The high byte is 0x89, and after a step 0x44.
        let draw = |counter, last_id| Register { counter, last_id, ..Register::new(0) }.draw();
        assert_eq!(draw(0, 0), Piece::Z);
        assert_eq!(draw(0, 8), Piece::L);
        assert_eq!(draw(5, 2), Piece::I);
        assert_eq!(draw(5, 11), Piece::J);
    }
}
