//! Finds puzzles in duels between two bots. What the bot went on to do suggests a goal, and the
//! search then has to prove it.

use super::attempt::{Attempt, Outcome, Standing};
use super::builds::lowest_gap;
use super::learner::hash;
use super::search::{ALL_TURNS, Found, QUARTER_TURNS, Seeker, greed, holes, moves_of};
use crate::bot::{HEIGHT, Level, Move};
use crate::engine::{Command, GameMode, GameSetup};
use crate::formats::learn::{Puzzle, RatedPuzzle, Target, Theme};
use crate::formats::{GameOptions, ReplayFile, json_text};
use crate::play::{Bot, LiveGame, Step, Transcript};
use crate::rules::{Chain, Spin};

const TICK_MS: f64 = 4.0;
const DUEL_PIECES: u32 = 160;
/// Nearly every perfect clear is in a game's first pieces.
const OPENING_PIECES: u32 = 14;
const LEVELS: std::ops::Range<usize> = 4..8;
/// More than any search of four pieces needs.
const BUDGET: u32 = 400_000;
const MOST_PIECES: usize = 4;
/// Of a combo or a perfect clear, where few moves keep the goal alive.
const MOST_FORCED_PIECES: usize = 5;
const LEAST_ATTACK: u32 = 5;
const DANGER_ROWS: u32 = 11;
/// Between two puzzles of one game, so that they do not share an idea.
const GAP_PIECES: usize = 3;

/// The puzzles of the wanted themes in the duel that a seed gives. The rarer themes should be first.
pub fn mine_duel(seed: u32, wanted: &[Theme]) -> Vec<RatedPuzzle> {
    let pieces = if wanted == [Theme::PerfectClear] { OPENING_PIECES } else { DUEL_PIECES };
    let mut found = Vec::new();
    for game in duel(seed, pieces).iter().filter_map(transcript) {
        let mut index = 0;
        while index < game.steps.len() {
            let puzzle = wanted.iter().find_map(|&theme| mine(theme, &game.steps[index..]));
            index += puzzle.as_ref().map_or(1, |rated| rated.puzzle.pieces as usize + GAP_PIECES);
            found.extend(puzzle);
        }
    }
    found
}

fn duel(seed: u32, pieces: u32) -> [LiveGame; 2] {
    let begin =
        |seed| LiveGame::begin(GameOptions::exactly(GameSetup::new(GameMode::Versus, seed)));
    let mut games = [seed, !seed].map(|seed| begin(seed).expect("a mode's own setup is valid"));
    let level = Level::ALL[LEVELS.start + seed as usize % LEVELS.len()];
    let mut bots = [level; 2].map(Bot::new);
    let is_on = |live: &LiveGame| live.game().ending().is_none() && live.game().pieces() < pieces;
    while games.iter().all(is_on) {
        for seat in 0..2 {
            bots[seat].act(&mut games[seat]);
            games[seat].tick(TICK_MS).expect("a tick is a time");
            for rows in games[seat].take_attacks() {
                games[1 - seat].apply(Command::Garbage(rows));
            }
        }
    }
    games
}

fn transcript(live: &LiveGame) -> Option<Transcript> {
    Transcript::from_replay(ReplayFile::parse(&live.replay()).ok()?.last_game().clone()).ok()
}

/// The puzzle at the first of these steps, if it has one.
fn mine(theme: Theme, steps: &[Step]) -> Option<RatedPuzzle> {
    let calm = steps.iter().take(MOST_FORCED_PIECES).take_while(|step| step.garbage_in == 0);
    let played: Vec<&Step> = calm.collect();
    let suggested = match theme {
        Theme::TSpin => spin_in(&played),
        Theme::Dig => dig_in(&played),
        Theme::Combo => combo_in(&played),
        Theme::BestAttack => attack_in(&played),
        Theme::PerfectClear => perfect_at(&steps[0]),
        Theme::Survive => danger_at(&steps[0]),
    };
    let (puzzle, visited) = prove(suggested.filter(Puzzle::is_in_bounds)?)?;
    let id = format!("{:06}", hash(&json_text(&puzzle)) % 1_000_000);
    Some(RatedPuzzle { id, theme, rating: rating(&puzzle, visited), puzzle })
}

/// Rises with each doubling of the positions that come before a solution, when the most tempting
/// moves are tried first, and with each piece to be placed.
fn rating(puzzle: &Puzzle, visited: u32) -> u32 {
    400 + (75.0 * f64::from(visited).log2()) as u32 + 60 * puzzle.pieces
}

/// The position before a step, with one piece more in sight than are to be placed.
fn puzzle_at(step: &Step, goal: Target, pieces: usize) -> Puzzle {
    let mut position = step.before.position(10);
    position.queue.truncate(pieces + usize::from(position.hold.is_none()));
    Puzzle::new(goal, position, pieces as u32)
}

