//! What passes between screens, storage, the worker and the site's files.

use super::Profile;
use crate::formats::ReplayFile;
use crate::rules::PlayerId;
use crate::ui::{App, Browser, Command, Message, ScreenName, TextFiles};
use crate::view::Locale;

const REPLAY: &str = include_str!("../../../www/demo.fourfall");

#[test]
fn seven_bots_each_play_and_the_match_replays_with_every_board() {
    let mut tab = Profile::new().open("#/versus/bot?level=4&bots=7&seed=1");
    (0..1000).for_each(|_| tab.wait(20));
    tab.lose();
    assert_eq!(tab.screen(), ScreenName::Result);

    let replay = tab.profile.history().remove(0).1;
    let file = ReplayFile::parse(&replay).unwrap();
    let games = file.rounds[0].map(|replay| replay.verify(|_, _, _| {}).unwrap());
    assert_eq!(games.count(), 8);
    assert!(games.after(PlayerId::FIRST).all(|bot| games[bot].pieces() > 5));
    assert_ne!(games[PlayerId(2)].board(), games[PlayerId(3)].board());
    let winners: Vec<_> = games.players().filter(|&seat| games[seat].ending().is_some()).collect();
    assert_eq!(winners.len(), 2, "the player has lost, and one bot has won");
    let verdict = format!("Bot {} wins", winners[1].0);
    tab.expect(&verdict);

    tab.go(&format!("#/replay/{replay}"));
    tab.expect(&verdict);
    assert_eq!(tab.count("board"), 8);
}

#[test]
fn an_eighth_bot_is_refused_in_words() {
    let tab = Profile::new().open("#/versus/bot?bots=8");
    assert_eq!(tab.screen(), ScreenName::Home);
    tab.expect("from 1 to 7");
}

#[test]
fn a_late_answer_is_not_taken_for_the_next_request() {
    let text_files = TextFiles { english: Some(String::new()), ..TextFiles::default() };
    let mut app = App::new(0.0, Browser::default(), text_files).unwrap();
    let requests = ["#/replay/@first", "#/replay/@second"].map(|fragment| {
        let commands =
            app.update(0.0, Message::Routed { fragment: fragment.to_owned(), mark: None });
        commands.into_iter().find_map(|command| match command {
            Command::FetchReplay { request, .. } => Some(request),
            _ => None,
        })
    });
    let screens = requests.map(|request| {
        app.update(
            0.0,
            Message::Replay { request: request.unwrap(), text: Some(REPLAY.to_owned()) },
        );
        app.screen_name()
    });
    assert_eq!(screens, [ScreenName::Loading, ScreenName::Replay]);
}

#[test]
fn scripts_reach_the_game_on_screen_also_while_it_waits_behind_the_settings() {
    let mut tab = Profile::new().open("#/play/zen?seed=0");
    tab.wait(3000);
    tab.app.game_mut().input("hardDrop");
    tab.go("#/settings");
    assert_eq!(tab.game().pieces(), 1);
    tab.go("#/play/zen?seed=0");
    assert_eq!((tab.screen(), tab.game().pieces()), (ScreenName::Paused, 1));
    tab.go("#/play/dig");
    assert_eq!(tab.game().pieces(), 0);
}

#[test]
fn a_language_is_fetched_and_used_only_if_it_is_still_wanted() {
    let locale = Locale::best_for(["zh"]);
    let arrived = Message::Translation { locale, source: Some("mode-zen = 禅".to_owned()) };
    let mut tab = Profile::new().open("#/settings");
    tab.edit("language", locale.tag);
    assert!(tab.commands.contains(&Command::FetchTranslation(locale)));
    tab.edit("language", "en");
    tab.send(arrived.clone());
    assert_eq!(tab.app.strings().get("mode.zen"), "Zen");

    tab.edit("language", locale.tag);
    tab.send(Message::Translation { locale, source: None });
    tab.expect("could not be loaded");
    tab.send(arrived);
    assert_eq!(tab.app.strings().get("mode.zen"), "禅");
}

