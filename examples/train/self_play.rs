//! Games that teach the network what a position is worth.
//!
//! A position's target is the best line that a short search finds from it, with the garbage that
//! then arrives. Each search gets a new queue: along one queue the bot leaves only the shapes that
//! it knows it can mend, and the network would learn to like them all.

use std::collections::VecDeque;

use fourfall::bot::{
    Move, Network, Position, Search, Stack, Style, TOP_OUT, Turns, WIDTH, find_moves, grown,
};
use fourfall::rules::{Bag, Chain, GARBAGE_CAP, Piece, Random};

use crate::Stage;

/// The opponent is the bot itself, this many pieces ago.
const ECHO_PIECES: usize = 200;
/// Games are cut short, so that openings are seen too.
const LONGEST_GAME: u32 = 250;
/// One sample in this many is of a move that the search did not choose.
const STRAY_EVERY: u32 = 4;
const CHEESE_PERCENT: u32 = 30;
/// How many of a player's latest lines are learnt from.
const MEMORY: usize = 40_000;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub style: Style,
    pub target: i32,
}

impl Sample {
    pub fn mirrored(mut self) -> Self {
        let mirror = |piece: Piece| Piece::ALL[[0, 1, 2, 4, 3, 6, 5][piece as usize]];
        self.position.stack.0.reverse();
        self.position.spare = self.position.spare.map(mirror);
        self.position.bag = Bag::of(self.position.bag.pieces().map(mirror));
        self
    }
}

/// A position, and the best line that the search found from it.
struct Memory {
    position: Position,
    line: Vec<(Piece, Move)>,
}

/// One piece of a line, played with the garbage that came.
#[derive(Clone, Copy)]
struct Step {
    position: Position,
    reward: i32,
    attack: u32,
    lost: bool,
}

#[derive(Default)]
struct Tally {
    pieces: u32,
    attack: u32,
    losses: u32,
}

pub struct Player {
    style: Style,
    position: Position,
    pieces: u32,
    search: Search,
    /// Its own attack with each of its latest pieces, oldest first.
    echo: VecDeque<u32>,
    memories: VecDeque<Memory>,
    tally: Tally,
}

impl Player {
    pub fn new(style: Style) -> Self {
        let mut search = Search::default();
        search.ignores_bag = true;
        let echo = vec![0; ECHO_PIECES].into();
        let (memories, tally) = Default::default();
        Self { style, position: opening(Piece::T), pieces: 0, search, echo, memories, tally }
    }

    /// Searches one position and remembers the line. Mostly it then plays some of it.
    pub fn explore(&mut self, network: &Network, stage: Stage, random: &mut Random) {
        let strays = random.below(STRAY_EVERY) == 0;
        let position = if strays { self.stray(network, random) } else { self.position };
        let memory = Memory { position, line: self.best_line(position, network, stage, random) };
        if !strays {
            let (steps, played) =
                (self.walk(&memory, random), 1 + random.below(stage.depth as u32));
            self.play_on(&steps[..steps.len().min(played as usize)], random);
        }
        self.memories.truncate(MEMORY - 1);
        self.memories.push_front(memory);
    }

    /// A remembered position, valued by its line with fresh garbage and the present network.
    pub fn recall(&self, network: &Network, random: &mut Random) -> Sample {
        let memory = &self.memories[random.below(self.memories.len() as u32) as usize];
        let steps = self.walk(memory, random);
        let rest = match steps.last() {
            Some(step) if step.lost => 0,
            Some(step) => self.style.value(&step.position, network),
            None => -TOP_OUT,
        };
        let discount = f64::from(1 << 20) / f64::from(grown(1 << 20));
        let target = steps
            .iter()
            .rfold(f64::from(rest), |later, step| discount * (f64::from(step.reward) + later));
        Sample { position: memory.position, style: self.style, target: target as i32 }
    }

