//! Perfect clears, by shifts, SRS quarter turns and soft drops.
//!
//! The gaps that pieces leave form one graph, which is built as it is walked and serves every
//! queue. A gap that no pieces could fill never enters it.

mod gap;
mod tiling;

pub use gap::{Gap, GapError, MOST_LINES};

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Move, Turns, find_moves};
use crate::rules::{Piece, Placement};
use tiling::{Supplies, Tiler};

/// The gaps remembered. This many take about 400 MB.
const MOST_REMEMBERED: usize = 1_500_000;
/// The orders of placing that are looked at for different solutions.
const MOST_PATHS: usize = 2000;
const ROOT: u32 = 0;

/// A search that would need too much memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this search is too large: it needs more than {MOST_REMEMBERED} positions for one queue")]
pub struct TooLarge;

#[derive(Debug)]
struct Node {
    gap: Gap,
    supplies: Supplies,
    /// Where each piece's moves are among the edges, once they have been found.
    edges: [Option<Range<u32>>; 7],
    /// For each spare piece, and for none, the latest queue that was found to fail from here.
    failed: [u32; 8],
}

/// The pieces still to come. With hold, the next can be played or swapped for a spare one.
#[derive(Clone, Copy)]
struct Hand<'a> {
    spare: Option<Piece>,
    queue: &'a [Piece],
}

impl<'a> Hand<'a> {
    /// A held piece is the same as one more at the front of the queue.
    fn new(queue: &'a [Piece], can_hold: bool) -> Self {
        match queue {
            [first, queue @ ..] if can_hold => Self { spare: Some(*first), queue },
            _ => Self { spare: None, queue },
        }
    }

    /// Each piece that can be played, with the hand that it leaves.
    fn plays(self) -> impl Iterator<Item = (Piece, Self)> {
        let (next, queue) = (self.queue.first().copied(), self.queue.get(1..).unwrap_or_default());
        let swapped = self
            .spare
            .filter(|_| self.spare != next)
            .map(|spare| (spare, Self { spare: next, queue }));
        next.map(|next| (next, Self { queue, ..self })).into_iter().chain(swapped)
    }

    fn could_supply(self, supplies: Supplies) -> bool {
        let set =
            self.queue.iter().chain(&self.spare).fold(0, |set, &piece| set | 1 << piece as u8);
        supplies.allow(set, self.queue.len() + usize::from(self.spare.is_some()))
    }
}

/// Finds perfect clears of one gap.
///
/// ```
/// use fourfall::bot::{Gap, Solver, Stack};
/// use fourfall::rules::Piece::{O, S};
///
/// let mut solver = Solver::new(Gap::new(&Stack::default(), 2).unwrap());
/// assert_eq!(solver.clears(&[O, O, S, O, O, O], true), Ok(true));
/// assert_eq!(solver.clears(&[O, O, S, O, O, O], false), Ok(false));
/// ```
#[derive(Debug)]
pub struct Solver {
    nodes: Vec<Node>,
    numbers: FxHashMap<Gap, u32>,
    edges: Vec<(u32, Placement)>,
    tiler: Tiler,
    queues_tried: u32,
    moves: Vec<Move>,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new(gap: Gap) -> Self {
        let nodes =
            vec![Node { gap, supplies: Supplies::ANY, edges: Default::default(), failed: [0; 8] }];
        let tiler = Tiler::new(gap.stack().1);
        Self {
            nodes,
            numbers: FxHashMap::default(),
            edges: Vec::new(),
            tiler,
            queues_tried: 0,
            moves: Vec::new(),
        }
    }

    /// Whether a queue can clear the gap. A held piece goes at its front.
    pub fn clears(&mut self, queue: &[Piece], can_hold: bool) -> Result<bool, TooLarge> {
        let hand = self.begin(queue, can_hold);
        self.search(ROOT, hand)
    }

    /// Up to `most` different ways in which it can.
    pub fn solutions(
        &mut self,
        queue: &[Piece],
        can_hold: bool,
        most: usize,
    ) -> Result<Vec<Vec<Placement>>, TooLarge> {
        let hand = self.begin(queue, can_hold);
        let mut found = Found { most, paths: 0, solutions: Vec::new() };
        match self.collect(ROOT, hand, &mut Vec::new(), &mut found) {
            Err(error) if found.solutions.is_empty() => Err(error),
            _ => Ok(found.solutions),
        }
    }

