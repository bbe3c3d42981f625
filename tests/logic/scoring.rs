use fourfall::rules::{Chain, Clear, Spin};

use crate::support::{Playing, json, start, test};

#[test]
fn each_clear_has_its_points_and_attack() {
    let table = [
        (Spin::None, vec![(0, 0), (100, 0), (300, 1), (500, 2), (800, 4)]),
        (Spin::Mini, vec![(100, 0), (200, 0), (400, 1)]),
        (Spin::Full, vec![(400, 0), (800, 2), (1200, 4), (1600, 6)]),
    ];
    for (spin, by_lines) in table {
        for (lines, worth) in (0..).zip(by_lines) {
            let clear = Clear { lines, spin, ..Clear::default() };
            assert_eq!((clear.points(), clear.attack()), worth, "{clear:?}");
        }
    }
}

#[test]
fn a_perfect_clear_is_added_on_top() {
    for (lines, back_to_back, worth) in [
        (1, false, (900, 10)),
        (2, false, (1500, 11)),
        (3, false, (2300, 12)),
        (4, false, (2800, 14)),
        (4, true, (4400, 15)),
    ] {
        let clear = Clear { lines, back_to_back, perfect: true, ..Clear::default() };
        assert_eq!((clear.points(), clear.attack()), worth);
    }
}

#[test]
fn only_a_plain_small_clear_breaks_back_to_back() {
    let mut chain = Chain::default();
    for (lines, spin, earns) in [
        (4, Spin::None, false),
        (0, Spin::None, false),
        (0, Spin::Full, false),
        (1, Spin::Mini, true),
        (4, Spin::None, true),
        (3, Spin::None, false),
        (2, Spin::Full, false),
    ] {
        assert_eq!(chain.extend(lines, spin, false).back_to_back, earns, "{lines} {spin:?}");
    }
}

#[test]
fn combos_count_from_zero_and_end_on_a_lock_that_clears_nothing() {
    let mut chain = Chain::default();
    let singles: Vec<_> = (0..15).map(|_| chain.extend(1, Spin::None, false)).collect();
    let attacks: Vec<_> = singles.iter().map(|clear| clear.attack()).collect();
    assert_eq!(attacks, [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(singles[3].points(), 250);
    assert_eq!(chain.extend(0, Spin::Full, false).combo, 0);
    assert_eq!(chain.extend(1, Spin::None, false).combo, 0);
}

#[test]
fn two_quads_are_multiplied_by_the_level_but_their_drops_are_not() {
    let mut game = start(json!({ "level": 3, "queue": "II", "board": vec!["XXXXX.XXXX"; 8] }));
    game.taps("cw hardDrop cw hardDrop");
    assert_eq!(game.get("score"), 3 * (800 + 1200 + 50 + 3200) + 2 * 2 * 17);
    let last = json!({
        "lines": 4, "spin": "none", "combo": 1, "backToBack": true, "perfect": true, "attack": 15,
    });
    assert_eq!(game.get("lastLock"), last);
}

#[test]
fn a_clear_that_levels_up_scores_at_the_old_level() {
    let mut game = start(json!({ "queue": "III", "board": vec!["XXXXX.XXXX"; 13] }));
    game.taps(&"cw hardDrop ".repeat(3));
    assert_eq!(game.get("level"), 2);
    assert_eq!(game.get("score"), 800 + 1250 + 1300 + 3 * 2 * 17);
}

#[test]
fn rows_apart_clear_in_one_pass() {
    let board = ["ZZZZZ.ZZZZ", "S.SSS.SSSS", "JJJJJ.JJJJ", "LLLLL.LLL."];
    let mut game = start(json!({ "queue": "I", "board": board }));
    game.taps("cw hardDrop");
    assert_eq!(game.get("board"), json!(["S.SSSISSSS", "LLLLLILLL."]));
}
