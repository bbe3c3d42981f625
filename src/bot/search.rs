//! A beam search that can stop at any time: it widens every depth in turn by its best lead.

use super::aim::Aim;
use super::brief::Brief;
use super::evaluator::Evaluator;
use super::hunches::Hunches;
use super::layer::{Layer, Lead, Node};
use super::moves::list_moves;
use super::problem::Problem;
use super::reach::Reach;
use super::scales::Scales;
use super::state::State;
use super::{Move, Network, Position, Situation, Style, TOP_OUT, Turns};
use crate::rules::{Facing, Piece, Placement, Spin};

/// The most pieces looked ahead, however long the queue.
const DEEPEST: usize = 12;
/// The most nodes in all, which bounds the memory.
const MOST_NODES: usize = 50_000;
/// The most leads kept from one node, but for the root.
const MOST_LEADS: usize = 10;

/// A reward is worth this much more in a duel, for coming one piece sooner.
pub const fn grown(earned: i32) -> i32 {
    Aim::Duel.grown(earned)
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
    brief: Option<Brief>,
    queue: Vec<Piece>,
    /// The root, then a layer for each piece of the queue.
    layers: Vec<Layer>,
    /// Whether lines end at the queue's last piece, and no piece from the bag is tried after it.
    pub ignores_bag: bool,
    /// The only first moves, if they are not those of an entering piece.
    first_moves: Option<Vec<Move>>,
    reach: Reach,
    hunches: Hunches,
    moves: Vec<Move>,
    worths: Vec<i32>,
    ranking: Vec<i64>,
}

impl Search {
    /// Turns to a situation. If it follows from the last by one move, the work on it is kept.
    pub fn aim(&mut self, situation: &Situation) {
        let problem = Problem::from_situation(situation, 0);
        let (state, queue) = problem.start();
        self.turn_to(&problem.brief, state, queue);
    }

    /// As [`Self::aim`], from a position and the pieces that follow it.
    pub fn aim_from(&mut self, position: Position, queue: &[Piece], turns: Turns, style: Style) {
        self.turn_to(&style.brief(turns), position.state(style.into()), queue);
    }

    pub(super) fn turn_to(&mut self, brief: &Brief, state: State, queue: &[Piece]) {
        let queue = &queue[..queue.len().min(DEEPEST)];
        // Gravity may creep up with the clock, which need not cost the work so far.
        let is_alike = |old: Brief| {
            old.hands.haste() == brief.hands.haste()
                && Brief { hands: brief.hands, ..old } == *brief
        };
        let same_rules = self.brief.replace(*brief).is_some_and(is_alike);
        if !same_rules {
            self.hunches.forget();
        }
        let was_confined = self.first_moves.take().is_some();
        let known = |depth: usize| {
            let follows = same_rules && queue.starts_with(self.queue.get(depth..)?);
            let nodes = &self.layers.get(depth).filter(|_| follows)?.nodes;
            nodes.iter().rposition(|node| node.state == state)
        };
        match (known(0), known(1)) {
            (Some(_), _) if !was_confined => {}
            (_, Some(child)) => self.descend(brief.aim, child),
            _ => self.start_over(state),
        }
        if queue.len() > self.queue.len() {
            let reopened = self.layers[1..=self.queue.len()].last_mut();
            reopened.into_iter().for_each(Layer::reopen);
        }
        self.layers.resize_with(queue.len() + 1, Layer::default);
        queue.clone_into(&mut self.queue);
    }

    /// Allows only these first moves. Work is kept if it was on no others.
    pub(super) fn confine(&mut self, moves: Vec<Move>) {
        if let [root, first, ..] = self.layers.as_slice() {
            let mut known =
                first.nodes.iter().map(|node| &node.lead).chain(&first.leads).chain(&first.doubles);
            if !known.all(|lead| moves.iter().any(|step| step.is_same(lead.step))) {
                let state = root.nodes[0].state;
                let queue = self.queue.clone();
                self.start_over(state);
                self.queue = queue;
            }
        }
        self.first_moves = Some(moves);
    }

    fn start_over(&mut self, state: State) {
        self.queue.clear();
        self.layers.resize_with(self.layers.len().max(1), Layer::default);
        self.layers.iter_mut().for_each(Layer::clear);
        let placement = Placement { piece: Piece::O, facing: Facing::North, x: 0, y: 0 };
        let lead = Lead { score: 0, parent: 0, step: Move { placement, spin: Spin::None } };
        self.layers[0].nodes.push(Node { lead, state, earned: 0 });
    }

    /// Makes one of the root's children the root.
    fn descend(&mut self, aim: Aim, child: usize) {
        self.queue.remove(0);
        self.layers.remove(0);
        let root = self.layers[0].nodes[child];
        let mut kept: Vec<_> =
            (0..self.layers[0].nodes.len()).map(|at| (at == child).then_some(0)).collect();
        self.layers[0].clear();
        self.layers[0].nodes.push(Node { earned: 0, ..root });
        let mut spent = root.earned;
        for layer in &mut self.layers[1..] {
            spent = aim.grown(spent);
            kept = layer.keep(&kept, spent);
        }
    }

