//! Finds a way from an attempt to its goal, or proves that there is none.

use rustc_hash::FxHashSet;

use super::attempt::{Attempt, Outcome, Standing};
use crate::bot::{
    Gap, HEIGHT, Move, Problem, Search, Situation, Solver, Stack, Style, Turns, WIDTH, find_moves,
};
use crate::formats::learn::{Puzzle, Target};
use crate::rules::{Piece, Placement, Rotation};

/// What a player may do. A solution that we show needs no half turn, as a phone has no gesture for it.
pub(super) const ALL_TURNS: Turns = Turns { rotation: Rotation::Srs, half_turns: true };
pub(super) const QUARTER_TURNS: Turns = Turns { half_turns: false, ..ALL_TURNS };
/// The positions that one search may look on from: some tenths of a second in a browser.
const BUDGET: u32 = 30_000;
const BOT_BUDGET: u32 = 600;
const MOST_TILINGS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Solution(Vec<Move>),
    Impossible,
    /// The search ran out of budget.
    Unknown,
}

impl Found {
    pub fn solution(self) -> Option<Vec<Move>> {
        if let Self::Solution(moves) = self { Some(moves) } else { None }
    }
}

/// A solution from here: the puzzle's own while the attempt is on it, or else one that is searched for.
pub fn solve(puzzle: &Puzzle, from: &Attempt) -> Found {
    let known = || Some(puzzle.solution.get(from.placed as usize..)?.to_vec());
    let checked = |moves: &Vec<Move>| is_solved_by(puzzle, from, moves);
    if let Some(moves) = known().filter(checked).or_else(|| perfect_clear(puzzle, from)) {
        return Found::Solution(moves);
    }
    match Seeker::new(puzzle, QUARTER_TURNS, BUDGET).seek(from) {
        Found::Impossible => Seeker::new(puzzle, ALL_TURNS, BUDGET).seek(from),
        Found::Unknown => bot_line(puzzle, from).map_or(Found::Unknown, Found::Solution),
        found => found,
    }
}

/// Whether the moves can all be played, and the last of them reaches the goal.
pub fn is_solved_by(puzzle: &Puzzle, from: &Attempt, moves: &[Move]) -> bool {
    let mut now = (*from, Standing::Going);
    for &step in moves {
        if now.1 != Standing::Going || !moves_of(puzzle, &now.0, ALL_TURNS).any(|m| m.is_same(step))
        {
            return false;
        }
        let Outcome { attempt, standing, .. } = now.0.after(puzzle, step);
        now = (attempt, standing);
    }
    now.1 == Standing::Solved
}

pub(super) fn moves_of(
    puzzle: &Puzzle,
    from: &Attempt,
    turns: Turns,
) -> impl Iterator<Item = Move> + use<> {
    let stack = from.stack;
    from.choices(puzzle).flat_map(move |piece| moves_with(&stack, piece, turns))
}

pub(super) fn moves_with(stack: &Stack, piece: Piece, turns: Turns) -> Vec<Move> {
    let mut moves = Vec::new();
    find_moves(stack, piece, turns, &mut moves);
    moves
}

pub(super) fn holes(stack: &Stack) -> u32 {
    stack.holes().iter().map(|column| column.count_ones()).sum()
}

/// Lower for a move that tempts more: attack, then lines, then a tidy stack.
pub(super) fn greed(Outcome { attempt, clear, .. }: &Outcome) -> [u32; 5] {
    let stack = &attempt.stack;
    [!clear.attack(), !clear.lines, holes(stack), stack.top(), stack.roughness()]
}

/// A depth-first search that tries the most tempting moves first.
pub(super) struct Seeker<'a> {
    puzzle: &'a Puzzle,
    turns: Turns,
    budget: u32,
    /// How many positions it has looked on from.
    pub visited: u32,
    seen: FxHashSet<Attempt>,
}

impl<'a> Seeker<'a> {
    pub fn new(puzzle: &'a Puzzle, turns: Turns, budget: u32) -> Self {
        Self { puzzle, turns, budget, visited: 0, seen: FxHashSet::default() }
    }

