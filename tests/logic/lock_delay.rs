use fourfall::play::LiveGame;

use crate::support::{Playing, json, start, test};

fn landed(piece: &str, board: &[&str]) -> LiveGame {
    let mut game = start(json!({ "queue": piece, "board": board, "handling": { "softDrop": 0 } }));
    game.taps("softDrop");
    game
}

fn assert_locks_in(game: &mut LiveGame, ms: u32) {
    game.wait(ms - 1);
    assert_eq!(game.get("pieces"), 0, "locked early");
    game.wait(1);
    assert_eq!(game.get("pieces"), 1, "did not lock");
}

#[test]
fn a_resting_piece_locks_after_the_delay() {
    assert_locks_in(&mut landed("T", &[]), 500);
    assert_locks_in(&mut start(json!({ "rules": { "gravityMs": 10, "lockDelayMs": 0 } })), 190);
}

#[test]
fn fifteen_moves_each_restart_the_delay() {
    let mut game = landed("O", &[]);
    for key in ["left", "cw", "right"].repeat(5) {
        game.wait(499);
        game.taps(key);
    }
    assert_locks_in(&mut game, 500);
}

#[test]
fn a_sixteenth_move_that_ends_in_contact_locks() {
    let mut game = landed("O", &[]);
    game.taps(&"left right ".repeat(8));
    assert_eq!(game.get("board"), json!(vec!["....OO...."; 2]));
}

#[test]
fn a_refused_move_restarts_nothing() {
    let mut game = landed("O", &["XXXX..XXXX"]);
    game.wait(400);
    game.taps("left right");
    assert_locks_in(&mut game, 100);
}

#[test]
fn the_last_reset_on_a_lifting_turn_locks_once_on_landing() {
    let mut game = landed("T", &[]);
    game.taps("cw");
    game.taps(&"left right ".repeat(7));
    game.taps("ccw");
    assert_eq!(game.bottom(), 1);
    assert_locks_in(&mut game, 1000);
    assert_eq!(game.get("board").as_array().unwrap().len(), 2);
}

#[test]
fn moves_in_the_air_spend_nothing() {
    let mut game = start(json!({ "queue": "O", "handling": { "softDrop": 0 } }));
    game.taps(&"left right ".repeat(20));
    game.taps("softDrop left");
    assert_locks_in(&mut game, 500);
}

#[test]
fn a_new_lowest_row_refills_the_resets() {
    let mut game = landed("O", &["XXXXX....."]);
    game.taps(&"left right ".repeat(7));
    game.taps("right softDrop");
    game.taps(&"right left ".repeat(7));
    assert_locks_in(&mut game, 500);
}

#[test]
fn wiggling_over_a_gap_still_locks() {
    let mut game = landed("O", &["XXXXX....."]);
    game.taps(&"right left ".repeat(14));
    assert_eq!(game.get("pieces"), 0);
    game.taps("right left");
    assert_eq!(game.get("pieces"), 1);
}

#[test]
fn turning_against_a_wall_still_falls_and_locks() {
    for piece in ["I", "O", "T", "S", "Z", "J", "L"] {
        let mut game = start(json!({ "queue": piece }));
        game.press_key("left");
        while game.game().pieces() == 0 {
            assert!(game.game().time_ms() < 30_000, "{piece} stalled");
            game.taps("cw");
            game.wait(50);
        }
    }
}
