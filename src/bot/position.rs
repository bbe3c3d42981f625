//! A game on the standard board, between two pieces.

use super::aim::Aim;
use super::features::Batch;
use super::field::Field;
use super::state::{State, capped};
use super::{Move, Stack, Style, Turns};
use crate::rules::{Bag, Chain, Clear, Piece};

/// A game between two pieces, less the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The locked cells.
    pub stack: Stack,
    /// The piece that can be played in place of the queue's next. It is the held piece, or with
    /// an empty hold the piece in play, which comes to the same. `None` in a game with no hold.
    pub spare: Option<Piece>,
    /// What the queue's next piece comes out of.
    pub bag: Bag,
    /// The combo and back-to-back so far.
    pub chain: Chain,
    /// Garbage rows waiting.
    pub incoming: u32,
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What it earned.
    pub clear: Clear,
    /// Whether it lost the game, or may have.
    pub tops_out: bool,
}

impl Position {
    /// Takes `next` from the queue, and plays it or the spare piece.
    pub fn play(&mut self, next: Piece, step: Move) -> Outcome {
        let mut state = self.state(Aim::Tidy);
        let gain = state.play(&Style::Tidy.brief(Turns::default()), next, step);
        let met = capped(self.incoming) - state.incoming;
        *self = Self {
            stack: state.field.stack(),
            spare: state.spare,
            bag: state.bag,
            chain: state.chain(),
            incoming: self.incoming - u32::from(met),
        };
        Outcome { clear: gain.clear, tops_out: gain.loses }
    }

    /// A stack does not say which rows are garbage, so a digger goes by their look.
    pub(super) fn state(&self, aim: Aim) -> State {
        let field = Field::from(self.stack);
        State {
            field,
            spare: self.spare,
            bag: self.bag,
            combo: capped(self.chain.clears),
            streak: self.chain.after_difficult.into(),
            garbage: if aim.minds_garbage() { field.garbage_like_rows() } else { 0 },
            incoming: capped(self.incoming),
            lines_left: None,
        }
    }
}

/// Reports the case of each of a network's features, as a number under [`CASES`](super::CASES).
pub fn describe(position: &Position, mut report: impl FnMut(usize)) {
    let mut batch = Batch::default();
    batch.set(0, &position.state(Aim::Duel), 0);
    batch.description().iter().for_each(|cases| report(cases[0] as usize));
}
