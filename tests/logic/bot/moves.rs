use std::collections::{BTreeSet, HashSet};

use fourfall::bot::{Move, Stack, Turns, find_moves, perft, strokes};
use fourfall::engine::{Action, Command, Game, Mode, Setup};
use fourfall::formats::parse_pieces;
use fourfall::rules::{Cell, Piece, Point, Rotation};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{for_all, test};

#[test]
fn perft_gives_the_published_counts() {
    let counts = [
        ("I", 17),
        ("IO", 153),
        ("IOL", 5266),
        ("IOLJ", 188_374),
        ("IOLJS", 3_497_187),
        ("TIO", 5578),
        ("IOLT", 188_775),
    ];
    for (queue, count) in counts {
        assert_eq!(
            perft(&Stack::default(), &parse_pieces("queue", queue).unwrap()),
            count,
            "{queue}"
        );
    }
}

/// A game with no gravity on a messy board of any height, with caves and overhangs.
fn any_game() -> impl Strategy<Value = Game> {
    let board = (0..=22_usize, 0.25..0.75).prop_flat_map(|(height, density)| {
        prop::collection::vec(prop::collection::vec(prop::bool::weighted(density), 10), height)
    });
    let piece = prop_oneof![select(&Piece::ALL), Just(Piece::T), Just(Piece::I)];
    (board, piece, select(&Rotation::ALL)).prop_filter_map(
        "no room to enter",
        |(rows, piece, rotation)| {
            let mut setup = Setup::new(Mode::Versus, 1);
            setup.rules = Setup::new(Mode::Zen, 1).rules;
            setup.rules.rotation = rotation;
            setup.position.queue = vec![piece];
            setup.position.board = rows
                .into_iter()
                .map(|row| row.into_iter().map(|filled| filled.then_some(Cell::Garbage)).collect())
                .collect();
            Game::new(&setup).ok().filter(|game| game.ending().is_none())
        },
    )
}

fn tapped(game: &Game, action: Action) -> Game {
    let mut game = game.clone();
    for command in [Command::Press(action), Command::Release(action)] {
        game.apply(command, &mut Vec::new());
    }
    game
}

fn dropped(game: &Game) -> ([Point; 4], &'static str) {
    let lock = tapped(game, Action::HardDrop).last_lock().unwrap();
    (lock.placement.cells(), lock.clear.spin.name())
}

/// Every lock that some taps can make, found by tapping.
fn locks_by_tapping(game: Game, half_turns: bool) -> BTreeSet<([Point; 4], &'static str)> {
    use Action::*;
    let actions =
        &[Flip, Left, Right, SoftDrop, Clockwise, Anticlockwise][usize::from(!half_turns)..];
    let (mut open, mut seen, mut locks) = (vec![game], HashSet::new(), BTreeSet::new());
    while let Some(game) = open.pop() {
        let (placement, lock) = (game.falling().unwrap().placement, dropped(&game));
        locks.insert(lock);
        if seen.insert(placement) {
            open.extend(actions.iter().map(|&action| tapped(&game, action)));
        }
    }
    locks
}

fn moves(game: &Game, half_turns: bool) -> Vec<Move> {
    let (mut moves, turns) = (Vec::new(), Turns { rotation: game.rules().rotation, half_turns });
    find_moves(
        &Stack::of(game.board()).unwrap(),
        game.falling().unwrap().placement.piece,
        turns,
        &mut moves,
    );
    moves
}

#[test]
fn the_generator_finds_exactly_what_the_engines_own_moves_reach() {
    for_all(600, (any_game(), any::<bool>()), |(game, half_turns)| {
        let mut found: Vec<_> = moves(&game, half_turns)
            .iter()
            .map(|step| (step.placement.cells(), step.spin.name()))
            .collect();
        found.sort_unstable();
        assert_eq!(found, Vec::from_iter(locks_by_tapping(game, half_turns)));
    });
}

#[test]
fn the_strokes_for_any_move_make_that_move_in_the_engine() {
    for_all(60, any_game(), |start| {
        for goal in moves(&start, true) {
            let mut game = start.clone();
            for stroke in
                strokes(start.board(), start.rules().rotation, start.falling().unwrap(), goal)
                    .unwrap()
            {
                while game.falling().unwrap().placement != stroke.to.placement {
                    game = tapped(&game, stroke.action);
                }
            }
            assert_eq!(dropped(&game), (goal.placement.cells(), goal.spin.name()));
        }
    });
}

#[test]
fn a_stack_locks_and_clears_as_the_board_does() {
    for_all(100, any_game(), |game| {
        for Move { placement, .. } in moves(&game, true) {
            let (mut board, mut stack) = (game.board().clone(), Stack::of(game.board()).unwrap());
            board.place(placement);
            assert_eq!(stack.place(placement), board.full_rows().count());
            board.remove_rows(board.full_rows());
            assert_eq!(Some(stack), Stack::of(&board));
        }
    });
}
