//! A beam search that can stop at any time: it widens every depth in turn by its best lead.

use super::layer::{Layer, Lead, Node};
use super::{Move, Network, Position, Situation, Style, TOP_OUT, Turns, find_moves};
use crate::rules::{Facing, Piece, Placement, Spin};

/// The most pieces looked ahead, however long the queue.
const DEEPEST: usize = 12;
/// The most nodes in all, which bounds the memory.
const MOST_NODES: usize = 50_000;
/// The most leads kept from one node, but for the root.
const MOST_LEADS: usize = 10;

/// A reward is worth this much more for coming one piece sooner.
pub const fn grown(earned: i32) -> i32 {
    earned + earned / 40
}

/// A first move, and the best line found after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// What it earns and leaves. Only lines of one length can be compared.
    pub score: i32,
}

/// The bot's thinking about one game.
///
/// ```
/// use fourfall::bot::{Network, Search, Situation, Style};
/// use fourfall::rules::Piece;
///
/// let mut search = Search::default();
/// search.aim(&Situation::new(Piece::ALL.into(), Style::Duel));
/// search.think(Network::trained(), 10_000);
/// assert_eq!(search.best_line().unwrap().moves.len(), 6);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Search {
    rules: Option<(Turns, Style)>,
    queue: Vec<Piece>,
    /// The root, then a layer for each piece of the queue.
    layers: Vec<Layer>,
    /// Whether lines end at the queue's last piece, and no piece from the bag is tried after it.
    pub ignores_bag: bool,
    moves: Vec<Move>,
    worths: Vec<i32>,
    ranking: Vec<i64>,
}

impl Search {
    /// Turns to a situation. If it follows from the last by one move, the work on it is kept.
    pub fn aim(&mut self, situation: &Situation) {
        let (position, queue) = situation.start();
        self.aim_from(position, queue, situation.turns, situation.style);
    }

    /// As [`Self::aim`], from a position and the pieces that follow it.
    pub fn aim_from(&mut self, position: Position, queue: &[Piece], turns: Turns, style: Style) {
        let queue = &queue[..queue.len().min(DEEPEST)];
        let same_rules = self.rules.replace((turns, style)) == Some((turns, style));
        let known = |depth: usize| {
            let follows = same_rules && queue.starts_with(self.queue.get(depth..)?);
            let nodes = &self.layers.get(depth).filter(|_| follows)?.nodes;
            nodes.iter().rposition(|node| node.position == position)
        };
        match (known(0), known(1)) {
            (Some(_), _) => {}
            (_, Some(child)) => self.descend(child),
            _ => self.start_over(position),
        }
        if queue.len() > self.queue.len() {
            let reopened = self.layers[1..=self.queue.len()].last_mut();
            reopened.into_iter().for_each(Layer::reopen);
        }
        self.layers.resize_with(queue.len() + 1, Layer::default);
        queue.clone_into(&mut self.queue);
    }

    fn start_over(&mut self, position: Position) {
        self.queue.clear();
        self.layers.resize_with(self.layers.len().max(1), Layer::default);
        self.layers.iter_mut().for_each(Layer::clear);
        let placement = Placement { piece: Piece::O, facing: Facing::North, x: 0, y: 0 };
        let lead = Lead { score: 0, parent: 0, step: Move { placement, spin: Spin::None } };
        self.layers[0].nodes.push(Node { lead, position, earned: 0 });
    }

    /// Makes one of the root's children the root.
    fn descend(&mut self, child: usize) {
        self.queue.remove(0);
        self.layers.remove(0);
        let root = self.layers[0].nodes[child];
        let mut kept: Vec<_> =
            (0..self.layers[0].nodes.len()).map(|at| (at == child).then_some(0)).collect();
        self.layers[0].clear();
        self.layers[0].nodes.push(Node { earned: 0, ..root });
        let mut spent = root.earned;
        for layer in &mut self.layers[1..] {
            spent = grown(spent);
            kept = layer.keep(&kept, spent);
        }
    }

    /// Weighs about `budget` more placements, and at least enough for one whole line.
    /// Returns how many; fewer than asked means that there is no more to do, or no more room.
    pub fn think(&mut self, network: &Network, budget: usize) -> usize {
        let mut weighed = 0;
        if self.layers.get(1).is_some_and(|first| first.nodes.is_empty() && first.leads.is_empty())
        {
            weighed += self.branch(network, 0);
        }
        while let Some(depth) = self.narrowest() {
            let layer = &self.layers[depth];
            let is_full = layer.nodes.len() + layer.doubles.len() > MOST_NODES / self.queue.len();
            if is_full || (weighed >= budget && !layer.nodes.is_empty()) {
                break;
            }
            weighed += self.follow(network, depth);
        }
        weighed
    }

    fn narrowest(&self) -> Option<usize> {
        let open = (1..self.layers.len()).filter(|&depth| !self.layers[depth].leads.is_empty());
        open.min_by_key(|&depth| self.layers[depth].nodes.len())
    }

