//! Messages and commands, and their conversions.

use super::{App, Input, Navigation, NetCommand, NetEvent, PadState, Pointer, Route};
use crate::compat::formats::{Json, Record, game_pairs};
use crate::compat::json::{from_value, to_value};
use crate::ui::{self, Entry, FileError};
use crate::view::sound::Cue;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Frame(Vec<PadState>),
    Routed(String),
    Revisited(String),
    Down(Input),
    Repeat(Input),
    Up(Input),
    Pointer(Pointer),
    Button(String),
    Edited { name: String, text: String },
    Focused(String),
    Left,
    KeysLost,
    KeyLabel { code: String, label: String },
    ReducedMotion(bool),
    SettingsChanged(Option<String>),
    StoreFailed,
    SaveChanged(String, Option<String>),
    Records(Option<String>),
    Fetched(String, Option<String>),
    AllReplays(Option<Vec<(String, String)>>),
    Kept(Receipt, bool),
    Opened(Result<String, &'static str>),
    Copied(bool),
    Worker(Option<String>),
    Net(NetEvent),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    ConsumeKey,
    PushRoute(Route),
    ReplaceRoute(Route),
    Store(Vec<(String, String)>),
    Replace(Vec<(String, String)>, Vec<String>),
    MarkEntry(String),
    LoadRecords,
    Fetch(String),
    FetchAll,
    Keep(Vec<(Record, String)>, Receipt),
    PickFile,
    Download(String, String),
    Copy(String),
    LoadExtras,
    StartWorker,
    StopWorker,
    Ask(String),
    Net(NetCommand),
    Play(Cue),
    Vibrate(u32),
    Navigate(Navigation),
    Focus(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Receipt {
    Game(String),
    Import(Vec<Record>, Json),
}

impl Receipt {
    fn of(receipt: ui::Receipt) -> Self {
        match receipt {
            ui::Receipt::Game { id } => Self::Game(id),
            ui::Receipt::Import { records, settings } => Self::Import(
                records.into_iter().map(Record::nearest).collect(),
                from_value(&settings),
            ),
        }
    }

    fn current(self) -> ui::Receipt {
        match self {
            Self::Game(id) => ui::Receipt::Game { id },
            Self::Import(records, settings) => ui::Receipt::Import {
                records: records.into_iter().map(Record::current).collect(),
                settings: to_value(&settings),
            },
        }
    }
}

impl App {
    /// `None` where there is nothing to tell the app, or nothing yet.
    pub(super) fn current_message(
        &mut self,
        message: Message,
        commands: &mut Vec<Command>,
    ) -> Option<ui::Message> {
        use ui::Message as Current;
        Some(match message {
            Message::Revisited(id) => {
                self.save_id = Some(id);
                return None;
            }
            Message::Routed(fragment) => Current::Routed { fragment, mark: self.save_id.take() },
            Message::Fetched(id, text) => {
                let (_, request) = self.fetching.take_if(|(asked, _)| *asked == id)?;
                Current::Replay { request, text }
            }
            Message::Opened(Ok(text)) => Current::Opened(Ok(text.into_bytes())),
            Message::Opened(Err(key)) if key == FileError::TooLarge.text_key() => {
                Current::Opened(Err(FileError::TooLarge))
            }
            Message::Opened(Err(_)) => Current::Opened(Err(FileError::Unreadable)),
            Message::Frame(pads) => Current::Frame(
                pads.into_iter().map(|state| ui::Pad { state, is_standard: true }).collect(),
            ),
            Message::Down(input) => Current::Down(input),
            Message::Repeat(input) => Current::Repeat(input),
            Message::Up(input) => Current::Up(input),
            Message::Pointer(pointer) => Current::Pointer(pointer),
            Message::Button(text) => Current::Button(text),
            Message::Edited { name, text } => Current::Edited { name, text },
            Message::Focused(id) => Current::Focused(id),
            Message::Left => Current::Blurred,
            Message::KeysLost => Current::KeysLost,
            Message::KeyLabel { code, label } => Current::KeyLabel { code, label },
            Message::ReducedMotion(reduces) => Current::ReducedMotion(reduces),
            Message::SettingsChanged(text) => Current::SettingsChanged(text),
            Message::StoreFailed if self.was_saving => Current::SaveFailed,
            Message::StoreFailed => Current::StoreFailed,
            Message::SaveChanged(key, text) => Current::SaveChanged { key, text },
            Message::Records(lines) => Current::Records(lines),
            Message::AllReplays(replays) => Current::AllReplays(replays.map(entries)),
            Message::Kept(receipt, worked) => Current::Kept { receipt: receipt.current(), worked },
            Message::Copied(worked) => Current::Copied(worked),
            Message::Worker(said) => Current::Worker(said),
            Message::Net(event) => self.online.on_event(event, commands),
        })
    }

    /// `None` for a command that the release did not have.
    pub(super) fn released_command(&mut self, command: ui::Command) -> Option<Command> {
        use ui::Command as Current;
        if matches!(command, Current::Store(_) | Current::Replace { .. }) {
            self.was_saving = matches!(command, Current::Replace { .. });
        }
        Some(match command {
            Current::FetchReplay { request, id } => {
                self.fetching = Some((id.clone(), request));
                Command::Fetch(id)
            }
            Current::ConsumeKey => Command::ConsumeKey,
            Current::PushRoute(route) | Current::GoBack(route) => {
                Command::PushRoute(Route::nearest(route))
            }
            Current::ReplaceRoute(route) => Command::ReplaceRoute(Route::nearest(route)),
            Current::MarkEntry(mark) => Command::MarkEntry(mark.game_id()?.to_owned()),
            Current::Store(entries) => Command::Store(pairs(entries)),
            Current::Replace { entries, outdated } => Command::Replace(pairs(entries), outdated),
            Current::LoadRecords => Command::LoadRecords,
            Current::FetchAllReplays => Command::FetchAll,
            Current::Keep { games, receipt } => {
                Command::Keep(game_pairs(games), Receipt::of(receipt))
            }
            Current::PickFile => Command::PickFile,
            Current::Download { name, text } => Command::Download(name, text),
            Current::Copy(text) => Command::Copy(text),
            Current::StartWorker => Command::StartWorker,
            Current::StopWorker => Command::StopWorker,
            Current::AskWorker(text) => Command::Ask(text),
            Current::Play(cue) => Command::Play(cue),
            Current::Vibrate { ms } => Command::Vibrate(ms),
            Current::Navigate(step) => Command::Navigate(step),
            Current::Focus(id) => Command::Focus(id),
            _ => return None,
        })
    }
}

pub(super) fn entries(pairs: Vec<(String, String)>) -> Vec<Entry> {
    pairs.into_iter().map(|(key, text)| Entry { key, text }).collect()
}

pub(super) fn pairs(entries: Vec<Entry>) -> Vec<(String, String)> {
    entries.into_iter().map(|Entry { key, text }| (key, text)).collect()
}
