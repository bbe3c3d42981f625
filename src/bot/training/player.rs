//! Games that teach an evaluation what a position is worth.
//!
//! A position's target is the best line that a short search finds from it, with the garbage that
//! then arrives. Each search gets a new queue: along one queue the bot leaves only the shapes that
//! it knows it can mend, and the network would learn to like them all.

use std::collections::VecDeque;

use super::Stage;
use super::learner::Lessons;
use super::memory::{Memory, RACE_ROWS, Step, raise};
use crate::bot::aim::{Aim, TOP_OUT};
use crate::bot::brief::Brief;
use crate::bot::evaluator::Evaluator;
use crate::bot::features::LANES;
use crate::bot::moves::list_moves;
use crate::bot::reach::Reach;
use crate::bot::scales::Scales;
use crate::bot::state::State;
use crate::bot::{Search, WIDTH};
use crate::rules::{Bag, Piece, Random, RotationSystem};

/// The opponent is the bot itself, up to this many pieces ago.
const ECHO_PIECES: usize = 2000;
/// Games are cut short, so that openings are seen too.
const LONGEST_GAME: u32 = 200;
/// One search in this many is from a move that the bot would not have chosen.
const STRAY_EVERY: u32 = 4;
/// One game for attack in this many starts with a wide well, which self-play would never find.
const WELL_EVERY: u32 = 3;
/// How many of a player's latest lines are learnt from.
const MEMORIES: usize = 60_000;

#[derive(Default)]
struct Tally {
    pieces: u32,
    attack: u32,
    dug: u32,
    reward: i64,
    losses: u32,
}

pub struct Player {
    brief: Brief,
    position: State,
    waiting: u32,
    pieces: u32,
    search: Search,
    /// Its own attack with each of its latest pieces, oldest first.
    echo: VecDeque<u32>,
    memories: VecDeque<Memory>,
    tally: Tally,
}

impl Player {
    pub fn new(brief: Brief, random: &mut Random) -> Self {
        let mut search = Search::default();
        search.ignores_bag = true;
        Self {
            brief,
            position: opening(&brief, random),
            waiting: 0,
            pieces: 0,
            search,
            echo: vec![0; ECHO_PIECES].into(),
            memories: VecDeque::new(),
            tally: Tally::default(),
        }
    }

    /// Searches one position and remembers the line. Mostly it then plays some of it.
    pub fn explore(&mut self, evaluator: &Evaluator, stage: Stage, random: &mut Random) {
        let strays = random.below(STRAY_EVERY) == 0;
        let position = if strays { self.stray(evaluator, random) } else { self.position };
        let memory = self.think(position, evaluator, stage, random);
        if !strays {
            let steps = self.walk(&memory, random);
            let played = 1 + random.below(stage.depth as u32) as usize;
            self.play_on(&steps[..steps.len().min(played)], random);
        }
        self.memories.truncate(MEMORIES - 1);
        self.memories.push_front(memory);
    }

    /// Remembered positions, valued by their lines with fresh garbage and the present weights.
    pub fn recall(&self, evaluator: &Evaluator, random: &mut Random) -> Lessons {
        let memories: [&Memory; LANES] = std::array::from_fn(|_| {
            &self.memories[random.below(self.memories.len() as u32) as usize]
        });
        let walks = memories.map(|memory| self.walk(memory, random));
        let ends =
            walks.each_ref().map(|steps| steps.last().map_or(State::EMPTY, |step| step.position));
        let values = Scales::new(&self.brief, Some(evaluator)).values(&ends);
        let patience = self.brief.aim.patience() as f32;
        let discount = patience / (patience + 1.0);
        let mut lessons = Lessons::default();
        for (lane, steps) in walks.iter().enumerate() {
            let rest =
                steps.last().map_or(-TOP_OUT, |step| if step.is_lost { 0 } else { values[lane] });
            lessons.targets[lane] = steps
                .iter()
                .rfold(rest as f32, |later, step| discount * (step.reward as f32 + later));
            let mut position = memories[lane].position;
            // The older systems turn differently to the left and to the right.
            if self.brief.rotation.kick_tables().is_some() && random.below(2) == 0 {
                mirror(&mut position);
            }
            lessons.batch.set(lane, &position, self.brief.setting());
        }
        lessons
    }

    fn walk(&self, memory: &Memory, random: &mut Random) -> Vec<Step> {
        let since = random.below(ECHO_PIECES as u32 - 10) as usize;
        memory.walk(&self.brief, self.echo.range(since..).copied(), random)
    }

