//! Every place that one piece can reach, found for all places at once.
//!
//! Each step moves a whole plane by a constant offset, so the planes stay in vector registers.
//! Only what is inlined gets the instructions chosen at run time, hence each `inline(always)`.

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::plane::{Plane, lies_under};
use super::shape::Shape;
use super::stack::HEIGHT;
use crate::rules::{Placement, Spin, SpinRule};

/// Under this height a piece can reach every column in every facing before it meets the stack.
const OPEN_SKY: i32 = 17;

/// Runs a block for each number, with the number as a constant, so that its offsets are too.
macro_rules! unrolled {
    (for $name:ident in [$($number:literal),*] $body:block) => {
        $({
            const $name: usize = $number;
            $body
        })*
    };
}

/// The places of one piece on one stack, by facing.
pub(super) struct Flood<const PIECE: usize, S, P> {
    simd: S,
    air: P,
    free: [P; 4],
    reached: [P; 4],
    half_turns: bool,
}

impl<const PIECE: usize, S: Simd, P: Plane<S>> Flood<PIECE, S, P> {
    /// Finds the places to lock in. The columns must leave the plane's top row empty, or have 32.
    #[inline(always)]
    pub fn new(columns: i32x16<S>, half_turns: bool) -> Self {
        columns.simd.vectorize(
            #[inline(always)]
            move || Self::fill(columns, half_turns),
        )
    }

    #[inline(always)]
    fn fill(columns: i32x16<S>, half_turns: bool) -> Self {
        let simd = columns.simd;
        let none = [P::empty(simd); 4];
        let air = P::cut_from(!columns);
        let mut flood = Self { simd, air, free: none, reached: none, half_turns };
        flood.find_free();
        if P::ROWS < OPEN_SKY || lies_under(columns, OPEN_SKY) {
            flood.drop_from_sky();
        } else {
            flood.reached[0] = flood.spawn();
        }
        flood.step();
        while flood.lacks_any() && flood.spread() {}
        flood
    }

    #[inline(always)]
    fn find_free(&mut self) {
        let air = self.air.view();
        unrolled!(for FACING in [0, 1, 2, 3] {
            let [a, b, c, d] = const { Shape::<PIECE>::cells(FACING) };
            self.free[FACING] = air.at(a) & air.at(b) & air.at(c) & air.at(d);
        });
    }

    #[inline(always)]
    fn drop_from_sky(&mut self) {
        unrolled!(for FACING in [0, 1, 2, 3] {
            let mut open = self.free[FACING];
            for doubling in 0..P::ROWS.ilog2() {
                open &= open.above(1 << doubling);
            }
            self.reached[FACING] = open;
        });
    }

    /// Where the piece enters, facing north, if it can and the plane reaches that high.
    #[inline(always)]
    fn spawn(&self) -> P {
        let mut place = P::empty(self.simd);
        if P::ROWS > HEIGHT {
            place[(4 - Shape::<PIECE>::offset(0, (0, 0)).0) as usize] = true.into();
            place = place.above(1 - HEIGHT);
        }
        let is_blocked = (place & self.free[0]).is_empty();
        (if is_blocked { place.above(-1) } else { place }) & self.free[0]
    }

    /// Shifts from every place reached, which is cheap, and all that most overhangs need.
    #[inline(always)]
    fn step(&mut self) {
        unrolled!(for FACING in [0, 1, 2, 3] {
            self.enter(FACING, self.stepped(FACING));
        });
    }

    /// Makes each move from every place reached. Returns whether any led somewhere new.
    #[inline(always)]
    fn spread(&mut self) -> bool {
        let mut new = P::empty(self.simd);
        // No quarter turn joins the two of a pair, so the processor works on both at once.
        unrolled!(for FACING in [1, 3, 0, 2] {
            let (upgraded, plain) = self.turned::<FACING>();
            new |= self.enter(FACING, upgraded | plain | self.stepped(FACING));
        });
        !new.is_empty()
    }

    /// Adds the free ones of some places, and those up to three rows under them that they can fall
    /// to. Returns which are new.
    #[inline(always)]
    fn enter(&mut self, facing: usize, mut places: P) -> P {
        let free = self.free[facing];
        places &= free;
        places |= places.above(1) & free;
        places |= places.above(2) & free & free.above(1);
        let new = places & !self.reached[facing];
        self.reached[facing] |= places;
        new
    }

    #[inline(always)]
    fn resting(&self, facing: usize) -> P {
        self.free[facing] & !self.free[facing].above(-1)
    }

    /// Where the piece can lock, among the facings that cover the same cells as this one.
    #[inline(always)]
    fn landings(&self, facing: usize) -> P {
        let twin = (facing + Shape::<PIECE>::DISTINCT) % 4;
        self.resting(facing) & (self.reached[facing] | self.reached[twin])
    }

    /// Whether there is a place to rest in that has not been reached.
    #[inline(always)]
    fn lacks_any(&self) -> bool {
        let mut missing = P::empty(self.simd);
        unrolled!(for FACING in [0, 1, 2, 3] {
            missing |= self.resting(FACING) & !self.landings(FACING);
        });
        !missing.is_empty()
    }

