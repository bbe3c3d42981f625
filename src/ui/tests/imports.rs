//! Other games' files, from the drop to the viewer, Records, the review and the report.

use serde_json::json;

use super::{Profile, Tab};
use crate::engine::Action;
use crate::play::{Control, Games};
use crate::ui::{Command, Fill, Message, ScreenName};

const LEAGUE: &str = include_str!("../../../tests/fixtures/imports/league.ttrm");

fn watching(text: &str) -> Tab {
    let mut tab = Profile::new().open("#/");
    tab.paste(text);
    assert_eq!(tab.screen(), ScreenName::Replay);
    tab
}

fn shows(tab: &Tab, slot: &'static str) -> bool {
    tab.fills().any(|fill| *fill == (slot, Fill::Shown(true)))
}

fn inexact() -> String {
    LEAGUE.replacen("\"piecesplaced\":32", "\"piecesplaced\":33", 1)
}

#[test]
fn a_match_is_watched_with_both_boards_kept_once_and_carried_by_a_backup() {
    let mut tab = watching(LEAGUE);
    tab.expect("<b>ada</b> wins 2 – 1 · TETR.IO");
    assert_eq!(tab.count("board"), 2);
    tab.paste(LEAGUE);
    let backup = tab.export();
    tab.expect("Versus · TETR.IO");
    assert_eq!(tab.buttons("game:").len(), 1);

    let mut elsewhere = Profile::new().open("#/");
    elsewhere.paste(&backup);
    assert_eq!(elsewhere.profile.history(), tab.profile.history());
}

#[test]
fn a_piece_is_seen_on_its_way_and_a_step_ends_where_it_locked() {
    let mut tab = watching(LEAGUE);
    let mut columns = Vec::new();
    while tab.game().pieces() < 3 {
        columns.extend(tab.game().falling().map(|falling| falling.placement.x));
        tab.wait(5);
    }
    columns.dedup();
    assert!(columns.len() > 4, "{columns:?}");
    tab.edit("player", "1");
    tab.edit("time", "0");
    (0..26).for_each(|_| tab.click("next"));
    // The history's entry is marked only so often.
    tab.wait(5000);
    tab.reload();
    assert_eq!((tab.game().pieces(), tab.game().lines()), (26, 6));
}

#[test]
fn a_link_holds_one_round_and_a_click_takes_on_a_players_handling() {
    let mut tab = watching(LEAGUE);
    tab.edit("round", "2");
    tab.click("share");
    let rounds =
        |text: &str| Games::open(text.as_bytes()).unwrap().summary().unwrap()["rounds"].take();
    assert_eq!(rounds(&tab.copied()), json!([rounds(LEAGUE)[2]]));
    tab.click("handling");
    let handling = tab.app.settings().handling();
    assert_eq!(
        [handling.das_ms, handling.arr_ms, handling.dcd_ms, handling.soft_drop],
        [120, 0, 42, 0]
    );
    tab.click("study");
    assert_eq!(tab.screen(), ScreenName::Board);
}

#[test]
fn a_take_over_meets_the_bot_at_the_other_board_and_is_not_rated() {
    let mut tab = watching(LEAGUE);
    tab.edit("player", "1");
    (0..8).for_each(|_| tab.click("next"));
    let seen =
        |tab: &Tab| (tab.game().board().clone(), tab.game().hold(), tab.game().previews().to_vec());
    let left = seen(&tab);
    tab.click("take-over");
    assert_eq!((seen(&tab), tab.count("board")), (left, 2));
    tab.begin();
    (0..200).for_each(|_| tab.wait(20));
    tab.lose();
    let (record, replay) = tab
        .profile
        .history()
        .into_iter()
        .find(|(record, _)| record.notes.origin.is_none())
        .unwrap();
    let bot =
        &Games::open(replay.as_bytes()).unwrap().summary().unwrap()["rounds"][0]["players"][1];
    assert!(record.notes.bot.is_none() && bot["pieces"].as_u64() > Some(0), "{bot}");
}

