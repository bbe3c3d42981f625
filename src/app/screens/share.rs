//! What can be done with a replay: watch it, review it, copy its link, save it as a file.

use crate::app::context::Context;
use crate::app::{Command, Focus, Node, Route};
use crate::view::figures;

/// Browsers refuse an address of two million characters, and other programs much less.
const LONGEST_LINK: usize = 500_000;

#[derive(Debug, Default)]
pub(super) struct Share {
    /// The text on show, once the player has asked for it. It is empty if the replay is too long.
    text: Option<String>,
    /// Which of a match's games a review opens at.
    pub focus: Focus,
}

impl Share {
    /// Acts on a button, for a replay and its id in the history. `words` go before the link.
    pub fn button(
        &mut self,
        verb: &str,
        replay: String,
        id: Option<&str>,
        words: &str,
        context: &mut Context,
    ) {
        match verb {
            "watch" | "review" => {
                let name = context.name_replay(replay, id);
                context.go(if verb == "watch" {
                    Route::Replay(name)
                } else {
                    Route::Review(name, self.focus)
                });
            }
            "share" if replay.len() > LONGEST_LINK => {
                self.text = Some(String::new());
                context.mention("share.tooLong");
            }
            "share" => {
                let link =
                    format!("{words}{}{}", context.environment.address, Route::Replay(replay));
                self.offer(link, context);
            }
            "download" => {
                let name = format!("fourfall-{}.fourfall", figures::date(context.today()));
                context.commands.push(Command::Download(name, replay + "\n"));
            }
            _ => {}
        }
    }

    /// Copies a text, and shows it in case the clipboard cannot be reached.
    pub fn offer(&mut self, text: String, context: &mut Context) {
        context.commands.push(Command::Copy(self.text.insert(text).clone()));
    }

    /// The buttons that every result has.
    pub fn afterwards(&self) -> Node {
        Node::new("afterwards").children("share", self.node())
    }

    pub fn node(&self) -> Option<Node> {
        self.text
            .as_ref()
            .map(|link| Node::new("share").shown("link", !link.is_empty()).value("link", link))
    }
}
