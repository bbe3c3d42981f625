use crate::support::{Playing, Value, json, start, test};

/// `top` on twenty rows that leave only the left column open.
fn tower(top: &[&str]) -> Value {
    json!([top, &[".XXXXXXXXX"; 20]].concat())
}

#[test]
fn a_new_piece_on_the_stack_is_a_block_out() {
    let game = start(json!({ "board": tower(&["....X....."]) }));
    assert_eq!((game.get("status"), game.get("ending")), (json!("lost"), json!("blockOut")));
    assert_eq!((game.get("active"), game.get("ghost")), (Value::Null, Value::Null));
}

#[test]
fn a_piece_out_of_hold_can_block_out() {
    let mut game = start(json!({ "queue": "O", "hold": "I", "board": tower(&["...X......"]) }));
    game.taps("hold");
    assert_eq!(game.get("ending"), "blockOut");
}

#[test]
fn locking_wholly_above_the_field_is_a_lock_out() {
    let mut game = start(json!({ "queue": "O", "board": tower(&[]) }));
    game.taps("right right right right hardDrop");
    assert_eq!((game.get("status"), game.get("ending")), (json!("lost"), json!("lockOut")));
}

#[test]
fn locking_partly_above_the_field_is_no_loss() {
    let mut game = start(json!({ "queue": "O", "board": vec![".XXXXXXXXX"; 19] }));
    game.taps("right right right right hardDrop");
    assert_eq!(game.get("status"), "playing");
}

#[test]
fn a_clear_is_resolved_before_the_next_spawn_is_judged() {
    let board = [&["XXXX..XXXX"][..], &[".XXXXXXXXX"; 19]].concat();
    let mut game = start(json!({ "queue": "OT", "board": board }));
    game.taps("hardDrop");
    assert_eq!((game.get("status"), game.get("lines")), (json!("playing"), json!(1)));
}

#[test]
fn a_piece_that_clears_away_whole_is_no_lock_out() {
    let mut game = start(json!({ "queue": "I", "board": tower(&["XXX....XXX"]) }));
    game.taps("hardDrop");
    assert_eq!((game.get("status"), game.get("lines")), (json!("playing"), json!(1)));
}

#[test]
fn garbage_that_lifts_a_cell_past_the_hidden_rows_is_a_push_out() {
    let ending =
        |rows| start(json!({ "mode": "dig", "board": vec!["I........."; rows] })).get("ending");
    assert_eq!((ending(30), ending(31)), (Value::Null, json!("pushOut")));
}

#[test]
fn zen_empties_the_board_instead() {
    let mut game = start(json!({ "mode": "zen", "queue": "O", "board": tower(&[]) }));
    game.taps("hardDrop");
    assert_eq!((game.get("status"), game.get("board")), (json!("playing"), json!([])));
    game.taps(&"hardDrop ".repeat(100));
    assert_eq!((game.get("status"), game.get("pieces")), (json!("playing"), json!(101)));
}

#[test]
fn a_lost_game_stands_still() {
    let mut game = start(json!({}));
    game.wait(1_000_000);
    let lost = game.game().clone();
    game.taps("left hardDrop hold pause continue");
    game.wait(1000);
    assert_eq!((game.game(), game.get("status")), (&lost, json!("lost")));
}
