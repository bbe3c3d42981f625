use fourfall::bot::{Grade, Reason, judge};
use fourfall::engine::Mode;
use fourfall::formats::fumen;
use fourfall::play::{LiveGame, Review, ReviewError};

use crate::misdrops::{bot_game, flagged, planted_game};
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

#[test]
fn planted_misdrops_are_flagged_and_other_moves_seldom_are() {
    let [mut others, mut planted] = [(0, 0); 2];
    for mode in [Mode::Sprint, Mode::Dig, Mode::Marathon, Mode::Versus] {
        for (sum, share) in
            [&mut others, &mut planted].into_iter().zip(flagged(mode, 0..2, planted_game))
        {
            *sum = (sum.0 + share.flagged, sum.1 + share.all);
        }
    }
    assert!(planted.1 >= 40 && planted.0 * 100 >= planted.1 * 90, "{planted:?}");
    assert!(others.0 * 100 <= others.1 * 15, "{others:?}");
}

#[test]
fn the_bots_own_game_is_judged_more_accurate_than_one_with_misdrops() {
    let [own, planted] =
        [bot_game, planted_game].map(|play| reviewed(&play(Mode::Sprint, 1).0).accuracy());
    assert!(own > 950 && planted < own - 50, "{own} {planted}");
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
    assert_eq!(review("TSZOLJIIIIII"), review("TSZOLJOOOOOO"));
    let mut live = start(json!({ "mode": "marathon" }));
    live.play_tidily(20);
    assert_eq!(reviewed(&live).verdicts().iter().map(|verdict| verdict.cost).sum::<u32>(), 6023);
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
