use fourfall::engine::{Action, Handling};
use fourfall::play::{Control, LiveGame};

use crate::support::{Playing, Value, json, start, test};

/// O pieces, whose left column starts at 4 and can reach 0 and 8.
fn squares(handling: Value) -> LiveGame {
    start(json!({ "queue": "OOOO", "handling": handling }))
}

#[test]
fn a_press_shifts_at_once_then_after_das_then_every_arr() {
    let mut game = squares(json!({}));
    game.press_key("right");
    for (wait, column) in [(0, 5), (132, 5), (1, 6), (15, 6), (1, 7), (16, 8), (100, 8)] {
        game.wait(wait);
        assert_eq!(game.left(), column, "at {} ms", game.game().time_ms());
    }
}

#[test]
fn instant_arr_goes_to_the_wall_and_carries_to_the_next_piece() {
    let mut game = squares(json!({ "arrMs": 0, "dasMs": 50 }));
    game.press_key("left");
    game.wait(49);
    assert_eq!(game.left(), 3);
    game.wait(1);
    assert_eq!(game.left(), 0);
    game.taps("hardDrop");
    assert_eq!(game.left(), 0);
}

#[test]
fn a_charged_key_slips_under_a_ledge_as_the_piece_falls_past() {
    let board = ["XXXX......", "..........", ".........."];
    let mut game = start(json!({
        "level": 10, "board": board, "handling": { "arrMs": 0, "dasMs": 10 },
        "active": { "piece": "O", "facing": "north", "cells": [[4, 2], [5, 2], [4, 3], [5, 3]] },
    }));
    game.press_key("left");
    game.wait(129);
    assert_eq!((game.left(), game.bottom()), (0, 0));
}

#[test]
fn the_newest_direction_wins_and_the_older_resumes_charged() {
    let mut game = squares(json!({}));
    game.press_key("right");
    game.wait(300);
    game.press_key("left");
    game.wait(100);
    assert_eq!(game.left(), 7);
    game.release_key("left");
    game.wait(1);
    assert_eq!(game.left(), 8);
}

#[test]
fn releasing_the_older_direction_leaves_the_newer_alone() {
    let mut game = squares(json!({ "arrMs": 0 }));
    game.press_key("right");
    game.press_key("left");
    game.wait(100);
    game.release_key("right");
    game.wait(33);
    assert_eq!(game.left(), 0);
    game.release_key("left");
    game.wait(500);
    assert_eq!(game.left(), 0);
}

#[test]
fn a_key_held_before_play_is_charged_by_the_time_really_held() {
    for (held_ms, wall_at) in [(3000, 0), (100, 33), (0, 133)] {
        let mut game = squares(json!({ "arrMs": 0 }));
        game.already_held("ArrowLeft", Action::Left, held_ms);
        while game.left() > 0 {
            assert_eq!(game.left(), 3);
            game.wait(1);
        }
        assert_eq!(game.game().time_ms(), wall_at);
    }
}

#[test]
fn dcd_holds_auto_shift_back_after_every_spawn() {
    let mut game = squares(json!({ "arrMs": 0, "dcdMs": 50 }));
    game.press_key("right");
    game.wait(130);
    for spawn in ["hardDrop", "hardDrop", "hold"] {
        game.taps(spawn);
        game.wait(49);
        assert_eq!(game.left(), 4);
        game.wait(1);
        assert_eq!(game.left(), 8);
    }
}

#[test]
fn keys_in_one_frame_act_in_order_each_on_the_right_piece() {
    let mut game = start(json!({ "queue": "IO" }));
    game.taps("cw hardDrop left");
    assert_eq!(game.get("board"), json!(vec![".....I...."; 4]));
    assert_eq!(game.left(), 3);
}

#[test]
fn a_press_and_release_in_one_frame_acts_once() {
    let mut game = squares(json!({ "arrMs": 0 }));
    game.taps("left softDrop");
    game.wait(900);
    assert_eq!((game.left(), game.bottom()), (3, 18));
}

#[test]
fn pressing_a_key_that_is_down_does_nothing() {
    let mut game = squares(json!({}));
    for key in ["left", "ArrowLeft", "Space", " ", "hardDrop"] {
        game.press_key(key);
    }
    assert_eq!(game.get("board"), json!(vec!["...OO....."; 2]));
}

#[test]
fn a_hard_drop_just_after_a_piece_locked_by_itself_is_ignored() {
    let mut game = squares(json!({ "softDrop": 0 }));
    game.taps("softDrop");
    game.wait(599);
    game.taps("hardDrop");
    assert_eq!(game.get("pieces"), 1);
    game.wait(1);
    game.taps("hardDrop hardDrop");
    assert_eq!(game.get("pieces"), 3);
}

#[test]
fn an_action_stays_held_until_its_last_source_lets_go() {
    let mut game = squares(json!({}));
    let left = Control::Play(Action::Left);
    game.press("dpad", left);
    game.wait(100);
    game.press("stick", left);
    game.release("stick");
    game.wait(33);
    assert_eq!(game.left(), 2);
}

#[test]
fn a_second_key_for_a_turn_turns_again() {
    let mut game = start(json!({ "queue": "T" }));
    game.press_key("ArrowUp");
    game.press_key("KeyX");
    assert_eq!(game.get("active")["facing"], "south");
}

#[test]
fn releasing_everything_leaves_no_key_held() {
    let mut game = squares(json!({}));
    game.press_key("right");
    game.press_key("softDrop");
    game.release_all();
    game.wait(900);
    assert_eq!((game.left(), game.bottom()), (5, 18));
}

#[test]
fn handling_can_change_during_a_game() {
    let mut game = squares(json!({}));
    game.set_handling(Handling { das_ms: 10, arr_ms: 0, ..Handling::DEFAULT });
    game.press_key("left");
    game.wait(10);
    assert_eq!(game.left(), 0);
}
