//! Every place that one piece can reach, found for all places at once.
//!
//! A place is the bottom left corner of the box around the piece, so that two facings that cover
//! the same cells have the same place.

use super::plane::{Plane, Shift};
use super::stack::{HEIGHT, Stack};
use crate::rules::{Facing, Piece, Placement, Point, Rotation, Spin, Turn};

/// Under this height a piece can reach every column in every facing before it meets the stack.
const OPEN_SKY: u32 = 17;
/// The `PIECE` that stands for an I under SRS+. The others are places in [`Piece::ALL`].
pub(super) const I_PLUS: usize = 7;

const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half];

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
pub(super) struct Flood<const PIECE: usize, const WORDS: usize, const ROWS: usize> {
    stack: Plane<WORDS, ROWS>,
    blocked: [Plane<WORDS, ROWS>; 4],
    resting: [Plane<WORDS, ROWS>; 4],
    reached: [Plane<WORDS, ROWS>; 4],
    /// The places from which every turn has been tried.
    turned_from: [Plane<WORDS, ROWS>; 4],
    half_turns: bool,
}

impl<const PIECE: usize, const WORDS: usize, const ROWS: usize> Flood<PIECE, WORDS, ROWS> {
    const SHAPE: Piece = Piece::ALL[PIECE % I_PLUS];
    const ROTATION: Rotation = if PIECE == I_PLUS { Rotation::SrsPlus } else { Rotation::Srs };
    /// How many facings cover different cells.
    const DISTINCT: usize = match Self::SHAPE {
        Piece::O => 1,
        Piece::I | Piece::S | Piece::Z => 2,
        _ => 4,
    };
    /// From the piece's origin to its place.
    const CORNERS: [Point; 4] = {
        let (mut corners, mut facing) = ([(0, 0); 4], 0);
        while facing < 4 {
            let [(a, bottom), (b, _), (c, _), (d, _)] = Self::SHAPE.shape(Facing::ALL[facing]);
            corners[facing] = (least(least(a, b), least(c, d)), bottom);
            facing += 1;
        }
        corners
    };

    /// Finds the places to lock in. The plane needs three rows above the stack, or all 32.
    #[inline(never)]
    pub fn new(stack: &Stack, top: u32, half_turns: bool) -> Self {
        let none = [Plane::EMPTY; 4];
        let mut flood = Self {
            stack: Plane::of(stack),
            blocked: none,
            resting: none,
            reached: none,
            turned_from: none,
            half_turns,
        };
        unrolled!(for FACING in [0, 1, 2, 3] {
            flood.survey::<FACING>(top)
        });
        if flood.has_all() {
            return flood;
        }
        unrolled!(for FACING in [0, 1, 2, 3] {
            flood.tuck::<FACING>()
        });

        while !flood.has_all() && flood.turn_all() {}
        flood
    }

    #[inline(always)]
    fn survey<const FACING: usize>(&mut self, top: u32) {
        let mut blocked = Plane::EMPTY;
        unrolled!(for CELL in [0, 1, 2, 3] {
            let shift = &const {
                let facing = FACING % Self::DISTINCT;
                Self::bringing(facing, Self::SHAPE.shape(Facing::ALL[facing])[CELL])
            };
            blocked = blocked | self.stack.moved_with_walls(shift);
        });
        self.blocked[FACING] = blocked;
        self.resting[FACING] = !blocked & blocked.moved_with_walls(&const { Shift::by(0, 1) });
        if ROWS < HEIGHT as usize || top <= OPEN_SKY {
            self.reached[FACING] = !blocked.with_shadows();
        } else if FACING == 0 {
            self.reached[0] = self.spawn();
        }
    }

    /// The shift that brings the cell at an offset from the piece's origin to the piece's place.
    const fn bringing(facing: usize, (dx, dy): Point) -> Shift<WORDS, ROWS> {
        Shift::by(Self::CORNERS[facing].0 - dx, Self::CORNERS[facing].1 - dy)
    }

