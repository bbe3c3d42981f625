use fourfall::engine::{
    Action, Command, Ending, Event, Game, Goal, Gravity, Handling, Mode, Rules, Setup,
};
use fourfall::rules::{Dealer, Piece, Rotation};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{for_all, test};

fn any_handling() -> impl Strategy<Value = Handling> {
    let or_zero = |max: u32| prop_oneof![Just(0), 0..=max];
    (or_zero(333), or_zero(83), or_zero(40), or_zero(333), or_zero(333)).prop_map(
        |(das_ms, arr_ms, soft_drop, dcd_ms, drop_guard_ms)| Handling {
            das_ms,
            arr_ms,
            soft_drop,
            dcd_ms,
            drop_guard_ms,
        },
    )
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let micros = prop_oneof![Just(0), 1..2_000_u32, 1..1_200_000_u32];
    let goal =
        prop_oneof![(1..20_u32).prop_map(Goal::Lines), (1..30_000_u32).prop_map(Goal::TimeMs)];
    (
        (prop_oneof![Just(4), 4..=16_u32], 8..=30_u32, select(&Rotation::ALL)),
        (prop::collection::vec(micros, 1..4), prop::option::of(goal)),
        (prop_oneof![Just(0), 0..600_u32], 0..16_u32, 0..=7_u32, any::<bool>()),
    )
        .prop_map(|((width, height, rotation), (micros, goal), lock)| Rules {
            width,
            height,
            rotation,
            gravity: Gravity(micros),
            goal,
            lock_delay_ms: lock.0,
            lock_resets: lock.1,
            previews: lock.2,
            hold: lock.3,
        })
}

pub fn any_setup() -> impl Strategy<Value = Setup> {
    (select(&Mode::ALL), any::<u32>(), 1..=20_u32, prop::option::of(any_rules()), any_handling())
        .prop_map(|(mode, seed, level, rules, handling)| {
            let rules = rules.unwrap_or_else(|| Rules::of(mode));
            Setup { level, rules, handling, ..Setup::new(mode, seed) }
        })
}

/// Commands, each with the wait before it.
pub fn any_play() -> impl Strategy<Value = Vec<(u32, Command)>> {
    let action = || select(&Action::ALL);
    let command = prop_oneof![
        20 => action().prop_map(Command::Press),
        20 => action().prop_map(Command::Release),
        1 => (action(), 0..400_u32).prop_map(|(action, for_ms)| Command::AlreadyHeld { action, for_ms }),
        1 => any_handling().prop_map(Command::SetHandling),
        1 => Just(Command::Continue),
        1 => (0..12_u32).prop_map(Command::Garbage),
    ];
    prop::collection::vec((prop_oneof![Just(0), 0..40_u32, 0..400_u32], command), 0..300)
}

/// Calls `check` after each step, with the game before it, the game after it and what happened.
fn each_step(check: impl Fn(&Game, &Game, &[Event])) {
    for_all(100, (any_setup(), any_play()), |(setup, play)| {
        let mut game = Game::new(&setup).unwrap();
        for (wait, command) in play {
            let (before, mut events) = (game.clone(), Vec::new());
            game.advance_to(game.time_ms() + wait, &mut events);
            game.apply(command, &mut events);
            check(&before, &game, &events);
        }
    });
}

fn filled_cells(game: &Game) -> u32 {
    let board = game.board();
    (0..board.stack_height()).map(|y| board.row(y).iter().flatten().count() as u32).sum()
}

#[test]
fn no_piece_overlaps_the_stack_or_leaves_the_board() {
    each_step(|_, game, _| {
        assert_eq!(game.falling().is_some(), game.ending().is_none());
        for (x, y) in game.falling().into_iter().flat_map(|falling| falling.placement.cells()) {
            assert!(y < game.board().height() + 20);
            assert_eq!(game.board().row(y).get(x as usize), Some(&None));
        }
    });
}

#[test]
fn cells_are_conserved() {
    each_step(|before, after, events| {
        if events.contains(&Event::BoardEmptied) {
            return;
        }
        let width = after.rules().width;
        let placed = 4 * (after.pieces() - before.pieces());
        let cleared = width * (after.lines() - before.lines());
        let risen = filled_cells(after) + cleared - filled_cells(before) - placed;
        let attacks =
            events.iter().map(|event| if let Event::GarbageRose(rows) = event { *rows } else { 0 });
        if after.mode() == Mode::Dig || after.ending() == Some(Ending::PushOut) {
            assert_eq!(risen % (width - 1), 0);
        } else {
            assert_eq!(risen, attacks.sum::<u32>() * (width - 1));
        }
    });
}

#[test]
fn each_bag_holds_all_seven() {
    let opening = prop::collection::vec(select(&Piece::ALL), 0..12);
    for_all(100, (any::<u32>(), opening), |(seed, opening)| {
        let mut dealer = Dealer::new(seed, &opening);
        assert!(opening.iter().all(|&piece| dealer.deal() == piece));
        for _ in 0..20 {
            let shown = *dealer.upcoming();
            assert_eq!(std::array::from_fn(|_| dealer.deal()), shown);
            assert!(Piece::ALL.iter().all(|piece| shown.contains(piece)));
        }
    });
}

#[test]
fn jumping_between_deadlines_equals_stepping_every_millisecond() {
    for_all(100, (any_setup(), any_play()), |(setup, play)| {
        let mut jumping = (Game::new(&setup).unwrap(), Vec::new());
        let mut stepping = jumping.clone();
        for (wait, command) in play {
            let (from, to) = (jumping.0.time_ms(), jumping.0.time_ms() + wait);
            jumping.0.advance_to(to, &mut jumping.1);
            (from..=to).for_each(|ms| stepping.0.advance_to(ms, &mut stepping.1));
            jumping.0.apply(command, &mut jumping.1);
            stepping.0.apply(command, &mut stepping.1);
        }
        assert_eq!(jumping, stepping);
    });
}
