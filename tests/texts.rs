//! The language files: each is whole, and agrees with the code that names its texts.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/files.rs"]
mod files;

use std::collections::{BTreeMap, BTreeSet};

use files::{between, files, text};
use fourfall::bot::{Grade, MOST_LINES, Reason};
use fourfall::engine::{Ending, GameMode, Position};
use fourfall::formats::peer::Cause;
use fourfall::formats::{LARGEST_FILE, LONGEST_REPLAY, MOST_QUEUES, fumen};
use fourfall::view::{Locale, Strings, Theme, figures};

/// Each message of a language's file as it is written there, by its key.
fn messages(locale: Locale) -> BTreeMap<String, String> {
    let source = text(&format!("www/lang/{}.ftl", locale.tag));
    fluent_syntax::parser::parse(&*source).unwrap();
    let unfolded = source.replace("\n ", " ");
    let lines = unfolded.lines().filter_map(|line| line.split_once(" = "));
    lines.map(|(id, text)| (id.replacen('-', ".", 1), text.to_owned())).collect()
}

#[test]
fn every_language_has_a_file_with_every_text_and_its_variables() {
    let variables = |locale| -> BTreeMap<String, BTreeSet<String>> {
        let names = |text: &str| between(text, "$", " ").into_iter().map(String::from).collect();
        messages(locale).into_iter().map(|(key, text)| (key, names(&text))).collect()
    };
    assert_eq!(files("www/lang").len(), Locale::ALL.len());
    for &locale in Locale::ALL {
        let own = variables(locale);
        for (key, names) in variables(Locale::ENGLISH) {
            assert_eq!(own.get(&key), Some(&names), "{key} in {}", locale.tag);
        }
        assert_eq!(own.len(), messages(Locale::ENGLISH).len(), "{} has too many", locale.tag);
    }
}

#[test]
fn every_key_that_the_source_or_a_template_names_has_a_text() {
    let english = messages(Locale::ENGLISH);
    let groups: BTreeSet<_> = english.keys().map(|key| key.split_once('.').unwrap().0).collect();
    let is_key = |word: &&str| {
        word.split_once('.').is_some_and(|(group, name)| {
            groups.contains(group) && !name.is_empty() && name.chars().all(char::is_alphanumeric)
        })
    };
    let source = ["src/play", "src/ui", "src/view", "www/screens", "index.html"].map(text).concat();
    let keys: BTreeSet<&str> = source.split('"').filter(is_key).collect();
    assert!(keys.len() > 200);
    for key in keys {
        assert!(english.contains_key(key), "{key}");
    }
}

#[test]
fn whatever_is_looked_up_by_its_name_has_a_text() {
    let english = messages(Locale::ENGLISH);
    let has = |group: &str, name: &str| {
        assert!(english.contains_key(&format!("{group}.{name}")), "{group}.{name}");
    };
    for mode in GameMode::ALL {
        has("mode", mode.name());
        has("about", mode.name());
        if !mode.objective().is_match {
            has("rules", mode.name());
        }
    }
    Ending::ALL.iter().for_each(|ending| has("ending", ending.name()));
    Theme::ALL.iter().for_each(|theme| has("theme", theme.name));
    Grade::ALL.iter().for_each(|grade| has("grade", grade.name()));
    Reason::ALL.iter().for_each(|reason| has("reason", reason.name()));
    Cause::ALL.iter().for_each(|cause| has("parting", &cause.name()));
}

#[test]
fn the_texts_of_home_and_of_a_solo_game_are_among_those_that_are_built_in() {
    let english = text("www/lang/en.ftl");
    let (_, fetched) = english.split_once("\n## ").unwrap();
    let screens = ["home", "play", "result", "table", "hints", "share", "naming"];
    let code = screens.map(|name| format!("src/ui/screens/{name}"));
    let markup =
        ["home", "play", "result", "common", "chooser"].map(|name| format!("www/screens/{name}."));
    let shared = ["src/view", "src/play", "src/ui/app/", "src/ui/chooser", "src/ui/library"];
    let starts: Vec<&str> = code.iter().chain(&markup).map(String::as_str).chain(shared).collect();
    let mut checked = 0;
    for (path, source) in files("src").into_iter().chain(files("www/screens")) {
        let path = path.replace('\\', "/");
        // Only the desk and the program speak as a coach, and a race waits for every text.
        // Games are deleted and exported only in Records.
        let later = ["view/coach", "play/race.rs", "library/deleting.rs", "library/export.rs"];
        let is_later = later.iter().any(|part| path.contains(part));
        if starts.iter().any(|start| path.starts_with(start)) && !is_later {
            checked += 1;
            for word in source.split("#[cfg(test)]\nmod tests {").next().unwrap().split('"') {
                assert!(
                    !fetched.contains(&format!("\n{} =", word.replacen('.', "-", 1))),
                    "{word} in {path}"
                );
            }
        }
    }
    assert!(checked > starts.len());
}

#[test]
fn every_text_is_named() {
    let source = ["src/play", "src/ui", "src/view", "src/cli", "www/screens", "index.html"]
        .map(text)
        .concat();
    // The texts of these groups are looked up by a name that the code makes.
    let mut made = between(&source, ".of(\"", "\"");
    made.extend(["parting", "advice", "praise", "loss", "lossShort", "measureAbout"]);
    for key in messages(Locale::ENGLISH).into_keys() {
        let group = key.split_once('.').unwrap().0;
        assert!(made.contains(group) || source.contains(&format!("\"{key}\"")), "{key}");
    }
}

#[test]
fn the_page_has_the_words_for_a_fault_without_the_module() {
    let page = text("index.html");
    let english = messages(Locale::ENGLISH);
    for (key, words) in english.iter().filter(|(key, _)| key.starts_with("fault.")) {
        assert!(page.contains(&format!("\"{key}\">{words}<")), "{key}");
    }
}

#[test]
fn the_texts_state_the_real_limits() {
    let english = Strings::english();
    let count = |number: usize| figures::count(number as u64);
    for (key, limit) in [
        ("problem.tooLarge", format!("{} million", LONGEST_REPLAY / 1_000_000)),
        ("problem.fileTooLarge", format!("{} MB", LARGEST_FILE / 1_000_000)),
        (
            "fumen.tooLarge",
            format!(
                "{} million characters and {} pages",
                fumen::LONGEST / 1_000_000,
                count(fumen::MOST_PAGES)
            ),
        ),
        ("pattern.tooLarge", figures::count(MOST_QUEUES)),
        ("finder.noGap", format!("{MOST_LINES} lines")),
        ("board.badQueue", count(Position::MAX_QUEUE)),
    ] {
        assert!(english.get(key).contains(&limit), "{key}: {limit}");
    }
}