    /// Where the piece enters, facing north, if it can.
    fn spawn(&self) -> Plane<WORDS, ROWS> {
        let lower = const { Plane::cell(4 + Self::CORNERS[0].0, HEIGHT - 1) } & !self.blocked[0];
        let upper = const { Plane::cell(4 + Self::CORNERS[0].0, HEIGHT) } & !self.blocked[0];
        if lower.is_empty() { upper } else { lower }
    }

    /// Where the piece can lock, among the facings that cover the same cells as this one.
    #[inline(always)]
    fn landings(&self, facing: usize) -> Plane<WORDS, ROWS> {
        self.resting[facing] & (self.reached[facing] | self.reached[(facing + Self::DISTINCT) % 4])
    }

    /// Whether there is nothing left to find.
    #[inline(always)]
    fn has_all(&self) -> bool {
        let mut missing = Plane::EMPTY;
        for facing in 0..Self::DISTINCT {
            missing = missing | self.resting[facing] & !self.landings(facing);
        }
        missing.is_empty()
    }

    /// The first step of [`Self::slide`], which find most tucks, with no branch to mispredict.
    #[inline]
    fn tuck<const FACING: usize>(&mut self) {
        let reached = self.reached[FACING];
        let sideways =
            reached.moved(&const { Shift::by(-1, 0) }) | reached.moved(&const { Shift::by(1, 0) });
        self.reached[FACING] = reached | sideways & !self.blocked[FACING];
    }

    /// Shifts and falls from every place reached.
    #[inline]
    fn slide<const FACING: usize>(&mut self) {
        loop {
            let reached = self.reached[FACING];
            let new = reached.steps() & !(self.blocked[FACING] | reached);
            if new.is_empty() {
                return;
            }
            self.reached[FACING] = reached | new;
        }
    }

    /// Turns from every place not yet turned from. Returns whether there was one.
    #[inline(never)]
    fn turn_all(&mut self) -> bool {
        let mut any = false;
        unrolled!(for FACING in [0, 1, 2, 3] {
            if !(self.reached[FACING] & !self.turned_from[FACING]).is_empty() {
                any = true;
                self.slide::<FACING>();
                self.turned_from[FACING] = self.reached[FACING];
                unrolled!(for TURN in [0, 1, 2] {
                    let to = const { Facing::ALL[FACING].turned(TURNS[TURN]) as usize };
                    if const { Self::DISTINCT > 1 }
                        && !(!(self.blocked[to] | self.reached[to])).is_empty()
                    {
                        let (_, [plain, upgraded]) = self.turn::<FACING, TURN>();
                        self.reached[to] = self.reached[to] | plain | upgraded;
                    }
                });
            }
        });
        any
    }

    /// The facing and the places that one turn leads to: by most kicks, and by the one that
    /// upgrades a spin.
    #[inline(always)]
    fn turn<const FACING: usize, const TURN: usize>(&self) -> (usize, [Plane<WORDS, ROWS>; 2]) {
        let (to, is_half) = const { (Facing::ALL[FACING].turned(TURNS[TURN]) as usize, TURN == 2) };
        let (mut refused, mut arrived) = (self.reached[FACING], [Plane::EMPTY; 2]);
        if is_half && !self.half_turns {
            return (to, arrived);
        }
        unrolled!(for KICK in [0, 1, 2, 3, 4, 5] {
            if const { KICK < Self::kicks(FACING, TURN).len() } {
                let (there, back) = &const { Self::kick(FACING, TURN, KICK) };
                let kind = usize::from(!is_half && KICK as u8 == Spin::UPGRADING_KICK);
                arrived[kind] = arrived[kind] | refused.moved(there);
                refused = refused & self.blocked[to].moved_with_walls(back);
            }
        });
        _ = refused;
        (to, [arrived[0] & !self.blocked[to], arrived[1] & !self.blocked[to]])
    }

