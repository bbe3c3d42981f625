use fourfall::bot::Level;
use fourfall::play::{Bot, LiveGame};

use crate::support::{Playing, Value, json, start, test};

fn quick_bot() -> Bot {
    let mut level = Level::ALL[9];
    level.budget = 1500;
    Bot::new(level)
}

fn played(mut bot: Bot, options: Value, pieces: u32) -> LiveGame {
    let mut live = start(options);
    while live.game().ending().is_none() && live.game().pieces() < pieces {
        bot.act(&mut live);
        live.wait(2);
    }
    live
}

#[test]
fn it_keeps_going_on_a_board_of_any_width() {
    for width in 4..=16 {
        let live = played(quick_bot(), json!({ "mode": "zen", "rules": { "width": width } }), 60);
        assert!(live.game().lines() >= 240 / width - 8, "{width} wide: {}", live.game().lines());
    }
}

#[test]
fn it_scores_by_quads_in_classic_with_no_more_taps_than_it_is_given() {
    let live = played(quick_bot().tapping(12), json!({ "mode": "classic", "level": 18 }), 120);
    let (game, stats) = (live.game(), live.stats());
    assert_eq!(game.ending(), None);
    assert!(8 * stats.plain_clears[3] >= game.lines(), "{:?}", stats.plain_clears);

    let slow = played(quick_bot().tapping(2), json!({ "mode": "classic" }), 20);
    assert!(slow.stats().presses <= 1 + slow.game().time_ms() / 500);
}

#[test]
fn it_holds_its_own_at_20g() {
    let live = played(quick_bot(), json!({ "mode": "master", "level": 500 }), 120);
    assert_eq!(live.game().ending(), None);
    assert!(live.stats().plain_clears[3] >= 4);
}

#[test]
fn under_league_rules_it_spins_more_pieces_than_there_are_ts() {
    let options = json!({ "mode": "versus", "rules": { "set": "league" } });
    assert!(played(quick_bot(), options, 140).stats().spins > 20);
}

#[test]
fn it_digs_with_few_pieces() {
    let live =
        played(quick_bot(), json!({ "mode": "dig", "rules": { "goal": { "lines": 40 } } }), 100);
    assert_eq!(live.game().goal_lines(), 40);
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn training_gives_the_same_weights_from_the_same_start() {
    use fourfall::bot::{Stage, Subject, Training};

    let trained = |seed, from: Option<&[u8]>| {
        let mut training = Training::new(Subject::Dig, seed, from).unwrap();
        training.round(Stage { depth: 1, budget: 0, rate: 0.0002 });
        training.weights()
    };
    let weights = trained(1, None);
    assert!(weights == trained(1, None));
    assert!(weights != trained(2, None));
    assert!(weights != trained(1, Some(&weights)));
    assert!(Training::new(Subject::Dig, 1, Some(&weights[1..])).is_none());
}
