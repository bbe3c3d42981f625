//! The question of which one was meant, when a paste holds several things.

use super::Node;
use super::screens::AnywhereAction;
use super::thumbnail::thumbnail;
use crate::formats::fumen::{self, Found};
use crate::play::{Detected, Source};
use crate::view::{Strings, figures};

/// A picture shows at least this many rows, so that a low board does not fill it.
const LEAST_ROWS: usize = 6;

#[derive(Debug)]
pub struct Chooser {
    things: Vec<Detected>,
    node: Node,
}

impl Chooser {
    pub fn new(things: Vec<Detected>, strings: &Strings) -> Self {
        let choices = things.iter().enumerate().map(|(index, thing)| choice(index, thing, strings));
        let node = Node::new("chooser")
            .text("title", strings.format("choose.title", &[("count", &things.len())]))
            .children("choices", choices);
        Self { things, node }
    }

    pub fn node(&self) -> Node {
        self.node.clone()
    }

    pub fn take(self, index: usize) -> Option<Detected> {
        self.things.into_iter().nth(index)
    }
}

fn choice(index: usize, thing: &Detected, strings: &Strings) -> Node {
    let mut picture = None;
    let (kind_key, about) = match thing {
        Detected::Fumen(found) => ("choose.board", about_fumen(found, &mut picture, strings)),
        Detected::Games(source) => {
            ("choose.replay", source.as_ref().ok().map(|source| about_games(source, strings)))
        }
        Detected::Invite(invite) => ("choose.invite", invite.is_ok().then(String::new)),
        Detected::Link(fragment) => ("choose.link", Some(fragment.clone())),
        _ => ("choose.link", None),
    };
    Node::new("choice")
        .does("choice", AnywhereAction::Choose(index))
        .children("picture", picture)
        .text("name", strings.format(kind_key, &[("number", &(index + 1))]))
        .text("about", about.unwrap_or_else(|| strings.get("choose.damaged").to_owned()))
}

fn about_fumen(found: &Found, picture: &mut Option<Node>, strings: &Strings) -> Option<String> {
    let pages = fumen::decode(&found.code()).ok()?;
    *picture = Some(thumbnail(&pages[0].rows(), LEAST_ROWS));
    Some(strings.format("choose.pages", &[("count", &pages.len())]))
}

fn about_games(source: &Source, strings: &Strings) -> String {
    match (source.lineup(), source) {
        (Some(lineup), _) => lineup.names.values().join(" · "),
        (None, Source::Replay(file)) => {
            let game = file.last_game();
            let mode = strings.of("mode", game.setup.objective.mode.name());
            format!("{mode} · {}", figures::time(game.end_ms, 3))
        }
        _ => String::new(),
    }
}