    /// Follows the best lead at a depth. Returns how many placements that weighed.
    fn follow(&mut self, network: &Network, depth: usize) -> usize {
        let (Some(lead), Some((_, style))) = (self.layers[depth].leads.pop(), self.rules) else {
            return 0;
        };
        let Node { mut position, earned, .. } = self.layers[depth - 1].nodes[lead.parent as usize];
        let earned = grown(earned) + style.reward(position.play(self.queue[depth - 1], lead.step));
        if !self.layers[depth].admit(Node { lead, position, earned }) {
            0
        } else if depth < self.queue.len() {
            self.branch(network, depth)
        } else if self.ignores_bag {
            0
        } else {
            self.look_into_bag(network)
        }
    }

    /// Weighs the moves of these pieces, into `moves` and `worths`.
    fn weigh(
        &mut self,
        network: &Network,
        position: &Position,
        next: Piece,
        pieces: &[Option<Piece>],
    ) {
        let Some((turns, style)) = self.rules else { return };
        self.moves.clear();
        self.worths.clear();
        for &piece in pieces.iter().flatten() {
            find_moves(&position.stack, piece, turns, &mut self.moves);
        }
        style.weigh(network, (position, next), &self.moves, &mut self.worths);
    }

    /// Gives the newest node at a depth its leads.
    fn branch(&mut self, network: &Network, depth: usize) -> usize {
        let parent = self.layers[depth].nodes.len() - 1;
        let (Node { position, earned, .. }, next) =
            (self.layers[depth].nodes[parent], self.queue[depth]);
        self.weigh(
            network,
            &position,
            next,
            &[Some(next), position.spare.filter(|&spare| spare != next)],
        );
        // Best first, and in one order whatever the platform's sort does with ties.
        self.ranking.clear();
        self.ranking
            .extend((0..).zip(&self.worths).map(|(index, &worth)| i64::from(-worth) << 16 | index));
        if depth > 0 && self.ranking.len() > MOST_LEADS {
            self.ranking.select_nth_unstable(MOST_LEADS);
            self.ranking.truncate(MOST_LEADS);
        }
        self.ranking.sort_unstable();
        for index in self.ranking.iter().map(|&rank| usize::from(rank as u16)) {
            let (score, step) = (grown(earned) + self.worths[index], self.moves[index]);
            self.layers[depth + 1].leads.push(Lead { score, parent: parent as u32, step });
        }
        self.moves.len()
    }

    /// Scores the newest last node by its best move with each piece that could come next.
    fn look_into_bag(&mut self, network: &Network) -> usize {
        let last = self.queue.len();
        let newest = self.layers[last].nodes.len() - 1;
        let Node { position, earned, .. } = self.layers[last].nodes[newest];
        let (mut total, mut count, mut weighed) = (0, 0, 0);
        let mut spare_move = None;
        for next in position.bag.pieces() {
            // The spare piece's best place hardly depends on what is kept, so it is found once.
            let spare = position.spare.filter(|_| count == 0);
            self.weigh(network, &position, next, &[Some(next), spare]);
            let spare_moves = self
                .moves
                .iter()
                .zip(&self.worths)
                .filter(|(step, _)| Some(step.placement.piece) == spare);
            match (spare_move, self.rules) {
                (Some(step), Some((_, style))) => {
                    style.weigh(network, (&position, next), &[step], &mut self.worths)
                }
                _ => {
                    spare_move = spare_moves.max_by_key(|&(_, worth)| worth).map(|(&step, _)| step)
                }
            }
            total += self.worths.iter().copied().max().unwrap_or(-2 * TOP_OUT);
            (count, weighed) = (count + 1, weighed + self.worths.len());
        }
        // Brought back to this depth's scale, in which the lead may be ranked again.
        let worth = total / count;
        self.layers[last].nodes[newest].lead.score = earned + worth - worth / 41;
        weighed
    }

    /// The best line found, if the piece can be placed at all.
    pub fn best_line(&self) -> Option<Line> {
        let depth = (1..self.layers.len()).rfind(|&depth| !self.layers[depth].nodes.is_empty())?;
        let best =
            self.layers[depth].nodes.iter().map(|node| node.lead).min_by_key(|lead| -lead.score)?;
        Some(self.line_to(best, depth))
    }

    /// Every first move, best first. Those whose lines went deeper come before the others.
    pub fn ranked_moves(&self) -> Vec<Move> {
        let mut ranked: Vec<Move> = Vec::new();
        for (depth, layer) in self.layers.iter().enumerate().skip(1).rev() {
            let mut leads: Vec<Lead> = layer.nodes.iter().map(|node| node.lead).collect();
            if depth == 1 {
                leads.extend(layer.leads.iter().chain(&layer.doubles));
            }
            leads.sort_by_key(|lead| -lead.score);
            for first in leads.into_iter().filter_map(|lead| self.ancestry(lead, depth).last()) {
                if !ranked.contains(&first) {
                    ranked.push(first);
                }
            }
        }
        ranked
    }

    fn line_to(&self, lead: Lead, depth: usize) -> Line {
        let mut moves: Vec<Move> = self.ancestry(lead, depth).collect();
        moves.reverse();
        Line { moves, score: lead.score }
    }

    /// The moves of a lead's line, last first.
    fn ancestry(&self, mut lead: Lead, depth: usize) -> impl Iterator<Item = Move> {
        self.layers[..depth].iter().rev().map(move |layer| {
            let parent = layer.nodes[lead.parent as usize].lead;
            std::mem::replace(&mut lead, parent).step
        })
    }
}
