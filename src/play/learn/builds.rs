//! Which orders of pieces can build a shape, with hold.

use rustc_hash::FxHashMap;

use super::attempt::{Attempt, Standing};
use super::search::{QUARTER_TURNS, moves_with};
use crate::bot::{Gap, MOST_LINES, Solver, Stack};
use crate::engine::Position;
use crate::formats::learn::{Drawing, MOST_PIECES, Puzzle, Target};
use crate::rules::Piece;

/// The orders that one bag can come in.
pub const BAGS: usize = 5040;
/// Past this, a perfect clear's chance takes too long to work out as a page opens.
const MOST_FINISHING_PIECES: usize = 4;

/// Every way to build any of some shapes, as a graph of the stacks on the way.
#[derive(Clone, Debug)]
pub struct Builds {
    /// For each stack, the pieces that can come next and the stack that each gives, if not the last.
    steps: Vec<Vec<(Piece, Option<usize>)>>,
}

impl Builds {
    /// The shapes stand on the same board.
    pub fn of(shapes: &[Drawing]) -> Self {
        let board = shapes.first().map(Drawing::base).unwrap_or_default();
        let position = Position { board, ..Position::default() };
        let puzzle = Puzzle::new(Target::Build(shapes.to_vec()), position, MOST_PIECES);
        let mut stacks = vec![Attempt::start(&puzzle)];
        let mut places = FxHashMap::default();
        let mut steps = Vec::new();
        while let Some(&from) = stacks.get(steps.len()) {
            let mut next = Vec::new();
            let moves = Piece::ALL.map(|piece| moves_with(&from.stack, piece, QUARTER_TURNS));
            for &step in moves.iter().flatten() {
                let outcome = from.after(&puzzle, step);
                let to = match outcome.standing {
                    Standing::Missed(_) => continue,
                    Standing::Solved => None,
                    Standing::Going => Some(*places.entry(outcome.attempt).or_insert_with(|| {
                        stacks.push(outcome.attempt);
                        stacks.len() - 1
                    })),
                };
                next.push((step.placement.piece, to));
            }
            steps.push(next);
        }
        Self { steps }
    }

    /// Whether any order of pieces does it.
    pub fn is_possible(&self) -> bool {
        self.steps.iter().flatten().any(|(_, to)| to.is_none())
    }

    pub fn can_build(&self, queue: &[Piece]) -> bool {
        self.goes_on(0, queue.first().copied(), queue.get(1..).unwrap_or_default())
    }

    fn goes_on(&self, stack: usize, spare: Option<Piece>, queue: &[Piece]) -> bool {
        let (next, rest) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
        self.steps[stack].iter().any(|&(piece, to)| {
            let then = |kept| to.is_none_or(|to| self.goes_on(to, kept, rest));
            (Some(piece) == next && then(spare)) || (Some(piece) == spare && then(next))
        })
    }

    /// The most pieces of a queue that can be placed in a shape.
    pub fn reach(&self, queue: &[Piece]) -> usize {
        self.reach_from(0, queue.first().copied(), queue.get(1..).unwrap_or_default())
    }

    fn reach_from(&self, stack: usize, spare: Option<Piece>, queue: &[Piece]) -> usize {
        let (next, rest) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
        let after = |&(piece, to): &(Piece, Option<usize>)| {
            let kept =
                if Some(piece) == next { spare } else { (Some(piece) == spare).then_some(next)? };
            Some(1 + to.map_or(0, |to| self.reach_from(to, kept, rest)))
        };
        self.steps[stack].iter().filter_map(after).max().unwrap_or(0)
    }

    /// How many of the [`BAGS`] do it.
    pub fn bags(&self) -> usize {
        draws(Piece::ALL.len()).iter().filter(|bag| self.can_build(bag)).count()
    }
}

/// Every order of the first pieces of a bag.
fn draws(count: usize) -> Vec<Vec<Piece>> {
    let one_more = |drawn: Vec<Piece>| {
        let left = Piece::ALL.into_iter().filter(|piece| !drawn.contains(piece));
        left.map(|piece| [&drawn[..], &[piece]].concat()).collect::<Vec<_>>()
    };
    (0..count).fold(vec![Vec::new()], |orders, _| orders.into_iter().flat_map(one_more).collect())
}

/// The lowest perfect clear that a stack's cells allow.
pub(super) fn lowest_gap(stack: &Stack) -> Option<Gap> {
    (stack.top().max(1)..=MOST_LINES).find_map(|lines| Gap::new(stack, lines).ok())
}

/// The share of second bags that finish a first bag's shape with a perfect clear.
pub fn perfect_share(shape: &Drawing) -> Option<f64> {
    let column = |x: usize| {
        shape.rows.iter().rfold(0, |bits, row| bits << 1 | u32::from(row[x].cell().is_some()))
    };
    let mut stack = Stack(std::array::from_fn(column));
    stack.clear_rows();
    let gap = lowest_gap(&stack).filter(|gap| gap.pieces() <= MOST_FINISHING_PIECES)?;
    let is_unused = |&piece: &Piece| shape.marks().all(|mark| mark.piece() != Some(piece));
    let left: Vec<Piece> = Piece::ALL.into_iter().filter(is_unused).collect();
    let orders = draws((gap.pieces() + 1).saturating_sub(left.len()));
    let mut solver = Solver::new(gap);
    let clears =
        |drawn: &&Vec<Piece>| solver.clears(&[&left[..], drawn].concat(), true) == Ok(true);
    Some(orders.iter().filter(clears).count() as f64 / orders.len() as f64)
}
