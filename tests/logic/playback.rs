use fourfall::formats::Recording;
use fourfall::play::{LiveGame, Playback};
use proptest::collection::vec;

use crate::properties::{any_play, any_setup};
use crate::replays::played;
use crate::support::{Playing, for_all, json, start, test};

fn playback(live: &LiveGame) -> Playback {
    Playback::new(Recording::parse(&live.replay()).unwrap().last_game().clone()).unwrap()
}

#[test]
fn seeking_back_and_forth_equals_straight_playback_and_leaves_the_replay_unchanged() {
    for_all(60, (any_setup(), any_play(), vec(0..20_000_u32, 5)), |(setup, play, times)| {
        let live = played(setup, &play);
        let mut seeking = playback(&live);
        for time_ms in times {
            let mut straight = playback(&live);
            (0..time_ms)
                .step_by(777)
                .chain([time_ms])
                .for_each(|at| straight.play_to(at, &mut Vec::new()));
            seeking.seek(time_ms);
            assert_eq!(seeking.game(), straight.game());
            assert_eq!(seeking.play_on(false).game(), straight.game());
        }
        seeking.seek(u32::MAX);
        assert_eq!((seeking.game(), seeking.replay().text()), (live.game(), live.replay()));
    });
}

#[test]
fn a_long_game_is_found_again_at_each_piece_even_when_several_lock_in_one_millisecond() {
    let mut live = start(json!({ "mode": "zen" }));
    let mut boards = vec![live.get("board")];
    for piece in 0..600 {
        live.wait(piece % 3 / 2 * 100);
        live.taps(
            ["left left hardDrop", "cw right right right hardDrop", "hardDrop"][piece as usize % 3],
        );
        boards.push(live.get("board"));
    }
    let mut playback = playback(&live);
    for pieces in [600, 0, 1, 249, 250, 251, 502, 501, 599] {
        playback.seek_piece(pieces);
        let there = playback.play_on(true);
        assert_eq!(
            (there.game().pieces(), &there.get("board")),
            (pieces, &boards[pieces as usize])
        );
    }
}

#[test]
fn a_game_that_was_taken_over_stays_practice_in_its_replay() {
    let mut live = start(json!({ "mode": "sprint" }));
    live.play_tidily(4);
    assert!(!playback(&live).replay().is_practice);
    assert!(playback(&playback(&live).play_on(true)).play_on(false).is_practice());
}
