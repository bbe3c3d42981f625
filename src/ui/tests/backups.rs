//! A backup brings back the same profile.

use serde_json::{Value, json};

use super::{Profile, Tab};
use crate::ui::Message;

const RELEASED: &str = include_str!("../../../tests/fixtures/release-1/backup.json");
const LATEST: &str = include_str!("../../../tests/fixtures/backup-records-v2.json");

fn importing(backup: &str) -> Tab {
    let mut tab = Profile::new().open("#/records");
    tab.paste(backup);
    tab
}

fn listed(tab: &Tab) -> [usize; 2] {
    [tab.count("continue"), tab.count("game-row")]
}

#[test]
fn a_paused_game_goes_back_and_forth_as_one_game_to_continue() {
    let mut first = Profile::new().open("#/play/sprint?seed=7");
    first.play(3);
    let early = first.export();
    let mut second = importing(&early);
    second.continue_game();
    second.play(4);
    for backup in [second.export(), early] {
        first.paste(&backup);
        second.paste(&backup);
        assert_eq!([listed(&first), listed(&second)], [[1, 0]; 2]);
    }
    first.continue_game();
    assert_eq!(first.game().pieces(), 7);
    first.play(200);
    second.paste(&first.export());
    assert_eq!(listed(&second), [0, 1]);
}

#[test]
fn a_game_that_was_played_on_in_two_browsers_is_kept_both_ways() {
    let mut first = Profile::new().open("#/play/sprint?seed=7");
    first.play(3);
    let mut second = importing(&first.export());
    first.continue_game();
    first.play(2);
    second.continue_game();
    second.begin();
    second.tap("KeyC");
    second.play(1);
    let backup = second.export();
    first.go("#/records");
    for _ in 0..2 {
        first.paste(&backup);
        assert_eq!(listed(&first), [2, 0]);
    }
}

#[test]
fn a_backup_of_any_release_has_its_paused_game_and_its_history() {
    for backup in [RELEASED, LATEST] {
        let mut tab = importing(backup);
        assert_eq!(listed(&tab), [1, 8]);
        tab.continue_game();
        assert_eq!(tab.game().pieces(), 330);
    }
}

#[test]
fn settings_at_their_defaults_are_taken_on_and_the_password_stays_at_home() {
    let with = |edits: [(&str, &str); 2]| {
        let mut tab = Profile::new().open("#/settings");
        edits.into_iter().for_each(|(name, text)| tab.edit(name, text));
        tab
    };
    let backup = with([("arr", "5"), ("turnPassword", "first secret")]).export();
    assert!(!backup.contains("secret"));
    let mut tab = with([("das", "50"), ("turnPassword", "second secret")]);
    tab.paste(&backup);
    let settings = tab.app.settings();
    assert_eq!((settings.das, settings.arr, &*settings.turn_password), (133, 5, "second secret"));
}

#[test]
fn what_can_be_read_is_taken_and_the_rest_is_named() {
    let mut backup: Value = RELEASED.parse().unwrap();
    backup["settings"]["values"]["sparkle"] = json!(true);
    backup["games"][1]["replay"] = json!("FFG");
    let tab = importing(&backup.to_string());
    for words in ["New games: 8.", "they are number 2.", "damaged: sparkle."] {
        tab.expect(words);
    }
    assert_eq!(tab.app.settings().das, 101);
}

#[test]
fn a_game_whose_replay_cannot_be_read_is_exported_as_it_is_and_counted() {
    let mut tab = importing(RELEASED);
    tab.profile.0.borrow_mut().replays.first_entry().unwrap().get_mut().truncate(50);
    let backup = tab.export();
    tab.expect("Games that could not be read: 1.");
    assert_eq!(importing(&backup).profile.history(), tab.profile.history());
}

#[test]
fn the_player_is_told_when_the_browser_will_not_keep_their_games() {
    for is_granted in [true, false] {
        let mut tab = Profile::new().open("#/play/sprint");
        tab.lose();
        tab.send(Message::Persistence { is_granted, was_asked: true });
        assert_eq!(tab.says("This browser may clear your games"), !is_granted);
    }
}
