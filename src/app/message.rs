//! What the browser tells the app, and what the app asks of the browser.

use super::{Input, Navigation, NetCommand, NetEvent, PadState, Pointer, Receipt, Route};
use crate::formats::Record;
use crate::view::sound::Cue;

/// Something that happened outside.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A frame is about to be drawn, and the gamepads are in this state.
    Frame(Vec<PadState>),
    /// The address now has this fragment.
    Routed(String),
    /// The address that comes next was marked for the game with this id, by [`Command::MarkEntry`].
    Revisited(String),
    /// A key or an on-screen control went down.
    Down(Input),
    /// The system repeated a held key.
    Repeat(Input),
    /// A key or an on-screen control came up.
    Up(Input),
    /// A finger touched, moved on or left a board.
    Pointer(Pointer),
    /// A button was pressed; this is its `data-do`, a verb or `verb:argument`.
    Button(String),
    /// A form control now holds this text.
    Edited {
        /// The control's `name`.
        name: String,
        /// Its value; `true` or `false` for a checkbox.
        text: String,
    },
    /// Focus moved to the element with this id, or to none that has one.
    Focused(String),
    /// The window lost focus, or was hidden.
    Left,
    /// Every key is to be taken as up, because the system may not report their release.
    KeysLost,
    /// The keyboard's layout prints `label` on the key at `code`.
    KeyLabel {
        /// A `KeyboardEvent.code`.
        code: String,
        /// The character it types.
        label: String,
    },
    /// The system's wish for reduced motion changed.
    ReducedMotion(bool),
    /// Another tab saved these settings.
    SettingsChanged(Option<String>),
    /// A [`Command::Store`] failed.
    StoreFailed,
    /// Another tab wrote this part of a saved game, or removed it.
    SaveChanged(String, Option<String>),
    /// The lines of every record, or `None` if they could not be read.
    Records(Option<String>),
    /// The replay with this id, if there is one.
    Fetched(String, Option<String>),
    /// Every kept replay with its id, or `None` if they could not be read.
    AllReplays(Option<Vec<(String, String)>>),
    /// A [`Command::Keep`] was carried out whole, or else not at all.
    Kept(Receipt, bool),
    /// The player picked, dropped or pasted this text, or gave the key of a text that says why not.
    Opened(Result<String, &'static str>),
    /// Whether a [`Command::Copy`] worked.
    Copied(bool),
    /// The bot's worker said this, or with `None`, failed.
    Worker(Option<String>),
    /// Something happened on the way to or from an opponent.
    Net(NetEvent),
}

/// Something to be done outside, once the page is up to date.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Keep the browser from acting on the key just reported.
    ConsumeKey,
    /// Add this route to the history. The app is there already.
    PushRoute(Route),
    /// Put this route in place of the present one in the history.
    ReplaceRoute(Route),
    /// Write `(key, text)` pairs to local storage in order, stopping at a failure.
    Store(Vec<(String, String)>),
    /// As [`Self::Store`], and only if all is written, remove these keys.
    Replace(Vec<(String, String)>, Vec<String>),
    /// Mark the present entry of the history as that of the game with this id.
    MarkEntry(String),
    /// Answer with [`Message::Records`].
    LoadRecords,
    /// Answer with [`Message::Fetched`].
    Fetch(String),
    /// Answer with [`Message::AllReplays`].
    FetchAll,
    /// Store records with their replays, and answer with [`Message::Kept`].
    Keep(Vec<(Record, String)>, Receipt),
    /// Let the player pick a file.
    PickFile,
    /// Offer a file with this name and text.
    Download(String, String),
    /// Put this text on the clipboard.
    Copy(String),
    /// Hand the page over to the module that has the [`Extras`](super::Extras).
    LoadExtras,
    /// Start the bot's worker, in place of any that is running.
    StartWorker,
    /// Stop it.
    StopWorker,
    /// Send it this message.
    Ask(String),
    /// Do something on the way to an opponent.
    Net(NetCommand),
    /// Play a sound.
    Play(Cue),
    /// Vibrate for this many milliseconds.
    Vibrate(u32),
    /// Work the focused menu control.
    Navigate(Navigation),
    /// Focus the element with this id.
    Focus(String),
}
