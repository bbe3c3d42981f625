//! `options.ttrm` and `league.ttrm` hold keys that we generated, with the totals that Triangle.js
//! gave for them. The real files are in `tests/conformance.rs`.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::engine::Action;
use crate::formats::{IMPORTED, envelope};
use crate::play::{Control, Games, Source};

const LEAGUE: &str = include_str!("../../../tests/fixtures/imports/league.ttrm");
const OPTIONS: &str = include_str!("../../../tests/fixtures/imports/options.ttrm");
const KEPT: &str = include_str!("../../../tests/fixtures/imported-v1.fourfall");
/// Two garbage rows; an upright I, one column left, clears the upper; then hold, and a Z at the left wall.
const JSTRIS: &str = r#"{"c":{"v":3.3,"softDropId":4,"seed":"c07yl8j","m":196609,"das":83,"r":0},"d":"K8sKK8WEINFrwDaxwaqMmJeJ//w="}"#;
const JSTRIS_PACKED: &str = "N4IgxiBcoG5QzAOngGhAZwPYDMAuARAJ0wAcBJAEygBY10BTeqycABgHYBPAGwA4ArEGgC2UAIwBOAGxTWEtBQCG6KL1QhCUVgF8FUEAGle6A0YDqAUTIA5AGKEA7vkUAPB4oCOAWWEAper4A9IEOALwg2kA";

fn summary_of(bytes: impl AsRef<[u8]>) -> Value {
    Games::open(bytes.as_ref()).unwrap().summary().unwrap()
}

