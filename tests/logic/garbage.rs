use fourfall::engine::{Command, Ending};
use fourfall::play::{LiveGame, exchange, round_winner};

use crate::support::{Playing, json, start, test};

fn garbage(game: &LiveGame) -> Vec<String> {
    let rows: Vec<String> = serde_json::from_value(game.get("board")).unwrap();
    rows.into_iter().filter(|row| row.contains('X')).collect()
}

/// `cw hardDrop` clears a quad, and leaves a cell.
fn quad_ready() -> LiveGame {
    let board = ["T.........", "TTTTT.TTTT", "TTTTT.TTTT", "TTTTT.TTTT", "TTTTT.TTTT"];
    start(json!({ "mode": "versus", "board": board, "queue": "IOO" }))
}

#[test]
fn garbage_rises_on_a_lock_that_clears_nothing_once_500_ms_have_passed() {
    let mut game = start(json!({ "mode": "versus" }));
    game.apply(Command::Garbage(3));
    game.wait(499);
    game.taps("hardDrop");
    assert_eq!((garbage(&game).len(), game.get("incoming")), (0, json!(3)));
    game.wait(1);
    assert!(garbage(&game).is_empty());
    game.taps("hardDrop");
    assert_eq!((garbage(&game).len(), game.get("incoming")), (3, json!(0)));
}

#[test]
fn at_most_eight_rows_rise_at_once_and_each_attack_keeps_its_one_hole() {
    let mut game = start(json!({ "mode": "versus" }));
    game.apply(Command::Garbage(5));
    game.apply(Command::Garbage(6));
    game.wait(500);
    game.taps("hardDrop");
    assert_eq!((garbage(&game).len(), game.get("incoming")), (8, json!(3)));
    game.taps("hardDrop");
    let rows = garbage(&game);
    let runs: Vec<_> = rows.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert_eq!(runs, [5, 6]);
    assert!(rows.iter().all(|row| row.matches('.').count() == 1));
}

#[test]
fn attack_cancels_the_oldest_first_and_a_clear_lets_nothing_rise() {
    let mut game = quad_ready();
    game.apply(Command::Garbage(3));
    game.wait(600);
    game.apply(Command::Garbage(3));
    game.taps("cw hardDrop");
    assert_eq!((game.get("incoming"), game.take_attacks()), (json!(2), vec![]));
    // What is left is of the newer attack, which is not ready.
    game.taps("hardDrop");
    assert!(garbage(&game).is_empty());
}

#[test]
fn only_what_is_left_after_cancelling_is_sent() {
    let (mut first, mut second) = (quad_ready(), quad_ready());
    first.apply(Command::Garbage(1));
    first.taps("cw hardDrop");
    exchange(&mut first, &mut second);
    assert_eq!((first.get("incoming"), second.get("incoming")), (json!(0), json!(3)));
    assert_eq!(first.get("lastLock")["attack"], 4);
}

#[test]
fn garbage_never_changes_the_pieces_and_can_push_a_stack_out() {
    let board = vec!["X........."; 36];
    let [mut calm, mut buried] =
        [(); 2].map(|()| start(json!({ "mode": "versus", "board": board })));
    buried.apply(Command::Garbage(8));
    assert_eq!(calm.get("next"), buried.get("next"));
    for game in [&mut calm, &mut buried] {
        game.wait(500);
        game.taps("hardDrop");
    }
    assert_eq!((calm.game().ending(), buried.game().ending()), (None, Some(Ending::PushOut)));
    exchange(&mut calm, &mut buried);
    assert_eq!(
        (calm.get("status"), round_winner([calm.game(), buried.game()])),
        (json!("finished"), Some(0))
    );
}

#[test]
fn after_two_minutes_versus_gains_a_level_every_20_seconds() {
    let mut game = start(json!({ "mode": "versus", "rules": { "gravityMs": 0 } }));
    for (wait, level) in [(139_999, 1), (1, 2), (19_999, 2), (1, 3), (200_000, 13)] {
        game.wait(wait);
        assert_eq!(game.game().level(), level);
    }
}

#[test]
fn the_earlier_top_out_loses_and_a_tie_is_a_draw() {
    let lost_at = |time_ms| {
        let mut game = start(json!({ "mode": "versus" }));
        game.wait(time_ms);
        game.taps(&"hardDrop ".repeat(30));
        game.game().clone()
    };
    assert_eq!(round_winner([&lost_at(5), &lost_at(6)]), Some(1));
    assert_eq!(round_winner([&lost_at(5), &lost_at(5)]), None);
}
