//! What a screen asks for. Each call into a screen gets an empty [`Out`], which the app then acts on.

use super::go::Go;
use super::library::LibraryRequest;
use super::notices::Stay;
use super::settings::Settings;
use super::{Command, Route};
use crate::play::Detected;

#[derive(Debug)]
pub enum Request {
    Go(Go),
    /// The same, in place of the present entry of the history.
    Replace(Go),
    /// Ask the player which of these they meant.
    Choose(Vec<Detected>),
    /// Give the screen on show another address.
    SetAddress(Route),
    /// Put these settings in force, and save them.
    ChangeSettings(Box<Settings>),
    Library(Box<LibraryRequest>),
    Notice {
        words: Words,
        stay: Stay,
    },
    ClearNotices,
    /// Tell screen readers this.
    Announce(String),
    Browser(Command),
}

/// A text for the player.
#[derive(Debug)]
pub enum Words {
    /// The one that has this key.
    Key(&'static str),
    /// One that is in the player's language already.
    Ready(String),
}

impl From<&'static str> for Words {
    fn from(key: &'static str) -> Self {
        Self::Key(key)
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::Ready(text)
    }
}

#[derive(Debug, Default)]
pub struct Out {
    /// In the order in which they are to be done.
    pub requests: Vec<Request>,
    /// Whether the menus, and with them the canvases, need drawing again.
    pub page_changed: bool,
    /// Whether the canvases do, apart from that.
    pub picture_changed: bool,
}

impl Out {
    pub fn go(&mut self, destination: impl Into<Go>) {
        self.requests.push(Request::Go(destination.into()));
    }

    pub fn go_in_place(&mut self, destination: Go) {
        self.requests.push(Request::Replace(destination));
    }

    pub fn choose(&mut self, things: Vec<Detected>) {
        self.requests.push(Request::Choose(things));
    }

    pub fn set_address(&mut self, route: Route) {
        self.requests.push(Request::SetAddress(route));
    }

    /// Asks for the settings as they would be after a change.
    pub fn change_settings(&mut self, settings: &Settings, change: impl FnOnce(&mut Settings)) {
        let mut changed = Box::new(settings.clone());
        change(&mut changed);
        self.requests.push(Request::ChangeSettings(changed));
    }

    pub fn library(&mut self, request: LibraryRequest) {
        self.requests.push(Request::Library(Box::new(request)));
    }

    /// Shows a notice that waits to be seen.
    pub fn notify(&mut self, words: impl Into<Words>) {
        self.requests.push(Request::Notice { words: words.into(), stay: Stay::UntilPlayedPast });
    }

    /// Shows one that soon goes by itself.
    pub fn mention(&mut self, words: impl Into<Words>) {
        self.requests.push(Request::Notice { words: words.into(), stay: Stay::Briefly });
    }

    pub fn clear_notices(&mut self) {
        self.requests.push(Request::ClearNotices);
    }

    pub fn announce(&mut self, text: String) {
        self.requests.push(Request::Announce(text));
    }

    pub fn command(&mut self, command: Command) {
        self.requests.push(Request::Browser(command));
    }

    pub fn redraw(&mut self) {
        self.page_changed = true;
    }
}
