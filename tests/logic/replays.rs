use fourfall::engine::{Action, Command, Mode, Setup};
use fourfall::formats::{LONGEST_REPLAY, Options, Recorder, Recording, ReplayError};
use fourfall::play::{LiveGame, round_winner};

use crate::envelope::seal;
use crate::properties::{any_play, any_setup};
use crate::support::{Playing, for_all, json, start, test};

pub fn played(setup: Setup, play: &[(u32, Command)]) -> LiveGame {
    let mut live = LiveGame::new(Options { setup, seeded: true }).unwrap();
    for &(wait, command) in play {
        live.wait(wait);
        live.apply(command);
    }
    live
}

fn open(text: &str) -> Result<LiveGame, ReplayError> {
    LiveGame::from_replay(Recording::parse(text)?.last_game(), u32::MAX)
}

fn short_replay() -> String {
    let mut game = start(json!({ "mode": "sprint" }));
    game.wait(1234);
    game.play_tidily(5);
    game.replay()
}

#[test]
fn any_game_comes_back_from_its_replay_and_gives_the_same_text() {
    for_all(200, (any_setup(), any_play(), 0..5000_u32), |(setup, play, rest)| {
        let mut live = played(setup, &play);
        live.wait(rest);
        let again = open(&live.replay()).unwrap();
        assert_eq!(
            (again.game(), again.stats(), again.replay()),
            (live.game(), live.stats(), live.replay())
        );
    });
}

#[test]
fn a_replay_holds_the_starting_position() {
    let active =
        json!({ "piece": "I", "facing": "west", "cells": [[0, 2], [0, 3], [0, 4], [0, 5]] });
    let mut game = start(
        json!({ "board": ["IOTSZJLX..", "#########."], "hold": "T", "queue": "SSZ", "active": active }),
    );
    game.taps("hardDrop hold hardDrop");
    assert_eq!(open(&game.replay()).unwrap().setup(), game.setup());
}

#[test]
fn a_game_from_a_replay_plays_on_as_the_game_itself_would() {
    let mut game = start(json!({ "mode": "marathon" }));
    game.play_tidily(3);
    game.press_key("ArrowLeft");
    game.wait(50);
    let mut again = open(&game.replay()).unwrap();
    for game in [&mut game, &mut again] {
        game.wait(100);
        game.release_key("left");
        game.wait(500);
        game.taps("hardDrop");
    }
    assert_eq!(again.replay(), game.replay());
}

#[test]
fn a_sprint_of_350_presses_fits_in_a_link_of_2000_characters_even_at_a_beginners_pace() {
    let mut live = start(json!({ "mode": "sprint", "rules": { "gravityMs": 3_600_000 } }));
    let turn_or_shift = [Action::Left, Action::Clockwise, Action::Right].into_iter().cycle();
    for (press, action) in (0..350).zip(turn_or_shift) {
        live.wait(100 + press * 37 % 1500);
        live.apply(Command::Press(action));
        live.wait(40 + press * 13 % 200);
        live.apply(Command::Release(action));
    }
    assert_eq!(live.stats().presses, 350);
    let text = short_replay();
    assert!(text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)));
    assert!(live.replay().len() < 1900, "{}", live.replay().len());
}

#[test]
fn a_link_reads_the_same_however_it_was_pasted() {
    let text = short_replay();
    let (start, end) = text.split_at(40);
    for pasted in [
        format!("\u{feff} {text}\r\n"),
        format!("<https://example.org/FF/#/replay/{start}\r\n> {end}>"),
        format!("See (https://example.org/#/replay/{start}%0A{end})."),
        format!("https://example.org/%23/replay/{text}?utm_source=chat"),
        format!("'{text}'"),
    ] {
        assert_eq!(open(&pasted).map(|game| game.replay()), Ok(text.clone()), "{pasted}");
    }
}