#[test]
fn a_later_screen_waits_for_the_rest_of_the_translation_or_for_its_failure() {
    let locale = Locale::best_for(["de"]);
    for source in [Some("mode-zen = Ruhe".to_owned()), None] {
        let browser = Browser { languages: vec!["de".to_owned()], ..Browser::default() };
        let translation = Some((locale, String::new()));
        let text_files = TextFiles { english: None, translation, is_translation_cut: true };
        let mut app = App::new(0.0, browser, text_files).unwrap();
        let asked = app.update(0.0, Message::Routed { fragment: "#/versus".into(), mark: None });
        assert!(asked.contains(&Command::FetchTranslation(locale)));
        let english = Some(crate::view::ENGLISH_SOURCE.to_owned());
        app.update(0.0, Message::Translation { locale: Locale::ENGLISH, source: english });
        assert_eq!(app.screen_name(), ScreenName::Loading);
        let name = if source.is_some() { "Ruhe" } else { "Zen" };
        app.update(0.0, Message::Translation { locale, source });
        assert_eq!((app.screen_name(), app.strings().get("mode.zen")), (ScreenName::Versus, name));
    }
}

#[test]
fn a_fumen_is_watched_as_a_game() {
    let mut tab = Profile::new().open("#/play/zen?seed=0");
    tab.wait(3000);
    for key in ["hardDrop", "left", "hardDrop"] {
        tab.app.game_mut().input(key);
    }
    let played = tab.game().board().clone();
    let file = ReplayFile::parse(&tab.app.game().replay()).unwrap();
    let transcript = crate::play::Transcript::from_replay(file.last_game().clone()).unwrap();
    tab.go(&format!("#/replay/{}", transcript.fumen().unwrap().replace('?', "")));
    assert_eq!(tab.screen(), ScreenName::Replay);
    (0..50).for_each(|_| tab.wait(50));
    assert_eq!(*tab.game().board(), played);
}

#[test]
fn a_bot_that_loads_while_the_settings_are_open_plays_afterwards() {
    let mut tab = Profile::new().open("#/versus/bot?level=1");
    tab.tap("Escape");
    tab.click("go:#/settings");
    tab.wait(16);
    tab.click("back");
    tab.click("resume");
    tab.wait(3100);
    assert_eq!((tab.screen(), tab.game().time_ms()), (ScreenName::Playing, 100));
}

#[test]
fn a_restart_goes_back_to_the_moment_of_a_take_over_also_after_a_reload() {
    let mut tab = Profile::new().open(&format!("#/replay/{REPLAY}"));
    (0..5).for_each(|_| tab.click("next"));
    let board = tab.game().board().clone();
    tab.click("take-over");
    for _ in 0..2 {
        tab.play(3);
        tab.reload();
        tab.click("restart");
        assert_eq!((tab.game().pieces(), tab.game().board()), (5, &board));
    }
}

#[test]
fn the_second_players_hard_drop_on_enter_presses_no_button_of_the_result() {
    let mut tab = Profile::new().open("#/versus");
    tab.click("player2listen:hardDrop");
    tab.tap("Enter");
    tab.go("#/versus/local");
    tab.begin();
    for _ in 0..40 {
        assert!(tab.tap("Enter"));
        tab.wait(200);
    }
    tab.expect("Player 1 wins");
    tab.wait(1000);
    assert!(!tab.tap("Enter"), "after a rest, it works buttons again");
}

#[test]
fn escape_between_rounds_pauses_the_match() {
    let mut tab = Profile::new().open("#/versus");
    tab.edit("firstTo", "2");
    tab.go("#/versus/local");
    tab.lose();
    assert_eq!(tab.screen(), ScreenName::Interval);
    tab.tap("Escape");
    tab.wait(10_000);
    assert_eq!((tab.screen(), tab.game().time_ms()), (ScreenName::Paused, 0));
}

#[test]
fn tab_is_refused_as_a_key_in_words() {
    let mut tab = Profile::new().open("#/settings");
    tab.click("listen:hold");
    tab.tap("Tab");
    tab.expect("Tab cannot be bound");
}
