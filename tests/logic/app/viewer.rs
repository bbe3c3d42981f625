use fourfall::play::LiveGame;

use super::Page;
use crate::support::{Playing, json, start, test};

/// A piece each second, for 30 seconds.
fn recorded() -> LiveGame {
    let mut game = start(json!({ "mode": "sprint" }));
    for _ in 0..30 {
        game.wait(1000);
        game.play_tidily(1);
    }
    game
}

fn run(page: &mut Page, ms: u32) {
    (0..ms / 100).for_each(|_| page.wait(100.0));
}

#[test]
fn a_replay_watched_twice_and_sought_through_ends_as_the_game_did_and_is_unchanged() {
    let game = recorded();
    let mut page = Page::open(&format!("#/replay/{}", game.replay()));
    page.edit("speed", "5");
    for _ in 0..2 {
        for time in ["20000", "3000"] {
            page.edit("time", time);
        }
        run(&mut page, 4000);
        assert_eq!((page.live().game(), page.live().replay()), (game.game(), game.replay()));
        assert!(page.says("0:30.000 / 0:30.000"));
        page.click("toggle");
        assert_eq!(page.live().game().pieces(), 0);
    }
}

#[test]
fn it_plays_at_the_chosen_speed_and_steps_by_piece_in_both_directions() {
    let mut page = Page::open(&format!("#/replay/{}", recorded().replay()));
    page.edit("speed", "0");
    run(&mut page, 10_000);
    assert_eq!(page.live().game().time_ms(), 2500);
    for (key, pieces) in [("ArrowLeft", 2), ("ArrowLeft", 1), ("ArrowRight", 2), ("ArrowRight", 3)]
    {
        page.tap(key);
        run(&mut page, 500);
        assert_eq!(
            (page.live().game().pieces(), page.live().game().time_ms()),
            (pieces, pieces * 1000)
        );
    }
}

#[test]
fn a_restart_after_taking_over_goes_back_to_that_moment() {
    let mut page = Page::open(&format!("#/replay/{}", recorded().replay()));
    page.edit("time", "5500");
    page.click("take-over");
    page.wait(3000.0);
    page.tap("Space");
    assert_eq!(page.live().game().pieces(), 6);
    page.tap("KeyR");
    assert_eq!(
        (page.screen(), page.live().game().pieces(), page.live().game().time_ms()),
        ("countdown", 5, 5500)
    );
}

#[test]
fn a_race_deals_the_same_pieces_and_says_who_is_ahead() {
    let game = recorded();
    let mut page = Page::open(&format!("#/replay/{}", game.replay()));
    page.click("race");
    page.wait(3000.0);
    assert!(page.live().setup() == game.setup() && page.says("Tied"));
    page.app.game().borrow_mut().play_tidily(10);
    page.wait(0.0);
    assert!(page.says("Ahead"));
    run(&mut page, 30_000);
    assert!(page.says("Behind"));
}

#[test]
fn a_bad_link_says_what_is_wrong_with_it() {
    let text = recorded().replay();
    for (bad, words) in [
        (&text[..99], "cut short"),
        (&text.replacen('g', "h", 1), "altered"),
        ("", "not a Fourfall"),
    ] {
        let page = Page::open(&format!("#/replay/{bad}"));
        assert!(page.screen() == "problem" && page.says(words), "{words}");
    }
}
