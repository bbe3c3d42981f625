//! How far a player has got with a puzzle. The search and the judge of real play both go by this,
//! so whatever reaches the goal counts, whether or not anyone foresaw it.

use super::Miss;
use crate::bot::{HEIGHT, Move, Stack, WIDTH};
use crate::formats::learn::{Drawing, Mark, Puzzle, Target};
use crate::rules::{Cell, Chain, Clear, Piece, Placement, Point, Random, Spin, Stream};

/// Of every exercise's game, which fixes where its garbage has the hole.
pub(super) const SEED: u32 = 0;
/// The most rows that rise under one piece, by the standard rules.
const RISING_ROWS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Going,
    Solved,
    Missed(Miss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    pub stack: Stack,
    /// A bit for each row of the stack that has a grey cell.
    pub grey_rows: u32,
    /// A bit for each of the first rows that has cleared.
    cleared_rows: u64,
    /// The piece in hold. With hold empty it is the piece in play, which gives the same choice.
    spare: Option<Piece>,
    dealt: usize,
    pub placed: u32,
    pub chain: Chain,
    pub incoming: u32,
    /// Lines, grey lines or attack, whichever the goal counts.
    pub earned: u32,
    /// A bit for each drawing that every piece so far belongs to.
    pub drawings: u16,
}

/// An attempt, one move on.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub attempt: Attempt,
    pub clear: Clear,
    pub standing: Standing,
}

impl Attempt {
    pub fn start(puzzle: &Puzzle) -> Self {
        let position = &puzzle.position;
        let rows_where = |test: &dyn Fn(&[Option<Cell>]) -> bool| {
            position.board.iter().rfold(0, |rows, row| rows << 1 | u32::from(test(row)))
        };
        let (spare, dealt) = match position.hold {
            _ if puzzle.limits.no_hold => (None, 0),
            Some(held) => (Some(held), 0),
            None => (position.queue.first().copied(), 1),
        };
        Self {
            stack: Stack(std::array::from_fn(|x| rows_where(&|row| row[x].is_some()))),
            grey_rows: rows_where(&|row| row.contains(&Some(Cell::Garbage))),
            cleared_rows: 0,
            spare,
            dealt,
            placed: 0,
            chain: Chain::default(),
            incoming: puzzle.incoming,
            earned: 0,
            drawings: u16::MAX,
        }
    }

    /// The one or two pieces that can be placed now.
    pub fn choices(&self, puzzle: &Puzzle) -> impl Iterator<Item = Piece> + use<> {
        let next = puzzle.position.queue.get(self.dealt).copied();
        self.spare.filter(|&spare| Some(spare) != next).into_iter().chain(next)
    }

    /// Every piece that is not placed yet, in order.
    pub fn pieces_left(&self, puzzle: &Puzzle) -> Vec<Piece> {
        let queued = puzzle.position.queue.iter().skip(self.dealt).copied();
        self.spare.into_iter().chain(queued).collect()
    }

    /// Where a cell was before any row cleared.
    pub fn first_cell(&self, (x, y): Point) -> Point {
        (x, self.standing_rows().nth(y as usize).unwrap_or(y))
    }

    /// The reverse of [`Self::first_cell`].
    pub fn present_cell(&self, (x, y): Point) -> Point {
        (x, self.standing_rows().take_while(|&row| row < y).count() as i32)
    }

    fn standing_rows(&self) -> impl Iterator<Item = i32> {
        (0..64).filter(|row| self.cleared_rows >> row & 1 == 0)
    }

    pub fn after(&self, puzzle: &Puzzle, step: Move) -> Outcome {
        let mut next = *self;
        next.take(puzzle, step.placement.piece);
        let (clear, grey_lines) = next.lock(step);
        next.earned += match puzzle.goal {
            Target::Lines(_) => clear.lines,
            Target::Dig(_) => grey_lines,
            Target::Attack(_) => clear.attack(),
            _ => 0,
        };
        if let Target::Build(drawings) = &puzzle.goal {
            next.drawings &= self.drawings_with(drawings, step.placement, clear);
        }
        next.meet_garbage(clear);
        let standing = match next.broken_limit(puzzle, self, step.placement, clear) {
            Some(miss) => Standing::Missed(miss),
            None if next.is_at_goal(puzzle, step.placement.piece, clear) => Standing::Solved,
            None if next.placed >= puzzle.pieces => Standing::Missed(Miss::OutOfPieces),
            None => Standing::Going,
        };
        Outcome { attempt: next, clear, standing }
    }

    fn take(&mut self, puzzle: &Puzzle, piece: Piece) {
        let next = puzzle.position.queue.get(self.dealt).copied();
        if next != Some(piece) {
            self.spare = next;
        }
        self.dealt += 1;
        self.placed += 1;
    }

