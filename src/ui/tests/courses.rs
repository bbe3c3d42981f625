//! Every mode and rule set through the page: choosing it, saving it, watching it and ranking it.

use super::{Profile, Tab};
use crate::engine::{GameMode, RuleSetName};
use crate::ui::ScreenName;

fn open(fragment: &str) -> Tab {
    Profile::new().open(fragment)
}

#[test]
fn every_mode_is_saved_recorded_watched_taken_over_and_raced() {
    for mode in GameMode::solo().filter(|&mode| mode != GameMode::Zen) {
        let mut tab = open(&format!("#/play/{mode}?invisible=1&seed=5"));
        tab.begin();
        while tab.game().pieces() == 0 {
            tab.wait(1000);
        }
        let title = format!("{} · Invisible", tab.app.strings().of("mode", mode.name()));
        tab.click("pause");
        let paused = tab.game().checksum();
        tab.reload();
        assert_eq!((tab.screen(), tab.game().checksum()), (ScreenName::Paused, paused), "{mode}");
        tab.lose();
        let lost = tab.game().checksum();
        tab.go("#/records");
        let row = tab.buttons("game:").remove(0);
        tab.click(&row);
        tab.expect(&format!("{title}\n"));
        tab.edit("time", &u32::MAX.to_string());
        assert_eq!(tab.game().checksum(), lost, "{mode}");
        tab.edit("time", "0");
        tab.click("next");
        tab.click("take-over");
        assert_eq!((tab.game().objective().mode, tab.game().pieces()), (mode, 1));
        tab.travel(-1);
        tab.click("race");
        tab.lose();
        tab.expect("The replay: ");
    }
}

#[test]
fn home_remembers_the_last_choice_in_each_group() {
    let mut tab = open("#/modes/retro");
    assert_eq!(tab.buttons("go:#/play/classic").len(), 21);
    tab.click("invisible");
    tab.click("go:#/play/classic?level=18&invisible=1");
    assert_eq!(tab.game().level(), 18);
    for route in ["ultra", "sprint?lines=100", "sprint?lines=20"] {
        tab.go(&format!("#/play/{route}"));
    }
    tab.go("#/");
    tab.reload();
    let routes =
        ["ultra", "sprint?lines=20", "dig", "classic?level=18&invisible=1", "combo", "daily"];
    assert_eq!(tab.buttons("go:#/play"), routes.map(|route| format!("go:#/play/{route}")));
    tab.expect("Sprint 20\n20 lines against the clock");
}

#[test]
fn an_address_that_makes_no_sense_says_why() {
    for (route, words) in [
        ("play/sprint?lines=41", "number of lines"),
        ("play/classic?level=30", "0 to 29 in Classic"),
        ("versus/bot?rules=chess", "standard or league"),
        ("play/custom?ruleSet=master&width=99", "“width”"),
    ] {
        open(&format!("#/{route}")).expect(words);
    }
}

#[test]
fn each_length_and_the_invisible_game_have_their_own_best() {
    let mut tab = open("#/");
    for route in ["sprint?lines=20", "sprint?", "sprint?lines=20&invisible=1", "dig?lines=100"] {
        tab.go(&format!("#/play/{route}&seed=7"));
        tab.play(2000);
        tab.expect("New best!\n");
    }
    tab.go("#/records");
    assert_eq!(tab.count("best"), 5);
    tab.expect("Dig 100\nPieces: ");
}

#[test]
fn a_match_is_played_and_recorded_by_the_chosen_rules() {
    let mut tab = open("#/versus");
    tab.edit("matchRules", "league");
    assert_eq!(
        tab.buttons("go:#/versus"),
        ["go:#/versus/bot?level=1&rules=league", "go:#/versus/local?rules=league"]
    );
    tab.click("go:#/versus/bot?level=1&rules=league");
    tab.play(3);
    tab.expect("Back-to-back\n0\nSurge\n0");
    tab.reload();
    assert_eq!((tab.game().rule_set().name, tab.game().pieces()), (RuleSetName::League, 3));
    tab.wait(0);
    tab.lose();
    tab.go("#/records");
    tab.expect("Versus · League");
}

#[test]
fn a_custom_game_starts_from_a_set_and_its_link_leaves_the_receivers_own_alone() {
    let mut tab = open("#/custom");
    tab.edit("previews", "2");
    for (name, text) in [
        ("ruleSet", "classic"),
        ("classicLevel", "19"),
        ("hardDrop", "true"),
        ("plainScore", "0 1 2 3 4"),
    ] {
        tab.edit(name, text);
    }
    tab.click("copy");
    let link = tab.copied();
    tab.go("#/play/custom");
    let mut expected = RuleSetName::Classic.rules();
    (expected.hard_drop, expected.score.plain) = (true, [0, 1, 2, 3, 4]);
    assert_eq!((tab.game().rule_set(), tab.game().level()), (&expected, 19));

    let mut friend = open("#/");
    friend.paste(&format!("try this: https://example.org/{link}, it is fun"));
    assert_eq!((friend.game().rule_set(), friend.game().level()), (&expected, 19));
    friend.go("#/play/custom");
    assert_eq!(*friend.game().rule_set(), RuleSetName::Standard.rules());
}
