use fourfall::bot::Finesse;
use fourfall::engine::{Mode, Rules};
use fourfall::rules::{Board, Facing, Piece, Placement};

use crate::support::{Playing, json, start, test};

#[test]
fn only_presses_beyond_the_fewest_are_extra() {
    for (queue, keys, extra) in [
        ("T", "hardDrop", Some(0)),
        ("T", "left left left hardDrop", Some(2)),
        ("T", "left right hardDrop", Some(2)),
        ("T", "ccw ccw ccw hardDrop", Some(2)),
        ("T", "flip hardDrop", Some(0)),
        ("S", "flip hardDrop", Some(2)),
        ("S", "cw left hardDrop", Some(1)),
        ("O", "cw hardDrop", Some(1)),
        ("TO", "left left hold hardDrop", Some(0)),
        ("T", "left right left right softDrop hardDrop", Some(4)),
    ] {
        let mut live = start(json!({ "mode": "zen", "queue": queue }));
        live.taps(keys);
        assert_eq!(live.stats().finesse.extras, [extra], "{queue} {keys}");
    }
}

#[test]
fn a_piece_that_slides_under_a_roof_is_not_judged_though_gravity_brought_it_down() {
    let options = json!({ "mode": "sprint", "queue": "I", "board": ["XXX.......", ".........."] });
    let mut live = start(options);
    while live.game().ghost() != live.game().falling().map(|falling| falling.placement) {
        live.wait(100);
    }
    live.taps("left left left hardDrop");
    assert_eq!(live.get("board"), json!(["XXX.......", "IIII......"]));
    assert_eq!(live.stats().finesse.extras, [None]);
}

#[test]
fn the_shortest_keys_place_every_piece_everywhere_in_at_most_four_presses() {
    let finesse = Finesse::new(&Rules::of(Mode::Zen));
    for (piece, facing) in
        Piece::ALL.into_iter().flat_map(|piece| Facing::ALL.map(|facing| (piece, facing)))
    {
        let goals = (-1..10).map(|x| Placement { piece, facing, x, y: -piece.shape(facing)[0].1 });
        for goal in goals.filter(|&goal| Board::new(10, 20).fits(goal)) {
            let (mut live, keys) =
                (start(json!({ "mode": "zen", "queue": piece.letter() })), finesse.shortest(goal));
            for key in &keys {
                live.press_key(key.action.name());
                live.wait(if key.to_wall { 500 } else { 0 });
                live.release_key(key.action.name());
            }
            live.taps("hardDrop");
            assert_eq!(live.game().last_lock().unwrap().placement.cells(), goal.cells());
            assert!(keys.len() <= 4 && live.stats().finesse.extras == [Some(0)], "{goal:?}");
        }
    }
}
