use fourfall::engine::{Handling, Mode, Position, Rules};
use fourfall::formats::{parse_board, parse_pieces};
use fourfall::play::practice::{Steps, mirrored, position_of, still_game};
use fourfall::rules::Piece;
use proptest::prelude::*;

use crate::support::{Playing, for_all, test};

fn position(board: &str, hold: Option<Piece>, queue: &str) -> Position {
    Position {
        board: parse_board(board).unwrap(),
        hold,
        queue: parse_pieces("", queue).unwrap(),
        active: None,
    }
}

#[test]
fn a_mirror_swaps_the_pieces_that_have_a_twin() {
    assert_eq!(
        mirrored(position("SJT.....X.", Some(Piece::L), "ZIJ")),
        position(".X.....TLZ", Some(Piece::J), "SIL")
    );
}

#[test]
fn the_queue_that_was_given_is_used_up_by_drops_and_by_hold() {
    let mut live =
        still_game(position("", None, "IOTSZJLIO"), Rules::of(Mode::Sprint), 1, Handling::DEFAULT)
            .unwrap();
    live.taps("hardDrop hold");
    assert_eq!(position_of(&live), position("...IIII...", Some(Piece::O), "TSZJLIO"));
}

#[test]
fn undo_and_redo_go_through_every_move_and_edit_like_a_list_of_positions() {
    for_all(30, prop::collection::vec(0..6_u8, 0..60), |actions| {
        let set_up =
            |position| still_game(position, Rules::of(Mode::Sprint), 1, Handling::DEFAULT).unwrap();
        let (mut live, mut steps) = (set_up(Position::default()), Steps::default());
        steps.begin(&live, 0);
        let (mut past, mut future) = (vec![position_of(&live)], Vec::new());
        for action in actions {
            match action {
                0 | 1 => live.play_tidily(1),
                2 => live = set_up(mirrored(position_of(&live))),
                _ => {
                    live = steps.travel(action == 3).unwrap_or(live);
                    if action == 3 {
                        past.extend(future.pop())
                    } else {
                        future.extend(past.drain(past.len().max(2) - 1..))
                    }
                    assert_eq!(Some(&position_of(&live)), past.last());
                    continue;
                }
            }
            if action == 2 {
                steps.begin(&live, 0)
            } else {
                assert!(steps.follow(&live))
            }
            past.push(position_of(&live));
            future.clear();
        }
    });
}