    pub fn seek(&mut self, from: &Attempt) -> Found {
        if is_hopeless(self.puzzle, from) || !self.seen.insert(*from) {
            return Found::Impossible;
        }
        self.visited += 1;
        if self.visited > self.budget {
            return Found::Unknown;
        }
        let mut open = Vec::new();
        for step in moves_of(self.puzzle, from, self.turns) {
            let outcome = from.after(self.puzzle, step);
            match outcome.standing {
                Standing::Solved => return Found::Solution(vec![step]),
                Standing::Going => open.push((greed(&outcome), step, outcome.attempt)),
                Standing::Missed(_) => {}
            }
        }
        open.sort_by_key(|&(greed, ..)| greed);
        for (_, step, attempt) in open {
            match self.seek(&attempt) {
                Found::Solution(rest) => return Found::Solution([vec![step], rest].concat()),
                Found::Unknown => return Found::Unknown,
                Found::Impossible => {}
            }
        }
        Found::Impossible
    }
}

/// Whether the goal is out of reach by counting alone.
fn is_hopeless(puzzle: &Puzzle, attempt: &Attempt) -> bool {
    let pieces = puzzle.pieces - attempt.placed;
    let (lines, rows) = match puzzle.goal {
        Target::Spin(_) if !attempt.pieces_left(puzzle).contains(&Piece::T) => return true,
        Target::Combo(clears) if attempt.chain.clears + pieces < clears => return true,
        // Rows that have yet to rise may be the easiest to clear.
        _ if attempt.incoming > 0 => return false,
        Target::Lines(lines) => (lines - attempt.earned, u32::MAX),
        Target::Dig(lines) => (lines - attempt.earned, attempt.grey_rows),
        Target::Clear(lines) | Target::Spin(lines) => (lines, u32::MAX),
        Target::Combo(clears) => (clears.saturating_sub(attempt.chain.clears), u32::MAX),
        Target::Perfect => (attempt.stack.top(), u32::MAX),
        _ => return false,
    };
    let gap = |y: i32| attempt.stack.0.iter().map(|column| !column >> y & 1).sum();
    let mut gaps: Vec<u32> = (0..HEIGHT).filter(|y| rows >> y & 1 == 1).map(gap).collect();
    gaps.sort_unstable();
    gaps.get(..lines as usize).is_none_or(|fullest| fullest.iter().sum::<u32>() > 4 * pieces)
}

/// The perfect-clear solver sees much further than the plain search.
fn perfect_clear(puzzle: &Puzzle, from: &Attempt) -> Option<Vec<Move>> {
    let pieces = (puzzle.pieces - from.placed) as usize;
    let queue = Some(from.pieces_left(puzzle)).filter(|_| puzzle.goal == Target::Perfect)?;
    let heights = from.stack.top().max(1)..=from.stack.top() + 4 * pieces as u32 / WIDTH as u32;
    let gaps = heights.filter_map(|lines| Gap::new(&from.stack, lines).ok());
    let tilings = gaps.filter(|gap| gap.pieces() <= pieces).flat_map(|gap| {
        Solver::new(gap).solutions(&queue, !puzzle.limits.no_hold, MOST_TILINGS).unwrap_or_default()
    });
    tilings
        .filter_map(|tiling| as_moves(from.stack, &tiling))
        .find(|moves| is_solved_by(puzzle, from, moves))
}

fn as_moves(mut stack: Stack, placements: &[Placement]) -> Option<Vec<Move>> {
    let reach = |&placement: &Placement| {
        let moves = moves_with(&stack, placement.piece, QUARTER_TURNS);
        stack.place(placement);
        moves.into_iter().find(|step| step.placement.cells() == placement.cells())
    };
    placements.iter().map(reach).collect()
}

/// The bot's own play, if in one of its styles that happens to reach the goal.
fn bot_line(puzzle: &Puzzle, from: &Attempt) -> Option<Vec<Move>> {
    let play = |style| {
        let (mut attempt, mut moves) = (*from, Vec::new());
        loop {
            let step = bot_move(puzzle, &attempt, style)?;
            let outcome = attempt.after(puzzle, step);
            moves.push(step);
            attempt = outcome.attempt;
            if outcome.standing != Standing::Going {
                return Some(moves).filter(|moves| is_solved_by(puzzle, from, moves));
            }
        }
    };
    [Style::Tidy, Style::Dig, Style::Duel].into_iter().find_map(play)
}

fn bot_move(puzzle: &Puzzle, from: &Attempt, style: Style) -> Option<Move> {
    let situation = Situation {
        stack: from.stack,
        can_hold: !puzzle.limits.no_hold,
        chain: from.chain,
        incoming: from.incoming,
        ..Situation::new(from.pieces_left(puzzle), style)
    };
    let ranked = Problem::from_situation(&situation, BOT_BUDGET).solve(&mut Search::default());
    let is_allowed =
        |&step: &Move| !matches!(from.after(puzzle, step).standing, Standing::Missed(_));
    ranked.into_iter().find(is_allowed)
}
