use fourfall::app::settings::{STORAGE_KEY, Settings, fields};
use fourfall::app::{Command, Environment, Message};
use fourfall::engine::{Action, Goal, Gravity, Handling, Mode, Setup};
use fourfall::play::Control;
use fourfall::view::{Motion, Shape, Sprite};

use super::Page;
use crate::support::{Playing, Value, test};

const VERSION_1: &str = include_str!("../../fixtures/settings-v1.json");

fn with_saved(text: &str) -> Page {
    Page::open_in(
        Environment { settings: Some(text.into()), ..Environment::default() },
        "#/settings",
    )
}

fn stored(page: &Page) -> Vec<(String, String)> {
    let writes = page.commands.iter().rev().find_map(|command| match command {
        Command::Store(entries) => Some(entries.clone()),
        _ => None,
    });
    writes.unwrap_or_default()
}

#[test]
fn version_1_opens_whole() {
    let settings = Settings::read(VERSION_1);
    assert_eq!(settings.fault(), None);
    assert_eq!(
        settings.document().to_string().parse::<Value>().unwrap(),
        VERSION_1.parse::<Value>().unwrap()
    );
    let rules = settings.custom_game().rules;
    assert_eq!(
        (rules.goal, rules.gravity),
        (Some(Goal::TimeMs(30_000)), Gravity(vec![500_000, 12_500]))
    );
}

#[test]
fn the_defaults_are_the_engines() {
    let (settings, standard) = (Settings::default(), Setup::new(Mode::Marathon, 0));
    let mut custom = settings.custom_game();
    custom.rules.goal = standard.rules.goal;
    assert_eq!((settings.handling(), custom), (Handling::DEFAULT, standard));
}

#[test]
fn a_change_is_saved_at_once_and_frames_become_milliseconds() {
    let mut page = Page::open("#/settings");
    page.edit("das-frames", "6.5");
    let [(key, text)] = &stored(&page)[..] else { panic!("expected one write") };
    assert_eq!((key.as_str(), Settings::read(text).handling().das_ms), (STORAGE_KEY, 108));
}

#[test]
fn a_refused_number_says_its_range_and_leaves_the_old_value() {
    let mut page = Page::open("#/settings");
    page.edit("das", "120");
    page.send(Message::Focused("das".into()));
    for typed in ["9", "99", "999"] {
        page.edit("das", typed);
    }
    assert!(page.says("from 0 to 333"));
    assert_eq!(page.app.settings().handling().das_ms, 120);
}

#[test]
fn a_speed_table_reads_however_it_is_parted() {
    for typed in ["500,12.5", " [500, 12.5] ", "500\t12.5\r\n", "500，12.50", "\u{feff}500; 12.5;"]
    {
        let mut page = Page::open("#/custom");
        page.edit("speeds", typed);
        page.click("go:#/play/custom");
        assert_eq!(page.live().game().rules().gravity, Gravity(vec![500_000, 12_500]), "{typed}");
    }
    for typed in ["fast", "-1", "1.2.3", ".", "9999999"] {
        assert_eq!(fields::SPEEDS.parse(typed), None, "{typed}");
    }
}

#[test]
fn damaged_settings_are_copied_aside_before_they_are_overwritten() {
    let huge = " ".repeat(200_000) + VERSION_1;
    for text in ["{\"version\":1,\"val", "[]", "null", "", "{\"version\":1,\"values\":7}", &huge] {
        let mut page = with_saved(text);
        assert!(page.says("damaged"));
        page.edit("ghost", "false");
        let [(_, kept), (key, fresh)] = &stored(&page)[..] else { panic!("expected two writes") };
        assert_eq!(
            (kept.as_str(), key.as_str(), Settings::read(fresh).fault()),
            (text, STORAGE_KEY, None)
        );
    }
}

