//! Every lesson, opener and puzzle is played in the real engine, and judged as a player's would be.

mod learner;
mod openers;
mod puzzles;

use strum::VariantArray;

use super::mine::defeats_greed;
use super::search::{ALL_TURNS, moves_of};
use super::*;
use crate::bot::{Move, Stack};
use crate::engine::Ending;
use crate::formats::fumen::Page;
use crate::formats::learn::{
    Drawing, Progress, Puzzle, RatedPuzzle, Target, Theme, read_lessons, read_puzzles,
};
use crate::formats::{ReplayFile, parse_board};
use crate::play::LiveGame;
use crate::rules::{Piece, Random, Stream};

fn bank() -> Vec<RatedPuzzle> {
    read_puzzles(include_str!("../../../../www/learn/puzzles.jsonl")).unwrap()
}

fn puzzle(json: &str) -> Puzzle {
    serde_json::from_str(json).unwrap()
}

fn random(seed: u32) -> Random {
    Random::new(seed, Stream::Pieces)
}

fn judged(puzzle: &Puzzle, live: &LiveGame, shifts: Shifts) -> Judged {
    judge(puzzle, ReplayFile::parse(&live.replay()).unwrap().last_game(), shifts).unwrap()
}

/// Plays moves by their keys, and checks that the judge's board is the engine's.
fn played(puzzle: &Puzzle, moves: &[Move]) -> Judged {
    let live = perform(puzzle, moves).unwrap();
    let judged = judged(puzzle, &live, Shifts::Counted);
    assert_eq!(Some(judged.attempt.stack), Stack::of(live.game().board()));
    assert_eq!(judged.attempt.incoming, live.game().incoming());
    assert_eq!(judged.standing == Standing::Solved, live.game().ending() == Some(Ending::Won));
    judged
}

fn solution(puzzle: &Puzzle) -> Option<Vec<Move>> {
    solve(puzzle, &Attempt::start(puzzle)).solution()
}

/// Where a puzzle stands after some keys.
fn after_keys(puzzle: &Puzzle, keys: &str, shifts: Shifts) -> Standing {
    let mut live = exercise(puzzle).unwrap();
    keys.split(' ').for_each(|key| assert!(live.input(key), "{key}"));
    judged(puzzle, &live, shifts).standing
}
