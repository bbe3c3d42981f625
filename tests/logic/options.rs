use crate::support::{Playing, json, start, test, try_start};

#[test]
fn every_bad_option_is_named() {
    let t = |cells| json!({ "piece": "T", "facing": "north", "cells": cells });
    for (name, options) in [
        ("options", json!("sprint")),
        ("colour", json!({ "colour": 1 })),
        ("mode", json!({ "mode": "tetris" })),
        ("seed", json!({ "seed": -1 })),
        ("seed", json!({ "seed": 4_294_967_296_u64 })),
        ("seed", json!({ "seed": 1.5 })),
        ("seed", json!({ "seed": "7" })),
        ("level", json!({ "level": 0 })),
        ("level", json!({ "level": 21 })),
        ("rules", json!({ "rules": [] })),
        ("rules.size", json!({ "rules": { "size": 1 } })),
        ("rules.width", json!({ "rules": { "width": 17 } })),
        ("rules.height", json!({ "rules": { "height": 7 } })),
        ("rules.rotation", json!({ "rules": { "rotation": "ars" } })),
        ("rules.gravityMs", json!({ "rules": { "gravityMs": -0.0001 } })),
        ("rules.gravityMs", json!({ "rules": { "gravityMs": [] } })),
        ("rules.gravityMs", json!({ "rules": { "gravityMs": [1, "2"] } })),
        ("rules.gravityMs", json!({ "rules": { "gravityMs": 1e30 } })),
        ("rules.goal", json!({ "rules": { "goal": { "lines": 1, "timeMs": 1 } } })),
        ("rules.goal.score", json!({ "rules": { "goal": { "score": 1 } } })),
        ("rules.goal.lines", json!({ "rules": { "goal": { "lines": 0 } } })),
        ("rules.previews", json!({ "rules": { "previews": 8 } })),
        ("rules.hold", json!({ "rules": { "hold": 1 } })),
        ("handling.das", json!({ "handling": { "das": 100 } })),
        ("handling.dasMs", json!({ "handling": { "dasMs": 334 } })),
        ("handling.arrMs", json!({ "handling": { "arrMs": 84 } })),
        ("handling.softDrop", json!({ "handling": { "softDrop": 41 } })),
        ("board", json!({ "board": "XXXX" })),
        ("board", json!({ "board": ["XXXX"] })),
        ("board", json!({ "board": ["XXXXXXXXX?"] })),
        ("board", json!({ "board": vec![".........."; 41] })),
        ("hold", json!({ "hold": "TI" })),
        ("queue", json!({ "queue": "TIQ" })),
        ("queue", json!({ "queue": "T".repeat(10_001) })),
        ("active.facing", json!({ "active": { "piece": "T" } })),
        ("active.cells", json!({ "active": t(json!([[0, 0], [1, 0], [2, 0], [3, 0]])) })),
        ("active.cells", json!({ "active": t(json!([[0, 0], [0, 0], [1, 0], [2, 0]])) })),
        ("active", json!({ "active": t(json!([[8, 0], [9, 0], [10, 0], [9, 1]])) })),
    ] {
        let error = try_start(&options).unwrap_err();
        assert_eq!(error.option, name, "{options}");
    }
}

#[test]
fn pasted_boards_and_queues_read_like_clean_ones() {
    let clean = start(json!({ "board": ["T.........", "XXX.IOSZJL"], "queue": "TI", "hold": "O" }));
    let pasted = start(json!({
        "board": ["__________", "\u{feff}t_________\r", " #xX.ioszjl "], "queue": " t i\n", "hold": "o",
    }));
    assert_eq!(pasted.game(), clean.game());
}

#[test]
fn a_state_can_start_another_game() {
    let mut first = start(json!({}));
    first.taps("hardDrop hold cw left");
    let second = start(json!({
        "board": first.get("board"), "active": first.get("active"),
        "hold": first.get("hold"), "queue": first.get("next"),
    }));
    for field in ["board", "active", "ghost", "hold", "next"] {
        assert_eq!(second.get(field), first.get(field));
    }
}
