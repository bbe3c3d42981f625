//! The master rules, against the tables of the first Tetris The Grand Master.

use fourfall::engine::{Ending, Game, GameMode, GameSetup};
use fourfall::play::LiveGame;
use fourfall::rules::{Piece, Rank};

use crate::support::{Playing, Value, json, start, test};

fn master(mut options: Value) -> LiveGame {
    options["mode"] = "master".into();
    start(options)
}

/// The piece in the box that it entered in, row by row.
fn in_box(live: &LiveGame) -> String {
    let row = |y| (3..6).map(|x| if live.cells().contains(&(x, y)) { '#' } else { '.' }).collect();
    [20, 19, 18].map::<_, String>(row).join("/")
}

fn has_entered(live: &LiveGame) -> bool {
    live.game().falling().is_some()
}

#[test]
fn pieces_spawn_and_turn_as_the_table_has_them() {
    for (piece, states) in [
        ("T", &[".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."][..]),
        ("L", &[".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##"]),
        ("J", &[".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#."]),
        ("S", &[".../.##/##.", "#../##./.#."]),
        ("Z", &[".../##./.##", "..#/.##/.#."]),
        ("O", &[".../.##/.##"]),
    ] {
        let mut live = master(json!({ "queue": piece }));
        for state in states.iter().cycle().take(4) {
            assert_eq!(in_box(&live), *state, "{piece}");
            live.taps("cw");
        }
        live.taps("ccw");
        assert_eq!(in_box(&live), states[states.len() - 1], "{piece}");
    }
    let mut live = master(json!({ "queue": "I" }));
    assert_eq!(live.cells(), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    live.taps("ccw");
    assert_eq!(live.cells(), [(5, 17), (5, 18), (5, 19), (5, 20)]);
}

#[test]
fn a_turn_kicks_right_and_then_left_but_an_i_never_does() {
    let left_after = |piece: &str, keys: &str| {
        let mut live = master(json!({ "queue": piece }));
        live.taps(keys);
        live.frames(1);
        (live.left(), live.get("active")["facing"].clone())
    };
    assert_eq!(left_after("T", "ccw left left left left cw"), (0, json!("south")));
    assert_eq!(left_after("T", "cw right right right right right ccw"), (7, json!("south")));
    assert_eq!(left_after("I", "cw left left left left left cw"), (0, json!("east")));
}

#[test]
fn a_cell_in_the_middle_column_bars_the_kick_unless_one_before_it_is_blocked_too() {
    // The L lies on the floor of its box, and turns to `##./.#./.#.` or `.#./.#./.##`.
    let turns = |board: [&str; 3], key: &str| {
        let active =
            json!({ "piece": "L", "facing": "south", "cells": [[3, 0], [3, 1], [4, 1], [5, 1]] });
        let mut live = master(json!({ "board": board, "active": active }));
        live.taps(key);
        (live.get("active")["facing"] != "south").then(|| live.left())
    };
    let empty = "..........";
    assert_eq!(turns([empty, empty, "....X....."], "cw"), None);
    assert_eq!(turns(["....X.....", empty, empty], "ccw"), None);
    assert_eq!(turns(["...X......", empty, "....X....."], "cw"), Some(4));
}

#[test]
fn the_delays_are_30_frames_to_lock_30_to_enter_and_41_more_for_a_clear() {
    for (board, wait) in [(vec!["X........."], 30), (vec!["X.........", "XXX....XXX"], 71)] {
        let mut live = master(json!({ "level": 500, "queue": "I", "board": board }));
        assert_eq!(live.bottom(), 0);
        live.frames(10);
        live.taps(if wait == 30 { "right" } else { "" });
        assert_eq!(live.frames_until(|live| !has_entered(live)), 20);
        assert_eq!(live.frames_until(has_entered), wait);
    }
}

#[test]
fn falling_a_row_restarts_the_lock_delay_and_down_locks_at_once() {
    let mut live = master(json!({ "level": 500, "queue": "O", "board": ["....X....."] }));
    let mut pushed = live.clone();
    live.frames(20);
    live.taps("right");
    assert_eq!(live.frames_until(|live| !has_entered(live)), 31);
    pushed.taps("softDrop");
    assert_eq!(pushed.frames_until(|live| !has_entered(live)), 1);
}

#[test]
fn auto_shift_starts_on_the_16th_frame_and_charges_through_the_entry_delay() {
    let mut live = master(json!({ "queue": "OO" }));
    live.press_key("left");
    assert_eq!(live.frames_until(|live| live.left() == 2), 16);
    assert_eq!(live.frames_until(|live| live.left() == 0), 2);
    live.release_key("left");
    live.push_down();
    live.press_key("right");
    live.frames_until(has_entered);
    assert_eq!(live.frames_until(|live| live.left() == 8), 4);
}

#[test]
fn a_held_turn_acts_as_the_piece_enters_and_can_save_it() {
    let mut live = master(json!({ "queue": "OI", "board": vec!["...X......"; 20] }));
    live.push_down();
    let mut unturned = live.clone();
    unturned.frames(30);
    assert_eq!(unturned.game().ending(), Some(Ending::BlockOut));
    live.press_key("cw");
    live.frames(31);
    assert_eq!(live.cells(), [(5, 17), (5, 18), (5, 19), (5, 20)]);
}

#[test]
fn gravity_follows_the_table_from_the_entry_frame_on() {
    let levels = [
        0, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 170, 200, 220, 230, 233, 236, 239,
        243, 247, 251, 300, 330, 360, 400, 420, 450, 500,
    ];
    let speeds = [
        4, 6, 8, 10, 12, 16, 32, 48, 64, 80, 96, 112, 128, 144, 4, 32, 64, 96, 128, 160, 192, 224,
        256, 512, 768, 1024, 1280, 1024, 768, 5120,
    ];
    let lasts = levels.into_iter().skip(1).map(|next| next - 1).chain([998]);
    for ((first, last), speed) in levels.into_iter().zip(lasts).zip(speeds) {
        for level in [first, last] {
            let mut live =
                master(json!({ "level": level, "queue": "I", "rules": { "height": 30 } }));
            for frame in (1..).take_while(|frame| frame * speed < 29 * 256) {
                assert_eq!(29 - live.bottom(), frame * speed / 256, "level {level}");
                live.frames(1);
            }
        }
    }
}

#[test]
fn a_speed_table_gives_frames_its_rows_a_second() {
    let mut live = master(json!({ "queue": "I", "rules": { "gravityMs": 99 } }));
    live.frames(60);
    assert_eq!(live.bottom(), 19 - 10);
}

#[test]
fn only_a_line_passes_a_level_stop_and_999_ends_the_game() {
    for stop in [99, 499, 998] {
        let mut live = master(
            json!({ "level": stop - 1, "queue": "OOI", "board": ["X.........", "XXX....XXX"], "rules": { "gravityMs": 0 } }),
        );
        for keys in ["right right right right", "left left left"] {
            live.taps(keys);
            live.push_down();
            live.frames_until(has_entered);
            assert_eq!(live.game().level(), stop);
        }
        assert_eq!(live.get("ghost").is_null(), stop > 99);
        live.push_down();
        assert_eq!(live.game().sections().collect::<Vec<_>>(), [(stop + 1, live.game().time_ms())]);
        assert_eq!(live.get("status"), if stop == 998 { "finished" } else { "playing" });
    }
}

#[test]
fn the_ghost_goes_at_level_100() {
    let has_ghost = |level| master(json!({ "level": level })).game().ghost().is_some();
    assert_eq!([has_ghost(99), has_ghost(100)], [true, false]);
}

#[test]
fn a_clear_scores_by_level_soft_drop_lines_combo_and_bravo() {
    let mut live = master(
        json!({ "level": 500, "queue": "OOO", "board": ["XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX"] }),
    );
    live.frames_until(|live| live.game().pieces() == 1);
    assert_eq!(live.game().score(), 126 * 2 * 3);
    live.push_down();
    assert_eq!(live.game().score(), 126 * 2 * 3 + (127 + 1) * 2 * 5 * 4);
    assert_eq!(live.get("grade"), "3");
    assert!(
        start(json!({})).state_json().contains("backToBackCount")
            && !start(json!({})).state_json().contains("grade")
    );
}

#[test]
fn each_grade_begins_at_its_score() {
    let names = "8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9".split(' ');
    let scores = [4, 8, 14, 20, 35, 55, 80, 120, 160, 220, 300, 400, 520, 660, 820, 1000, 1200];
    let mut before = "9";
    for (name, hundreds) in names.zip(scores) {
        let named = |score| Rank::for_score(score).to_string();
        assert_eq!([named(hundreds * 100 - 1), named(hundreds * 100)], [before, name]);
        before = name;
    }
    assert_eq!(Rank::for_score(u64::MAX).to_string(), "S9");
}

#[test]
fn the_top_grade_needs_each_checkpoint_in_time() {
    // On a board four wide each flat I is a perfect clear, which scores more than enough.
    let grade_after_waits = |waits: [u32; 3]| {
        let mut live = master(
            json!({ "queue": "I".repeat(600), "rules": { "width": 4, "height": 8, "gravityMs": 0 } }),
        );
        let mut checkpoints =
            [(300, 255_000), (500, 450_000), (999, 810_000)].into_iter().zip(waits).peekable();
        while live.game().ending().is_none() {
            live.frames_until(has_entered);
            // The drop below takes nine frames.
            if let Some(((_, by_ms), late_ms)) =
                checkpoints.next_if(|((level, _), _)| live.game().level() + 1 >= *level)
            {
                live.wait(by_ms - 200 + late_ms - live.game().time_ms());
            }
            live.push_down();
        }
        let sections: Vec<(u32, u32)> = live.game().sections().collect();
        assert_eq!((sections.len(), sections[9].0), (10, 999));
        assert_eq!(sections.iter().map(|&(_, ms)| ms).sum::<u32>(), live.game().time_ms());
        live.get("grade")
    };
    assert_eq!(grade_after_waits([0, 0, 0]), "GM");
    for late in [[200, 0, 0], [0, 200, 0], [0, 0, 200]] {
        assert_eq!(grade_after_waits(late), "S9");
    }
}

#[test]
fn the_first_piece_is_never_s_z_or_o_and_few_repeat_one_of_the_last_four() {
    let mut recent = 0;
    for seed in 0..1000 {
        let mut setup = GameSetup::new(GameMode::Master, seed);
        setup.rules.previews = 7;
        let game = Game::start(&setup).unwrap();
        assert!(![Piece::S, Piece::Z, Piece::O].contains(&game.falling().unwrap().placement.piece));
        recent += u32::from(game.previews()[2..6].contains(&game.previews()[6]));
    }
    // Four tries at four pieces in seven all fail about one time in ten.
    assert!((65..125).contains(&recent), "{recent}");
}
