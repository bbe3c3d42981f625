//! The released `Language`. `tests/texts.rs` checks the files that the page uses.

use std::collections::{BTreeMap, BTreeSet};

use fourfall::view::{Language, Strings};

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
