use std::collections::{BTreeMap, BTreeSet};

use fourfall::app::settings::fields;
use fourfall::bot::{Grade, Reason};
use fourfall::engine::{Ending, Mode};
use fourfall::formats::peer::Cause;
use fourfall::view::{Language, Strings, Theme};

use crate::support::test;

fn texts(language: Language) -> BTreeMap<String, String> {
    [language.file, language.more()]
        .into_iter()
        .flat_map(|file| serde_json::from_str::<BTreeMap<_, _>>(file).unwrap())
        .collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|part| part.split_once('}').unwrap().0).collect()
}

#[test]
fn every_language_has_every_text_with_its_placeholders() {
    let english = texts(Language::ENGLISH);
    for language in Language::ALL {
        let own = texts(language);
        assert_eq!(
            own.keys().collect::<Vec<_>>(),
            english.keys().collect::<Vec<_>>(),
            "{}",
            language.tag
        );
        for (key, text) in &own {
            assert!(!text.is_empty(), "{key}");
            assert_eq!(placeholders(text), placeholders(&english[key]), "{} {key}", language.tag);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn every_key_that_the_source_or_a_template_names_has_a_text() {
    let english = texts(Language::ENGLISH);
    let groups: BTreeSet<_> = english.keys().map(|key| key.split_once('.').unwrap().0).collect();
    let is_key = |word: &&str| {
        word.split_once('.').is_some_and(|(group, name)| {
            groups.contains(group) && !name.is_empty() && name.chars().all(char::is_alphanumeric)
        })
    };
    let mut paths: Vec<std::path::PathBuf> =
        ["src/app", "src/view", "www/screens"].map(Into::into).into();
    let mut found = 0;
    while let Some(path) = paths.pop() {
        match std::fs::read_dir(&path) {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => {
                for key in std::fs::read_to_string(&path).unwrap().split('"').filter(is_key) {
                    assert!(english.contains_key(key), "{} names {key}", path.display());
                    found += 1;
                }
            }
        }
    }
    assert!(found > 50);
}

#[test]
fn the_browsers_first_known_language_is_picked() {
    let tag = |preferred: &[&str]| Language::best_for(preferred.iter().copied()).tag;
    assert_eq!(
        [tag(&["fr", "zh-CN", "en"]), tag(&["en-GB", "zh"]), tag(&["fr"])],
        ["zh-Hans", "en", "en"]
    );
}

#[test]
fn a_value_with_braces_stays_as_it_is() {
    assert_eq!(
        Strings::new(Language::ENGLISH).fill("controls.remove", &["{1}", "b"]),
        "Remove {1} from b"
    );
}

#[test]
fn whatever_is_looked_up_by_its_name_has_a_text() {
    let english = texts(Language::ENGLISH);
    let has = |group: &str, name: &str| {
        assert!(english.contains_key(&format!("{group}.{name}")), "{group}.{name}")
    };
    Mode::ALL
        .iter()
        .for_each(|mode| ["mode", "about"].into_iter().for_each(|group| has(group, mode.name())));
    Ending::ALL.iter().for_each(|ending| has("ending", ending.name()));
    Theme::ALL.iter().for_each(|theme| has("theme", theme.name));
    Grade::ALL.iter().for_each(|grade| has("grade", grade.name()));
    Reason::ALL.iter().for_each(|reason| has("reason", reason.name()));
    Cause::ALL.iter().for_each(|cause| has("parting", &cause.name()));
    fields::sections()
        .flat_map(|section| section.fields)
        .for_each(|field| has("setting", field.name));
}