    fn begin<'a>(&mut self, queue: &'a [Piece], can_hold: bool) -> Hand<'a> {
        if self.nodes.len() > MOST_REMEMBERED / 2 {
            self.forget();
        }
        self.queues_tried += 1;
        Hand::new(
            &queue[..queue.len().min(self.nodes[0].gap.pieces() + usize::from(can_hold))],
            can_hold,
        )
    }

    fn forget(&mut self) {
        self.nodes.truncate(1);
        self.nodes[0].edges = Default::default();
        self.numbers.clear();
        self.edges.clear();
    }

    fn search(&mut self, number: u32, hand: Hand) -> Result<bool, TooLarge> {
        let (node, spare) =
            (&self.nodes[number as usize], hand.spare.map_or(7, |piece| piece as usize));
        if node.gap.pieces() == 0 {
            return Ok(true);
        }
        if node.failed[spare] == self.queues_tried {
            return Ok(false);
        }
        if hand.could_supply(node.supplies) {
            for (piece, rest) in hand.plays() {
                let edges = self.edges_from(number, piece)?;
                for edge in edges.clone() {
                    if self.search(self.edges[edge as usize].0, rest)? {
                        // The next queue is much like this one, so it tries this move first.
                        self.edges[edges.start as usize..=edge as usize].rotate_right(1);
                        return Ok(true);
                    }
                }
            }
        }
        self.nodes[number as usize].failed[spare] = self.queues_tried;
        Ok(false)
    }

    fn collect(
        &mut self,
        number: u32,
        hand: Hand,
        path: &mut Vec<Placement>,
        found: &mut Found,
    ) -> Result<(), TooLarge> {
        if self.nodes[number as usize].gap.pieces() == 0 {
            found.add(path);
            return Ok(());
        }
        for (piece, rest) in hand.plays() {
            for edge in self.edges_from(number, piece)? {
                let (child, placement) = self.edges[edge as usize];
                if !found.is_enough() && self.search(child, rest)? {
                    path.push(placement);
                    self.collect(child, rest, path, found)?;
                    path.pop();
                }
            }
        }
        Ok(())
    }

    fn edges_from(&mut self, number: u32, piece: Piece) -> Result<Range<u32>, TooLarge> {
        match &self.nodes[number as usize].edges[piece as usize] {
            Some(edges) => Ok(edges.clone()),
            None if self.nodes.len() > MOST_REMEMBERED => Err(TooLarge),
            None => {
                let edges = self.find_edges(self.nodes[number as usize].gap, piece);
                Ok(self.nodes[number as usize].edges[piece as usize].insert(edges).clone())
            }
        }
    }

    /// Those that cover the fewest cells come first, since they are the likeliest to lead somewhere.
    fn find_edges(&mut self, gap: Gap, piece: Piece) -> Range<u32> {
        let ((stack, lines), first) = (gap.stack(), self.edges.len());
        let mut moves = std::mem::take(&mut self.moves);
        find_moves(&stack, piece, Turns::default(), &mut moves);
        for Move { placement, .. } in
            moves.drain(..).filter(|step| step.placement.cells()[3].1 < lines as i32)
        {
            let mut after = stack;
            let cleared = after.place(placement);
            let child = self.number_of(Gap::under(&after, lines - cleared));
            if let Some(child) =
                child.filter(|&child| self.edges[first..].iter().all(|edge| edge.0 != child))
            {
                self.edges.push((child, placement));
            }
        }
        self.moves = moves;
        self.edges[first..].sort_by_key(|&(child, _)| self.nodes[child as usize].gap.mess());
        first as u32..self.edges.len() as u32
    }

    /// A gap's node, unless it can never be filled.
    fn number_of(&mut self, gap: Gap) -> Option<u32> {
        if !gap.divides_evenly() {
            return None;
        }
        if let Some(&number) = self.numbers.get(&gap) {
            return Some(number);
        }
        let supplies = if gap.pieces() <= self.tiler.most_pieces {
            self.tiler.supplies(gap.0)
        } else {
            Supplies::ANY
        };
        (!supplies.is_empty()).then(|| {
            self.nodes.push(Node { gap, supplies, edges: Default::default(), failed: [0; 8] });
            *self.numbers.entry(gap).or_insert(self.nodes.len() as u32 - 1)
        })
    }
}

struct Found {
    most: usize,
    paths: usize,
    solutions: Vec<Vec<Placement>>,
}

impl Found {
    fn is_enough(&self) -> bool {
        self.solutions.len() >= self.most || self.paths >= MOST_PATHS
    }

    /// The same pieces in the same columns are one solution, in whatever order they come.
    fn add(&mut self, path: &[Placement]) {
        let outline = |path: &[Placement]| {
            let mut pieces: Vec<_> = path
                .iter()
                .map(|step| (step.piece as u8, step.cells().map(|cell| cell.0)))
                .collect();
            pieces.sort_unstable();
            pieces
        };
        self.paths += 1;
        if self.solutions.iter().all(|known| outline(known) != outline(path)) {
            self.solutions.push(path.to_vec());
        }
    }
}
