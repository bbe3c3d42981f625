//! Rules and objectives as values: a change to one changes the game, and its replay carries it.

use fourfall::engine::{
    Action, Clock, Command, Game, GameMode, GameSetup, Goal, Gravity, Levelling, OnEntry, Phase,
    RuleSetName, SpeedCurve, TopOut,
};
use fourfall::formats::{GameOptions, ReplayFile, parse_board};
use fourfall::play::LiveGame;
use fourfall::rules::Piece;
use proptest::prelude::*;
use proptest::sample::select;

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
        ("rules.riseMs", |setup| setup.objective.rise_ms = u32::MAX),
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

/// Any mode by any rule set, with the clock, delays and habits of any other.
fn any_setup() -> impl Strategy<Value = GameSetup> {
    let clocks =
        prop::option::of(select(&[Clock::Milliseconds, Clock::Classic, Clock::Master][..]));
    let delays = prop::option::of((0..300_u32, 0..200_u32));
    let on_entry = select(&[OnEntry::Off, OnEntry::Tap, OnEntry::Hold][..]);
    let game = (select(GameMode::ALL), select(RuleSetName::ALL), any::<u32>(), any::<u32>());
    (game, clocks, delays, on_entry, any::<[bool; 2]>()).prop_map(
        |(game, clock, delays, on_entry, flags)| {
            let (mode, set, seed, level) = game;
            let mut setup = GameSetup::under(set, mode, seed);
            let rules = &mut setup.rules;
            setup.level += level % rules.levels.starts().max;
            rules.clock = clock.unwrap_or(rules.clock);
            if let Some(delays) = delays {
                (rules.delays.clear_ms, rules.delays.entry_ms) = delays;
                (rules.hold, rules.hard_drop, rules.half_turns) = (true, true, true);
            }
            if flags[0] && flags[1] {
                (rules.curve, rules.gravity) = (SpeedCurve::Table, Gravity::none());
            }
            (setup.habits.turn_on_entry, setup.habits.hold_on_entry) = (on_entry, on_entry);
            setup.habits.cancels_das = flags[0];
            setup
        },
    )
}

#[test]
fn by_any_rules_the_size_of_a_tick_changes_nothing_and_the_replay_is_true() {
    let moves = prop::collection::vec((0..200_u32, 0..Action::ALL.len(), any::<bool>()), 0..120);
    for_all(150, (any_setup(), moves), |(setup, moves)| {
        let mut coarse = start(|own| *own = setup);
        let mut fine = coarse.clone();
        for (gap_ms, key, is_down) in moves {
            coarse.wait(gap_ms);
            (0..gap_ms).for_each(|_| fine.wait(1));
            let command = if is_down { Command::Press } else { Command::Release };
            coarse.apply(command(Action::ALL[key]));
            fine.apply(command(Action::ALL[key]));
        }
        coarse.wait(200_000);
        (0..2000).for_each(|_| fine.wait(100));
        assert_eq!(coarse.game(), fine.game());
        let file = ReplayFile::parse(&coarse.replay()).unwrap();
        assert_eq!(file.last_game().verify(|_, _, _| {}).as_ref(), Ok(coarse.game()));
    });
}

#[test]
fn by_any_rules_a_game_that_is_left_alone_comes_to_its_end() {
    for_all(60, (any_setup(), select(&Action::ALL[..])), |(setup, held)| {
        let mut live = start(|own| *own = setup);
        live.apply(Command::Press(held));
        live.tick(1e15).unwrap();
        assert!(live.game().ending().is_some());
    });
}

#[test]
fn the_released_reader_of_options_refuses_what_it_has_no_room_for() {
    use fourfall::formats::{Json, Options};
    let read = |text| Options::parse(&Json::parse(text).unwrap());
    assert_eq!(
        read(r#"{ "mode": "zen", "rules": { "rotation": "srs+" } }"#).unwrap().setup.mode.name(),
        "zen"
    );
    assert!(read(r#"{ "mode": "classic" }"#).is_err());
}