fn spin_in(played: &[&Step]) -> Option<Puzzle> {
    let is_spin = |step: &&Step| step.lock.clear.spin == Spin::Full && step.lock.clear.lines > 0;
    let last = played.iter().take(MOST_PIECES).position(is_spin).filter(|&last| last > 0)?;
    Some(puzzle_at(played[0], Target::Spin(played[last].lock.clear.lines), last + 1))
}

fn dig_in(played: &[&Step]) -> Option<Puzzle> {
    let dug_by =
        |count: usize| played[count].before.garbage_cleared - played[0].before.garbage_cleared;
    let most = played.len().checked_sub(1).map(dug_by).filter(|&most| most >= 2)?;
    let pieces = (1..played.len()).find(|&count| dug_by(count) == most)?;
    Some(puzzle_at(played[0], Target::Dig(most), pieces))
}

fn combo_in(played: &[&Step]) -> Option<Puzzle> {
    let clears = played.iter().take_while(|step| step.lock.clear.lines > 0).count();
    (clears >= 3).then(|| puzzle_at(played[0], Target::Combo(clears as u32), clears))
}

/// Asks for the most attack that the pieces can make, whatever the bot made.
fn attack_in(played: &[&Step]) -> Option<Puzzle> {
    let mut chain = Chain::default();
    let mut made = 0;
    let last = played.iter().take(MOST_PIECES).position(|Step { lock, .. }| {
        made += chain.extend(lock.clear.lines, lock.clear.spin, lock.clear.perfect).attack();
        made >= LEAST_ATTACK
    })?;
    let asking = |rows| puzzle_at(played[0], Target::Attack(rows), last + 1);
    hardest((made..).map(asking))
}

fn perfect_at(step: &Step) -> Option<Puzzle> {
    let stack = Attempt::start(&puzzle_at(step, Target::Perfect, 1)).stack;
    let pieces = lowest_gap(&stack).filter(|_| (1..=6).contains(&stack.top()))?.pieces();
    (pieces <= MOST_FORCED_PIECES).then(|| puzzle_at(step, Target::Perfect, pieces))
}

/// Sends a high stack the most garbage that it can survive.
fn danger_at(step: &Step) -> Option<Puzzle> {
    let top = Some(step.before.stack.height())
        .filter(|top| (DANGER_ROWS..HEIGHT as u32).contains(top))?;
    let facing = |incoming| Puzzle { incoming, ..puzzle_at(step, Target::Survive, MOST_PIECES) };
    let puzzle = hardest((HEIGHT as u32 + 1 - top..).map(facing))?;
    let within =
        |pieces| Puzzle { incoming: puzzle.incoming, ..puzzle_at(step, Target::Survive, pieces) };
    (1..=MOST_PIECES).map(within).find(|puzzle| matches!(search(puzzle), Found::Solution(_)))
}

/// The last of ever harder puzzles, before the first that is proved impossible.
fn hardest(puzzles: impl Iterator<Item = Puzzle>) -> Option<Puzzle> {
    let mut solved = None;
    for puzzle in puzzles {
        match search(&puzzle) {
            Found::Solution(_) => solved = Some(puzzle),
            Found::Impossible => return solved,
            Found::Unknown => break,
        }
    }
    None
}

fn search(puzzle: &Puzzle) -> Found {
    Seeker::new(puzzle, ALL_TURNS, BUDGET).seek(&Attempt::start(puzzle))
}

/// The puzzle with a solution, and how many positions the search took, if it needs all its pieces
/// and no greedy move begins a solution.
fn prove(puzzle: Puzzle) -> Option<(Puzzle, u32)> {
    if puzzle.pieces < 2 || !defeats_greed(&puzzle) {
        return None;
    }
    let is_tight =
        search(&Puzzle { pieces: puzzle.pieces - 1, ..puzzle.clone() }) == Found::Impossible;
    let mut seeker = Seeker::new(&puzzle, QUARTER_TURNS, BUDGET);
    let solution = is_tight.then(|| seeker.seek(&Attempt::start(&puzzle)))?.solution()?;
    let visited = seeker.visited;
    Some((Puzzle { solution, ..puzzle }, visited))
}

/// Whether the goal is lost after the move that gains most at once, and after the tidiest move too.
/// Where moves tie for either, each of them loses.
pub(super) fn defeats_greed(puzzle: &Puzzle) -> bool {
    let start = Attempt::start(puzzle);
    let outcome = |step: Move| start.after(puzzle, step);
    let outcomes: Vec<Outcome> = moves_of(puzzle, &start, ALL_TURNS).map(outcome).collect();
    let untidiness = |Outcome { attempt: Attempt { stack, .. }, .. }: &Outcome| {
        [holes(stack), stack.top(), stack.roughness(), 0, 0]
    };
    let loses = |outcome: &Outcome| match outcome.standing {
        Standing::Going => {
            Seeker::new(puzzle, ALL_TURNS, BUDGET).seek(&outcome.attempt) == Found::Impossible
        }
        standing => standing != Standing::Solved,
    };
    [greed, untidiness].into_iter().all(|cost| {
        let least = outcomes.iter().map(cost).min();
        outcomes.iter().filter(|outcome| Some(cost(outcome)) == least).all(loses)
    })
}
