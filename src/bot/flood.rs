//! Every place that one piece can reach, found for all places at once.
//!
//! Each step is written for one column, with constant offsets, and runs as vector instructions.

use super::plane::{Column, LANES, Plane};
use super::shape::Shape;
use super::stack::{HEIGHT, Stack};
use crate::rules::{Placement, Spin};

/// Under this height a piece can reach every column in every facing before it meets the stack.
const OPEN_SKY: u32 = 17;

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
#[derive(Default)]
pub(super) struct Flood<const PIECE: usize, C> {
    air: Plane<C>,
    free: [Plane<C>; 4],
    reached: [Plane<C>; 4],
    half_turns: bool,
}

vectorised! {
    /// Finds the free places, and those that the piece can drop into from the open sky.
    /// Like `spread`, it is not inlined: the compiler vectorises only what stays in memory.
    #[inline(never)]
    fn survey<const PIECE: usize, C: Column>(flood: &mut Flood<PIECE, C>) {
        let Flood { air, free, reached, .. } = flood;
        unrolled!(for FACING in [0, 1, 2, 3] {
            free[FACING].fill(|x| {
                let mut fits = !C::default();
                unrolled!(for CELL in [0, 1, 2, 3] {
                    fits = fits & air.at(x, const { Shape::<PIECE>::cell(FACING, CELL) });
                });
                fits
            });
            reached[FACING].fill(|x| {
                let rows = [1, 2, 4, 8, C::ROWS / 2];
                rows.into_iter().fold(free[FACING].get(x), |open, rows| open & open.above(rows))
            });
        });
    }
}

vectorised! {
    /// Makes each move from every place reached. Returns whether any led somewhere new.
    #[inline(never)]
    fn spread<const PIECE: usize, C: Column>(flood: &mut Flood<PIECE, C>) -> bool {
        let mut new = [[C::default(); LANES]; 4];
        unrolled!(for FACING in [0, 1, 2, 3] {
            for (x, new) in new[FACING].iter_mut().enumerate() {
                let turned = flood.turned::<FACING, 0>(x).0 | flood.turned::<FACING, 1>(x).0;
                *new = flood.stepped(FACING, x) | turned;
            }
            if flood.half_turns {
                for (x, new) in new[FACING].iter_mut().enumerate() {
                    *new = *new | flood.turned::<FACING, 2>(x).0;
                }
            }
        });
        unrolled!(for FACING in [0, 1, 2, 3] {
            for (x, new) in new[FACING].iter_mut().enumerate() {
                let free = flood.free[FACING].get(x);
                *new = fallen(*new & free, free) & !flood.reached[FACING].get(x);
            }
            let before = flood.reached[FACING];
            flood.reached[FACING].fill(|x| before.get(x) | new[FACING][x]);
        });
        Plane::any(|x| new[0][x] | new[1][x] | new[2][x] | new[3][x])
    }
}

/// Some places of a column, with those up to three rows under them that they can fall to.
#[inline(always)]
fn fallen<C: Column>(places: C, free: C) -> C {
    let places = places | places.above(1) & free;
    places | places.above(2) & free & free.above(1)
}

impl<const PIECE: usize, C: Column> Flood<PIECE, C> {
    /// Finds the places to lock in. The stack must leave the plane's top row empty, or have 32.
    #[inline(always)]
    pub fn fill(&mut self, stack: &Stack, top: u32, half_turns: bool) {
        self.air.set_to_air(stack);
        self.half_turns = half_turns;
        survey(self);
        if top > OPEN_SKY {
            self.reached = Default::default();
            self.reached[0] = self.spawn();
        }
        while self.lacks_any() && spread(self) {}
    }

    /// Where the piece enters, facing north, if it can and the plane reaches that high.
    fn spawn(&self) -> Plane<C> {
        let column = (4 - Shape::<PIECE>::offset(0, (0, 0)).0) as usize;
        let at = |y: i32| self.free[0].get(column) & C::from_bits(1 << y);
        let place = if at(HEIGHT - 1) == C::default() { at(HEIGHT) } else { at(HEIGHT - 1) };
        Plane::of(|x| if x == column { place } else { C::default() })
    }

    #[inline(always)]
    fn resting(&self, facing: usize, x: usize) -> C {
        self.free[facing].get(x) & !self.free[facing].at(x, (0, -1))
    }

    /// Where the piece can lock, among the facings that cover the same cells as this one.
    #[inline(always)]
    fn landings(&self, facing: usize, x: usize) -> C {
        let twin = (facing + Shape::<PIECE>::DISTINCT) % 4;
        self.resting(facing, x) & (self.reached[facing].get(x) | self.reached[twin].get(x))
    }

    /// Whether there is a place to rest in that has not been reached.
    #[inline(always)]
    fn lacks_any(&self) -> bool {
        Plane::any(|x| {
            let mut missing = C::default();
            unrolled!(for FACING in [0, 1, 2, 3] {
                missing = missing | self.resting(FACING, x) & !self.landings(FACING, x);
            });
            missing
        })
    }

