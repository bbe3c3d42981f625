//! Turns computed by other people's implementations. The files are not part of this repository:
//! set `FOURFALL_DATA` to their folder, and run with `--include-ignored`.
#![cfg(not(target_arch = "wasm32"))]

use std::path::PathBuf;

use fourfall::formats::{Json, Options};
use fourfall::play::LiveGame;
use fourfall::rules::Spin;
use serde_json::{Value, json};

fn check_turns(file: &str, rotation: &str) {
    let folder =
        PathBuf::from(std::env::var_os("FOURFALL_DATA").expect("FOURFALL_DATA is not set"));
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join(file)).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let options = json!({
            "rules": { "rotation": rotation },
            "board": case["board"],
            "active": { "piece": case["piece"], "facing": case["from"], "cells": case["cells"] },
        });
        let options = Json::parse(&options.to_string()).unwrap();
        let mut live = LiveGame::new(Options::parse(&options).unwrap()).unwrap();
        assert!(live.input(&case["turn"].as_str().unwrap().replace("180", "flip")));

        let falling = live.game().falling().unwrap();
        let cells = if case["result"].is_null() { &case["cells"] } else { &case["result"] };
        assert_eq!(&json!(falling.placement.cells()), cells, "{case}");
        assert_eq!(json!(falling.last_turn.map(|turned| turned.kick)), case["kick"], "{case}");
        let spin = falling.last_turn.map(|turned| Spin::judge(live.game().board(), turned));
        assert_eq!(spin.unwrap_or_default().name(), case["tspin"], "{case}");
    }
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn srs_quarter_turns() {
    check_turns("kicks.json", "srs");
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn srs_plus_and_half_turns() {
    check_turns("kicks-plus.json", "srs+");
}
