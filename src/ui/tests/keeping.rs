//! Results and unfinished games, through whatever could lose or change them.

use super::{Profile, Tab};
use crate::engine::{Ending, GameMode};
use crate::formats::{GameKind, GameOptions};
use crate::play::LiveGame;
use crate::ui::env::DAY_MS;
use crate::ui::{Command, ScreenName};

const DAY: i64 = DAY_MS as i64;

fn played(fragment: &str, pieces: u32) -> Tab {
    let mut tab = Profile::new().open(fragment);
    tab.play(pieces);
    tab
}

/// How many pieces the game has that a new tab's Continue leads to.
fn continued(profile: &Profile) -> u32 {
    let mut tab = profile.copy().open("#/");
    tab.continue_game();
    assert_eq!(tab.screen(), ScreenName::Paused);
    tab.game().pieces()
}

#[test]
fn a_marathons_best_outlives_playing_on_and_restarting() {
    let mut tab = played("#/play/marathon?seed=7", 500);
    tab.expect("New best!");
    let result = tab.profile.history().remove(0);
    assert_eq!(result.0.ending, Some(Ending::Goal));
    tab.click("continue");
    tab.play(3);
    tab.tap("KeyR");
    assert!(tab.profile.history().contains(&result));
    tab.profile.open("#/").expect(&format!("Best {}", crate::view::figures::count(result.0.score)));
}

#[test]
fn zen_has_its_best_while_it_can_still_be_continued() {
    let mut tab = played("#/play/zen?seed=7", 20);
    let lines = tab.game().lines();
    tab.click("quit");
    tab.expect(&format!("Best Lines: {lines}"));
    assert_eq!(continued(&tab.profile), 20);
}

#[test]
fn a_reload_resumes_a_game_after_a_visit_to_the_settings() {
    let mut tab = played("#/play/sprint", 4);
    for reloads_there in [false, true] {
        tab.tap("Escape");
        tab.click("go:#/settings");
        if reloads_there {
            tab.reload();
        }
        tab.click("back");
        tab.play(2);
        tab.reload();
    }
    assert_eq!((tab.screen(), tab.game().pieces()), (ScreenName::Paused, 8));
}

#[test]
fn a_new_game_offers_its_modes_save_and_does_not_hide_it() {
    let profile = played("#/play/sprint", 4).profile;
    for _ in 0..10 {
        let mut tab = profile.open("#/play/sprint");
        tab.wait(3500);
        tab.tap("Escape");
    }
    assert_eq!(continued(&profile), 4);
    assert_eq!(profile.open("#/play/dig").count("continue"), 0);
    let mut tab = profile.open("#/play/sprint");
    tab.continue_game();
    assert_eq!(tab.game().pieces(), 4);
}

#[test]
fn a_custom_game_of_150_lines_is_no_marathon() {
    let mut tab = Profile::new().open("#/custom");
    tab.edit("goalLines", "150");
    tab.go("#/play/custom");
    tab.lose();
    assert!(tab.says("Custom game") && !tab.says("Marathon") && !tab.says("best"));
    tab.click("watch");
    tab.expect("Custom game");
    assert!(!tab.profile.open("#/").says("Best"));
}

#[test]
fn a_match_keeps_its_score_and_its_round_through_a_reload() {
    let mut tab = Profile::new().open("#/versus");
    tab.edit("firstTo", "2");
    tab.go("#/versus/bot?level=1");
    tab.lose();
    tab.wait(5000);
    tab.play(3);
    tab.reload();
    tab.expect("Pip (level 1) · 1/2");
    assert_eq!((tab.screen(), tab.game().pieces()), (ScreenName::Paused, 3));
    tab.lose();
    let kinds: Vec<GameKind> = tab.profile.history().iter().map(|game| game.0.kind).collect();
    assert_eq!(kinds, [GameKind::Match { won: 0, lost: 2 }]);
}

#[test]
fn again_after_midnight_deals_the_new_days_challenge() {
    let mut tab = played("#/play/daily", 200);
    let yesterdays = tab.app.game().game_setup().seed;
    tab.profile.move_clock(DAY);
    tab.click("restart");
    tab.play(200);
    assert_ne!(tab.app.game().game_setup().seed, yesterdays);
    tab.click("share");
    assert!(tab.copied().contains("2026-12-26") && tab.copied().contains("streak 2."));
    tab.click("quit");
    tab.expect("Streak 2");
}

#[test]
fn continue_offers_the_latest_game_whatever_the_clock_says() {
    let mut tab = played("#/play/sprint", 4);
    tab.profile.move_clock(-30 * DAY);
    tab.go("#/play/dig");
    tab.play(2);
    assert_eq!(continued(&tab.profile), 2);
}

#[test]
fn with_local_storage_full_every_reload_resumes_the_game() {
    let mut tab = played("#/play/sprint", 2);
    tab.profile.0.borrow_mut().is_local_full = true;
    for pieces in [4, 6, 8] {
        tab.play(2);
        tab.reload();
        assert_eq!((tab.screen(), tab.game().pieces()), (ScreenName::Paused, pieces));
    }
    assert_eq!(continued(&tab.profile), 8);
}

#[test]
fn a_deleted_result_or_save_is_gone_until_it_is_brought_back() {
    let mut tab = played("#/play/sprint?seed=7", 200);
    tab.go("#/play/dig");
    tab.play(3);
    tab.go("#/records");
    let history = tab.profile.history();
    for button in tab.buttons("delete:") {
        tab.click(&button);
    }
    let home = tab.profile.copy().open("#/");
    assert!(!home.says("Best") && home.count("continue") == 0);
    tab.expect("Deleted: Sprint");
    tab.click("undo");
    tab.click("undo");
    assert_eq!((tab.profile.history(), continued(&tab.profile)), (history, 3));
}

#[test]
fn an_undo_in_a_long_zen_game_writes_little_and_plays_as_a_replay_does() {
    let mut tab = played("#/play/zen?seed=1", 0);
    let mut twin = LiveGame::begin(GameOptions::new(GameMode::Zen, Some(1))).unwrap();
    for piece in 0..6000 {
        tab.app.game_mut().input("hardDrop");
        if piece < 5700 {
            twin.input("hardDrop");
        }
    }
    tab.wait(0);
    tab.commands.clear();
    (0..300).for_each(|_| tab.click("undo"));
    let written = tab.commands.iter().map(|command| match command {
        Command::Replace { entries, .. } => entries.iter().map(|entry| entry.text.len()).sum(),
        _ => 0,
    });
    assert!(written.max().unwrap() * 3 < twin.replay().len());
    tab.reload();
    assert_eq!(tab.game().checksum(), twin.game().checksum());
}
