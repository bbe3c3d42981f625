//! A question for the bot under any rules: what its player can see, and how fast it can act.

use super::aim::Aim;
use super::brief::Brief;
use super::evaluator::Evaluator;
use super::field::Field;
use super::hands::Grip;
use super::reach::Reach;
use super::scales::Scales;
use super::state::{State, capped};
use super::{Move, Network, Position, Search, Situation, Style, Turns};
use crate::engine::Game;
use crate::rules::{Bag, Piece};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub brief: Brief,
    /// Its spare piece is the one in hold, and its bag what is left after the queue.
    pub seen: State,
    /// The piece in play or about to enter, then the previews.
    pub queue: Vec<Piece>,
    pub can_hold: bool,
    /// The piece in play. With none, the first piece is taken from where it enters.
    pub grip: Option<Grip>,
    /// Whether to look past the queue, at each piece that could come.
    pub looks_past_queue: bool,
    /// How many placements to weigh.
    pub budget: u32,
}

impl Problem {
    /// All that a game shows, at no budget.
    pub fn of(game: &Game, brief: Brief, grip: Option<Grip>) -> Self {
        let board = game.board();
        let chain = game.chain();
        let run = if brief.counts_streaks() { game.back_to_back_count() } else { 0 };
        let seen = State {
            field: Field::of(board),
            spare: game.hold(),
            bag: game.bag(),
            combo: capped(chain.clears),
            streak: capped(run + u32::from(chain.after_difficult)),
            garbage: capped(board.garbage_rows()),
            incoming: capped(game.incoming()),
            lines_left: game
                .lines_left()
                .filter(|_| brief.aim == Aim::Tidy)
                .and_then(|left| left.try_into().ok()),
        };
        let mut queue = game.previews().to_vec();
        if let Some(grip) = grip {
            queue.insert(0, grip.placement.piece);
        }
        Self {
            brief,
            seen,
            queue,
            can_hold: game.can_hold(),
            grip,
            looks_past_queue: true,
            budget: 0,
        }
    }

    /// A situation under the standard rules. One who sees hardly a preview does not count the bag.
    pub fn from_situation(situation: &Situation, budget: u32) -> Self {
        let Situation { stack, bag, hold, can_hold, chain, incoming, turns, style, .. } =
            *situation;
        let position = Position { stack, spare: hold, bag, chain, incoming };
        Self {
            brief: style.brief(turns),
            seen: position.state(style.into()),
            queue: situation.queue.clone(),
            can_hold,
            grip: None,
            looks_past_queue: situation.queue.len() >= 3,
            budget,
        }
    }

    /// The nearest that a [`Situation`] can say, if the board has the standard size.
    pub fn situation(&self) -> Situation {
        let Self { brief, seen, can_hold, .. } = *self;
        Situation {
            stack: seen.field.stack(),
            queue: self.queue.clone(),
            bag: seen.bag,
            hold: seen.spare,
            can_hold,
            chain: seen.chain(),
            incoming: seen.incoming.into(),
            turns: Turns {
                rotation: brief.rotation.kick_tables().unwrap_or_default(),
                half_turns: brief.half_turns,
            },
            style: Style::nearest(brief.aim),
        }
    }

    /// Forgets all but so many pieces of the queue.
    pub fn shorten_sight(&mut self, pieces: usize) {
        let unseen = self.queue.split_off(pieces.min(self.queue.len()));
        self.seen.bag = self.bag_before(&unseen);
    }

    fn bag_before(&self, pieces: &[Piece]) -> Bag {
        let counted = if self.brief.has_bag { pieces } else { &[] };
        counted.iter().rfold(self.seen.bag, |bag, &piece| bag.before(piece))
    }

    /// The state to search from, and the pieces that follow it.
    pub fn start(&self) -> (State, &[Piece]) {
        let (spare, queue) = match (self.seen.spare, self.queue.as_slice()) {
            (_, queue) if !self.can_hold => (None, queue),
            (None, [current, rest @ ..]) if !rest.is_empty() => (Some(*current), rest),
            (hold, queue) => (hold, queue),
        };
        let garbage = if self.brief.aim.minds_garbage() { self.seen.garbage } else { 0 };
        (State { spare, bag: self.bag_before(queue), garbage, ..self.seen }, queue)
    }

    /// What the position is worth at a glance, in [`ROW`](super::ROW)s.
    pub fn value(&self) -> i32 {
        Scales::new(&self.brief, Evaluator::trained(self.brief.aim)).values(&[self.start().0])[0]
    }

    /// The moves that are in reach, best first. The search keeps what it can from its last problem.
    pub fn solve(&self, search: &mut Search) -> Vec<Move> {
        let (state, queue) = self.start();
        search.turn_to(&self.brief, state, queue);
        if let Some(grip) = self.grip {
            search.confine(self.moves_in_reach(grip, [state.spare, queue.first().copied()]));
        }
        search.ignores_bag = !self.looks_past_queue;
        search.think(Network::trained(), self.budget as usize);
        search.ranked_moves()
    }

    fn moves_in_reach(&self, grip: Grip, pieces: [Option<Piece>; 2]) -> Vec<Move> {
        let mut reach = Reach::default();
        reach.explore_grip(&self.brief, &self.seen.field, grip);
        let mut moves: Vec<Move> = reach.moves().collect();
        if let Some(other) =
            pieces.into_iter().flatten().find(|&piece| piece != grip.placement.piece)
        {
            reach.explore_entry(&self.brief, &self.seen.field, other);
            moves.extend(reach.moves());
        }
        moves
    }
}
