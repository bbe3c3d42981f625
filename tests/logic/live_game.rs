use fourfall::engine::Mode;
use fourfall::formats::Options;
use fourfall::play::{BadTick, LiveGame};

use crate::support::{Playing, json, start, test};

#[test]
fn fractions_of_a_millisecond_add_up_and_round() {
    let mut game = start(json!({}));
    for expected in [0, 1, 1, 2, 2] {
        game.tick(0.4).unwrap();
        assert_eq!(game.get("timeMs"), expected);
    }
}

#[test]
fn a_bad_dt_changes_nothing() {
    let mut game = start(json!({}));
    for dt in [-1.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert_eq!(game.tick(dt), Err(BadTick));
    }
    game.wait(5);
    assert_eq!(game.get("timeMs"), 5);
}

#[test]
fn a_key_can_be_named_by_action_code_or_character() {
    let after = |key: &str| {
        let mut game = start(json!({ "queue": "T" }));
        assert!(game.input(key), "{key}");
        (game.get("checksum"), game.get("status"))
    };
    for names in [
        &["cw", "ArrowUp", "KeyX", "x", "X"][..],
        &["ccw", "KeyZ", "z", "Z"],
        &["flip", "KeyA", "a"],
        &["hold", "KeyC", "c", "Shift", "ShiftLeft", "ShiftRight"],
        &["hardDrop", "Space", " "],
        &["softDrop", "ArrowDown"],
        &["pause", "Escape", "KeyP", "P"],
    ] {
        assert_ne!(after(names[0]), after("continue"));
        assert!(names.iter().all(|name| after(name) == after(names[0])), "{names:?}");
    }
    assert!(["", "q", "Enter", "LEFT"].iter().all(|key| !start(json!({})).input(key)));
}

#[test]
fn a_paused_game_ignores_time_and_moves_but_hears_releases() {
    let mut game = start(json!({ "queue": "O" }));
    game.press_key("right");
    game.taps("pause left hardDrop");
    game.wait(5000);
    game.release_key("right");
    assert_eq!((game.get("status"), game.get("timeMs")), (json!("paused"), json!(0)));
    game.taps("pause");
    game.wait(500);
    assert_eq!((game.left(), game.game().pieces(), game.game().time_ms()), (5, 0, 500));
}

#[test]
fn restart_keeps_a_given_seed() {
    let mut game = start(json!({ "mode": "dig", "seed": 9 }));
    let fresh = game.game().clone();
    game.wait(100);
    game.taps("hardDrop pause restart");
    assert_eq!((game.game(), game.get("status")), (&fresh, json!("playing")));
}

#[test]
fn restart_otherwise_draws_a_new_seed() {
    let mut game = LiveGame::new(Options::new(Mode::Sprint, None)).unwrap();
    let seeds: std::collections::BTreeSet<_> = (0..4)
        .map(|_| {
            game.restart();
            game.setup().seed
        })
        .collect();
    assert!(seeds.len() > 2);
}

#[test]
fn the_same_timed_keys_give_the_same_game_at_any_frame_rate() {
    let keys = ["left", "cw", "right", "softDrop", "hardDrop", "right", "flip", "hardDrop", "hold"];
    let play = |frames_ms: &[f64]| {
        let mut game = start(json!({ "level": 6 }));
        let (mut frames, mut now, mut frame_at) = (frames_ms.iter().cycle(), 0.0, 0.0);
        for (step, key) in (1..).zip(keys.repeat(3).into_iter().flat_map(|key| [key; 2])) {
            let key_at = f64::from(step * 157);
            while frame_at < key_at {
                game.tick(frame_at - std::mem::replace(&mut now, frame_at)).unwrap();
                frame_at += frames.next().unwrap();
            }
            game.tick(key_at - std::mem::replace(&mut now, key_at)).unwrap();
            _ = if step % 2 == 1 { game.press_key(key) } else { game.release_key(key) };
        }
        game.game().clone()
    };
    let expected = play(&[1000.0 / 60.0]);
    assert!(expected.pieces() >= 6);
    for frames in [&[1000.0 / 30.0][..], &[1000.0 / 144.0], &[1000.0 / 240.0], &[16.7, 16.7, 411.3]]
    {
        assert_eq!(play(frames), expected, "{frames:?}");
    }
}
