//! What the browser tells the app, and what the app asks of the browser.

use super::{Entry, Input, Mark, Navigation, Pad, Pointer, Receipt, Route};
use crate::formats::StoredGame;
use crate::formats::learn::Content;
use crate::view::sound::Cue;
use crate::view::{Locale, Picture, Skin};

/// Ties an answer to its request, so that a late one is not taken for another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(pub u32);

/// Why a file that the player chose has no bytes to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

impl FileError {
    pub fn text_key(self) -> &'static str {
        match self {
            Self::TooLarge => "problem.fileTooLarge",
            Self::Unreadable => "problem.fileUnread",
        }
    }
}

/// Something that happened outside.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A frame is about to be drawn, and the gamepads are in this state.
    Frame(Vec<Pad>),
    /// The page is at another entry of the history, which may have the text of a [`Mark`].
    Routed { fragment: String, mark: Option<String> },

    /// A key or an on-screen control went down.
    Down(Input),
    /// The system repeated a held key.
    Repeat(Input),
    /// A key or an on-screen control came up.
    Up(Input),
    /// A finger touched, moved on or left a board.
    Pointer(Pointer),
    /// The button with this `data-do` was pressed.
    Button(String),
    /// The form control with this `name` has a new value; `true` or `false` for a checkbox.
    Edited { name: String, text: String },
    /// Focus moved to the element with this id, or to none that has one.
    Focused(String),
    /// The window lost focus, or was hidden.
    Blurred,
    /// Every key is to be taken as up, because the system may not report their release.
    KeysLost,
    /// The keyboard's layout prints `label` on the key at `code`.
    KeyLabel { code: String, label: String },
    /// The system's wish for reduced motion changed.
    ReducedMotion(bool),
    /// The player picked, dropped or pasted this.
    Opened(Result<Vec<u8>, FileError>),
    /// The same for several files. Each is its name, and from the next line on, its text.
    OpenedMany(Vec<String>),

    /// Another tab saved these settings.
    SettingsChanged(Option<String>),
    /// Another tab wrote this part of a saved game, or removed it.
    SaveChanged { key: String, text: Option<String> },
    /// The page is back from the browser's cache, where it heard of no change, and these are the saves.
    SavesRead(Vec<Entry>),
    /// A [`Command::Store`] failed.
    StoreFailed,
    /// A [`Command::Replace`] failed.
    SaveFailed,
    /// Whether the browser will keep this site's storage until the player clears it.
    Persistence { is_granted: bool, was_asked: bool },
    /// The answer to a [`Command::WakeSoon`].
    Woken,
    /// The answer to a [`Command::Delete`]: the replay that went, or `None` if it failed.
    Deleted { id: String, replay: Option<String> },
    /// The answer to a [`Command::FetchGame`].
    Game { id: String, replay: Option<String> },
    /// The lines of every record, or `None` if they could not be read.
    Records(Option<String>),
    /// The answer to a [`Command::FetchReplay`], if there is such a replay.
    Replay { request: RequestId, text: Option<String> },
    /// Every kept replay under its id, in the order of those, or `None` if they could not be read.
    AllReplays(Option<Vec<Entry>>),
    /// A [`Command::Keep`] was carried out whole, or else not at all.
    Kept { receipt: Receipt, worked: bool },
    /// The answer to a [`Command::FetchTranslation`], if the file came.
    Translation { locale: Locale, source: Option<String> },
    /// One of Learn's files, if it could be had.
    Content { content: Content, text: Option<String> },
    /// Another tab has changed Learn's progress.
    ProgressChanged(Option<String>),
    /// Whether a [`Command::Copy`] worked.
    Copied(bool),
    /// The bot's worker said this, or with `None`, failed.
    Worker(Option<String>),
    /// The same for the desk's worker.
    Desk(Option<String>),
    /// The same for the online worker.
    Online(Option<String>),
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
    /// Go one entry back in the history, where this route is.
    GoBack(Route),
    /// Keep this with the present entry of the history.
    MarkEntry(Mark),
    /// Write to local storage in order, stopping at a failure.
    Store(Vec<Entry>),
    /// As [`Self::Store`], and only if all is written, remove the outdated keys.
    Replace {
        entries: Vec<Entry>,
        outdated: Vec<String>,
    },
    /// Answer with [`Message::Records`].
    LoadRecords,
    /// Answer with [`Message::Replay`].
    FetchReplay {
        request: RequestId,
        id: String,
    },
    /// Answer with [`Message::AllReplays`].
    FetchAllReplays,
    /// Put games into the history, and answer with [`Message::Kept`].
    Keep {
        games: Vec<StoredGame>,
        receipt: Receipt,
    },
    /// Take a game out of the history, and answer with [`Message::Deleted`].
    Delete {
        id: String,
    },
    /// Answer with [`Message::Game`].
    FetchGame {
        id: String,
    },
    /// Keep a replay that has no record and is too long for its address, among the latest few such.
    KeepOpened(Entry),
    /// Answer with [`Message::Woken`], once the browser has had its turn.
    WakeSoon,
    /// Answer with [`Message::Translation`].
    FetchTranslation(Locale),
    /// Answer with [`Message::Content`].
    FetchContent(Content),

    /// Let the player pick files.
    PickFile,
    PickFolder,
    /// Offer a file.
    Download {
        name: String,
        text: String,
    },
    /// Put this text on the clipboard.
    Copy(String),
    SavePicture {
        name: String,
        picture: Box<Picture>,
        skin: Skin,
    },

    /// Start the bot's worker, in place of any that is running.
    StartWorker,
    StopWorker,
    /// Send the worker this message.
    AskWorker(String),
    /// Send this message to the desk's worker, which is started if need be and then stays.
    AskDesk(String),
    StopDesk,
    /// Start the online worker, in place of any that is running, and fetch `config.json` for it.
    StartOnline,
    AskOnline(String),
    /// Send its last words, close all that it has opened, and stop it.
    StopOnline,

    Play(Cue),
    Vibrate {
        ms: u32,
    },
    /// Work the focused menu control.
    Navigate(Navigation),
    /// Focus the element with this id.
    Focus(String),
}