    const fn kicks(facing: usize, turn: usize) -> &'static [Point] {
        Self::ROTATION.kicks(Self::SHAPE, Facing::ALL[facing], TURNS[turn])
    }

    /// How a kick moves a place, and the way back.
    const fn kick(
        facing: usize,
        turn: usize,
        kick: usize,
    ) -> (Shift<WORDS, ROWS>, Shift<WORDS, ROWS>) {
        let kicks = Self::kicks(facing, turn);
        let (from, to) = (
            Self::CORNERS[facing],
            Self::CORNERS[Facing::ALL[facing].turned(TURNS[turn]) as usize],
        );
        let (dx, dy) = kicks[kick % kicks.len()];
        let (dx, dy) = (dx + to.0 - from.0, dy + to.1 - from.1);
        (Shift::by(dx, dy), Shift::by(-dx, -dy))
    }

    /// The number of different sets of cells that the piece can lock in.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        let mut count = 0;
        for facing in 0..Self::DISTINCT {
            count += self.landings(facing).count();
        }
        count
    }

    /// Each of those once, as a placement that can be reached.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Placement)) {
        for facing in 0..if Self::DISTINCT == 1 { 1 } else { 4 } {
            let mut places = self.resting[facing] & self.reached[facing];
            if facing >= Self::DISTINCT {
                places = places & !self.reached[facing - Self::DISTINCT];
            }
            places.for_each(|place| visit(Self::placement(facing, place)));
        }
    }

    #[inline(always)]
    fn placement(facing: usize, (x, y): Point) -> Placement {
        let (left, bottom) = Self::CORNERS[facing];
        Placement { piece: Self::SHAPE, facing: Facing::ALL[facing], x: x - left, y: y - bottom }
    }

    /// For a T: as [`Self::for_each`], once for each verdict with which it can lock there.
    pub fn for_each_with_spins(mut self, mut visit: impl FnMut(Placement, Spin)) {
        let corners =
            [self.corners::<0>(), self.corners::<1>(), self.corners::<2>(), self.corners::<3>()];
        if corners.iter().all(|(cornered, _)| cornered.is_empty()) {
            return self.for_each(|placement| visit(placement, Spin::None));
        }
        for (facing, [plain, upgraded]) in self.turned_into().into_iter().enumerate() {
            let (cornered, fronted) = corners[facing];
            let spawn = if facing == 0 { self.spawn() } else { Plane::EMPTY };
            let unspun = !cornered | self.reached[facing].steps() | spawn;
            for (spin, places) in [
                (Spin::None, self.landings(facing) & unspun),
                (Spin::Mini, cornered & plain & !fronted),
                (Spin::Full, cornered & (plain & fronted | upgraded)),
            ] {
                places.for_each(|place| visit(Self::placement(facing, place), spin));
            }
        }
    }

    /// For each facing, the places that a turn can end in, split as by [`Self::turn`].
    fn turned_into(&mut self) -> [[Plane<WORDS, ROWS>; 2]; 4] {
        // A place in the air can be the start of a spin, so this time all of them are needed.
        while self.turn_all() {}
        let mut turned = [[Plane::EMPTY; 2]; 4];
        unrolled!(for FACING in [0, 1, 2, 3] {
            unrolled!(for TURN in [0, 1, 2] {
                let (to, [plain, upgraded]) = self.turn::<FACING, TURN>();
                turned[to] = [turned[to][0] | plain, turned[to][1] | upgraded];
            });
        });
        turned
    }

    /// The landings with three corners filled, and the places with both front corners filled.
    fn corners<const FACING: usize>(&self) -> (Plane<WORDS, ROWS>, Plane<WORDS, ROWS>) {
        let mut filled = [Plane::EMPTY; 4];
        unrolled!(for CORNER in [0, 1, 2, 3] {
            let shift = &const { Self::bringing(FACING, Spin::CORNERS[(FACING + CORNER) % 4]) };
            filled[CORNER] = self.stack.moved_with_walls(shift);
        });
        let [a, b, c, d] = filled;
        (self.landings(FACING) & (a & b & (c | d) | c & d & (a | b)), a & b)
    }
}

const fn least(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}
