//! What can be done with a replay: watch it, copy its link, save it as a file.

use crate::app::context::Context;
use crate::app::{Command, Node, Route};
use crate::view::figures;

/// Browsers refuse an address of two million characters, and other programs much less.
const LONGEST_LINK: usize = 500_000;

/// The link on show, once the player has asked for it. It is empty if the replay is too long.
#[derive(Debug, Default)]
pub(super) struct Share(Option<String>);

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
            "watch" => {
                let name = context.name_replay(replay, id);
                context.go(Route::Replay(name));
            }
            "share" if replay.len() > LONGEST_LINK => {
                self.0 = Some(String::new());
                context.mention("share.tooLong");
            }
            "share" => {
                let link =
                    format!("{words}{}{}", context.environment.address, Route::Replay(replay));
                context.commands.push(Command::Copy(self.0.insert(link).clone()));
            }
            "download" => {
                let name = format!("fourfall-{}.fourfall", figures::date(context.today()));
                context.commands.push(Command::Download(name, replay + "\n"));
            }
            _ => {}
        }
    }

    /// The buttons that every result has.
    pub fn afterwards(&self) -> Node {
        Node::new("afterwards").children("share", self.node())
    }

    pub fn node(&self) -> Option<Node> {
        self.0
            .as_ref()
            .map(|link| Node::new("share").shown("link", !link.is_empty()).value("link", link))
    }
}
