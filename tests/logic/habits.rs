//! Turning and holding on entry, and cancelling DAS.

use fourfall::engine::{Action, GameMode, OnEntry};
use fourfall::formats::GameOptions;
use fourfall::play::LiveGame;
use fourfall::rules::Piece;

use crate::support::{Playing, json, start, test};

/// The first piece has just locked, and a T enters in 100 ms.
fn between_pieces(on_entry: OnEntry) -> LiveGame {
    let mut options = GameOptions::new(GameMode::Zen, Some(0));
    let setup = &mut options.setup;
    setup.rules.delays.entry_ms = 100;
    setup.position.queue = vec![Piece::O, Piece::T, Piece::L, Piece::J];
    (setup.habits.turn_on_entry, setup.habits.hold_on_entry) = (on_entry, on_entry);
    let mut live = LiveGame::begin(options).unwrap();
    live.taps("hardDrop");
    live
}

fn entered(live: &mut LiveGame) -> String {
    live.wait(100);
    let placement = live.game().falling().unwrap().placement;
    format!("{} {}", placement.piece.letter(), placement.facing.name())
}

#[test]
fn a_tap_between_pieces_acts_once_and_a_held_key_every_time() {
    for (on_entry, tapped, held) in [
        (OnEntry::Off, ["T north", "L north"], ["T north", "L north"]),
        (OnEntry::Tap, ["L west", "J north"], ["L west", "J north"]),
        (OnEntry::Hold, ["T north", "L north"], ["L west", "T west"]),
    ] {
        for (press, expected) in
            [(LiveGame::input as fn(&mut _, &str) -> _, tapped), (LiveGame::press_key, held)]
        {
            let mut live = between_pieces(on_entry);
            press(&mut live, "ccw");
            press(&mut live, "hold");
            let first = entered(&mut live);
            live.taps("hardDrop");
            assert_eq!([first, entered(&mut live)], expected, "{on_entry:?}");
        }
    }
}

#[test]
fn with_no_delay_a_held_turn_carries_over_a_hard_drop() {
    let mut live = start(json!({ "queue": "OT", "handling": { "irs": "hold" } }));
    live.press_key("flip");
    live.taps("hardDrop");
    assert_eq!(live.get("active")["facing"], "south");
}

#[test]
fn a_direction_that_was_overruled_charges_again_only_if_das_is_cancelled() {
    for (cancels, ms) in [(false, 1), (true, 100)] {
        let mut live = start(
            json!({ "queue": "O", "handling": { "dasMs": 100, "arrMs": 0, "cancelDas": cancels } }),
        );
        live.press_key("left");
        live.wait(200);
        live.taps("right");
        assert_eq!(live.frames_until(|live| live.left() == 0), ms);
    }
}

#[test]
fn a_turn_that_is_held_from_before_the_start_does_nothing_by_default() {
    let mut live = start(json!({ "queue": "T" }));
    live.already_held("KeyX", Action::Clockwise, 500);
    assert_eq!(live.get("active")["facing"], "north");
}
