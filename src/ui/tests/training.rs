//! What serves a player who does one Sprint after another.

use super::{Profile, Tab};
use crate::rules::Facing;
use crate::ui::{Input, Message, Phase, Pointer, ScreenName};

fn sprint_with(settings: &[(&str, &str)]) -> Tab {
    let mut tab = Profile::new().open("#/settings");
    for (name, text) in settings {
        tab.edit(name, text);
    }
    tab.go("#/play/sprint?lines=20&seed=0");
    tab
}

/// Finishes a game so much later than it could have, and returns its time.
fn finish_late(tab: &mut Tab, late_ms: u32) -> u32 {
    tab.click("restart");
    tab.begin();
    tab.wait(late_ms);
    tab.play(200);
    tab.game().time_ms()
}

#[test]
fn turn_and_hold_carry_through_the_countdown() {
    for (on_entry, when_tapped, when_held) in
        [("off", false, false), ("tap", true, true), ("hold", false, true)]
    {
        for (is_held, acts) in [(false, when_tapped), (true, when_held)] {
            let mut tab = sprint_with(&[("irs", on_entry), ("ihs", on_entry)]);
            for code in ["KeyX", "KeyC"] {
                if is_held { tab.send(Message::Down(Input::key(code))) } else { _ = tab.tap(code) }
            }
            tab.begin();
            let facing = tab.game().falling().unwrap().placement.facing;
            assert_eq!(
                [facing == Facing::East, tab.game().hold().is_some()],
                [acts; 2],
                "{on_entry}"
            );
        }
    }
}

#[test]
fn each_ten_lines_show_the_time_against_the_best() {
    for route in ["sprint?", "sprint?lines=20", "dig?"] {
        let mut tab = Profile::new().open(&format!("#/play/{route}&seed=0"));
        finish_late(&mut tab, 500);
        for (late_ms, lead) in [(750, "+0.25"), (100, "−0.40")] {
            tab.click("restart");
            tab.begin();
            tab.wait(late_ms);
            while tab.game().goal_lines() < 10 {
                assert!(!tab.says("Vs best"));
                tab.play(1);
            }
            tab.expect(&format!("Vs best\n{lead}\n"));
        }
    }
}

#[test]
fn the_chosen_figures_take_their_places() {
    let mut tab = sprint_with(&[("figure1", "keysPerPiece"), ("figure2", "extraKeys")]);
    tab.begin();
    ["ArrowLeft", "ArrowRight", "Space"].into_iter().for_each(|code| _ = tab.tap(code));
    tab.wait(1000);
    tab.expect("Keys/piece\n3.00\nExtra keys\n2\nLines\n");
}

#[test]
fn a_finesse_fault_restarts_the_game_and_says_what_was_shortest() {
    let mut tab = sprint_with(&[("strictFinesse", "true")]);
    tab.begin();
    ["ArrowLeft", "Space"].into_iter().for_each(|code| _ = tab.tap(code));
    assert_eq!(tab.game().pieces(), 1);
    ["ArrowLeft", "ArrowRight", "Space"].into_iter().for_each(|code| _ = tab.tap(code));
    assert_eq!((tab.screen(), tab.game().pieces()), (ScreenName::Countdown, 0));
    tab.expect("Extra keys: 2. Shortest: Hard drop.");
}

#[test]
fn records_has_a_top_ten_and_the_means_of_the_last_five_and_twelve() {
    let mut tab = sprint_with(&[]);
    let times: Vec<u32> = (0..13).map(|game| finish_late(&mut tab, game * 60)).collect();
    let time = |index: usize| crate::view::figures::time(times[index], 3);
    let means = format!(
        "Last 5\n{}\nLast 12\n{}\n",
        time(10),
        crate::view::figures::time(times[6] + 30, 3)
    );
    tab.expect(&means);
    tab.go("#/records");
    tab.expect(&format!("{means}Attempts\n13\n{}\n", time(0)));
    assert_eq!(tab.count("place"), 10);
}

#[test]
fn restarts_fold_into_the_attempt_that_followed_them() {
    let mut tab = sprint_with(&[]);
    for _ in 0..6 {
        tab.play(2);
        tab.click("restart");
    }
    tab.play(200);
    tab.go("#/records");
    assert_eq!(tab.count("game-row"), 1);
    tab.expect("7 attempts · Finished");
    tab.click("attempts");
    assert_eq!(tab.count("game-row"), 7);
}

#[test]
fn where_there_is_no_hard_drop_a_flick_pushes_one_piece_all_the_way_down() {
    for mode in ["classic", "master"] {
        let mut tab = Profile::new().open(&format!("#/play/{mode}"));
        tab.begin();
        for (phase, y) in [(Phase::Down, 100.0), (Phase::Up, 170.0)] {
            tab.send(Message::Pointer(Pointer {
                id: 1,
                phase,
                at: (200.0, y),
                canvas: (400, 600),
            }));
        }
        (0..150).for_each(|_| tab.wait(16));
        assert_eq!(tab.game().pieces(), 1, "{mode}");
        assert!(tab.game().falling().unwrap().placement.bottom() > 14, "{mode}");
    }
}
