//! What the first release stored and shared, as it wrote it. All of it must open in every release.

use std::collections::BTreeMap;

use fourfall::app::settings::{Settings, fields};
use fourfall::app::{Environment, Message, SAVE_PREFIX};
use fourfall::formats::{Backup, Invite, Record, Recording, ReplayFile};
use fourfall::play::{LiveGame, Playback};
use serde::Deserialize;

use crate::app::Page;
use crate::support::{Value, test};

const REPLAYS: &str = include_str!("../fixtures/release-1/replays.txt");
const MATCH: &str = include_str!("../fixtures/release-1/match.fourfall");
const BACKUP: &str = include_str!("../fixtures/release-1/backup.json");
const STORAGE: &str = include_str!("../fixtures/release-1/storage.json");
const INVITES: &str = include_str!("../fixtures/release-1/invite.txt");
const SECOND_VERSION: &str = include_str!("../fixtures/replays-v2.txt");
const RULE_SETS: &str = include_str!("../fixtures/replays-rule-sets-v2.txt");

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Storage {
    local_storage: BTreeMap<String, String>,
    records: BTreeMap<String, String>,
    replays: BTreeMap<String, String>,
}

fn storage() -> Storage {
    serde_json::from_str(STORAGE).unwrap()
}

/// Each line's name, checksum and text.
fn listed(lines: &str) -> Vec<[&str; 3]> {
    lines.lines().map(|line| line.split(' ').collect::<Vec<_>>().try_into().unwrap()).collect()
}

fn played_through(text: &str) -> LiveGame {
    LiveGame::resume(ReplayFile::parse(text).unwrap().last_game(), u32::MAX).unwrap()
}

fn checksum(live: &LiveGame) -> String {
    format!("{:016x}", live.game().checksum())
}

#[test]
fn every_replay_gives_its_checksum_and_so_does_its_copy_in_the_latest_version() {
    let replays = [listed(REPLAYS), listed(SECOND_VERSION)].concat();
    assert_eq!(replays.len(), 9 + 10);
    for [name, expected, text] in replays {
        let live = played_through(text);
        assert_eq!(checksum(&live), expected, "{name}");
        assert_eq!(checksum(&played_through(&live.replay())), expected, "{name}");
    }
}

#[test]
fn a_sprints_link_is_at_most_a_tenth_longer_than_it_was() {
    let [_, _, released] = listed(REPLAYS)[0];
    let latest = played_through(released).replay();
    assert!(latest != released && latest.len() * 10 <= released.len() * 11);
}

#[test]
fn the_match_has_its_names_and_both_rounds() {
    let Ok(Recording::Match(replay)) = Recording::parse(MATCH) else { panic!("no match") };
    assert_eq!((replay.names, replay.first_to), (["Player", "Bot level 8"].map(String::from), 2));
    for [own, other] in replay.rounds {
        let lost = |game| Playback::new(game).unwrap().outcome().ending().unwrap().is_loss();
        assert_eq!([lost(own), lost(other)], [true, false]);
    }
    assert!(Page::open(&format!("#/replay/{MATCH}")).says("Bot level 8 wins 2 – 0"));
}

#[test]
fn each_record_is_listed_and_agrees_with_its_replay() {
    let Storage { records, replays, .. } = storage();
    for (id, line) in &records {
        let record = Record::parse(line).unwrap();
        let live = played_through(&replays[id]);
        assert_eq!((record.score, record.ending), (live.game().score(), live.game().ending()));
    }
    let mut page = Page::open("#/records");
    page.send(Message::Records(Some(records.into_values().collect::<Vec<_>>().join("\n"))));
    assert!(page.says("Games 1 to 8 of 8.") && page.says("0:16.095"));
}

#[test]
fn the_settings_are_read_whole_and_written_back_the_same() {
    let text = &storage().local_storage["fourfall.settings"];
    let settings = Settings::read(text);
    assert_eq!(settings.fault(), None);
    assert_eq!((settings.handling().das_ms, settings.text(&fields::THEME)), (101, "light"));
    let written: Value = settings.document().to_string().parse().unwrap();
    assert_eq!(written, text.parse::<Value>().unwrap());
}

#[test]
fn the_save_is_continued_where_it_stood() {
    let entries = storage().local_storage.into_iter();
    let saves = entries.filter(|(key, _)| key.starts_with(SAVE_PREFIX)).collect();
    let mut page = Page::open_in(Environment { saves, ..Environment::default() }, "#/");
    page.click("saved:1a2b36bdacb-6bf1d286");
    assert_eq!((page.screen(), page.live().game().pieces()), ("paused", 330));
}

#[test]
fn the_backup_has_every_game_and_the_settings() {
    let backup = Backup::parse(BACKUP).unwrap();
    assert_eq!(backup.games.len(), 9);
    for (record, replay) in &backup.games {
        assert_eq!(played_through(replay).game().score(), record.score);
    }
    assert_eq!(Settings::read(&backup.settings.to_string()).handling().das_ms, 101);
}

#[test]
fn the_invite_and_its_reply_describe_connections() {
    for text in INVITES.lines() {
        let invite = Invite::parse(text).unwrap();
        assert_eq!(invite.text(), text);
        assert!(
            invite.sdp().contains("a=fingerprint:sha-256") && invite.sdp().contains("a=candidate")
        );
    }
}

#[test]
fn a_stored_game_of_each_later_rule_set_and_mode_plays_as_it_did() {
    let mut kinds = Vec::new();
    for [score, attack, text] in listed(RULE_SETS) {
        let live = played_through(text);
        let game = live.game();
        assert_eq!([game.score().to_string(), game.attack_made().to_string()], [score, attack]);
        kinds.extend([game.objective().mode.name(), game.rule_set().name.name()]);
    }
    for kind in ["league", "classic", "master", "survival", "combo", "spins", "perfect"] {
        assert!(kinds.contains(&kind), "{kind}");
    }
}
