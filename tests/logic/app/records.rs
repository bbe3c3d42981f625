use std::collections::BTreeMap;

use fourfall::app::{Command, Environment, Message};
use fourfall::formats::{Backup, Record};

use super::Page;
use crate::support::{Playing, test};

const CHRISTMAS_2026: f64 = 20_812.5 * DAY;
const DAY: f64 = 86_400_000.0;

/// A browser's storage, in memory.
#[derive(Default)]
pub struct Storage {
    local: BTreeMap<String, String>,
    games: BTreeMap<String, (Record, String)>,
    mark: Option<String>,
    download: String,
    is_full: bool,
}

impl Storage {
    pub fn open(&mut self, route: &str) -> Page {
        let saves = self
            .local
            .clone()
            .into_iter()
            .filter(|(key, _)| key.starts_with("fourfall.save."))
            .collect();
        let mut page = Page::open_in(Environment { saves, ..Environment::default() }, "#/");
        page.app.set_date(CHRISTMAS_2026);
        self.mark.take().into_iter().for_each(|id| _ = page.send(Message::Revisited(id)));
        page.send(Message::Routed(route.to_owned()));
        self.serve(&mut page);
        page
    }

    /// Does what the page has asked for.
    pub fn serve(&mut self, page: &mut Page) {
        page.wait(0.0);
        while !page.commands.is_empty() {
            let command = page.commands.remove(0);
            self.obey(command).into_iter().for_each(|message| _ = page.send(message));
        }
    }

    fn obey(&mut self, command: Command) -> Option<Message> {
        match command {
            Command::Store(entries) => self.local.extend(entries),
            Command::Replace(entries, keys) => {
                self.local.extend(entries);
                self.local.retain(|key, _| !keys.contains(key));
            }
            Command::MarkEntry(id) => self.mark = Some(id),
            Command::Download(_, text) | Command::Copy(text) => self.download = text,
            Command::LoadRecords => {
                return Some(Message::Records(Some(
                    self.games.values().map(|(record, _)| format!("{record}\n")).collect(),
                )));
            }
            Command::Fetch(id) => {
                return Some(Message::Fetched(
                    id.clone(),
                    self.games.get(&id).map(|game| game.1.clone()),
                ));
            }
            Command::FetchAll => {
                return Some(Message::AllReplays(Some(
                    self.games.iter().map(|(id, game)| (id.clone(), game.1.clone())).collect(),
                )));
            }
            Command::Keep(games, receipt) => {
                self.games.extend(
                    games
                        .into_iter()
                        .filter(|_| !self.is_full)
                        .map(|game| (game.0.id.clone(), game)),
                );
                return Some(Message::Kept(receipt, !self.is_full));
            }
            _ => {}
        }
        None
    }

    /// Waits out the countdown and `ms` more, then plays.
    pub fn play(&mut self, page: &mut Page, ms: f64, pieces: u32) {
        page.wait(3000.0 + ms);
        page.app.game().borrow_mut().play_tidily(pieces);
        self.serve(page);
    }

    fn saves(&self) -> usize {
        self.local.keys().filter(|key| key.starts_with("fourfall.save.")).count()
    }
}

#[test]
fn a_reload_brings_a_game_back_paused_and_it_ends_as_one_record() {
    let mut storage = Storage::default();
    let mut page = storage.open("#/play/sprint?seed=7");
    storage.play(&mut page, 500.0, 10);
    let mut reloaded = storage.open("#/play/sprint?seed=7");
    assert_eq!((reloaded.screen(), reloaded.live().game()), ("paused", page.live().game()));
    reloaded.click("resume");
    storage.play(&mut reloaded, 0.0, 200);
    assert!(reloaded.says("New best!"));
    assert_eq!((storage.games.len(), storage.saves()), (1, 0));
    assert_eq!(storage.games.values().next().unwrap().1, reloaded.live().replay());
}

#[test]
fn a_long_game_is_saved_by_writing_only_its_end_and_continues_from_home() {
    let mut storage = Storage::default();
    let mut page = storage.open("#/play/zen");
    page.wait(3000.0);
    for _ in 0..2000 {
        page.tap("Space");
        let stores = page.commands.iter().filter_map(|command| {
            if let Command::Replace(entries, _) = command { Some(entries) } else { None }
        });
        assert!(stores.flatten().map(|(_, text)| text.len()).sum::<usize>() < 5000);
        storage.serve(&mut page);
    }
    let id = storage.mark.take().unwrap();
    let mut home = storage.open("#/");
    assert!(home.says("Zen · 0:00") && storage.saves() > 1);
    home.click(&format!("saved:{id}"));
    assert_eq!(
        (home.screen(), home.live().game().checksum()),
        ("paused", page.live().game().checksum())
    );
}

#[test]
fn a_restarted_game_and_the_oldest_of_six_saves_go_into_the_history() {
    let mut storage = Storage::default();
    let mut page = storage.open("#/play/sprint");
    storage.play(&mut page, 0.0, 3);
    page.tap("KeyR");
    for pieces in 4..10 {
        storage.play(&mut page, 0.0, pieces);
        page.click(&format!("go:#/play/sprint?seed={pieces}"));
        page.app.set_date(CHRISTMAS_2026 + f64::from(pieces));
    }
    let mut pieces: Vec<_> =
        storage.games.values().map(|(record, _)| (record.pieces, record.ending)).collect();
    pieces.sort_by_key(|game| game.0);
    assert_eq!((pieces, storage.saves()), (vec![(3, None), (4, None)], 5));
}

