//! What can be done with a replay: watch it, review it, copy its link, save it as a file.

use super::Route;
use crate::ui::env::Env;
use crate::ui::go::{Go, NamedReplay};
use crate::ui::out::Out;
use crate::ui::{Command, Focus, Node, ReplayName};

/// Browsers refuse an address of two million characters, and other programs much less.
const LONGEST_LINK: usize = 500_000;

actions! {
    #[derive(Clone, Copy)]
    pub enum ShareAction {
        Watch = "watch",
        Review = "review",
        CopyLink = "share",
        SaveFile = "download",
        CopyEmbed = "embed",
    }
}

/// The replay that a button is about.
pub struct Shared<'a> {
    pub replay: String,
    /// That of its game in the history, if it is there.
    pub id: Option<&'a str>,
    /// What goes before its link.
    pub words: Option<String>,
    /// Which of a match's games a review opens at.
    pub focus: Focus,
}

#[derive(Debug, Default)]
pub struct Share {
    /// The text on show, once the player has asked for it. It is empty if the replay is too long.
    text: Option<String>,
}

impl Share {
    pub fn on_button(&mut self, action: ShareAction, shared: Shared, env: &Env, out: &mut Out) {
        let Shared { replay, id, words, focus } = shared;
        match action {
            ShareAction::Watch => out.go(Go::Watch(NamedReplay::new(replay, id))),
            ShareAction::Review => {
                out.go(Go::Review { replay: NamedReplay::new(replay, id), focus })
            }
            ShareAction::CopyLink | ShareAction::CopyEmbed if replay.len() > LONGEST_LINK => {
                self.text = Some(String::new());
                out.mention("share.tooLong");
            }
            ShareAction::CopyLink => {
                let words = words.map(|words| words + " ").unwrap_or_default();
                let route = Route::Replay(ReplayName::Text(replay));
                self.offer(format!("{words}{}{route}", env.browser.address), out);
            }
            ShareAction::CopyEmbed => {
                self.offer(Route::embed_code(&replay, &env.browser.address), out)
            }
            ShareAction::SaveFile => {
                let name = format!("fourfall-{}.fourfall", env.date_text());
                out.command(Command::Download { name, text: replay + "\n" });
            }
        }
    }

    /// Copies a text, and shows it in case the clipboard cannot be reached.
    pub fn offer(&mut self, text: String, out: &mut Out) {
        self.text = Some(text.clone());
        out.command(Command::Copy(text));
    }

    /// The buttons that every result has.
    pub fn afterwards(&self, can_review: bool) -> Node {
        Node::new("afterwards").shown("review", can_review).children("share", self.node())
    }

    pub fn node(&self) -> Option<Node> {
        let link = self.text.as_ref()?;
        Some(Node::new("share").shown("link", !link.is_empty()).value("link", link))
    }
}
