use fourfall::engine::MAX_TIME_MS;
use fourfall::play::LiveGame;

use crate::support::{Playing, json, start, test};

#[test]
fn marathon_speeds_up_finishes_at_150_lines_and_can_go_on() {
    let mut game = start(json!({}));
    game.play_tidily(500);
    assert_eq!((game.get("status"), game.get("level")), (json!("finished"), json!(16)));
    assert!((150..154).contains(&game.game().lines()));
    game.wait(5000);
    game.taps("continue");
    game.play_tidily(40);
    assert_eq!((game.get("status"), game.get("level")), (json!("playing"), json!(17)));
    game.wait(10);
    assert_eq!((game.game().time_ms(), game.bottom()), (10, 16));
}

#[test]
fn a_higher_start_level_lasts_ten_lines_for_each_level() {
    let mut game = start(json!({ "level": 3 }));
    while game.game().lines() < 30 {
        assert_eq!(game.get("level"), 3);
        game.play_tidily(1);
    }
    assert_eq!(game.get("level"), 4);
}

#[test]
fn sprint_stays_at_its_level_and_cannot_go_on() {
    let mut game = start(json!({ "mode": "sprint" }));
    game.play_tidily(200);
    game.taps("continue");
    assert_eq!((game.get("status"), game.get("level")), (json!("finished"), json!(1)));
    assert!((40..44).contains(&game.game().lines()));
}

#[test]
fn the_clock_stops_in_the_millisecond_of_the_last_clear() {
    let mut game = start(json!({
        "mode": "sprint", "queue": "I", "board": ["XXX....XXX"], "rules": { "goal": { "lines": 1 } },
    }));
    game.wait(60_000);
    assert_eq!((game.get("status"), game.get("timeMs")), (json!("finished"), json!(19_500)));
}

#[test]
fn ultra_finishes_at_two_minutes_exactly() {
    let mut game = start(json!({ "mode": "ultra", "rules": { "gravityMs": 0 } }));
    game.wait(119_999);
    assert_eq!(game.get("status"), "playing");
    game.wait(50);
    game.taps("hardDrop");
    assert_eq!((game.get("status"), game.get("timeMs")), (json!("finished"), json!(120_000)));
    assert_eq!(game.get("pieces"), 0);
}

fn garbage_rows(game: &LiveGame) -> u32 {
    let board = game.game().board();
    (0..board.stack_height()).filter(|&y| board.has_garbage(y)).count() as u32
}

#[test]
fn dig_shows_ten_of_eighteen_garbage_rows_until_all_are_gone() {
    let mut game = start(json!({ "mode": "dig" }));
    assert_eq!(game.get("linesLeft"), 18);
    while game.game().ending().is_none() {
        assert_eq!(garbage_rows(&game), game.game().lines_left().unwrap().min(10));
        game.play_tidily(1);
    }
    assert_eq!((game.get("status"), garbage_rows(&game)), (json!("finished"), 0));
    assert!(game.game().lines() > 18, "lines without garbage must not count");
}

#[test]
fn dig_rows_have_one_hole_each_never_above_the_last() {
    for seed in 0..20 {
        let rows = fourfall::formats::board_rows(
            start(json!({ "mode": "dig", "seed": seed })).game().board(),
        );
        assert!(rows.iter().all(|row| row.matches('.').count() == 1));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn garbage_does_not_change_the_pieces() {
    assert_eq!(start(json!({ "mode": "dig" })).get("next"), start(json!({})).get("next"));
}

#[test]
fn any_game_finishes_at_48_hours() {
    let racing = json!({ "gravityMs": 0.001, "lockDelayMs": 0 });
    for rules in [json!({}), racing] {
        let mut game = start(json!({ "mode": "zen", "rules": rules }));
        game.press_key("left");
        game.press_key("softDrop");
        game.tick(f64::MAX).unwrap();
        assert_eq!(
            (game.get("status"), game.get("timeMs")),
            (json!("finished"), json!(MAX_TIME_MS))
        );
        assert!(game.game().pieces() <= 1000);
    }
}

#[test]
fn hold_swaps_once_a_piece_and_respawns_it() {
    let mut game = start(json!({ "queue": "TIOJLSZ" }));
    game.taps("cw left hold hold");
    assert_eq!((game.get("hold"), game.get("next")), (json!("T"), json!("OJLSZ")));
    game.taps("hardDrop hold");
    assert_eq!(game.get("active"), start(json!({ "queue": "T" })).get("active"));
    assert_eq!(game.get("hold"), "O");
}

#[test]
fn hold_and_previews_can_be_turned_off() {
    let mut game = start(json!({ "rules": { "hold": false, "previews": 0 } }));
    game.taps("hold");
    assert_eq!((game.get("hold"), game.get("next")), (json!(null), json!("")));
}