    /// Gives the clear, and how many of its lines had a grey cell.
    fn lock(&mut self, Move { placement, spin }: Move) -> (Clear, u32) {
        for (x, y) in placement.cells() {
            self.stack.0[x as usize] |= 1 << y;
        }
        let mut full = self.stack.0.iter().fold(u32::MAX, |rows, column| rows & column);
        let grey_lines = (full & self.grey_rows).count_ones();
        while full != 0 {
            let y = full.ilog2();
            let below = (1 << y) - 1;
            self.grey_rows = self.grey_rows & below | self.grey_rows >> 1 & !below;
            self.cleared_rows |= 1 << self.first_cell((0, y as i32)).1;
            full &= below;
        }
        let lines = self.stack.clear_rows();
        (self.chain.extend(lines, spin, self.stack.top() == 0), grey_lines)
    }

    fn meet_garbage(&mut self, clear: Clear) {
        if clear.lines > 0 {
            self.incoming = self.incoming.saturating_sub(clear.attack());
        } else if self.incoming > 0 {
            let rows = self.incoming.min(RISING_ROWS);
            let hole = Random::new(SEED, Stream::Garbage).below(WIDTH as u32);
            self.stack.raise(rows, hole as usize);
            self.grey_rows = self.grey_rows << rows | ((1 << rows) - 1);
            self.incoming -= rows;
        }
    }

    /// A bit for each drawing that has this piece in this place.
    fn drawings_with(&self, drawings: &[Drawing], placement: Placement, clear: Clear) -> u16 {
        let cells = placement.cells().map(|cell| self.first_cell(cell));
        let has_it = |drawing: &Drawing| {
            let marks = cells.map(|cell| drawing.mark(cell));
            let filled = (cells[0].1..=cells[3].1).filter(|&y| drawing.fills_row(y));
            let is_spun = || clear.spin != Spin::None && clear.lines as usize >= filled.count();
            marks.iter().all(|mark| mark.piece() == Some(placement.piece))
                && (!marks.contains(&Mark::Spin) || is_spun())
        };
        drawings.iter().rfold(0, |bits, drawing| bits << 1 | u16::from(has_it(drawing)))
    }

    fn broken_limit(
        &self,
        puzzle: &Puzzle,
        before: &Self,
        placement: Placement,
        clear: Clear,
    ) -> Option<Miss> {
        let limits = puzzle.limits;
        let is_entered =
            |well: &u8| placement.cells().iter().any(|cell| cell.0 == i32::from(*well));
        if self.drawings == 0 {
            Some(Miss::OffShape)
        } else if self.stack.top() > puzzle.ceiling() {
            Some(Miss::TooHigh)
        } else if puzzle.goal == Target::Cancel && clear.lines == 0 {
            Some(Miss::GarbageRose)
        } else if clear.lines == 0 && limits.well.filter(is_entered).is_some() {
            Some(Miss::InWell)
        } else if limits.no_holes {
            self.new_hole(before).map(Miss::Hole)
        } else {
            None
        }
    }

    /// A column, from 0, with more covered gaps than it had.
    pub fn new_hole(&self, before: &Self) -> Option<usize> {
        let (now, then) = (self.stack.holes(), before.stack.holes());
        (0..WIDTH).find(|&x| now[x].count_ones() > then[x].count_ones())
    }

    fn is_at_goal(&self, puzzle: &Puzzle, piece: Piece, clear: Clear) -> bool {
        match puzzle.goal {
            Target::Build(ref drawings) => {
                self.live_drawings(drawings).any(|(_, drawing)| drawing.pieces() == self.placed)
            }
            Target::Lines(least) | Target::Dig(least) | Target::Attack(least) => {
                self.earned >= least
            }
            Target::Clear(lines) => clear.lines >= lines,
            Target::Spin(lines) => {
                piece == Piece::T && clear.spin == Spin::Full && clear.lines >= lines
            }
            Target::Perfect => clear.perfect,
            Target::Combo(clears) => self.chain.clears >= clears,
            Target::BackToBack => clear.back_to_back,
            Target::Cancel => self.incoming == 0,
            Target::Place | Target::Better(_) => self.placed == puzzle.pieces,
            Target::Survive => self.stack.top() + self.incoming <= HEIGHT as u32,
        }
    }

    /// The drawings that are still being followed, each with its index.
    pub fn live_drawings<'a>(
        &self,
        drawings: &'a [Drawing],
    ) -> impl Iterator<Item = (usize, &'a Drawing)> {
        drawings.iter().enumerate().filter(|(index, _)| self.drawings >> index & 1 == 1)
    }
}
