//! The classic rules, against the tables of the NES game.

use fourfall::engine::{Action, Command, Ending, Game, GameMode, GameSetup};
use fourfall::play::LiveGame;
use fourfall::rules::Piece;

use crate::support::{Playing, Value, json, start, test, try_start};

fn classic(mut options: Value) -> LiveGame {
    options["mode"] = "classic".into();
    start(options)
}

/// Its piece is the game's second, which has no wait.
fn second_piece(level: u32, piece: &str) -> LiveGame {
    let mut live = classic(json!({ "level": level, "queue": format!("O{piece}") }));
    live.push_down();
    live.frames_until(|live| live.game().falling().is_some());
    live
}

/// An upright I is about to clear so many lines, and leave a cell.
fn before_a_clear(level: u32, lines: usize) -> LiveGame {
    let mut board = vec!["X........."];
    board.extend(vec!["XXXXX.XXXX"; lines]);
    let mut live = classic(json!({ "level": level, "queue": "I", "board": board }));
    live.taps("cw");
    live
}

#[test]
fn pieces_spawn_and_turn_as_the_table_has_them() {
    let around = |offsets: [(i32, i32); 4]| {
        let mut cells = offsets.map(|(x, y)| (5 + x, 19 + y));
        cells.sort_by_key(|&(x, y)| (y, x));
        cells
    };
    let o = [(-1, 0), (0, 0), (-1, -1), (0, -1)];
    for (piece, flat, upright) in [
        ("S", [(0, 0), (1, 0), (-1, -1), (0, -1)], [(0, 1), (0, 0), (1, 0), (1, -1)]),
        ("Z", [(-1, 0), (0, 0), (0, -1), (1, -1)], [(1, 1), (0, 0), (1, 0), (0, -1)]),
        ("I", [(-2, 0), (-1, 0), (0, 0), (1, 0)], [(0, 2), (0, 1), (0, 0), (0, -1)]),
        ("O", o, o),
    ] {
        for key in ["cw", "ccw"] {
            let mut live = classic(json!({ "queue": piece }));
            for state in [flat, upright, flat] {
                assert_eq!(live.cells(), around(state), "{piece} {key}");
                live.taps(key);
            }
        }
    }
    let mut live = classic(json!({ "queue": "T" }));
    assert_eq!(live.cells(), around([(-1, 0), (0, 0), (1, 0), (0, -1)]));
    live.taps("cw");
    assert_eq!(live.cells(), around([(-1, 0), (0, 0), (0, 1), (0, -1)]));
}

#[test]
fn there_is_no_kick_hold_hard_drop_half_turn_or_ghost() {
    let mut live = classic(json!({ "queue": "T" }));
    live.taps("cw right right right right");
    let at_the_wall = live.cells();
    live.taps("cw ccw hold hardDrop flip");
    live.frames(2);
    assert_eq!(live.cells(), at_the_wall);
    assert_eq!([live.get("hold"), live.get("ghost")], [Value::Null, Value::Null]);
    assert_eq!(live.game().previews().len(), 1);
}

#[test]
fn each_level_falls_at_its_frames_a_row() {
    let table = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
    for (level, frames) in (0..).zip(table.into_iter().chain([2; 10]).chain([1])) {
        let mut live = second_piece(level, "T");
        for _ in 0..3 {
            let row = live.bottom();
            assert_eq!(live.frames_until(|live| live.bottom() < row), frames, "level {level}");
        }
    }
}

#[test]
fn a_thousand_frames_take_as_long_as_on_the_console() {
    let mut live = classic(json!({}));
    live.frames(1000);
    assert_eq!(live.game().time_ms(), 16_639);
}

#[test]
fn the_first_piece_waits_96_frames_or_for_down() {
    let mut live = classic(json!({ "level": 29, "queue": "T" }));
    let mut hurried = live.clone();
    assert_eq!(live.frames_until(|live| live.bottom() < 18), 97);
    hurried.taps("softDrop");
    assert_eq!(hurried.frames_until(|live| live.bottom() < 18), 1);
}

#[test]
fn a_held_direction_repeats_after_16_frames_and_then_6() {
    let mut live = second_piece(0, "T");
    live.press_key("left");
    live.frames(1);
    let mut waits = Vec::new();
    for _ in 0..3 {
        let column = live.left();
        waits.push(live.frames_until(|live| live.left() < column));
    }
    assert_eq!(waits, [16, 6, 6]);
}

#[test]
fn a_tap_against_the_wall_charges_the_next_piece() {
    let first_shift = |taps: &str| {
        let mut live = classic(json!({ "queue": "OT" }));
        live.taps(taps);
        live.push_down();
        live.press_key("right");
        live.frames_until(|live| live.game().falling().is_some());
        live.frames_until(|live| live.left() > 4)
    };
    assert_eq!(first_shift("left left left left"), 16);
    assert_eq!(first_shift("left left left left left"), 1);
}

#[test]
fn soft_drop_takes_two_frames_a_row_bars_shifting_and_ends_with_its_piece() {
    let mut live = classic(json!({ "queue": "OT" }));
    live.press_key("softDrop");
    assert_eq!(live.frames_until(|live| live.bottom() == 17), 3);
    assert_eq!(live.frames_until(|live| live.bottom() == 12), 10);
    let mut shifted = live.clone();
    shifted.taps("left");
    shifted.frames(20);
    assert_eq!((shifted.left(), shifted.bottom()), (4, 12));

    live.frames_until(|live| live.game().pieces() == 1);
    assert_eq!(live.game().score(), 18);
    live.frames(40);
    assert_eq!(live.bottom(), 18);
}