    /// The places that a shift or a fall of one row leads to, if they are free.
    #[inline(always)]
    fn stepped(&self, facing: usize) -> P {
        let reached = self.reached[facing].view();
        reached.at((-1, 0)) | reached.at((1, 0)) | reached.at((0, 1))
    }

    /// The places that a turn leads to, if they are free: by the kick that upgrades a spin, and by
    /// any other.
    #[inline(always)]
    fn turned<const TO: usize>(&self) -> (P, P) {
        let (clockwise, anticlockwise) = (self.kicked::<TO, 0>(), self.kicked::<TO, 1>());
        let flipped = if self.half_turns { self.kicked::<TO, 2>().1 } else { P::empty(self.simd) };
        (clockwise.0 | anticlockwise.0, clockwise.1 | anticlockwise.1 | flipped)
    }

    /// The same for one turn: each kick takes the places that no earlier one could.
    #[inline(always)]
    fn kicked<const TO: usize, const TURN: usize>(&self) -> (P, P) {
        let from = self.reached[const { Shape::<PIECE>::source(TO, TURN) }].view();
        let free = self.free[TO].view();
        let mut arrived = [P::empty(self.simd); 2];
        unrolled!(for KICK in [0, 1, 2, 3, 4, 5] {
            if let Some(start) = const { Shape::<PIECE>::start(TO, TURN, KICK) } {
                let mut kicked = from.at(start);
                unrolled!(for EARLIER in [0, 1, 2, 3, 4] {
                    if let Some(rival) = const { Shape::<PIECE>::rival(TO, TURN, KICK, EARLIER) } {
                        kicked &= !free.at(rival);
                    }
                });
                arrived[usize::from(TURN == 2 || KICK as u8 != Spin::UPGRADING_KICK)] |= kicked;
            }
        });
        arrived.into()
    }

    /// The number of different sets of cells that the piece can lock in.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        let mut counts = P::empty(self.simd);
        for facing in 0..Shape::<PIECE>::DISTINCT {
            counts += self.landings(facing).count_ones();
        }
        Into::<i32>::into(counts.reduce_sum()).cast_unsigned()
    }

    /// Each of those once, as a placement that can be reached.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Placement)) {
        let distinct = Shape::<PIECE>::DISTINCT;
        for facing in 0..if distinct == 1 { 1 } else { 4 } {
            let mut places = self.resting(facing) & self.reached[facing];
            if facing >= distinct {
                places &= !self.reached[facing - distinct];
            }
            places.for_each(
                #[inline(always)]
                |place| visit(Shape::<PIECE>::placement(facing, place)),
            );
        }
    }

    /// For a T: as [`Self::for_each`], once for each verdict with which it can lock there.
    #[inline(always)]
    pub fn for_each_with_spins(&mut self, rule: SpinRule, mut visit: impl FnMut(Placement, Spin)) {
        let mut cornered = P::empty(self.simd);
        unrolled!(for FACING in [0, 1, 2, 3] {
            cornered |= self.corners::<FACING>().0;
        });
        if cornered.is_empty() {
            return self.for_each(|placement| visit(placement, Spin::None));
        }
        // A place in the air can be the start of a spin, so this time all of them are needed.
        while self.spread() {}
        unrolled!(for FACING in [0, 1, 2, 3] {
            let spins = [Spin::None, Spin::Mini, Spin::Full];
            for (spin, places) in spins.into_iter().zip(self.verdicts::<FACING>(rule)) {
                places.for_each(|place| visit(Shape::<PIECE>::placement(FACING, place), spin));
            }
        });
    }

    /// The places to lock in with no spin, with a mini, and with a full spin.
    #[inline(always)]
    fn verdicts<const FACING: usize>(&self, rule: SpinRule) -> [P; 3] {
        let none = P::empty(self.simd);
        let spawn = if FACING == 0 { self.spawn() } else { none };
        let (upgraded, plain) = match self.turned::<FACING>() {
            (upgraded, plain) if rule == SpinRule::AllMini && FACING.is_multiple_of(2) => {
                (none, upgraded | plain)
            }
            turned => turned,
        };
        let (cornered, fronted) = self.corners::<FACING>();
        [
            self.landings(FACING) & (!cornered | self.stepped(FACING) | spawn),
            cornered & plain & !fronted,
            cornered & (plain & fronted | upgraded),
        ]
    }

    /// The landings with three corners filled, and the places with both front corners filled.
    #[inline(always)]
    fn corners<const FACING: usize>(&self) -> (P, P) {
        let air = self.air.view();
        let mut filled = [self.air; 4];
        unrolled!(for CORNER in [0, 1, 2, 3] {
            let corner = Spin::CORNERS[(FACING + CORNER) % 4];
            filled[CORNER] = !air.at(Shape::<PIECE>::offset(FACING, corner));
        });
        let [a, b, c, d] = filled;
        (self.landings(FACING) & (a & b & (c | d) | c & d & (a | b)), a & b)
    }
}
