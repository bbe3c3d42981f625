//! What must stay true of the source itself: its layers, and facts that it has to state twice.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fourfall::bot::MOST_LINES;
use fourfall::engine::{Ending, Handling, Mode, Position, Rules, Setup};
use fourfall::formats::{LARGEST_FILE, LONGEST_REPLAY, MOST_QUEUES, fumen};
use fourfall::play::Control;
use fourfall::view::{Language, Theme, figures};

/// Each imports only from those before it. The last two stand side by side.
const LAYERS: [&str; 9] =
    ["rules", "engine", "bot", "formats", "play", "view", "app", "web", "cli"];

/// The text files at or under a path, each with its path.
fn files(path: impl AsRef<Path>) -> Vec<(String, String)> {
    let path = path.as_ref();
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path)
            .map(|text| (path.display().to_string(), text))
            .into_iter()
            .collect(),
    }
}

fn text(path: &str) -> String {
    files(path).into_iter().map(|(_, text)| text).collect()
}

/// What stands between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> BTreeSet<&'a str> {
    text.split(start).skip(1).filter_map(|rest| Some(rest.split_once(end)?.0)).collect()
}

fn english() -> BTreeMap<String, String> {
    let files = [Language::ENGLISH.file, Language::ENGLISH.more()];
    files
        .into_iter()
        .flat_map(|file| serde_json::from_str::<BTreeMap<_, _>>(file).unwrap())
        .collect()
}

#[test]
fn imports_follow_the_layers() {
    let folders =
        fs::read_dir("src").unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(
        folders.filter(|name| !["bin", "lib.rs"].contains(&&**name)).collect::<BTreeSet<_>>(),
        LAYERS.map(String::from).into()
    );
    for (rank, layer) in LAYERS.into_iter().enumerate() {
        for (path, source) in files(format!("src/{layer}")) {
            for rest in source.split("crate::").skip(1) {
                let used = rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap();
                assert!(
                    LAYERS[..=rank].contains(&used) && (layer, used) != ("cli", "web"),
                    "{path} uses {used}"
                );
            }
            let climbs_out = source.contains("super::super")
                || (path.ends_with(&format!("{layer}/mod.rs")) && source.contains("super::"));
            assert!(!climbs_out, "{path} reaches outside by a relative path");
        }
    }
}

#[test]
fn only_the_outer_layers_touch_the_browser_the_clock_or_the_system() {
    for (path, source) in LAYERS[..7].iter().flat_map(|layer| files(format!("src/{layer}"))) {
        let outside = ["web_sys", "std::time", "std::fs", "std::io", "std::thread"];
        assert_eq!(outside.into_iter().find(|name| source.contains(name)), None, "{path}");
    }
}

#[test]
fn the_types_name_what_the_rust_does() {
    let types = text("src/web/tetris.d.ts");
    let union = |start| {
        between(&types, start, ";")
            .into_iter()
            .flat_map(|names| names.split('"').skip(1).step_by(2))
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(union("type Mode ="), Mode::ALL.map(Mode::name).into());
    assert_eq!(union("type Action ="), Control::all().map(Control::name).collect());
    assert_eq!(union("ending:"), Ending::ALL.map(Ending::name).into());
    for limit in [
        Rules::WIDTH,
        Rules::HEIGHT,
        Rules::PREVIEWS,
        Setup::LEVEL,
        Handling::DAS,
        Handling::ARR,
        Handling::DCD,
        Handling::DROP_GUARD,
    ] {
        let field = format!(" {}?:", limit.option.rsplit('.').next().unwrap());
        let comment = types.split_once(&field).unwrap().0.rsplit("/**").next().unwrap();
        assert!(comment.contains(&format!("{} to {}", limit.min, limit.max)), "{comment}");
    }
}

#[test]
fn the_texts_state_the_real_limits() {
    let (english, count) = (english(), |number: usize| figures::count(number as u64));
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
        assert!(english[key].contains(&limit), "{key}: {limit}");
    }
}

#[test]
fn the_page_before_the_game_starts_has_its_colours_and_its_words() {
    let (page, sheet) = (text("index.html"), text("www/css/base.css"));
    for (name, color) in
        Theme::DARK.variables().into_iter().filter(|(name, _)| sheet.contains(&format!("{name}:")))
    {
        assert!(sheet.contains(&format!("{name}: {color};")), "{name}");
    }
    for file in [&page, &text("www/manifest.webmanifest")] {
        assert!(file.contains(&Theme::DARK.ground.to_string()));
    }
    for (key, words) in english().into_iter().filter(|(key, _)| key.starts_with("fault.")) {
        assert!(page.contains(&words), "{key}");
    }
}

#[test]
fn every_template_is_loaded_and_used_and_every_text_is_named() {
    let (loader, markup, source) =
        (text("www/loader.js"), text("www/screens") + &text("index.html"), text("src"));
    let listed: BTreeSet<String> = between(&loader, "MORE_SCREENS = [", "]")
        .into_iter()
        .flat_map(|list| list.split('"').skip(1).step_by(2))
        .map(|name| format!("www/screens/more/{name}.html"))
        .collect();
    assert_eq!(
        listed,
        files("www/screens/more").into_iter().map(|(path, _)| path.replace('\\', "/")).collect()
    );

    let mut used = between(&source, "Node::new(\"", "\"");
    used.extend(between(&source, " Self::new(\"", "\""));
    used.remove("page");
    assert_eq!(used, between(&markup, "id=\"template-", "\""));

    // The texts of these groups are looked up by a name that the code makes.
    let made = between(&source, ".of(\"", "\"");
    let by_choice = [
        "language", "theme", "effects", "touch", "rotation", "goal", "parting", "clear", "callout",
        "fault",
    ];
    for key in english().into_keys() {
        let (group, quoted) = (key.split_once('.').unwrap().0, format!("\"{key}\""));
        assert!(
            made.contains(group)
                || by_choice.contains(&group)
                || source.contains(&quoted)
                || markup.contains(&quoted),
            "{key}"
        );
    }
}
