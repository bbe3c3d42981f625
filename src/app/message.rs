//! What the browser tells the app, and what the app asks of the browser.

use super::{Input, Navigation, PadState, Pointer, Route};
use crate::view::sound::Cue;

/// Something that happened outside.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A frame is about to be drawn, and the gamepads are in this state.
    Frame(Vec<PadState>),
    /// The address now has this fragment.
    Routed(String),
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
    /// Play a sound.
    Play(Cue),
    /// Vibrate for this many milliseconds.
    Vibrate(u32),
    /// Work the focused menu control.
    Navigate(Navigation),
    /// Focus the element with this id.
    Focus(String),
}