    /// The places that a shift or a fall of one row leads to, if they are free.
    #[inline(always)]
    fn stepped(&self, facing: usize, x: usize) -> C {
        let reached = &self.reached[facing];
        reached.at(x, (-1, 0)) | reached.at(x, (1, 0)) | reached.at(x, (0, 1))
    }

    /// The places that one turn leads to, if they are free: a kick ends in one if it can begin, and
    /// no earlier kick fits. Second come those that the kick which upgrades a spin leads to, and
    /// third those that another does.
    #[inline(always)]
    fn turned<const TO: usize, const TURN: usize>(&self, x: usize) -> (C, C, C) {
        let from = &self.reached[const { Shape::<PIECE>::source(TO, TURN) }];
        let mut arrived = [C::default(); 2];
        unrolled!(for KICK in [0, 1, 2, 3, 4, 5] {
            if let Some(start) = const { Shape::<PIECE>::start(TO, TURN, KICK) } {
                let mut kicked = from.at(x, start);
                unrolled!(for EARLIER in [0, 1, 2, 3, 4] {
                    if let Some(rival) = const { Shape::<PIECE>::rival(TO, TURN, KICK, EARLIER) } {
                        kicked = kicked & !self.free[TO].at(x, rival);
                    }
                });
                let is_plain = usize::from(TURN == 2 || KICK as u8 != Spin::UPGRADING_KICK);
                arrived[is_plain] = arrived[is_plain] | kicked;
            }
        });
        (arrived[0] | arrived[1], arrived[0], arrived[1])
    }

    /// The number of different sets of cells that the piece can lock in.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        let mut count = 0;
        for x in 0..LANES {
            unrolled!(for FACING in [0, 1, 2, 3] {
                if (0..Shape::<PIECE>::DISTINCT).contains(&FACING) {
                    count += self.landings(FACING, x).count();
                }
            });
        }
        count.into()
    }

    /// Each of those once, as a placement that can be reached.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Placement)) {
        let distinct = Shape::<PIECE>::DISTINCT;
        for facing in 0..if distinct == 1 { 1 } else { 4 } {
            let listed = |x| {
                if facing < distinct {
                    C::default()
                } else {
                    self.reached[facing - distinct].get(x)
                }
            };
            let places =
                Plane::of(|x| self.resting(facing, x) & self.reached[facing].get(x) & !listed(x));
            places.for_each(|place| visit(Shape::<PIECE>::placement(facing, place)));
        }
    }

    /// For a T: as [`Self::for_each`], once for each verdict with which it can lock there.
    pub fn for_each_with_spins(&mut self, mut visit: impl FnMut(Placement, Spin)) {
        let mut can_spin = false;
        unrolled!(for FACING in [0, 1, 2, 3] {
            can_spin |= Plane::any(|x| self.corners::<FACING>(x).0);
        });
        if !can_spin {
            return self.for_each(|placement| visit(placement, Spin::None));
        }
        // A place in the air can be the start of a spin, so this time all of them are needed.
        while spread(self) {}
        unrolled!(for FACING in [0, 1, 2, 3] {
            let spins = [Spin::None, Spin::Mini, Spin::Full];
            for (spin, places) in spins.into_iter().zip(self.verdicts::<FACING>()) {
                places.for_each(|place| visit(Shape::<PIECE>::placement(FACING, place), spin));
            }
        });
    }

    /// The places to lock in with no spin, with a mini, and with a full spin.
    fn verdicts<const FACING: usize>(&self) -> [Plane<C>; 3] {
        let spawn = if FACING == 0 { self.spawn() } else { Plane::default() };
        let upgraded = Plane::of(|x| self.turned::<FACING, 0>(x).1 | self.turned::<FACING, 1>(x).1);
        let flipped = if self.half_turns {
            Plane::of(|x| self.turned::<FACING, 2>(x).0)
        } else {
            Plane::default()
        };
        let plain = Plane::of(|x| {
            self.turned::<FACING, 0>(x).2 | self.turned::<FACING, 1>(x).2 | flipped.get(x)
        });
        let (cornered, fronted) = (
            Plane::of(|x| self.corners::<FACING>(x).0),
            Plane::of(|x| self.corners::<FACING>(x).1),
        );
        [
            Plane::of(|x| {
                self.landings(FACING, x)
                    & (!cornered.get(x) | self.stepped(FACING, x) | spawn.get(x))
            }),
            Plane::of(|x| cornered.get(x) & plain.get(x) & !fronted.get(x)),
            Plane::of(|x| cornered.get(x) & (plain.get(x) & fronted.get(x) | upgraded.get(x))),
        ]
    }

    /// The landings with three corners filled, and the places with both front corners filled.
    #[inline(always)]
    fn corners<const FACING: usize>(&self, x: usize) -> (C, C) {
        let mut filled = [C::default(); 4];
        unrolled!(for CORNER in [0, 1, 2, 3] {
            let corner = Spin::CORNERS[(FACING + CORNER) % 4];
            filled[CORNER] = !self.air.at(x, Shape::<PIECE>::offset(FACING, corner));
        });
        let [a, b, c, d] = filled;
        (self.landings(FACING, x) & (a & b & (c | d) | c & d & (a | b)), a & b)
    }
}
