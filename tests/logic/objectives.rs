//! Survival, Combo, Spins and Perfect run, and the invisible stack.

use fourfall::engine::{Ending, Event};
use fourfall::view::Scene;

use crate::support::{Playing, json, start, test};

#[test]
fn survivals_rows_rise_ever_faster_until_they_push_the_player_out() {
    let mut live = start(json!({ "mode": "survival", "rules": { "gravityMs": 0 } }));
    let waits: Vec<u32> = (1..=30)
        .map(|rows| live.frames_until(|live| live.game().board().stack_height() == rows))
        .collect();
    assert_eq!([waits[0], waits[1], waits[20]], [3000, 2950, 2250]);
    assert!(live.game().board().fits(live.game().falling().unwrap().placement));
    assert!(live.drain_events().any(|event| event == Event::GarbageRose(1)));
    live.wait(100_000);
    assert_eq!(live.game().ending(), Some(Ending::PushOut));
}

#[test]
fn a_combo_begins_with_the_first_clear_and_ends_the_game_as_it_breaks() {
    let mut live = start(json!({ "mode": "combo", "queue": "IIIO" }));
    assert_eq!(live.get("board"), json!(["XXX."]));
    live.taps("hardDrop hardDrop hardDrop");
    assert_eq!((live.game().counts().feats, live.game().ending()), (2, None));
    live.taps("hardDrop");
    assert_eq!((live.game().counts().feats, live.get("status")), (2, json!("lost")));

    let mut unbegun = start(json!({ "mode": "combo", "queue": "O" }));
    unbegun.taps("hardDrop");
    assert_eq!(unbegun.game().ending(), None);
}

#[test]
fn spins_counts_t_spin_doubles_and_ends_at_any_other_clear() {
    let after = |keys: &str, goal: u32| {
        let active =
            json!({ "piece": "T", "facing": "east", "cells": [[4, 0], [4, 1], [5, 1], [4, 2]] });
        let board = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
        let mut live = start(
            json!({ "mode": "spins", "board": board, "active": active, "rules": { "goal": { "lines": goal } } }),
        );
        live.taps(keys);
        (live.game().counts().feats, live.game().ending())
    };
    assert_eq!(after("cw hardDrop hardDrop", 40), (1, None));
    assert_eq!(after("cw hardDrop", 2), (1, Some(Ending::Goal)));
    assert_eq!(after("hardDrop", 1), (0, Some(Ending::Forfeit)));
    assert_eq!(start(json!({ "mode": "spins" })).get("linesLeft"), 2 * 20);
}

#[test]
fn a_perfect_run_needs_each_perfect_clear_within_ten_pieces() {
    let mut live = start(json!({ "mode": "perfect", "queue": "OOOOOIIIIIIIIII" }));
    for shifts in ["left left left left", "left left", "", "right right", "right right right right"]
    {
        live.taps(&format!("{shifts} hardDrop"));
    }
    (0..9).for_each(|_| live.taps("hardDrop"));
    assert_eq!((live.game().counts().feats, live.game().ending()), (1, None));
    live.taps("hardDrop");
    assert_eq!(live.game().ending(), Some(Ending::Forfeit));
}

#[test]
fn an_invisible_stack_shows_only_its_garbage_until_the_end() {
    let mut live = start(json!({ "mode": "dig", "invisible": true }));
    live.taps("hardDrop");
    let scene = Scene::of(live.game());
    assert_eq!((scene.board.stack_height(), scene.ghost), (10, None));
    assert!(live.game().board().stack_height() > 10);
    (0..20).for_each(|_| live.taps("hardDrop"));
    assert_eq!(&Scene::of(live.game()).board, live.game().board());
}

#[test]
fn cleared_rows_stay_open_through_the_clear_delay() {
    let mut live =
        start(json!({ "mode": "master", "queue": "I", "board": ["X.........", "XXX....XXX"] }));
    live.push_down();
    assert_eq!(Scene::of(live.game()).board.stack_height(), 2);
    live.frames(41);
    assert_eq!(Scene::of(live.game()).board.stack_height(), 1);
}
