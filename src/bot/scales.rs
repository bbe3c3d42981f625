//! Weighing moves: each one's reward, and the value of the position after it.

use fearless_simd::{Level, Simd, dispatch};

use super::aim::{Aim, ROW};
use super::brief::Brief;
use super::evaluator::Evaluator;
use super::features::{Batch, FEATURES, LANES};
use super::state::State;
use super::{Move, rules_of_thumb};
use crate::rules::Piece;

/// What positions are weighed by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scales<'a> {
    pub brief: &'a Brief,
    /// With none, or on a board that it does not know, rules of thumb stand in.
    evaluator: Option<&'a Evaluator>,
    setting: u8,
}

impl Brief {
    /// Tells a network which of the kinds of game that it has learnt this is.
    pub(super) fn setting(&self) -> u8 {
        match self.aim {
            Aim::Score | Aim::Classic | Aim::Master => self.hands.haste(),
            aim => (aim == Aim::Race).into(),
        }
    }
}

impl<'a> Scales<'a> {
    pub fn new(brief: &'a Brief, evaluator: Option<&'a Evaluator>) -> Self {
        let evaluator = evaluator.filter(|_| brief.has_standard_size());
        Self { brief, evaluator, setting: brief.setting() }
    }

    /// What the rest of the game is worth from each of up to [`LANES`] positions, in [`ROW`]s.
    pub fn values(&self, states: &[State]) -> [i32; LANES] {
        let mut values = [0; LANES];
        let mut batch = Batch::default();
        for (lane, state) in states.iter().enumerate() {
            self.load(state, &mut batch, lane, &mut values[lane]);
        }
        dispatch!(Level::new(), simd => self.add_values(simd, &batch, &mut values[..states.len()]));
        values
    }

    /// Appends what each move is worth, when `next` comes from the queue.
    pub fn weigh(&self, state: &State, next: Piece, moves: &[Move], worths: &mut Vec<i32>) {
        let first = worths.len();
        worths.resize(first + moves.len(), 0);
        dispatch!(Level::new(), simd => self.weigh_with(simd, state, next, moves, &mut worths[first..]));
    }

    #[inline(always)]
    fn weigh_with<S: Simd>(
        &self,
        simd: S,
        state: &State,
        next: Piece,
        moves: &[Move],
        worths: &mut [i32],
    ) {
        let mut batch = Batch::default();
        for (moves, worths) in moves.chunks(LANES).zip(worths.chunks_mut(LANES)) {
            for (lane, (&step, worth)) in moves.iter().zip(worths.iter_mut()).enumerate() {
                let mut after = *state;
                let gain = after.play(self.brief, next, step);
                *worth = self.brief.worth(gain, &after);
                self.load(&after, &mut batch, lane, worth);
            }
            self.add_values(simd, &batch, worths);
        }
    }

    /// Readies a position for the network, or with none, values it at once.
    #[inline(always)]
    fn load(&self, state: &State, batch: &mut Batch, lane: usize, worth: &mut i32) {
        match self.evaluator {
            // Only League's network has learnt what a long run of difficult clears is worth.
            Some(_) if state.streak > 1 && self.brief.aim != Aim::League => {
                batch.set(lane, &State { streak: 1, ..*state }, self.setting)
            }
            Some(_) => batch.set(lane, state, self.setting),
            None if state.lines_left == Some(0) => {}
            None => *worth += rules_of_thumb::value(self.brief, &state.field) * ROW / 16,
        }
    }

    #[inline(always)]
    fn add_values<S: Simd>(&self, simd: S, batch: &Batch, worths: &mut [i32]) {
        let Some(evaluator) = self.evaluator else { return };
        let mut description = [[0; LANES]; FEATURES];
        batch.describe(simd, &mut description);
        for (lane, worth) in worths.iter_mut().enumerate().take(LANES) {
            *worth += evaluator.value(simd, &description, lane);
        }
    }
}
