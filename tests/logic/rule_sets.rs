//! Rules and objectives as values: a change to one changes the game, and its replay carries it.

use fourfall::engine::{
    Action, Clock, Command, Game, GameMode, GameSetup, Goal, Gravity, Levelling, Phase, TopOut,
};
use fourfall::formats::{GameOptions, ReplayFile, parse_board};
use fourfall::play::LiveGame;
use fourfall::rules::Piece;
use proptest::prelude::*;

use crate::support::{Playing, for_all, test};

fn setup_with(change: impl FnOnce(&mut GameSetup)) -> GameSetup {
    let mut setup = GameSetup::new(GameMode::Sprint, 0);
    change(&mut setup);
    setup
}

fn start(change: impl FnOnce(&mut GameSetup)) -> LiveGame {
    let mut options = GameOptions::new(GameMode::Sprint, Some(0));
    options.setup = setup_with(change);
    LiveGame::begin(options).unwrap()
}

/// A hard drop clears one line, and leaves a cell.
fn before_a_single(setup: &mut GameSetup) {
    setup.position.board = parse_board("X.........\nXXX....XXX").unwrap();
    setup.position.queue = vec![Piece::I];
}

#[test]
fn a_clear_waits_out_both_delays_and_any_other_lock_only_the_second() {
    let mut live = start(|setup| {
        before_a_single(setup);
        setup.rules.delays.clear_ms = 300;
        setup.rules.delays.entry_ms = 100;
    });
    live.wait(50);
    live.taps("hardDrop");
    live.wait(299);
    assert_eq!(live.game().phase(), Phase::Clearing { until_ms: 350 });
    live.taps("hardDrop hold left cw");
    live.wait(100);
    assert_eq!(live.game().phase(), Phase::Entering { until_ms: 450 });
    assert!(live.get("active").is_null() && live.game().hold().is_none());
    live.wait(1);
    live.taps("hardDrop");
    assert_eq!((live.game().pieces(), live.game().phase()), (2, Phase::Entering { until_ms: 550 }));
}

#[test]
fn with_a_frame_clock_a_piece_falls_only_as_a_frame_begins() {
    let mut live = start(|setup| {
        setup.rules.clock = Clock::Frames { millihertz: 60_000 };
        setup.rules.gravity = Gravity::from_ms(vec![10.0]).unwrap();
    });
    let top = live.bottom();
    let mut falls = Vec::new();
    for time_ms in 1..=70 {
        let before = live.bottom();
        live.wait(1);
        if live.bottom() != before {
            falls.push((time_ms, top - live.bottom()));
        }
    }
    assert_eq!(falls, [(17, 1), (34, 3), (50, 5), (67, 6)]);
}

#[test]
fn the_tables_decide_the_points_and_the_attack() {
    let mut live = start(|setup| {
        before_a_single(setup);
        setup.rules.score.plain[1] = 7;
        setup.rules.score.hard_drop = 0;
        setup.rules.attack.plain[1] = 3;
    });
    live.taps("hardDrop");
    assert_eq!((live.game().score(), live.take_attacks()), (7, vec![3]));
}

#[test]
fn the_garbage_rules_decide_when_and_how_much_rises() {
    let mut live = start(|setup| {
        setup.rules.garbage.travel_ms = 20;
        setup.rules.garbage.cap = 2;
    });
    live.apply(Command::Garbage(5));
    live.wait(19);
    live.taps("hardDrop");
    assert_eq!(live.game().incoming(), 5);
    live.wait(1);
    live.taps("hardDrop");
    assert_eq!(live.game().incoming(), 3);
}

#[test]
fn holes_repeat_only_where_the_rules_allow() {
    let has_repeats = |repeats_holes| {
        let mut live = start(|setup| {
            setup.rules.width = 4;
            setup.rules.garbage.travel_ms = 0;
            setup.rules.garbage.cap = 15;
            setup.rules.garbage.repeats_holes = repeats_holes;
        });
        (0..15).for_each(|_| live.apply(Command::Garbage(1)));
        live.taps("cw hardDrop");
        let board = live.game().board();
        (1..15).any(|y| board.row(y) == board.row(y - 1))
    };
    assert_eq!([has_repeats(true), has_repeats(false)], [true, false]);
}

#[test]
fn any_mode_can_take_another_modes_objective() {
    let mut live = start(|setup| {
        setup.objective.top_out = TopOut::EmptiesBoard;
        setup.objective.levelling = Levelling::ByTime { calm_ms: 100, step_ms: 50 };
        setup.objective.goal = Some(Goal::TimeMs(220));
    });
    (0..40).for_each(|_| live.taps("hardDrop"));
    live.wait(1000);
    let game = live.game();
    assert_eq!((game.pieces(), game.level(), game.time_ms()), (40, 3, 220));
}

#[test]
fn a_value_out_of_range_is_refused_by_name() {
    type Change = fn(&mut GameSetup);
    let changes: [(&str, Change); 11] = [
        ("rules.clock", |setup| setup.rules.clock = Clock::Frames { millihertz: 0 }),
        ("rules.softDropBase", |setup| setup.rules.soft_drop_base_micros = 0),
        ("rules.clearDelayMs", |setup| setup.rules.delays.clear_ms = u32::MAX),
        ("rules.entryDelayMs", |setup| setup.rules.delays.entry_ms = u32::MAX),
        ("rules.score", |setup| setup.rules.score.spin[2] = u32::MAX),
        ("rules.attack", |setup| setup.rules.attack.combo[12] = 1001),
        ("rules.garbageTravelMs", |setup| setup.rules.garbage.travel_ms = u32::MAX),
        ("rules.garbageCap", |setup| setup.rules.garbage.cap = 0),
        ("rules.garbageRows", |setup| setup.objective.garbage_rows = 31),
        ("rules.linesPerLevel", |setup| {
            setup.objective.levelling = Levelling::ByLines { lines: 0 }
        }),
        ("rules.levelMs", |setup| {
            setup.objective.levelling = Levelling::ByTime { calm_ms: 0, step_ms: 0 };
        }),
    ];
    for (name, change) in changes {
        let error = Game::start(&setup_with(change)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{name} ")), "{error}");
    }
}

#[test]
fn under_delays_and_frames_the_size_of_a_tick_changes_nothing_and_the_replay_is_true() {
    let moves = prop::collection::vec((0..200_u32, 0..Action::ALL.len(), any::<bool>()), 0..60);
    for_all(40, (0..300_u32, 0..200_u32, 20_000..120_000_u32, moves), |case| {
        let (clear_ms, entry_ms, millihertz, moves) = case;
        let mut coarse = start(|setup| {
            before_a_single(setup);
            setup.level = 12;
            setup.rules.delays.clear_ms = clear_ms;
            setup.rules.delays.entry_ms = entry_ms;
            setup.rules.clock = Clock::Frames { millihertz };
        });
        let mut fine = coarse.clone();
        for (gap_ms, key, is_down) in moves {
            coarse.wait(gap_ms);
            (0..gap_ms).for_each(|_| fine.wait(1));
            let command = if is_down { Command::Press } else { Command::Release };
            coarse.apply(command(Action::ALL[key]));
            fine.apply(command(Action::ALL[key]));
        }
        assert_eq!(coarse.game(), fine.game());
        let file = ReplayFile::parse(&coarse.replay()).unwrap();
        assert_eq!(file.last_game().verify(|_, _, _| {}).as_ref(), Ok(coarse.game()));
    });
}
