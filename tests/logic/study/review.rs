use fourfall::bot::{Grade, Level, Reason, judge};
use fourfall::formats::fumen;
use fourfall::play::{Games, LiveGame, Review, ReviewError};

use crate::duel::{duel, greedy_match};
use crate::misdrops::planted_game;
use crate::support::{Playing, Value, json, start, test};

fn reviewed(live: &LiveGame) -> Review {
    let mut review = Review::new(live.recorded().unwrap()).unwrap();
    while let Some((situation, played)) = review.question() {
        review.hear(judge(&situation, Some(played)));
    }
    review
}

fn first_verdict(options: Value, keys: &str) -> (Grade, Option<Reason>) {
    let mut live = start(options);
    live.taps(keys);
    let verdict = reviewed(&live).verdicts()[0].clone();
    (verdict.grade(), verdict.reason)
}

fn report(live: &LiveGame) -> Value {
    Games::open(live.replay().as_bytes()).unwrap().review(1, 1).unwrap()
}

fn mistakes(report: &Value) -> Vec<bool> {
    let is_mistake = |step: &Value| step["grade"] == "mistake" || step["grade"] == "blunder";
    report["moves"].as_array().unwrap().iter().map(is_mistake).collect()
}

#[test]
fn planted_misdrops_are_flagged_and_other_moves_seldom_are() {
    let [mut others, mut planted] = [(0, 0); 2];
    for mode in ["sprint", "dig", "marathon", "versus"] {
        for (live, indexes) in (0..2).map(|seed| planted_game(mode, seed)) {
            for (index, is_mistake) in (0..).zip(mistakes(&report(&live))) {
                let (flagged, all) =
                    if indexes.contains(&index) { &mut planted } else { &mut others };
                *flagged += u32::from(is_mistake);
                *all += 1;
            }
        }
    }
    assert!(planted.1 >= 40 && planted.0 * 100 >= planted.1 * 90, "{planted:?}");
    assert!(others.0 * 100 <= others.1 * 15, "{others:?}");
}

#[test]
fn accuracy_orders_the_ladder_and_finds_the_greedy_stacker_out() {
    let accuracy = |report: &Value| report["accuracy"].as_f64().unwrap();
    let reports = [0, 4, 7, 9].map(|level| report(&duel(Level::ALL[level], 3, 60)));
    let accuracies = reports.each_ref().map(accuracy);
    assert!(accuracies.is_sorted() && accuracies[3] > 95.0, "{accuracies:?}");
    assert!(!mistakes(&reports[3]).contains(&true));

    let mut marathon = start(json!({ "mode": "marathon" }));
    marathon.play_tidily(80);
    let greedy =
        [marathon, greedy_match(Level::ALL[3], 1, 80)].map(|live| accuracy(&report(&live)));
    assert!(greedy.iter().all(|&accuracy| accuracy < 70.0), "{greedy:?}");
}

#[test]
fn a_cost_is_in_the_terms_of_the_modes_goal() {
    for (mode, unit) in [
        ("sprint", "seconds"),
        ("dig", "pieces"),
        ("marathon", "points"),
        ("zen", "points"),
        ("versus", "attack"),
    ] {
        let mut live = start(json!({ "mode": mode }));
        for _ in 0..4 {
            live.wait(500);
            live.taps("hardDrop");
        }
        let cost = &report(&live)["moves"][3]["cost"];
        assert!(cost["unit"] == unit && cost["amount"].as_f64().unwrap() > 0.0, "{mode}: {cost}");
    }
}

#[test]
fn a_move_is_judged_by_the_modes_goal_and_given_a_reason() {
    let slot = |mode| json!({ "mode": mode, "queue": "TOIOLJ", "rules": { "hold": false }, "board": ["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "XXXXXXXX.X", "X.XXXXXXXX"] });
    let spin = format!("cw {} cw hardDrop", "softDrop ".repeat(20));
    assert_eq!(first_verdict(slot("versus"), &spin), (Grade::Best, None));
    assert_eq!(
        first_verdict(slot("versus"), "right right right right hardDrop").1,
        Some(Reason::MissesSpin)
    );
    assert_ne!(
        first_verdict(slot("sprint"), "right right right right hardDrop").1,
        Some(Reason::MissesSpin)
    );
    let (grade, reason) = first_verdict(
        json!({ "mode": "sprint", "queue": "O", "board": ["XXXX.XXXXX"] }),
        "hardDrop",
    );
    assert!(grade >= Grade::Mistake && reason == Some(Reason::CoversHole));
}

#[test]
fn a_verdict_uses_only_what_the_player_could_see_and_is_the_same_everywhere() {
    let review = |queue: &str| {
        let mut live = start(json!({ "mode": "ultra", "queue": queue }));
        live.taps("left left hold left hardDrop");
        reviewed(&live).verdicts()[0].clone()
    };
    for (queue, other) in [("TSZOLJIIIIII", "TSZOLJOOOOOO"), ("TSZOTTI", "TSZOTTLJSZOIIT")] {
        assert_eq!(review(queue), review(other));
    }
    let mut live = start(json!({ "mode": "marathon" }));
    live.play_tidily(20);
    assert_eq!(reviewed(&live).verdicts().iter().map(|verdict| verdict.cost).sum::<u32>(), 17_291);
}

#[test]
fn every_lock_gets_a_verdict_however_the_game_went() {
    for options in [
        json!({}),
        json!({ "level": 20, "rules": { "lockDelayMs": 0, "previews": 0, "hold": false } }),
    ] {
        let mut live = start(options);
        live.taps("hold");
        live.wait(1_000_000);
        let review = reviewed(&live);
        assert_eq!(
            (review.verdicts().len() as u32, review.moments().len()),
            (live.game().pieces(), 3)
        );
    }
    let narrow = start(json!({ "rules": { "width": 4 } }));
    assert_eq!(Review::new(narrow.recorded().unwrap()).err(), Some(ReviewError::Board));
}

#[test]
fn a_game_is_exported_with_a_page_for_each_piece_and_its_last_board() {
    let mut live = start(json!({ "mode": "dig" }));
    live.play_tidily(20);
    let pages =
        fumen::decode(&Review::new(live.recorded().unwrap()).unwrap().fumen().unwrap()).unwrap();
    assert_eq!(
        (pages.len(), pages[19].piece),
        (21, live.game().last_lock().map(|lock| lock.placement))
    );
    assert_eq!(pages[20].json()["field"], live.state()["board"]);
}