    /// Weighs about `budget` more placements, and at least enough for one whole line.
    /// Returns how many; fewer than asked means that there is no more to do, or no more room.
    pub fn think(&mut self, network: &Network, budget: usize) -> usize {
        let aim = self.brief.map(|brief| brief.aim);
        self.think_with(aim.and_then(|aim| network.evaluator(aim)), budget)
    }

    pub(super) fn think_with(&mut self, evaluator: Option<&Evaluator>, budget: usize) -> usize {
        let Some(brief) = self.brief else { return 0 };
        let scales = &Scales::new(&brief, evaluator);
        let mut weighed = 0;
        if self.layers.get(1).is_some_and(|first| first.nodes.is_empty() && first.leads.is_empty())
        {
            weighed += self.branch(scales, 0);
        }
        while let Some(depth) = self.narrowest() {
            let layer = &self.layers[depth];
            let is_full = layer.nodes.len() + layer.doubles.len() > MOST_NODES / self.queue.len();
            if is_full || (weighed >= budget && !layer.nodes.is_empty()) {
                break;
            }
            weighed += self.follow(scales, depth);
        }
        weighed
    }

    fn narrowest(&self) -> Option<usize> {
        let open = (1..self.layers.len()).filter(|&depth| !self.layers[depth].leads.is_empty());
        open.min_by_key(|&depth| self.layers[depth].nodes.len())
    }

    /// Follows the best lead at a depth. Returns how many placements that weighed.
    fn follow(&mut self, scales: &Scales, depth: usize) -> usize {
        let Some(lead) = self.layers[depth].leads.pop() else { return 0 };
        let Node { mut state, earned, .. } = self.layers[depth - 1].nodes[lead.parent as usize];
        let gain = state.play(scales.brief, self.queue[depth - 1], lead.step);
        let earned = scales.brief.aim.grown(earned) + scales.brief.worth(gain, &state);
        if !self.layers[depth].admit(Node { lead, state, earned }) {
            0
        } else if depth < self.queue.len() {
            self.branch(scales, depth)
        } else if self.ignores_bag {
            0
        } else {
            self.look_into_bag(scales)
        }
    }

    /// Weighs the likely moves of these pieces, into `moves` and `worths`.
    fn weigh(&mut self, scales: &Scales, state: &State, next: Piece, spare: Option<Piece>) {
        self.moves.clear();
        self.worths.clear();
        for piece in [Some(next), spare].into_iter().flatten() {
            let first = self.moves.len();
            list_moves(scales.brief, &state.field, piece, &mut self.reach, &mut self.moves);
            self.hunches.sift(&state.field, &mut self.moves, first);
        }
        scales.weigh(state, next, &self.moves, &mut self.worths);
        self.hunches.learn(&self.moves, &self.worths);
    }

    /// The same for every first move.
    fn weigh_first(&mut self, scales: &Scales, state: &State, next: Piece, spare: Option<Piece>) {
        self.moves.clear();
        self.worths.clear();
        match &self.first_moves {
            Some(moves) => self.moves.extend(moves),
            None => {
                for piece in [Some(next), spare].into_iter().flatten() {
                    list_moves(scales.brief, &state.field, piece, &mut self.reach, &mut self.moves);
                }
            }
        }
        scales.weigh(state, next, &self.moves, &mut self.worths);
    }

    /// Gives the newest node at a depth its leads.
    fn branch(&mut self, scales: &Scales, depth: usize) -> usize {
        let parent = self.layers[depth].nodes.len() - 1;
        let Node { state, earned, .. } = self.layers[depth].nodes[parent];
        let next = self.queue[depth];
        let spare = state.spare.filter(|&spare| spare != next);
        if depth == 0 {
            self.weigh_first(scales, &state, next, spare);
        } else {
            self.weigh(scales, &state, next, spare);
        }
        let earned = scales.brief.aim.grown(earned);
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
            let (score, step) = (earned + self.worths[index], self.moves[index]);
            self.layers[depth + 1].leads.push(Lead { score, parent: parent as u32, step });
        }
        self.moves.len()
    }

    /// Scores the newest last node by its best move with each piece that could come next.
    fn look_into_bag(&mut self, scales: &Scales) -> usize {
        let last = self.queue.len();
        let newest = self.layers[last].nodes.len() - 1;
        let Node { state, earned, .. } = self.layers[last].nodes[newest];
        let (mut total, mut count, mut weighed) = (0, 0, 0);
        let mut spare_move: Option<Move> = None;
        for next in state.bag.pieces() {
            // The spare piece's best place hardly depends on what is kept, so it is found once.
            let spare = state.spare.filter(|_| count == 0);
            self.weigh(scales, &state, next, spare);
            scales.weigh(&state, next, spare_move.as_slice(), &mut self.worths);
            let weighed_moves = self.moves.iter().zip(&self.worths);
            let spare_moves = weighed_moves.filter(|(step, _)| Some(step.placement.piece) == spare);
            spare_move =
                spare_move.or(spare_moves.max_by_key(|&(_, worth)| worth).map(|(&step, _)| step));
            total += self.worths.iter().copied().max().unwrap_or(-2 * TOP_OUT);
            count += 1;
            weighed += self.worths.len();
        }
        // Brought back to this depth's scale, in which the lead may be ranked again.
        let worth = total / count;
        let shrunk = worth - worth / (scales.brief.aim.patience() + 1);
        self.layers[last].nodes[newest].lead.score = earned + shrunk;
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
