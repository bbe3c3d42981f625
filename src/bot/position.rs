//! What the bot knows of a game between two pieces.

use super::Move;
use super::stack::{HEIGHT, Stack, WIDTH};
use crate::rules::{Bag, Chain, Clear, GARBAGE_CAP, Piece};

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
    #[inline(always)]
    pub fn play(&mut self, next: Piece, Move { placement, spin }: Move) -> Outcome {
        self.bag = self.bag.after(next);
        if placement.piece != next {
            self.spare = Some(next);
        }
        let lines = self.stack.place(placement);
        let clear = self.chain.extend(lines, spin, lines > 0 && self.stack.top() == 0);
        if self.incoming > 0 {
            self.meet_garbage(clear);
        }
        Outcome { clear, tops_out: placement.bottom() >= HEIGHT || self.stack.blocks_spawn() }
    }

    fn meet_garbage(&mut self, clear: Clear) {
        if clear.lines > 0 {
            self.incoming = self.incoming.saturating_sub(clear.attack());
            return;
        }
        // Nobody knows where the hole will be, so no plan may count on reaching it.
        let tallest = (0..WIDTH).max_by_key(|&x| self.stack.0[x]).unwrap_or(0);
        let rows = self.incoming.min(GARBAGE_CAP);
        self.stack.raise(rows, tallest);
        self.incoming -= rows;
    }
}
