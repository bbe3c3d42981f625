//! The league rules, against the tables of TETR.IO's ranked matches.

use fourfall::engine::{Command, Ending, RuleSetName};
use fourfall::play::LiveGame;
use fourfall::rules::{ChainRule, Circumstances, Clear, Spin};

use crate::support::{Playing, Value, json, start, test};

fn league(mut options: Value) -> LiveGame {
    options["mode"] = "versus".into();
    options["rules"]["set"] = "league".into();
    start(options)
}

/// So many quads can be made down the left wall, and then a single that leaves cells.
fn before_quads(count: usize, cell: &str) -> LiveGame {
    let mut board = vec![format!(".{}", cell.repeat(9)); 4 * count + 1];
    board.insert(0, ".........T".to_owned());
    league(
        json!({ "board": board, "queue": "I".repeat(20), "rules": { "height": 30, "gravityMs": 0 } }),
    )
}

fn drop_down_the_wall(live: &mut LiveGame) -> Vec<u32> {
    live.taps("ccw left left left left hardDrop");
    live.take_attacks()
}

fn attack(clear: Clear, back_to_back_count: u32, time_ms: u32, rule: ChainRule) -> [u32; 5] {
    let mut table = RuleSetName::League.rules().attack;
    table.chain_rule = rule;
    let mut when = Circumstances::default();
    (when.back_to_back_count, when.time_ms) = (back_to_back_count, time_ms);
    table.attacks(clear, when)
}

fn own_attack(clear: Clear) -> u32 {
    attack(clear, 1, 0, ChainRule::Charging)[3]
}

#[test]
fn a_clears_base_attack_is_the_tables() {
    for (spin, rows) in [
        (Spin::None, [0, 0, 1, 2, 4]),
        (Spin::Mini, [0, 0, 1, 2, 10]),
        (Spin::Full, [0, 2, 4, 6, 10]),
    ] {
        assert_eq!(
            [0, 1, 2, 3, 4].map(|lines| own_attack(Clear { lines, spin, ..Clear::default() })),
            rows
        );
    }
}

#[test]
fn a_combo_multiplies_and_a_run_of_singles_sends_its_logarithm() {
    for (combos, rows) in [(0..=1, 0), (2..=5, 1), (6..=15, 2), (16..=42, 3)] {
        for combo in combos {
            assert_eq!(own_attack(Clear { lines: 1, combo, ..Clear::default() }), rows, "{combo}");
        }
    }
    let double =
        |combo| Clear { lines: 2, spin: Spin::Full, combo, back_to_back: true, perfect: false };
    assert_eq!([0, 1, 2, 3, 4].map(double).map(own_attack), [5, 6, 7, 8, 10]);
}

#[test]
fn attacks_and_surges_grow_after_three_minutes() {
    let triple = Clear { lines: 3, ..Clear::default() };
    let at = |time_ms| attack(triple, 7, time_ms, ChainRule::Charging);
    assert_eq!(
        [at(180_000), at(242_499), at(242_500)],
        [[2, 2, 3, 2, 0], [3, 3, 4, 2, 0], [3, 3, 4, 3, 0]]
    );
    assert_eq!(at(305_000), [5, 5, 4, 4, 0]);
}

#[test]
fn chainings_bonus_has_the_whole_parts_of_the_table() {
    let quad = Clear { lines: 4, back_to_back: true, ..Clear::default() };
    for (counts, bonus) in [(1..=2, 1), (3..=7, 2), (8..=23, 3), (24..=66, 4), (67..=67, 5)] {
        for count in counts {
            assert_eq!(
                attack(quad, count, 0, ChainRule::Chaining),
                [0, 0, 0, 4 + bonus, 0],
                "{count}"
            );
        }
    }
}

#[test]
fn breaking_a_run_of_four_bonuses_sends_its_surge_in_three_parts() {
    for (quads, surge, sent) in
        [(4, 0, vec![1]), (5, 4, vec![1, 1, 2, 1]), (6, 5, vec![2, 2, 1, 2])]
    {
        let mut live = before_quads(quads, "L");
        let attacks: Vec<u32> = (0..quads).flat_map(|_| drop_down_the_wall(&mut live)).collect();
        assert_eq!(attacks[..4], [4, 6, 7, 8]);
        assert_eq!((live.get("backToBackCount"), live.game().surge()), (json!(quads - 1), surge));
        assert_eq!(drop_down_the_wall(&mut live), sent);
        assert_eq!(live.get("lastLock")["attack"], sent.iter().sum::<u32>());
        assert_eq!(live.get("backToBackCount"), 0);
    }
}

#[test]
fn a_lock_that_clears_nothing_keeps_the_run_and_sends_no_surge() {
    let mut live = before_quads(5, "L");
    (0..5).for_each(|_| _ = drop_down_the_wall(&mut live));
    live.taps("hardDrop");
    assert_eq!((live.take_attacks(), live.get("backToBackCount")), (vec![], json!(4)));
}

#[test]
fn a_difficult_clear_of_garbage_sends_one_more() {
    assert_eq!(drop_down_the_wall(&mut before_quads(1, "X")), [5]);
}