    /// The position after the best of a few random moves.
    fn stray(&self, evaluator: &Evaluator, random: &mut Random) -> State {
        let start = self.topped_up(self.position, random);
        let next = draw(start.bag, random);
        let mut moves = Vec::new();
        list_moves(&self.brief, &start.field, next, &mut Reach::default(), &mut moves);
        let tries = (0..1 << random.below(4)).filter_map(|_| {
            let &step = moves.get(random.below(moves.len() as u32) as usize)?;
            let mut after = start;
            (!after.play(&self.brief, next, step).loses).then_some(after)
        });
        let tries: Vec<State> = tries.collect();
        let values = Scales::new(&self.brief, Some(evaluator)).values(&tries);
        tries
            .into_iter()
            .zip(values)
            .max_by_key(|&(_, value)| value)
            .map_or(start, |(after, _)| after)
    }

    fn topped_up(&self, mut state: State, random: &mut Random) -> State {
        while self.brief.aim == Aim::Race && state.garbage < RACE_ROWS {
            raise(&mut state, &self.brief, 1, random.below(WIDTH as u32 - 1));
        }
        state
    }

    fn think(
        &mut self,
        position: State,
        evaluator: &Evaluator,
        stage: Stage,
        random: &mut Random,
    ) -> Memory {
        let start = self.topped_up(position, random);
        let queue = deal(&self.brief, start.bag, stage.depth, random);
        self.search.turn_to(&self.brief, start, &queue);
        self.search.think_with(Some(evaluator), stage.budget);
        let moves = self.search.best_line().map_or_else(Vec::new, |line| line.moves);
        Memory {
            position,
            start,
            waiting: self.waiting,
            line: queue.into_iter().zip(moves).collect(),
        }
    }

    fn play_on(&mut self, steps: &[Step], random: &mut Random) {
        for step in steps {
            self.echo.pop_front();
            self.echo.push_back(step.attack);
            self.tally.pieces += 1;
            self.tally.attack += step.attack;
            self.tally.dug += step.dug;
            self.tally.reward += i64::from(step.reward);
            self.position = step.position;
            self.waiting = step.waiting;
            self.pieces += 1;
        }
        let is_lost = steps.last().is_none_or(|step| step.is_lost);
        self.tally.losses += u32::from(is_lost);
        if is_lost || self.pieces > LONGEST_GAME {
            self.position = opening(&self.brief, random);
            self.waiting = 0;
            self.pieces = 0;
        }
    }

    /// How it has played since the last report.
    pub fn report(&mut self) -> String {
        let Tally { pieces, attack, dug, reward, losses } = std::mem::take(&mut self.tally);
        let per_piece = |total: f64| total / f64::from(pieces);
        format!(
            "reward {:.0} attack {:.3} dug {:.3} life {}",
            per_piece(reward as f64),
            per_piece(attack.into()),
            per_piece(dug.into()),
            pieces / losses.max(1)
        )
    }
}

fn opening(brief: &Brief, random: &mut Random) -> State {
    let mut state = State::EMPTY;
    if brief.has_bag {
        let first = draw(Bag::FULL, random);
        state.spare = Some(first);
        state.bag = Bag::FULL.after(first);
    }
    match brief.aim {
        Aim::Survive => {
            (0..random.below(12))
                .for_each(|_| raise(&mut state, brief, 1, random.below(WIDTH as u32 - 1)));
        }
        Aim::Duel | Aim::Solo if random.below(WELL_EVERY) == 0 => build_well(&mut state, random),
        _ => {}
    }
    state
}

/// Four columns with three cells in them, between walls of any height.
fn build_well(state: &mut State, random: &mut Random) {
    let left = [0, 3, 3, 6][random.below(4) as usize];
    let height = 2 + random.below(if left == 3 { 18 } else { 15 });
    for (x, column) in state.field.0[..WIDTH].iter_mut().enumerate() {
        let is_wall = !(left..left + 4).contains(&x);
        *column =
            if is_wall { (1 << (height + random.below(2))) - 1 } else { i32::from(x != left) };
    }
}

/// Both randomisers with no bag make a repeat rare, and Master's any of the last four.
fn deal(brief: &Brief, mut bag: Bag, count: usize, random: &mut Random) -> Vec<Piece> {
    let tries = match brief.rotation {
        RotationSystem::Classic => 2,
        RotationSystem::Master => 4,
        _ => 1,
    };
    let mut queue = Vec::with_capacity(count);
    while queue.len() < count {
        let mut piece = draw(bag, random);
        for _ in 1..tries {
            if queue.last() == Some(&piece) {
                piece = draw(bag, random);
            }
        }
        queue.push(piece);
        bag = if brief.has_bag { bag.after(piece) } else { bag };
    }
    queue
}

fn draw(bag: Bag, random: &mut Random) -> Piece {
    let index = random.below(bag.bits().count_ones());
    bag.pieces().nth(index as usize).expect("a bag is never empty")
}

fn mirror(state: &mut State) {
    let twin = |piece: Piece| Piece::ALL[[0, 1, 2, 4, 3, 6, 5][piece as usize]];
    state.field.0[..WIDTH].reverse();
    state.spare = state.spare.map(twin);
    state.bag = Bag::of(state.bag.pieces().map(twin));
}
