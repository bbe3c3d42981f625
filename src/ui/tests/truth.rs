//! What a screen says is true now, and agrees with every other screen.

use super::Profile;
use crate::ui::{Fill, ScreenName};

#[test]
fn a_race_that_is_lost_by_a_moment_says_so_and_gives_the_rivals_time() {
    let mut tab = Profile::new().open("#/play/sprint?seed=7");
    tab.play(200);
    let rivals_time = crate::view::figures::time(tab.game().time_ms(), 3);
    tab.click("watch");
    tab.click("race");
    tab.begin();
    tab.wait(120);
    tab.play(200);
    tab.expect(&format!("Lost by 0.120 s. The replay: {rivals_time}"));
    assert!(!tab.says("Tied"));
}

#[test]
fn a_refused_rule_stays_refused_until_it_is_mended() {
    let mut tab = Profile::new().open("#/custom");
    tab.edit("width", "3");
    tab.edit("previews", "2");
    tab.expect("from 4 to 16");
    assert_eq!(tab.buttons("go:#/play"), [""; 0]);
    tab.edit("width", "4");
    assert_eq!(tab.buttons("go:#/play"), ["go:#/play/custom"]);
}

#[test]
fn a_speed_table_shows_how_it_was_read() {
    let mut tab = Profile::new().open("#/custom");
    tab.edit("speeds", "1,000, 800");
    tab.expect("1000 ms · 800 ms");
}

#[test]
fn a_game_offers_no_hold_and_no_review_that_it_does_not_have() {
    for is_usual in [true, false] {
        let mut tab = Profile::new().open("#/custom");
        tab.edit("hold", &is_usual.to_string());
        tab.edit("width", if is_usual { "10" } else { "8" });
        tab.go("#/play/custom");
        assert_eq!(tab.says("Hold"), is_usual);
        tab.lose();
        for next in ["share", "watch"] {
            tab.click(next);
            assert!(tab.fills().any(|fill| *fill == ("review", Fill::Shown(is_usual))));
        }
    }
}

#[test]
fn a_lost_dig_has_the_same_lines_on_its_result_and_in_records() {
    let mut tab = Profile::new().open("#/play/dig?seed=3");
    while tab.game().goal_lines() == 0 || tab.game().goal_lines() == tab.game().lines() {
        tab.play(1);
        assert_eq!(tab.screen(), ScreenName::Playing);
    }
    tab.lose();
    let lines = tab.game().goal_lines();
    tab.expect(&format!("Lines\n{lines}\n"));
    tab.go("#/records");
    tab.expect(&format!("Lines: {lines}\n"));
}

#[test]
fn a_daily_is_called_one_from_records_and_by_whoever_gets_its_link() {
    let mut tab = Profile::new().open("#/play/daily");
    tab.play(200);
    tab.click("share");
    let mut stranger = Profile::new().open("#/");
    stranger.paste(&tab.copied());
    stranger.expect("Daily 2026-12-25");
    tab.go("#/records");
    let row = tab.buttons("game:").remove(0);
    tab.click(&row);
    tab.expect("Daily 2026-12-25");
}

#[test]
fn records_names_a_matchs_players_and_the_winner_of_two_people() {
    let mut tab = Profile::new().open("#/versus/local");
    tab.lose();
    tab.go("#/records");
    tab.expect("Player 1 vs Player 2");
    assert!(tab.says("Player 2 wins") && !tab.says("Lost"));

    tab.paste(include_str!("../../../tests/fixtures/release-1/backup.json"));
    tab.expect("Player vs Bot level 8");
}

#[test]
fn records_pictures_the_board_on_which_a_game_ended() {
    let mut tab = Profile::new().open("#/play/marathon?seed=7");
    tab.lose();
    let cells = 4 * tab.game().pieces() as usize;
    tab.go("#/records");
    let drawn = tab.fills().find_map(|fill| match fill {
        ("cells", Fill::Attribute("d", path)) => Some(path.matches('M').count()),
        _ => None,
    });
    assert_eq!(drawn, Some(cells));
}
