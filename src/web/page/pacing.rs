//! When the menus follow an update, so that on a slow device no one task does too much.

use crate::ui::{Command, Message};

/// An update that took longer, such as a screen's first, leaves no time for the menus.
const LONG_UPDATE_MS: f64 = 2.0;

/// Where a message came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Frame,
    Key,
    /// A button, a form control or a finger.
    Control,
    Address,
    /// The task that is set aside for the menus.
    Timer,
    /// A worker, storage or the network.
    Answer,
}

impl Source {
    pub fn of(message: &Message) -> Self {
        match message {
            Message::Frame(_) => Self::Frame,
            Message::Down(_) => Self::Key,
            Message::Button(_) | Message::Edited { .. } | Message::Pointer(_) => Self::Control,
            Message::Routed { .. } => Self::Address,
            Message::Woken => Self::Timer,
            _ => Self::Answer,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    /// At once and to the end, since something is about to act on them.
    Whole,
    /// At once, for a slice of time.
    Now,
    /// In a task of their own.
    Later,
}

/// What came of one message.
pub(super) struct Update {
    pub source: Source,
    pub commands: Vec<Command>,
    pub took_ms: f64,
    pub has_new_screen: bool,
}

impl Update {
    pub fn consumes_key(&self) -> bool {
        self.commands.iter().any(|command| matches!(command, Command::ConsumeKey))
    }

    pub fn navigates(&self) -> bool {
        self.source == Source::Address
            || self.commands.iter().any(|command| matches!(command, Command::PushRoute(_)))
    }

    fn moves_focus(&self) -> bool {
        let moves = |command: &Command| matches!(command, Command::Focus(_) | Command::Navigate(_));
        self.commands.iter().any(moves)
    }

    pub fn timing(&self, are_menus_behind: bool) -> Timing {
        let must_wait = match self.source {
            _ if self.moves_focus() => return Timing::Whole,
            // A key that is left to the browser acts on whatever has the focus.
            Source::Key if !self.consumes_key() => return Timing::Whole,
            Source::Key if !self.has_new_screen => false,
            Source::Control if !self.navigates() => false,
            Source::Timer => false,
            Source::Frame => are_menus_behind || self.has_new_screen,
            _ => are_menus_behind || self.took_ms > LONG_UPDATE_MS,
        };
        if must_wait { Timing::Later } else { Timing::Now }
    }
}