#[test]
fn every_cut_is_called_a_cut_and_every_alteration_an_alteration() {
    let text = short_replay();
    for at in 1..text.len() {
        assert_eq!(Recording::parse(&text[..at]), Err(ReplayError::Cut), "{at}");
    }
    for (at, other) in (0..text.len()).flat_map(|at| ["A", "7", "z", "é"].map(|other| (at, other)))
    {
        let mut altered = text.clone();
        altered.replace_range(at..=at, other);
        if altered != text && (at > 1 || other.is_ascii()) {
            assert_eq!(Recording::parse(&altered), Err(ReplayError::Altered), "{altered}");
        }
    }
    assert_eq!(Recording::parse(&(text + "A")), Err(ReplayError::Altered));
}

#[test]
fn other_texts_are_refused_by_name() {
    // Versions are the first two bytes: 0x81 is 1, 0x82 is 2, and so on.
    let text = short_replay();
    let rest = &text[15..text.len() - 8];
    assert_eq!(seal('G', &format!("{}{rest}", &text[12..15])), text);
    for newer in [
        seal('G', &format!("g4E{rest}")),
        seal('G', &format!("goI{rest}")),
        seal('Z', rest),
        seal('M', "gw"),
    ] {
        assert_eq!(Recording::parse(&newer), Err(ReplayError::Newer));
    }
    for foreign in ["", "hello", "v115@vhAAgH and so on", "方块方块方块方块"] {
        assert_eq!(Recording::parse(foreign), Err(ReplayError::Foreign));
    }
    assert_eq!(Recording::parse(&" ".repeat(2 * LONGEST_REPLAY + 1)), Err(ReplayError::TooLarge));
}

#[test]
fn a_replay_that_claims_another_result_is_false() {
    let mut better = start(json!({ "mode": "sprint" }));
    better.play_tidily(200);
    let claim = Recorder::new(better.setup(), false).text(better.game());
    assert_eq!(open(&claim).err(), Some(ReplayError::False));
}

#[test]
fn a_damaged_body_in_a_true_envelope_is_refused_or_is_the_game_it_claims() {
    let text = short_replay();
    let (body, checksum) = (&text[12..text.len() - 8], open(&text).unwrap().game().checksum());
    for_all(500, (0..body.len(), "[A-Za-z0-9_-]{0,3}"), |(at, letters)| {
        let mut body = body.to_owned();
        body.replace_range(at..=at, &letters);
        assert!(open(&seal('G', &body)).ok().is_none_or(|game| game.game().checksum() == checksum));
    });
}

#[test]
fn a_few_presses_cannot_ask_for_many_pieces() {
    let mut game =
        start(json!({ "mode": "zen", "rules": { "gravityMs": 0.001, "lockDelayMs": 0 } }));
    for _ in 0..100 {
        game.wait(1_000_000);
        game.taps("cw");
    }
    assert!((1000..=1400).contains(&game.game().pieces()));
}

#[test]
fn pinned_replays_of_version_1_give_their_checksums() {
    let pinned: Vec<_> = include_str!("../fixtures/replays-v1.txt").lines().collect();
    let mut modes = Vec::new();
    for line in pinned {
        let (checksum, text) = line.split_once(' ').unwrap();
        let game = open(text).unwrap();
        assert_eq!(game.get("checksum"), checksum);
        modes.push(game.game().mode());
    }
    assert!(Mode::ALL.iter().all(|mode| modes.contains(mode)));
}

#[test]
fn the_pinned_match_of_version_1_has_its_names_and_winners() {
    let text = include_str!("../fixtures/match-v1.fourfall");
    let Ok(Recording::Match(replay)) = Recording::parse(text) else { panic!("not a match") };
    let winners = replay.rounds.iter().map(|games| {
        let [first, second] = games.each_ref().map(|game| game.verify(|_, _, _| {}).unwrap());
        round_winner([&first, &second])
    });
    assert_eq!(winners.collect::<Vec<_>>(), [Some(1), Some(1)]);
    assert_eq!(
        (replay.text().as_str(), replay.names),
        (text.trim(), ["<b>".into(), "方块".into()])
    );
}
