use fourfall::app::{Command, Input, Message, Route};

use super::Page;
use crate::support::{Playing, test};

#[test]
fn the_countdown_takes_only_pause_and_restart() {
    let mut page = Page::open("#/play/sprint?seed=0");
    let fresh = page.live().game().clone();
    for key in ["ArrowLeft", "ArrowUp", "Space", "KeyC"] {
        assert!(page.tap(key));
    }
    page.wait(2000.0);
    page.tap("Escape");
    page.wait(5000.0);
    assert_eq!(page.screen(), "paused");
    page.tap("Escape");
    page.tap("KeyR");
    page.wait(999.0);
    assert_eq!((page.screen(), page.live().game()), ("countdown", &fresh));
    page.wait(11.0);
    assert_eq!((page.screen(), page.live().game().time_ms()), ("playing", 10));
}

#[test]
fn a_pause_takes_only_resume_and_restart() {
    let mut page = Page::playing("sprint");
    page.tap("Space");
    page.tap("KeyP");
    let paused = page.live().game().clone();
    for key in ["ArrowLeft", "KeyX", "Space", "KeyC"] {
        page.tap(key);
    }
    assert_eq!(page.live().game(), &paused);
    page.tap("KeyR");
    assert_eq!((page.screen(), page.live().game().pieces()), ("countdown", 0));
}

#[test]
fn play_keys_do_nothing_at_home() {
    let mut page = Page::open("");
    for key in ["KeyR", "KeyP", "KeyC"] {
        assert!(!page.tap(key));
    }
    assert_eq!((page.screen(), page.live().get("status")), ("home", "paused".into()));
}

#[test]
fn a_key_charges_through_the_countdown_by_the_time_it_is_held() {
    for (pressed_at, column) in [(100.0, 0), (2950.0, 2)] {
        let mut page = Page::open("#/play/sprint?seed=0");
        page.wait(pressed_at);
        page.down("ArrowLeft");
        page.wait(3060.0 - pressed_at);
        assert_eq!(page.live().left(), column);
    }
}

#[test]
fn a_key_acts_at_its_own_timestamp_between_frames() {
    let mut page = Page::playing("sprint");
    page.now += 7.0;
    page.down("ArrowRight");
    page.wait(132.0);
    assert_eq!(page.live().left(), 4);
    page.wait(1.0);
    assert_eq!(page.live().left(), 5);
}

#[test]
fn a_stamp_in_the_past_is_raised_to_the_clock() {
    let mut page = Page::playing("sprint");
    page.wait(100.0);
    page.now -= 30.0;
    page.tap("Space");
    page.wait(40.0);
    assert_eq!(
        (page.live().game().last_lock().unwrap().time_ms, page.live().game().time_ms()),
        (100, 110)
    );
}

#[test]
fn the_systems_key_repeat_is_ignored() {
    let mut page = Page::playing("sprint");
    page.down("Space");
    assert!(page.send(Message::Repeat(Input::key("Space"))).contains(&Command::ConsumeKey));
    assert_eq!(page.live().game().pieces(), 1);
}

#[test]
fn leaving_pauses_lets_go_of_every_key_and_leaves_no_backlog() {
    let mut page = Page::playing("sprint");
    page.down("ArrowRight");
    page.send(Message::Left);
    page.commands.clear();
    page.wait(15_000.0);
    assert_eq!(page.screen(), "paused");
    page.click("resume");
    page.wait(500.0);
    assert_eq!((page.live().left(), page.live().game().time_ms()), (4, 500));
    assert!(!page.commands.iter().any(|command| matches!(command, Command::Play(_))));
}

#[test]
fn hard_drops_that_outlast_the_game_press_no_button() {
    let mut page = Page::playing("marathon");
    page.lose();
    for _ in 0..10 {
        page.wait(300.0);
        assert!(page.tap("Space"));
    }
    page.wait(1000.0);
    assert!(!page.tap("Space"), "after a rest, Space works buttons again");
}

#[test]
fn the_result_says_what_ended_the_game() {
    let mut page = Page::playing("marathon");
    page.lose();
    assert!(page.says("Game over. Block out") || page.says("Game over. Lock out"));
}

#[test]
fn a_finished_marathon_offers_to_go_on() {
    let mut page = Page::playing("marathon");
    page.app.game().borrow_mut().play_tidily(500);
    page.wait(16.0);
    assert_eq!(page.screen(), "result");
    page.click("continue");
    assert_eq!(page.screen(), "playing");
}

#[test]
fn a_game_waits_while_its_player_changes_the_handling() {
    let mut page = Page::playing("sprint");
    page.tap("Space");
    page.click("go:#/settings");
    page.click("preset:expert");
    page.send(Message::Routed("#/play/sprint?seed=0".into()));
    assert_eq!((page.screen(), page.live().game().pieces()), ("paused", 1));
    assert_eq!(page.live().game().handling().arr_ms, 0);
}

#[test]
fn a_bad_link_says_what_is_wrong_and_loses_nothing() {
    for (link, words) in [
        ("#/nowhere", "no screen"),
        ("#/play/chess", "mode"),
        ("#/play/zen?seed=-1", "seed"),
        ("#/play/zen?seed=4294967296", "seed"),
    ] {
        let mut page = Page::playing("sprint");
        page.send(Message::Routed(link.into()));
        assert!(page.says(words), "{link}");
        assert_eq!(page.screen(), "playing");
    }
}

#[test]
fn a_pasted_route_reads_like_a_clean_one() {
    let clean = Route::parse("#/play/sprint?seed=7");
    for pasted in
        ["#/play/Sprint/?seed=7%20", "#/play/sprint?utm=x&seed=7%3E", "#play/spr\r\nint?seed=7"]
    {
        assert_eq!(Route::parse(pasted), clean, "{pasted}");
    }
}