#[test]
fn an_inexact_game_is_marked_wherever_it_shows() {
    for (text, is_marked) in [(LEAGUE.to_owned(), false), (inexact(), true)] {
        let mut tab = watching(&text);
        assert_eq!(shows(&tab, "inexact"), is_marked);
        tab.click("review");
        assert_eq!((tab.screen(), shows(&tab, "inexact")), (ScreenName::Review, is_marked));
        tab.go("#/report");
        assert_eq!((tab.screen(), shows(&tab, "inexact")), (ScreenName::Report, is_marked));
        tab.go("#/records");
        assert_eq!(tab.says("Inexact"), is_marked);
    }
}

#[test]
fn of_many_files_the_good_are_kept_and_each_bad_one_is_named() {
    let mut tab = Profile::new().open("#/");
    let bombs = LEAGUE.replace("\"seed\"", "\"usebombs\":true,\"seed\"");
    let files =
        [("a.ttrm", LEAGUE), ("b.txt", &inexact()), ("c.ttrm", &bombs), ("d.ttrm", &LEAGUE[..999])];
    tab.send(Message::OpenedMany(files.map(|(name, text)| format!("{name}\n{text}")).into()));
    for words in [
        "Kept in Records: 2",
        "c.ttrm\nThis replay uses",
        "usebombs = true",
        "d.ttrm\nThis file is cut short",
    ] {
        tab.expect(words);
    }
    tab.click("go:#/report");
    tab.expect("Rounds 4 – 2");
    assert!(tab.says("None has shown so far") && tab.count("stretch") == 2);
    tab.wait(0);
    assert!(tab.says("what your plain faults cost") && tab.count("progress") == 0);
}

#[test]
fn a_review_goes_on_through_the_match_stops_when_told_and_keeps_its_work() {
    let mut tab = watching(LEAGUE);
    tab.click("review");
    (0..5).for_each(|_| tab.give_worker_a_turn());
    tab.click("work");
    tab.wait(0);
    tab.expect("Judged 5 of 32");
    tab.click("work");
    tab.wait(0);
    assert_eq!([tab.count("moment"), tab.count("diagram"), tab.count("progress")], [3, 2, 0]);
    tab.expect("of the chance to win");

    tab.edit("round", "1");
    tab.edit("player", "1");
    let shown = tab.words();
    tab.click("retry");
    assert_eq!(tab.screen(), ScreenName::Board);
    tab.travel(-1);
    assert_eq!(tab.words(), shown);
}

#[test]
fn a_worker_that_fails_is_reported_and_another_is_asked() {
    let mut tab = watching(LEAGUE);
    tab.click("review");
    tab.send(Message::Desk(None));
    tab.expect("The analysis stopped");
    tab.click("work");
    tab.wait(0);
    assert_eq!((tab.screen(), tab.count("moment")), (ScreenName::Review, 3));
}

#[test]
fn a_settings_file_brings_handling_and_keys_and_can_be_taken_back() {
    let mut tab = Profile::new().open("#/");
    let before = tab.app.settings().clone();
    tab.paste(
        &json!({ "controls": { "style": "wasd" }, "handling": { "das": 6, "arr": 0 } }).to_string(),
    );
    let settings = tab.app.settings();
    assert_eq!(
        (settings.das, settings.bindings.control("KeyA")),
        (100, Some(Control::Play(Action::Left)))
    );
    assert_eq!(settings.bindings.control("PadLeft"), Some(Control::Play(Action::Left)));
    tab.click("undo");
    let settings = tab.app.settings();
    assert_eq!(
        (settings.handling(), settings.bindings.control("KeyA")),
        (before.handling(), before.bindings.control("KeyA"))
    );
}

#[test]
fn a_worker_that_fails_after_its_screen_has_gone_is_let_go() {
    let mut tab = Profile::new().open("#/import");
    tab.go("#/");
    tab.send(Message::Desk(None));
    assert!(tab.commands.iter().any(|command| matches!(command, Command::StopDesk)));
}