fn players(summary: &Value) -> impl Iterator<Item = &Value> {
    summary["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|round| round["players"].as_array().unwrap())
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = LEAGUE.parse().unwrap();
    change(&mut file["replay"]["rounds"][0][0]["replay"]);
    file.to_string()
}

fn key(frame: u32, kind: &str, key: &str) -> Value {
    json!({ "frame": frame, "type": kind, "data": { "key": key, "subframe": 0.5 } })
}

#[test]
fn every_option_and_handling_gives_the_stored_totals() {
    for text in [LEAGUE, OPTIONS] {
        let file: Value = text.parse().unwrap();
        let stored = file["replay"]["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|round| round.as_array().unwrap());
        let summary = summary_of(text);
        assert_eq!(players(&summary).count(), stored.clone().count());
        for (ours, theirs) in players(&summary).zip(stored) {
            let stats = &theirs["replay"]["results"]["stats"];
            assert_eq!(
                ["name", "won", "pieces", "lines", "attack", "exact"].map(|name| &ours[name]),
                [
                    &theirs["username"],
                    &theirs["alive"],
                    &stats["piecesplaced"],
                    &stats["lines"],
                    &stats["garbage"]["attack"],
                    &json!(true)
                ]
            );
        }
    }
}

#[test]
fn a_game_that_misses_any_total_is_inexact_and_keeps_our_figures() {
    let truth = summary_of(LEAGUE);
    for total in ["/piecesplaced", "/lines", "/garbage/attack", "/garbage/cleared"] {
        let text =
            changed(|game| *game["results"]["stats"].pointer_mut(total).unwrap() = json!(99));
        let mut expected = truth.clone();
        expected["rounds"][0]["players"][0]["exact"] = false.into();
        assert_eq!(summary_of(&text), expected, "{total}");
        let link = Games::open(text.as_bytes()).unwrap().text();
        assert_eq!(summary_of(link), expected);
    }
    let unchecked = summary_of(changed(|game| game["results"] = json!({})));
    assert_eq!(unchecked["rounds"][0]["players"][0]["exact"], false);
}

#[test]
fn a_solo_game_reads_the_same_in_both_layouts() {
    let options = json!({ "seed": 1, "handling": { "das": 2, "arr": 0 } });
    let stats = json!({ "piecesplaced": 2, "lines": 0 });
    let keys = [
        key(1, "keydown", "moveLeft"),
        key(9, "keydown", "hardDrop"),
        key(9, "keyup", "moveLeft"),
        key(20, "keydown", "hardDrop"),
    ];
    let current = json!({
        "users": [{ "username": "solo" }],
        "replay": { "events": keys, "options": options, "results": { "stats": stats } },
    });
    let start = json!({ "frame": 0, "type": "full", "data": { "options": options } });
    let end = json!({ "frame": 20, "type": "end", "data": { "export": { "stats": stats } } });
    let older = json!({ "user": { "username": "solo" }, "data": { "events": ([&[start][..], &keys, &[end]].concat()) } });

    let summary = summary_of(current.to_string());
    assert_eq!(summary, summary_of(older.to_string()));
    let player = players(&summary).next().unwrap();
    // Seed 1 deals O, and then J.
    assert_eq!(player["board"], json!(["OO.J......", "OO.JJJ...."]));
    assert_eq!(
        [&player["name"], &player["exact"], &player["won"]],
        [&json!("solo"), &json!(true), &json!(false)]
    );
}

#[test]
fn an_option_that_we_cannot_simulate_is_named() {
    for (name, value) in [
        ("kickset", json!("ARS")),
        ("usebombs", json!(true)),
        ("bagtype", json!("zenith")),
        ("spinbonuses", json!("handheld")),
        ("boardheight", json!(50)),
        ("lineclear_are", json!(20)),
        ("garbageblocking", json!("none")),
    ] {
        let error = import(&changed(|game| game["options"][name] = value.clone())).unwrap_err();
        assert_eq!(error, ImportError::Unsupported(format!("{name} = {value}")));
    }
    for (from, to, words) in [("196609", "458753", "mode 7"), ("\"r\":0", "\"r\":2", "rule set 2")]
    {
        assert!(import(&JSTRIS.replace(from, to)).unwrap_err().to_string().contains(words));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for text in [LEAGUE, JSTRIS] {
        let pretty = format!("{:#}", text.parse::<Value>().unwrap());
        let windows = format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [pretty.as_bytes(), windows.as_bytes(), &utf16] {
            assert_eq!(summary_of(saved), summary_of(text));
        }
    }
    let wrapped =
        format!("my replay:\r\n{}\r\n{} (gg)", &JSTRIS_PACKED[..70], &JSTRIS_PACKED[70..]);
    for pasted in [wrapped, format!("my replay:\n```json\n{JSTRIS}\n```\n")] {
        assert_eq!(summary_of(pasted), summary_of(JSTRIS));
    }
}

#[test]
fn a_name_is_never_taken_for_something_else() {
    for name in ["fourfall-backup", "v115@vhAAgH", "#/room/x", KEPT[..20].trim()] {
        let summary = summary_of(LEAGUE.replace("<b>ada</b>", name));
        assert_eq!(players(&summary).next().unwrap()["name"], name);
    }
}

#[test]
fn a_jstris_race_that_stops_short_of_its_goal_is_inexact() {
    let summary = summary_of(JSTRIS_PACKED);
    let player = players(&summary).next().unwrap();
    assert_eq!(
        [&summary["source"], &player["pieces"], &player["exact"]],
        [&json!("jstris"), &json!(2), &json!(false)]
    );
    assert_eq!(player["board"], json!(["....I.....", "ZZ..I.....", ".ZZ.I.....", ".XXXXXXXXX"]));
}

#[test]
fn what_is_past_a_limit_or_cut_short_is_refused_by_name() {
    let deep = format!("{{\"replay\":{}", "[".repeat(DEEPEST_NESTING));
    let endless = changed(|game| game["events"][5]["frame"] = json!(u32::MAX));
    for (text, error) in [
        (&" ".repeat(LARGEST_IMPORT + 1)[..], ImportError::TooLarge),
        (&deep, ImportError::TooDeep),
        (&endless, ImportError::TooLong),
        (&LEAGUE[..5000], ImportError::Cut),
        (&JSTRIS_PACKED[..100], ImportError::Cut),
        ("https://jstris.jezevec10.com/replay/1", ImportError::JstrisLink),
        ("{\"a\":\"[[[[\"}", ImportError::Unknown),
    ] {
        assert_eq!(import(text).unwrap_err(), error);
    }
}

#[test]
fn version_1_of_the_kept_form_opens_whole_and_a_round_is_a_match_of_its_own() {
    let whole = summary_of(KEPT);
    assert_eq!(whole, summary_of(LEAGUE));
    let Source::Imported(file) = Games::open(KEPT.as_bytes()).unwrap().0 else { panic!() };
    assert_eq!(file.text(), KEPT.trim());
    assert_eq!(summary_of(file.round_text(1))["rounds"], json!([whole["rounds"][1]]));
}

#[test]
fn a_settings_file_gives_handling_and_keys() {
    let file = json!({
        "controls": { "style": "custom", "custom": { "moveLeft": ["KEYJ", "NUMPAD4"], "hold": ["SHIFT", "GAMEPAD_BUTTON_4"], "retry": ["F5"] } },
        "handling": { "das": 6.5, "arr": 0, "dcd": 1, "sdf": 41, "safelock": false, "cancel": true },
    });
    let Ok(Imported::Preferences(preferences)) = import(&file.to_string()) else { panic!() };
    let handling = preferences.handling;
    assert_eq!(
        [
            handling.das_ms,
            handling.arr_ms,
            handling.dcd_ms,
            handling.soft_drop,
            handling.drop_guard_ms
        ],
        [108, 0, 17, 0, 0]
    );
    assert!(preferences.habits.cancels_das);
    let keys: Vec<_> =
        preferences.keys.iter().map(|(control, codes)| (*control, codes.join(" "))).collect();
    let expected = [
        (Control::Play(Action::Left), "KeyJ Numpad4"),
        (Control::Play(Action::Hold), "ShiftLeft ShiftRight"),
        (Control::Restart, "F5"),
    ];
    assert_eq!(keys, expected.map(|(control, codes)| (control, codes.to_owned())));
}

/// Whatever opens must also give its games, and the same again from its own text.
fn check_whatever_opens(bytes: &[u8]) {
    let Ok(games) = Games::open(bytes) else { return };
    let summary = games.summary();
    assert!(summary.is_ok() || bytes.starts_with(b"FF"), "{summary:?}");
    assert_eq!(Games::open(games.text().as_bytes()).unwrap().summary(), summary);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_change_to_a_packed_text_or_a_link_panics(at: prop::sample::Index, letter in "[A-Za-z0-9]") {
        let body = &KEPT.trim()[envelope::HEAD..KEPT.trim().len() - 8];
        let altered = |text: &str| {
            let at = at.index(text.len());
            [&text[..at], &letter, &text[at + 1..]].concat()
        };
        for text in [altered(JSTRIS), altered(JSTRIS_PACKED), envelope::seal(IMPORTED, &altered(body))] {
            check_whatever_opens(text.as_bytes());
        }
    }

    #[test]
    fn no_number_in_an_option_panics_or_hangs(
        name in prop::sample::select(&["/g", "/gincrease", "/locktime", "/lockresets", "/seed", "/nextcount", "/garbagecap", "/garbagemultiplier", "/garbagespeed", "/b2bcharge_base", "/allclear_garbage", "/handling/arr", "/handling/das", "/handling/sdf", "/handling/dcd"][..]),
        number in prop::sample::select(&["0", "-1", "1e-300", "1e300", "-1e300", "4294967295", "0.5"][..]),
    ) {
        let set = |game: &mut Value| *name.split('/').skip(1).fold(&mut game["options"], |value, name| &mut value[name]) = number.parse().unwrap();
        check_whatever_opens(changed(set).as_bytes());
    }
}
