use fourfall::engine::Gravity;

use crate::support::{Playing, json, start, test};

#[test]
fn the_speed_table_follows_the_guideline_formula() {
    let Gravity(table) = Gravity::guideline();
    for (index, &micros) in (0..).zip(&table[..18]) {
        let seconds = (0.8 - 0.007 * f64::from(index)).powi(index);
        assert_eq!(f64::from(micros), (seconds * 1e6).round(), "level {}", index + 1);
    }
    assert_eq!(table[18..], [1_000_000 / 60 / 20]);
}

#[test]
fn the_remainder_of_a_row_is_carried() {
    // 617.796 ms a row: the tenth row is due at 6177.96 ms.
    let mut game = start(json!({ "level": 3 }));
    game.wait(6177);
    assert_eq!(game.bottom(), 10);
    game.wait(1);
    assert_eq!(game.bottom(), 9);
}

#[test]
fn level_19_falls_twenty_rows_in_a_frame() {
    let mut game = start(json!({ "level": 19 }));
    game.wait(16);
    assert_eq!(game.bottom(), 0);
}

#[test]
fn a_custom_table_repeats_its_last_level() {
    for (level, bottom) in [(1, 18), (2, 9), (9, 9)] {
        let mut game = start(json!({ "level": level, "rules": { "gravityMs": [100, 10] } }));
        game.wait(100);
        assert_eq!(game.bottom(), bottom);
    }
}

#[test]
fn without_gravity_only_a_hard_drop_locks() {
    let mut game = start(json!({ "rules": { "gravityMs": 0 }, "handling": { "softDrop": 0 } }));
    game.wait(60_000);
    assert_eq!(game.bottom(), 19);
    game.taps("softDrop");
    game.taps(&"left right ".repeat(20));
    game.wait(60_000);
    assert_eq!((game.bottom(), game.game().pieces()), (0, 0));
}

#[test]
fn soft_drop_moves_at_once_then_at_its_multiple_of_gravity() {
    for mode in ["marathon", "zen"] {
        let mut game = start(json!({ "mode": mode }));
        game.press_key("softDrop");
        game.wait(49);
        assert_eq!(game.bottom(), 18);
        game.wait(101);
        assert_eq!((game.bottom(), game.game().score()), (15, 4));
        game.release_key("softDrop");
        game.wait(500);
        assert_eq!(game.bottom(), 15);
    }
}

#[test]
fn soft_drop_is_never_slower_than_at_level_one() {
    let mut game = start(json!({ "rules": { "gravityMs": 60_000 } }));
    game.press_key("softDrop");
    game.wait(100);
    assert_eq!(game.bottom(), 16);
}

#[test]
fn a_held_instant_soft_drop_follows_the_piece_into_a_gap() {
    let options = json!({ "queue": "O", "board": ["XXXXXX..XX"], "handling": { "softDrop": 0 } });
    let mut game = start(options);
    game.press_key("softDrop");
    assert_eq!(game.bottom(), 1);
    game.taps("right right");
    assert_eq!((game.bottom(), game.game().score()), (0, 19));
}

#[test]
fn a_hard_drop_lands_on_the_ghost_for_two_points_a_row() {
    let mut game = start(json!({ "queue": "O", "board": ["....X....."] }));
    assert_eq!(game.get("ghost"), json!([[4, 1], [5, 1], [4, 2], [5, 2]]));
    game.taps("hardDrop");
    assert_eq!(game.get("board"), json!(["....OO....", "....OO....", "....X....."]));
    assert_eq!(game.get("score"), 36);
}