    /// The position after the best of a few random moves.
    fn stray(&self, network: &Network, random: &mut Random) -> Position {
        let (next, mut moves) = (draw(self.position.bag, random), Vec::new());
        find_moves(&self.position.stack, next, Turns::default(), &mut moves);
        let tries = (0..1 << random.below(4)).filter_map(|_| {
            let (mut after, step) =
                (self.position, moves.get(random.below(moves.len() as u32) as usize)?);
            (!after.play(next, *step).tops_out).then_some(after)
        });
        tries.max_by_key(|after| self.style.value(after, network)).unwrap_or(self.position)
    }

    fn best_line(
        &mut self,
        position: Position,
        network: &Network,
        stage: Stage,
        random: &mut Random,
    ) -> Vec<(Piece, Move)> {
        let mut bag = position.bag;
        let deal = |_| {
            let piece = draw(bag, random);
            bag = bag.after(piece);
            piece
        };
        let queue: Vec<Piece> = (0..stage.depth).map(deal).collect();
        self.search.aim_from(position, &queue, Turns::default(), self.style);
        self.search.think(network, stage.nodes);
        let moves = self.search.best_line().map_or_else(Vec::new, |line| line.moves);
        queue.into_iter().zip(moves).collect()
    }

    /// Plays a line up to any top-out. Garbage goes under the stack, where it upsets no move.
    fn walk(&self, memory: &Memory, random: &mut Random) -> Vec<Step> {
        let mut position = memory.position;
        let (mut steps, mut risen, mut waiting) =
            (Vec::with_capacity(memory.line.len()), Vec::new(), 0);
        let since = random.below(ECHO_PIECES as u32 / 2) as usize;
        for (index, &(next, step)) in memory.line.iter().enumerate() {
            let outcome = position.play(next, step);
            let (attack, clears) = (outcome.clear.attack(), outcome.clear.lines > 0);
            let cancelled = if self.style == Style::Dig { 0 } else { attack };
            waiting = (waiting + self.garbage(since + index, random)).saturating_sub(cancelled);
            if waiting > 0 && (!clears || self.style == Style::Dig) {
                risen.push((waiting.min(GARBAGE_CAP), random.below(WIDTH as u32) as usize));
                waiting = waiting.saturating_sub(GARBAGE_CAP);
            }
            let mut buried = position;
            risen.iter().for_each(|&(rows, hole)| buried.stack.raise(rows, hole));
            let lost = outcome.tops_out || buried.stack.blocks_spawn();
            let reward = if lost { -TOP_OUT } else { self.style.reward(outcome) };
            steps.push(Step { position: buried, reward, attack, lost });
            if lost {
                break;
            }
        }
        steps
    }

    fn garbage(&self, piece: usize, random: &mut Random) -> u32 {
        match self.style {
            Style::Duel => self.echo[piece],
            Style::Dig => (random.below(100) < CHEESE_PERCENT).into(),
            _ => 0,
        }
    }

    fn play_on(&mut self, steps: &[Step], random: &mut Random) {
        for step in steps {
            self.echo.pop_front();
            self.echo.push_back(step.attack);
            self.tally.pieces += 1;
            self.tally.attack += step.attack;
            (self.position, self.pieces) = (step.position, self.pieces + 1);
        }
        let lost = steps.last().is_none_or(|step| step.lost);
        self.tally.losses += u32::from(lost);
        if lost || self.pieces > LONGEST_GAME {
            (self.position, self.pieces) = (opening(draw(Bag::FULL, random)), 0);
        }
    }

    /// How it has played since the last report.
    pub fn report(&mut self) -> String {
        let Tally { pieces, attack, losses } = std::mem::take(&mut self.tally);
        let (rate, life) = (f64::from(attack) / f64::from(pieces), pieces / losses.max(1));
        format!("{:?} {rate:.3} attack a piece, {life} pieces a loss", self.style)
    }
}

fn opening(first: Piece) -> Position {
    let (stack, chain) = (Stack::default(), Chain::default());
    Position { stack, spare: Some(first), bag: Bag::FULL.after(first), chain, incoming: 0 }
}

fn draw(bag: Bag, random: &mut Random) -> Piece {
    let index = random.below(bag.bits().count_ones());
    bag.pieces().nth(index as usize).expect("a bag is never empty")
}
