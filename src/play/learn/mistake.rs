//! A move from a reviewed game as a puzzle. The bot judges each answer as it judged that move.

use super::attempt::SEED;
use super::exercise;
use crate::bot::{Appraisal, Field, Move, appraise};
use crate::engine::{Game, GameSetup, Position};
use crate::formats::learn::{Origin, Puzzle, Target};
use crate::formats::{GameOptions, ReplayFile};
use crate::play::LiveGame;
use crate::play::review::{GameReview, problem_in};
use crate::rules::Bag;

/// The position before the move of this index, unless its stack was already over the top.
pub fn mistake_at(review: &GameReview, index: usize) -> Option<Puzzle> {
    let seen = review.problem(index)?.seen;
    let transcript = review.transcript();
    let before = transcript.snapshot(index);
    let played_by = &transcript.setup;
    let setup = GameSetup { seed: SEED, position: Position::default(), ..played_by.clone() };
    let begin = |setup| LiveGame::begin_practice(GameOptions::exactly(setup));
    let at_its_level = GameSetup { level: before.level, ..setup.clone() };
    let origin = Origin {
        setup: begin(at_its_level).or_else(|_| begin(setup)).ok()?.replay(),
        combo: seen.combo,
        streak: seen.streak,
        bag: seen.bag.pieces().collect(),
        lines_left: seen.lines_left,
    };
    let mut puzzle = Puzzle::new(Target::Better(origin), before.position(played_by.rules.width), 1);
    puzzle.incoming = seen.incoming.into();
    puzzle.limits.no_hold = !played_by.rules.hold;
    let lock = review.steps()[index].lock;
    puzzle.solution = vec![Move { placement: lock.placement, spin: lock.clear.spin }];
    Some(puzzle).filter(Puzzle::is_in_bounds)
}

pub(super) fn origin_setup(origin: &Origin) -> Option<GameSetup> {
    let setup = ReplayFile::parse(&origin.setup).ok()?.last_game().setup.clone();
    Some(setup)
}

/// The bot's verdict on an answer, or with none, its own best line.
pub fn appraise_answer(puzzle: &Puzzle, answer: Option<Move>) -> Option<Appraisal> {
    let Target::Better(origin) = &puzzle.goal else { return None };
    let setup = origin_setup(origin)?;
    let mut problem = problem_in(&Game::start(&setup).ok()?, &setup);
    let shown = exercise(puzzle)?;
    let board = shown.game().board();
    problem.queue.clone_from(&puzzle.position.queue);
    let seen = &mut problem.seen;
    seen.field = Field::of(board);
    seen.garbage = board.garbage_rows().try_into().ok()?;
    seen.spare = puzzle.position.hold;
    seen.incoming = puzzle.incoming.try_into().ok()?;
    seen.bag = Bag::of(origin.bag.iter().copied());
    (seen.combo, seen.streak, seen.lines_left) = (origin.combo, origin.streak, origin.lines_left);
    Some(appraise(&problem, answer))
}