#[test]
fn one_bad_value_does_not_cost_the_others() {
    let settings = Settings::read(
        &VERSION_1.replace("\"das\": 90", "\"das\": 9000").replace("[\"KeyL\"]", "[7]"),
    );
    assert!(settings.fault().is_some());
    assert_eq!((settings.handling().das_ms, settings.handling().dcd_ms), (133, 17));
    assert_eq!(settings.bindings.control("ArrowRight"), Some(Control::Play(Action::Right)));
}

#[test]
fn settings_from_a_newer_release_are_never_overwritten() {
    let mut page = with_saved(r#"{"version":2,"values":{"das":90,"warp":9}}"#);
    page.edit("arr", "5");
    assert!(page.says("newer version"));
    assert_eq!((stored(&page), page.app.settings().handling().das_ms), (Vec::new(), 90));
}

#[test]
fn a_key_taken_from_another_action_is_shown_as_a_conflict() {
    let mut page = Page::open("#/settings");
    page.click("listen:left");
    page.tap("KeyA");
    assert!(page.says("A was already used for Half turn"));
    page.click("go:#/play/zen?seed=0");
    page.wait(3000.0);
    page.tap("KeyA");
    page.tap("ArrowLeft");
    assert_eq!(
        (page.live().left(), page.live().get("active")["facing"].take()),
        (1, "north".into())
    );
}

#[test]
fn escape_and_tab_leave_the_bindings_alone() {
    for key in ["Escape", "Tab"] {
        let mut page = Page::open("#/settings");
        page.click("listen:hold");
        page.tap(key);
        page.tap("KeyQ");
        assert_eq!(page.app.settings(), &Settings::default());
    }
}

#[test]
fn keys_are_bound_by_position_and_labelled_by_layout() {
    let mut page = Page::playing("zen");
    page.send(Message::KeyLabel { code: "KeyA".into(), label: "q".into() });
    page.send(Message::KeyLabel { code: "KeyA".into(), label: "Process".into() });
    page.tap("KeyA");
    assert!(page.says("Q") && !page.says("Process"));
    assert_eq!(page.live().get("active")["facing"], "south");
}

#[test]
fn a_modifier_makes_a_shortcut_unless_it_is_a_play_key() {
    assert!(Settings::default().bindings.is_shortcut("KeyR", "Control"));
    assert!(!Settings::read(VERSION_1).bindings.is_shortcut("KeyJ", "Control"));
}

/// Whether a hard drop leaves a trail, after frames that came at these intervals.
fn trails_after(effects: &str, gaps: &[f64]) -> bool {
    let mut page = with_saved(&format!(r#"{{"version":1,"values":{{"effects":"{effects}"}}}}"#));
    page.click("go:#/play/zen?seed=0");
    [20.0; 160].iter().chain(gaps).for_each(|&gap| page.wait(gap));
    page.tap("Space");
    let layers = page.app.picture("main", (800, 600)).unwrap().layers;
    layers
        .concat()
        .iter()
        .any(|shape| matches!(shape, Shape::Stamp { sprite: Sprite::Trail(_), .. }))
}

#[test]
fn automatic_effects_turn_low_only_while_frames_are_dropped() {
    let stuttering = [17.0, 17.0, 17.0, 17.0, 50.0].repeat(5);
    assert!(!trails_after("auto", &stuttering));
    assert!(trails_after("full", &stuttering));
    assert!(trails_after("auto", &[stuttering, vec![50.0; 2500]].concat()));

    let one_late_in_two_seconds = [vec![17.0; 120], vec![50.0]].concat().repeat(10);
    for bearable in [one_late_in_two_seconds, vec![33.4; 300], [7.0, 7.0, 21.0].repeat(100)] {
        assert!(trails_after("auto", &bearable));
    }
}

#[test]
fn effects_follow_reduced_motion_unless_chosen() {
    let mut settings = Settings::default();
    assert_eq!((settings.motion(false), settings.motion(true)), (Motion::Full, Motion::Off));
    settings.set(&fields::EFFECTS, Some("full".into()));
    assert_eq!(settings.motion(true), Motion::Full);
}