#[test]
fn each_tap_counts_with_no_tick_between() {
    let mut live = classic(json!({ "queue": "T" }));
    live.taps("left left softDrop softDrop left");
    assert_eq!((live.left(), live.bottom()), (1, 16));
}

#[test]
fn a_frame_shifts_before_it_turns() {
    let mut live = classic(json!({ "queue": "T" }));
    live.taps("cw right right right right");
    live.frames(1);
    live.press_key("cw");
    live.press_key("left");
    live.frames(1);
    assert_eq!(live.get("active")["facing"], "north");
}

#[test]
fn a_piece_locks_when_a_step_down_fails() {
    let mut live = second_piece(7, "I");
    live.frames_until(|live| live.bottom() == 2);
    assert_eq!(live.frames_until(|live| live.game().pieces() == 2), 13);
}

#[test]
fn the_entry_delay_grows_with_the_height_of_the_lock() {
    for (rows, frames) in
        [(0, 10), (1, 10), (2, 12), (5, 12), (6, 14), (10, 16), (14, 18), (17, 18)]
    {
        let mut live = classic(json!({ "queue": "I", "board": vec!["...X......"; rows] }));
        live.push_down();
        assert!(live.get("active").is_null());
        assert_eq!(live.frames_until(|live| live.game().falling().is_some()), frames, "{rows}");
    }
}

#[test]
fn a_clear_adds_17_to_20_frames() {
    let mut waits = [0, 1, 2, 3].map(|late| {
        let mut live = before_a_clear(0, 1);
        live.frames(1 + late);
        live.push_down();
        live.frames_until(|live| live.game().falling().is_some()) - 10
    });
    waits.sort();
    assert_eq!(waits, [17, 18, 19, 20]);
}

#[test]
fn a_clear_scores_by_the_table_and_the_level() {
    for (lines, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        let mut live = before_a_clear(18, lines);
        live.frames_until(|live| live.game().pieces() == 1);
        assert_eq!(live.game().score(), 19 * points);
        let counts = live.game().counts();
        assert_eq!(
            (counts.quad_lines, counts.burn),
            if lines == 4 { (4, 0) } else { (0, lines as u32) }
        );
    }
}

#[test]
fn the_first_level_up_comes_by_the_starting_level_and_scores_at_the_new_one() {
    for (first, lines) in
        [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (18, 130), (19, 140), (29, 200)]
    {
        // On a board four wide, each flat I is a single.
        let mut live = classic(
            json!({ "level": first, "queue": "I".repeat(300), "rules": { "width": 4, "height": 8 } }),
        );
        live.frames_until(|live| live.game().lines() == lines - 1);
        let before = live.game().score();
        assert_eq!((live.game().level(), live.game().transition_score()), (first, None));
        live.frames_until(|live| live.game().lines() == lines);
        assert_eq!(live.game().transition_score(), Some(before + 40 * u64::from(first + 2)));
        live.frames_until(|live| live.game().level() == first + 2);
        assert_eq!(live.game().lines(), lines + 10);
    }
}

#[test]
fn a_piece_may_enter_over_the_stack_and_ends_the_game_only_if_it_locks_there() {
    let mut live = classic(json!({ "queue": "O", "board": vec!["....X....."; 20] }));
    let mut escaping = live.clone();
    live.push_down();
    assert_eq!(live.game().ending(), Some(Ending::BlockOut));
    escaping.taps("right");
    escaping.push_down();
    assert_eq!((escaping.game().ending(), escaping.game().pieces()), (None, 1));
}

#[test]
fn repeats_are_rare_and_droughts_are_long() {
    let mut setup = GameSetup::under(GameMode::Classic.objective().rule_set, GameMode::Zen, 5);
    setup.rules.hard_drop = true;
    let mut game = Game::start(&setup).unwrap();
    let (mut pieces, mut longest_drought) = (Vec::new(), 0);
    while pieces.len() < 5000 {
        pieces.push(game.falling().unwrap().placement.piece);
        longest_drought = game.counts().drought.max(longest_drought);
        game.apply(Command::Press(Action::HardDrop), &mut Vec::new());
        game.apply(Command::Release(Action::HardDrop), &mut Vec::new());
        game.advance_to(game.time_ms() + 1000 + pieces.len() as u32 % 97, &mut Vec::new());
    }
    // The console repeats one piece in 28.
    let repeats = pieces.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!((130..230).contains(&repeats), "{repeats}");
    assert!(longest_drought > 25);
    for piece in Piece::ALL {
        assert!((620..810).contains(&pieces.iter().filter(|&&own| own == piece).count()));
    }
}

#[test]
fn an_option_that_makes_no_sense_is_named() {
    for (options, error) in [
        (
            json!({ "mode": "classic", "rules": { "hold": true } }),
            "rules.hold makes no sense in mode classic",
        ),
        (json!({ "mode": "master", "hold": "T" }), "hold makes no sense in mode master"),
        (json!({ "mode": "versus", "invisible": true }), "invisible makes no sense in mode versus"),
        (json!({ "mode": "classic", "level": 500 }), "level must be a whole number from 0 to 29"),
        (
            json!({ "rules": { "set": "master" }, "level": -1 }),
            "level must be a whole number from 0 to 998",
        ),
        (
            json!({ "rules": { "set": "league" }, "level": 0 }),
            "level must be a whole number from 1 to 20",
        ),
        (json!({ "handling": { "irs": true } }), "handling.irs must be one of off, tap, hold"),
    ] {
        assert_eq!(try_start(&options).unwrap_err().to_string(), error);
    }
    let mut with_hold = start(json!({ "rules": { "set": "classic", "hold": true }, "queue": "T" }));
    with_hold.taps("hold");
    with_hold.frames(1);
    assert_eq!(with_hold.get("hold"), "T");
}
