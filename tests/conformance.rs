//! Turns, attacks, fumens, odds and real replays, from other people's implementations. The files are not part of this repository:
//! set `FOURFALL_DATA` to their folder, and run with `--include-ignored`.
#![cfg(not(target_arch = "wasm32"))]
#![allow(deprecated, reason = "only the released reader of options is public")]

#[path = "support/ranks.rs"]
mod ranks;

use std::io::Read;
use std::path::PathBuf;

use fourfall::engine::RuleSetName;
use fourfall::formats::{Json, Options, fumen};
use fourfall::play::{Games, LiveGame};
use fourfall::rules::{Board, Cell, Chain, ChainRule, Circumstances, Spin};
use serde_json::{Value, json};

fn bytes(file: &str) -> Vec<u8> {
    let folder =
        PathBuf::from(std::env::var_os("FOURFALL_DATA").expect("FOURFALL_DATA is not set"));
    std::fs::read(folder.join(file)).unwrap()
}

fn data(file: &str) -> Value {
    serde_json::from_slice(&bytes(file)).unwrap()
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

fn real_replay(file: &str) -> Games {
    let mut text = Vec::new();
    flate2::read::GzDecoder::new(&bytes(&format!("replays/{file}"))[..])
        .read_to_end(&mut text)
        .unwrap();
    Games::open(&text).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn real_tetrio_replays_give_their_totals_boards_and_winners() {
    for (file, expected) in data("replays/expected.json")["files"].as_object().unwrap() {
        let summary = real_replay(file).summary().unwrap();
        assert_eq!(list(&summary["rounds"]).len(), list(&expected["rounds"]).len());
        for (ours, theirs) in list(&summary["rounds"]).iter().zip(list(&expected["rounds"])) {
            for (own, stored) in list(&ours["players"]).iter().zip(list(&theirs["players"])) {
                let totals =
                    |player: &Value| ["pieces", "lines", "attack"].map(|name| player[name].clone());
                assert_eq!(
                    (totals(own), &own["name"], &own["exact"]),
                    (totals(stored), &stored["player"], &json!(true)),
                    "{file}"
                );
                assert_eq!(
                    own["board"].to_string(),
                    stored["board"].to_string().replace('G', "X"),
                    "{file}"
                );
                assert_eq!(own["won"], theirs["winner"] == stored["player"], "{file}");
            }
        }
    }
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn real_tetrio_replays_give_their_true_placements() {
    for round in list(&data("replays/placements.json")["rounds"]) {
        let number = |name: &str| round[name].as_u64().unwrap() as usize + 1;
        let review = real_replay(round["file"].as_str().unwrap())
            .review(number("round"), number("player_index"))
            .unwrap();
        let ours: Vec<&Value> = list(&review["moves"]).iter().map(|step| &step["played"]).collect();
        assert_eq!(
            ours,
            list(&round["placements"]).iter().map(|step| &step["cells"]).collect::<Vec<_>>()
        );
    }
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn real_jstris_races_reach_their_goals() {
    for (file, totals) in
        [("sprint-40.json", [102, 40, 15_608]), ("cheese-100.txt", [162, 154, 47_695])]
    {
        let summary =
            Games::open(&bytes(&format!("replays/jstris-{file}"))).unwrap().summary().unwrap();
        let player = &summary["rounds"][0]["players"][0];
        assert_eq!(json!([player["pieces"], player["lines"], player["timeMs"]]), json!(totals));
        assert_eq!(player["exact"], true);
    }
}

#[test]
#[ignore = "needs FOURFALL_DATA"]
fn accuracy_goes_with_attack_a_piece_in_real_rounds() {
    let files = ["versus-02.ttrm.gz", "versus-03.ttrm.gz"];
    let reviews =
        files.into_iter().flat_map(|file| ranks::reviews_with_attack(&real_replay(file)).unwrap());
    let pairs: Vec<(f64, f64)> =
        reviews.map(|(review, attack)| (review["accuracy"].as_f64().unwrap(), attack)).collect();
    assert!(ranks::correlation(&pairs) >= 0.5, "{}", ranks::correlation(&pairs));
}
