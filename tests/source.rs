//! What must stay true of the source itself: its layers, and facts that it has to state twice.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/files.rs"]
mod files;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use files::{between, files, text};
use fourfall::engine::{GameSetup, Handling, RuleSet};
use fourfall::play::Control;
use fourfall::view::Theme;

/// Each imports only from those before it. `cli` stands beside `ui` and `web`.
const LAYERS: [&str; 9] = ["rules", "engine", "bot", "formats", "play", "view", "ui", "web", "cli"];

#[test]
fn imports_follow_the_layers() {
    let folders =
        fs::read_dir("src").unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(
        folders
            .filter(|name| !["bin", "compat", "lib.rs"].contains(&&**name))
            .collect::<BTreeSet<_>>(),
        LAYERS.map(String::from).into()
    );
    for (rank, layer) in LAYERS.into_iter().enumerate() {
        for (path, source) in files(format!("src/{layer}")) {
            // A layer may pass a released name on, and has no other use for it.
            for rest in source.replace("pub use crate::compat::", "").split("crate::").skip(1) {
                let used = rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap();
                assert!(
                    LAYERS[..=rank].contains(&used)
                        && !matches!((layer, used), ("cli", "ui" | "web")),
                    "{path} uses {used}"
                );
            }
            let climbs_out = source.contains("super::super")
                || (path == format!("src/{layer}/mod.rs") && source.contains("super::"));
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
fn the_pages_files_import_each_other_in_no_circle() {
    let name = |path: &str| path.rsplit(['/', '\\']).next().unwrap().replace(".rs", "");
    let mut sources: BTreeMap<String, String> =
        files("src/web/page").into_iter().map(|(path, source)| (name(&path), source)).collect();
    sources.remove("mod");
    let imports = |source: &str, other: &str| {
        let paths = between(source, "super::", ";").into_iter();
        paths
            .flat_map(|path| path.split(|letter: char| !letter.is_alphabetic()))
            .any(|word| word == other)
    };
    while let Some((leaf, _)) =
        sources.iter().find(|(_, source)| !sources.keys().any(|other| imports(source, other)))
    {
        sources.remove(&leaf.clone());
    }
    assert_eq!(sources.into_keys().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_types_name_every_action_and_state_the_real_limits() {
    let class = text("src/web/tetris.rs");
    let union = between(&class, "type Action =", ";").pop_first().unwrap();
    let actions: BTreeSet<_> = union.split('"').skip(1).step_by(2).collect();
    assert_eq!(actions, Control::all().map(Control::name).collect());

    let options = text("src/formats/options/given.rs").replace('_', "").to_lowercase();
    for limit in [
        RuleSet::WIDTH,
        RuleSet::HEIGHT,
        RuleSet::PREVIEWS,
        RuleSet::LOCK_DELAY,
        RuleSet::LOCK_RESETS,
        GameSetup::LEVEL,
        Handling::DAS,
        Handling::ARR,
        Handling::DCD,
        Handling::DROP_GUARD,
    ] {
        let field = format!("pub {}:", limit.option.rsplit('.').next().unwrap().to_lowercase());
        let comment = options.split_once(&field).unwrap().0.rsplit("///").next().unwrap();
        assert!(comment.contains(&format!("{} to {}", limit.min, limit.max)), "{comment}");
    }
}

#[test]
fn the_page_has_its_colours_before_the_game_starts() {
    let sheet = text("www/css/base.css");
    for (name, color) in Theme::DARK.variables() {
        assert!(sheet.contains(&format!("{name}: {color};")), "{name}");
    }
    for path in ["index.html", "www/manifest.webmanifest"] {
        assert!(text(path).contains(&Theme::DARK.ground.to_string()), "{path}");
    }
}

#[test]
fn every_template_is_used_and_every_button_in_one_has_an_action() {
    let markup = text("www/screens");
    let source = text("src/ui");
    let mut used = between(&source, "Node::new(\"", "\"");
    used.extend(between(&source, " Self::new(\"", "\""));
    used.remove("page");
    assert_eq!(used, between(&markup, "id=\"template-", "\""));
    assert_eq!(used.len(), markup.matches("id=\"template-").count(), "two have one name");

    for action in between(&markup, "data-do=\"", "\"") {
        let verb = action.split(':').next().unwrap();
        assert!(source.contains(&format!(" = \"{verb}\",")), "{action}");
    }
}