#[test]
fn a_perfect_clear_sends_five_and_counts_as_difficult() {
    let mut live = league(json!({ "queue": "II", "rules": { "width": 4 } }));
    live.taps("hardDrop");
    assert_eq!(live.take_attacks(), [5]);
    live.taps("hardDrop");
    assert_eq!((live.take_attacks(), live.get("backToBackCount")), (vec![1, 5], json!(1)));
}

#[test]
fn any_piece_that_a_turn_leaves_stuck_is_a_mini() {
    let spin = |set: &str| {
        let active =
            json!({ "piece": "S", "facing": "east", "cells": [[5, 0], [4, 1], [5, 1], [4, 2]] });
        let mut live = start(
            json!({ "rules": { "set": set }, "active": active, "board": ["XXXX.XXXX.", "XXXX..XXXX", "XXX...XXXX"] }),
        );
        live.taps("cw hardDrop");
        (live.get("lastLock")["spin"].clone(), live.game().lines())
    };
    assert_eq!([spin("league"), spin("standard")], [(json!("mini"), 1), (json!("none"), 1)]);
}

#[test]
fn a_piece_that_can_still_move_is_no_spin_and_a_t_keeps_its_full_one() {
    let spin = |piece: &str, cells: Value| {
        let active = json!({ "piece": piece, "facing": "east", "cells": cells });
        let mut live = league(
            json!({ "active": active, "board": ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"] }),
        );
        live.taps("cw hardDrop");
        live.get("lastLock")["spin"].clone()
    };
    assert_eq!(spin("T", json!([[4, 0], [4, 1], [5, 1], [4, 2]])), "full");
    assert_eq!(spin("O", json!([[7, 2], [8, 2], [7, 3], [8, 3]])), "none");
}

#[test]
fn the_opener_cancels_double_and_never_sends_the_extra() {
    let after_a_quad = |incoming, pieces_first| {
        let mut live = before_quads(1, "L");
        for index in 0..pieces_first {
            live.taps(["left left hardDrop", "right right hardDrop"][index % 2]);
        }
        live.apply(Command::Garbage(incoming));
        (drop_down_the_wall(&mut live), live.game().incoming())
    };
    assert_eq!(after_a_quad(10, 13), (vec![], 2));
    assert_eq!(after_a_quad(10, 14), (vec![], 6));
    assert_eq!(after_a_quad(3, 0), (vec![1], 0));

    let mut ahead = before_quads(3, "L");
    (0..2).for_each(|_| _ = drop_down_the_wall(&mut ahead));
    ahead.apply(Command::Garbage(9));
    drop_down_the_wall(&mut ahead);
    assert_eq!(ahead.game().incoming(), 2);
}

#[test]
fn garbage_travels_20_frames_and_rises_eight_rows_with_one_hole() {
    let mut live = league(json!({}));
    live.apply(Command::Garbage(11));
    live.wait(332);
    live.taps("hardDrop");
    assert_eq!(live.game().incoming(), 11);
    live.wait(1);
    live.taps("hardDrop");
    let board = live.game().board();
    assert_eq!(live.game().incoming(), 3);
    assert!((1..8).all(|y| board.row(y) == board.row(0)));
}

#[test]
fn after_a_clear_a_blocked_piece_moves_up_and_a_high_lock_ends_nothing() {
    let after_drop = |set: &str, bottom_row: &str| {
        let mut board = vec!["....X....."; 22];
        board.push(bottom_row);
        let active = json!({ "piece": "I", "facing": "east", "cells": [[0, 20], [0, 21], [0, 22], [0, 23]] });
        let mut live = start(
            json!({ "rules": { "set": set }, "board": board, "active": active, "queue": "T" }),
        );
        live.taps("hardDrop");
        live.game().ending().ok_or_else(|| live.bottom())
    };
    assert_eq!(after_drop("league", ".XXXXXXXXX"), Err(22));
    assert_eq!(after_drop("league", "..XXXXXXXX"), Ok(Ending::BlockOut));
    assert_eq!(after_drop("standard", ".XXXXXXXXX"), Ok(Ending::BlockOut));

    let active =
        json!({ "piece": "O", "facing": "north", "cells": [[0, 20], [1, 20], [0, 21], [1, 21]] });
    let mut live = league(json!({ "board": vec!["XX........"; 20], "active": active }));
    live.taps("hardDrop");
    assert_eq!((live.game().pieces(), live.game().ending()), (1, None));
}

#[test]
fn gravity_is_a_fiftieth_of_a_row_a_frame_and_rises_after_two_minutes() {
    let ms_for_ten_rows = |from_ms: u32| {
        let mut live = league(json!({ "queue": "I".repeat(400), "rules": { "width": 4 } }));
        while live.game().time_ms() < from_ms {
            live.wait(1000);
            live.taps("hardDrop");
        }
        assert_eq!(live.game().level(), 1);
        let mut in_one_tick = live.clone();
        let ms = live.frames_until(|live| live.bottom() <= 9);
        in_one_tick.wait(ms);
        assert_eq!(in_one_tick.game(), live.game());
        ms
    };
    assert_eq!(ms_for_ten_rows(100_000), 8334);
    // At 200 seconds it is 0.3 rows a frame, and 0.301 half way down.
    assert!((553..=556).contains(&ms_for_ten_rows(200_000)));
}