#[test]
fn a_game_whose_save_another_tab_took_saves_itself_again() {
    let mut storage = Storage::default();
    let mut page = storage.open("#/play/sprint");
    storage.play(&mut page, 0.0, 3);
    let (key, _) = storage.local.pop_first().unwrap();
    page.send(Message::SaveChanged(key, None));
    storage.serve(&mut page);
    assert_eq!(storage.open("#/play/sprint").live().game().pieces(), 3);
}

#[test]
fn a_game_that_the_history_refused_is_kept_until_it_takes_it() {
    let mut storage = Storage { is_full: true, ..Storage::default() };
    let mut page = storage.open("#/play/sprint?seed=7");
    storage.play(&mut page, 0.0, 200);
    assert!(page.says("Could not add the game"));
    storage.is_full = false;
    storage.open("#/");
    assert_eq!((storage.games.len(), storage.saves()), (1, 0));
}

#[test]
fn a_result_is_set_against_the_best_and_practice_sets_none() {
    let mut storage = Storage::default();
    let mut page = storage.open("#/play/sprint?seed=7");
    storage.play(&mut page, 900.0, 200);
    page.click("go:#/play/sprint?seed=7");
    storage.play(&mut page, 950.0, 200);
    assert!(page.says("Best 0:00.900 +0.050"));
    page.click("watch");
    page.click("take-over");
    storage.play(&mut page, 0.0, 200);
    assert!(page.says("Sprint practice") && page.says("0:00.000") && !page.says("New best"));
    assert!(storage.open("#/").says("Best 0:00.900"));
}

#[test]
fn the_daily_is_the_same_all_day_and_its_streak_needs_every_day() {
    let mut storage = Storage::default();
    let mut seeds = Vec::new();
    for (day, streak) in [(0.0, 1), (0.4, 1), (1.0, 2), (3.0, 1)] {
        let mut page = storage.open("#/");
        page.app.set_date(CHRISTMAS_2026 + day * DAY);
        page.click("go:#/play/daily");
        storage.play(&mut page, 0.0, 200);
        page.click("share");
        storage.serve(&mut page);
        assert!(
            storage.download.contains(&format!("streak {streak}. #/replay/FF")),
            "{}",
            storage.download
        );
        seeds.push(page.live().setup().seed);
    }
    assert!(storage.download.starts_with("Fourfall daily 2026-12-28"));
    assert!(seeds[0] == seeds[1] && seeds[1] != seeds[2]);
}

#[test]
fn a_backup_of_version_1_merges_once_and_is_exported_whole() {
    let text = include_str!("../../fixtures/backup-v1.json");
    let mut storage = Storage::default();
    let mut page = storage.open("#/play/zen");
    storage.play(&mut page, 0.0, 3);
    page.click("go:#/records");
    for news in [3, 0] {
        page.send(Message::Opened(Ok(format!("\u{feff}{}", text.replace('\n', "\r\n")))));
        storage.serve(&mut page);
        assert!(page.says(&format!("New games: {news}.")) && storage.games.len() == 3);
    }
    assert_eq!(page.app.settings().handling().das_ms, 90);
    page.click("export");
    storage.serve(&mut page);
    let exported = Backup::parse(&storage.download).unwrap().games;
    assert!(
        exported.len() == 4
            && Backup::parse(text).unwrap().games.iter().all(|game| exported.contains(game))
    );
}

#[test]
fn a_failed_import_says_why_and_changes_nothing() {
    let text = include_str!("../../fixtures/backup-v1.json");
    for (bad, words, is_full) in [
        (text[..text.len() / 2].to_owned(), "not a whole", false),
        (r#"{"format":"fourfall-backup","version":2}"#.to_owned(), "newer version", false),
        (text.to_owned(), "storage is full", true),
    ] {
        let mut storage = Storage { is_full, ..Storage::default() };
        let mut page = storage.open("#/records");
        page.send(Message::Opened(Ok(bad)));
        storage.serve(&mut page);
        assert!(page.says(words) && page.says("No games yet"), "{words}");
        assert!(storage.games.is_empty() && storage.local.is_empty());
    }
}

#[test]
fn a_save_of_version_1_continues_and_a_damaged_or_newer_one_is_kept() {
    let save = include_str!("../../fixtures/save-v1.json");
    for (text, words) in [
        (save.to_owned(), "Sprint"),
        (save.replace("FFG", "FFH"), "was damaged"),
        ("[1".to_owned(), "was damaged"),
        (save.replace("\"version\":1", "\"version\":2"), "newer version"),
    ] {
        let local = [("fourfall.save.19b5-1".to_owned(), text.clone())].into();
        let mut storage = Storage { local, mark: Some("19b5-1".into()), ..Storage::default() };
        let page = storage.open("#/play/sprint?seed=7");
        assert!(page.says(words), "{words}");
        assert_eq!(page.live().game().pieces(), if text == save { 12 } else { 0 });
        assert!(text == save || storage.local.values().any(|kept| *kept == text));
    }
}

#[test]
fn a_restart_counts_down_for_one_second_and_its_games_can_be_left_out_of_the_history() {
    let mut page = Page::playing("sprint");
    page.send(Message::Records(Some(String::new())));
    for _ in 0..5 {
        page.tap("Space");
        page.tap("KeyR");
        page.wait(1000.0);
    }
    page.lose();
    page.click("go:#/records");
    page.click("attempts");
    assert_eq!(page.count("game-row"), 6);
    page.click("finished");
    assert_eq!(page.count("game-row"), 1);
}
