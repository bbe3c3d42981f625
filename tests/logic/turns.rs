use fourfall::rules::{Board, Cell, Facing, Piece, Placement, Rotation, Spin, Turn};

use crate::support::{Playing, json, start, test};

#[test]
fn each_state_is_the_last_one_turned_about_the_centre() {
    for piece in Piece::ALL {
        // In half cells, because I and O turn about a corner.
        let (cx, cy) = match piece {
            Piece::I => (1, -1),
            Piece::O => (1, 1),
            _ => (0, 0),
        };
        for facing in Facing::ALL {
            let turn = |(x, y): (i32, i32)| ((2 * y - cy + cx) / 2, (cx - 2 * x + cy) / 2);
            let mut turned = piece.shape(facing).map(turn);
            turned.sort_by_key(|&(x, y)| (y, x));
            assert_eq!(turned, piece.shape(facing.turned(Turn::Clockwise)), "{piece:?} {facing:?}");
        }
    }
}

#[test]
fn pieces_spawn_left_of_centre_and_step_down() {
    let cells = |options| start(options).get("active")["cells"].take();
    assert_eq!(cells(json!({ "queue": "T" })), json!([[3, 19], [4, 19], [5, 19], [4, 20]]));
    assert_eq!(cells(json!({ "queue": "O" })), json!([[4, 19], [5, 19], [4, 20], [5, 20]]));
    let small = json!({ "queue": "I", "rules": { "width": 4, "height": 8 } });
    assert_eq!(cells(small), json!([[0, 7], [1, 7], [2, 7], [3, 7]]));
}

#[test]
fn srs_and_srs_plus_kick_an_i_to_opposite_sides() {
    for (rotation, column) in [("srs", 3), ("srs+", 6)] {
        let mut game = start(json!({
            "rules": { "rotation": rotation },
            "board": [".....X....", ".........."],
            "active": { "piece": "I", "facing": "north", "cells": [[3, 2], [4, 2], [5, 2], [6, 2]] },
        }));
        game.taps("cw");
        assert_eq!((game.left(), game.bottom()), (column, 0), "{rotation}");
    }
}

#[test]
fn a_turn_with_no_room_changes_nothing() {
    let mut game = start(json!({
        "board": vec![".XXXXXXXXX"; 8],
        "active": { "piece": "I", "facing": "east", "cells": [[0, 0], [0, 1], [0, 2], [0, 3]] },
    }));
    let before = game.get("checksum");
    game.taps("cw ccw flip");
    assert_eq!(game.get("checksum"), before);
}

#[test]
fn a_half_turn_on_the_floor_kicks_up_and_under_a_roof_kicks_down() {
    let mut game = start(json!({ "queue": "T", "handling": { "softDrop": 0 } }));
    game.taps("softDrop flip");
    assert_eq!(game.get("active")["cells"], json!([[4, 0], [3, 1], [4, 1], [5, 1]]));

    let mut game = start(json!({
        "board": ["....X.....", "..........", ".........."],
        "active": { "piece": "T", "facing": "south", "cells": [[4, 0], [3, 1], [4, 1], [5, 1]] },
    }));
    game.taps("flip");
    assert_eq!(game.get("active")["cells"], json!([[3, 0], [4, 0], [5, 0], [4, 1]]));
}

#[test]
fn the_front_corners_tell_full_from_mini_in_every_facing() {
    let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
    for facing in Facing::ALL {
        let nose = [(0, 1), (1, 0), (0, -1), (-1, 0)][facing as usize];
        for open in corners {
            let mut board = Board::new(10, 20);
            for (dx, dy) in corners.into_iter().filter(|&corner| corner != open) {
                board.fill(4 + dx, 4 + dy, Cell::Garbage);
            }
            let from = Placement { piece: Piece::T, facing: facing.turned(Turn::Half), x: 4, y: 4 };
            let turned = Rotation::Srs.turn(&board, from, Turn::Half).unwrap();
            let front_is_open = open.0 * nose.0 + open.1 * nose.1 > 0;
            let expected = if front_is_open { Spin::Mini } else { Spin::Full };
            assert_eq!(Spin::judge(&board, turned), expected, "{facing:?} {open:?}");
        }
    }
}

#[test]
fn a_wall_counts_as_two_corners() {
    let mut game = start(json!({
        "board": [".XXXXXXXXX"],
        "active": { "piece": "T", "facing": "north", "cells": [[0, 1], [1, 1], [2, 1], [1, 2]] },
    }));
    game.taps("cw hardDrop");
    assert_eq!(
        (game.get("lastLock")["spin"].take(), game.get("score")),
        (json!("mini"), json!(200))
    );
}

#[test]
fn the_last_kick_makes_a_mini_full() {
    let mut game = start(json!({
        "board": ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X..XXXXXXX"],
        "active": { "piece": "T", "facing": "north", "cells": [[1, 3], [2, 3], [3, 3], [2, 4]] },
    }));
    game.taps("cw hardDrop");
    assert_eq!((game.get("lastLock")["spin"].take(), game.get("lines")), (json!("full"), json!(2)));
}

#[test]
fn a_fall_after_the_turn_is_no_spin() {
    let mut game = start(json!({
        "board": [".XXXXXXXXX"],
        "active": { "piece": "T", "facing": "north", "cells": [[0, 5], [1, 5], [2, 5], [1, 6]] },
    }));
    game.taps("cw left hardDrop");
    assert_eq!((game.get("lastLock")["spin"].take(), game.get("lines")), (json!("none"), json!(1)));
}
