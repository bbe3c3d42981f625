//! Turns, attacks, fumens and odds computed by other people's implementations. The files are not part of this repository:
//! set `FOURFALL_DATA` to their folder, and run with `--include-ignored`.
#![cfg(not(target_arch = "wasm32"))]
#![allow(deprecated, reason = "only the released reader of options is public")]

use std::path::PathBuf;

use fourfall::engine::RuleSetName;
use fourfall::formats::{Json, Options, fumen};
use fourfall::play::LiveGame;
use fourfall::rules::{Board, Cell, Chain, ChainRule, Circumstances, Spin};
use serde_json::{Value, json};

fn data(file: &str) -> Value {
    let folder =
        PathBuf::from(std::env::var_os("FOURFALL_DATA").expect("FOURFALL_DATA is not set"));
    serde_json::from_slice(&std::fs::read(folder.join(file)).unwrap()).unwrap()
}

fn cases(file: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_value(data(file)).unwrap();
    assert!(!cases.is_empty());
    cases
}

fn check_turns(file: &str, rotation: &str) {
    for case in cases(file) {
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

/// They are of League's first season, which chained back-to-back and gave a perfect clear ten rows.
#[test]
#[ignore = "needs FOURFALL_DATA"]
fn the_attacks_of_real_league_matches() {
    let mut table = RuleSetName::League.rules().attack;
    (table.chain_rule, table.perfect, table.garbage_bonus) = (ChainRule::Chaining, 10, 0);
    let number = |value: &Value| value.as_i64().unwrap() as i32;
    let mut total = 0;
    let rounds = data("replays/placements.json")["rounds"].take();
    for round in
        rounds.as_array().unwrap().iter().filter(|round| round["file"].to_string().contains("ttrm"))
    {
        let (mut board, mut chain, mut when) =
            (Board::new(10, 20), Chain::default(), Circumstances::default());
        for lock in round["placements"].as_array().unwrap() {
            for cell in lock["cells"].as_array().unwrap() {
                board.fill(number(&cell[0]), number(&cell[1]), Cell::Garbage);
            }
            let rows = board.full_rows();
            board.remove_rows(rows);
            let spin =
                serde_json::from_str(&lock["spin"].to_string().replace("normal", "full")).unwrap();
            let clear = chain.extend(rows.count(), spin, board.stack_height() == 0);
            if clear.lines > 0 {
                when.back_to_back_count =
                    if clear.back_to_back { when.back_to_back_count + 1 } else { 0 };
            }
            let attack: u32 = table.attacks(clear, when).iter().sum();
            assert_eq!(
                json!([clear.lines, attack]),
                json!([lock["lines"], lock["attack"]]),
                "{lock}"
            );
            total += attack;
            assert!(
                lock["holes"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|hole| board.raise_garbage(number(hole)))
            );
        }
    }
    assert!(total > 100);
}

fn program(arguments: &[&str]) -> String {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_fourfall"))
        .args(arguments)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn published_fumens() {
    for mut case in cases("fumen.json") {
        let text = case["text"].as_str().unwrap().to_owned();
        for page in case["pages"].as_array_mut().unwrap() {
            page.as_object_mut().unwrap().remove("flags");
        }
        assert_eq!(program(&["fumen", &text]).parse::<Value>().unwrap(), case["pages"], "{text}");
        let pages = fumen::decode(&text).unwrap();
        let written = fumen::encode(&pages);
        assert_eq!(fumen::decode(&written).unwrap(), pages);
        assert!(
            case["reencodes"] == false || text.contains(&written[1..]),
            "{text} became {written}"
        );
    }
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn perfect_clear_odds() {
    let words = |list: &Value| {
        list.as_array()
            .unwrap()
            .iter()
            .map(|word| word.as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    for case in cases("pc.json") {
        let (board, lines) = (words(&case["field"]).join("\n"), case["lines"].to_string());
        let mut call =
            vec!["solve", &board, "--lines", &lines, "--pieces", case["pattern"].as_str().unwrap()];
        call.extend((case["hold"] == false).then_some("--no-hold"));
        let output = program(&call);
        let mut printed: Vec<&str> = output.lines().collect();
        assert!(
            printed.pop().unwrap().contains(&format!(" {}/{} ", case["successes"], case["total"])),
            "{}",
            case["name"]
        );
        if !case["failing"].is_null() {
            assert_eq!(
                printed.get(1..).unwrap_or_default(),
                words(&case["failing"]),
                "{}",
                case["name"]
            );
        }
    }
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn boards_as_people_paste_them() {
    for case in cases("pastes.json") {
        for (number, board) in (1..).zip(case["boards"].as_array().unwrap()) {
            let call = ["fumen", case["text"].as_str().unwrap(), "--pick", &number.to_string()];
            let pages: Vec<Value> = serde_json::from_str(&program(&call)).unwrap();
            assert_eq!((pages.len(), &pages[0]["field"]), (1, board), "{}", case["how"]);
        }
    }
}
