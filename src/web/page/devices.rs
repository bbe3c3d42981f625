//! Carries out the app's commands. A browser may refuse any of them, and the game goes on without.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::audio::Audio;
use super::inbox::Inbox;
use super::network::Network;
use super::{database, files, menu, site, storage, surfaces};
use crate::formats::StoredGame;
use crate::ui::{Command, Entry, Message, Receipt};
use crate::web::JsResult;
use crate::web::worker_handle::{Module, WorkerHandle};

pub(super) struct Devices {
    inbox: Inbox,
    audio: Rc<RefCell<Audio>>,
    worker: Option<WorkerHandle>,
    desk: Option<WorkerHandle>,
    network: Option<Network>,
    has_asked_to_persist: bool,
}

impl Devices {
    pub fn new(inbox: Inbox, audio: Rc<RefCell<Audio>>) -> Self {
        Self { inbox, audio, worker: None, desk: None, network: None, has_asked_to_persist: false }
    }

    pub fn execute(&mut self, command: Command) -> JsResult {
        let inbox = &self.inbox;
        match command {
            Command::ConsumeKey => {}
            Command::PushRoute(route) => {
                let address = route.to_string();
                window().history()?.push_state_with_url(&JsValue::NULL, "", Some(&address))?;
            }
            Command::ReplaceRoute(route) => {
                let history = window().history()?;
                history.replace_state_with_url(&history.state()?, "", Some(&route.to_string()))?;
            }
            Command::GoBack(_) => window().history()?.back()?,
            Command::MarkEntry(mark) => {
                window().history()?.replace_state(&mark.text().into(), "")?
            }
            Command::Store(entries) => self.store(&entries, Message::StoreFailed)?,
            Command::Replace { entries, outdated } => {
                self.store(&entries, Message::SaveFailed)?;
                storage::remove(&outdated)?;
            }
            Command::LoadRecords => {
                inbox.post_later(async { Message::Records(database::records().await.ok()) });
            }
            Command::FetchReplay { request, id } => inbox.post_later(async move {
                Message::Replay { request, text: database::replay(&id).await.unwrap_or_default() }
            }),
            Command::FetchAllReplays => {
                inbox.post_later(async { Message::AllReplays(database::replays().await.ok()) });
            }
            Command::Keep { games, receipt } => self.keep(games, receipt),
            Command::Delete { id } => inbox.post_later(async {
                Message::Deleted { replay: database::delete(&id).await.ok(), id }
            }),
            Command::FetchGame { id } => inbox.post_later(async {
                Message::Game { replay: database::replay(&id).await.unwrap_or_default(), id }
            }),
            Command::KeepOpened(entry) => {
                spawn_local(async { _ = database::keep_opened(entry).await })
            }
            Command::WakeSoon => {
                let inbox = inbox.clone();
                Timeout::new(0, move || inbox.post_now(Message::Woken)).forget();
            }
            Command::FetchContent(content) => inbox.post_later(async move {
                Message::Content { content, text: site::text(content.path()).await }
            }),
            Command::FetchTranslation(locale) => inbox.post_later(async move {
                Message::Translation { locale, source: site::texts_and_templates(locale).await }
            }),

            Command::PickFile => files::pick(false)?,
            Command::PickFolder => files::pick(true)?,
            Command::Download { name, text } => files::download(&name, &text)?,
            Command::SavePicture { name, picture, skin } => {
                files::download_from(&name, &surfaces::to_png(&picture, skin)?)?
            }
            Command::Copy(text) => {
                let copying = files::copy(&text);
                inbox.post_later(async { Message::Copied(copying.await) });
            }

            Command::StartWorker => self.worker = self.start_worker(Message::Worker),
            Command::StopWorker => self.worker = None,
            Command::AskWorker(question) => {
                self.worker.as_ref().ok_or("no worker")?.ask(&question)?
            }
            Command::AskDesk(order) => {
                self.desk = self.desk.take().or_else(|| self.start_worker(Message::Desk));
                self.desk.as_ref().ok_or("no desk")?.ask(&order)?
            }
            Command::StopDesk => self.desk = None,
            Command::StartOnline => {
                self.network = Network::start(inbox)
                    .inspect_err(|_| inbox.post_now(Message::Online(None)))
                    .ok();
            }
            Command::AskOnline(order) => self.network.as_ref().ok_or("not online")?.ask(&order)?,
            Command::StopOnline => self.network = None,

            Command::Play(cue) => self.audio.borrow_mut().play(cue)?,
            Command::Vibrate { ms } => vibrate(ms)?,
            Command::Navigate(step) => menu::navigate(step)?,
            Command::Focus(id) => menu::focus_id(&id)?,
        }
        Ok(())
    }

    fn start_worker(&self, message: fn(Option<String>) -> Message) -> Option<WorkerHandle> {
        let inbox = self.inbox.clone();
        WorkerHandle::start(Module::Bot, Rc::new(move |said| inbox.post_now(message(said))))
            .inspect_err(|_| self.inbox.post_now(message(None)))
            .ok()
    }

    fn store(&self, entries: &[Entry], failure: Message) -> JsResult {
        storage::write(entries).inspect_err(|_| self.inbox.post_now(failure))
    }

    fn keep(&mut self, games: Vec<StoredGame>, receipt: Receipt) {
        self.inbox.post_later(async move {
            Message::Kept { receipt, worked: database::keep(&games).await.is_ok() }
        });
        if !self.has_asked_to_persist {
            self.has_asked_to_persist = true;
            learn_persistence(&self.inbox, true);
        }
    }
}

pub(super) fn learn_persistence(inbox: &Inbox, may_ask: bool) {
    inbox.post_later(async move {
        Message::Persistence {
            is_granted: database::is_persistent(may_ask).await,
            was_asked: may_ask,
        }
    });
}

fn vibrate(ms: u32) -> JsResult {
    let navigator = window().navigator();
    if js_sys::Reflect::has(&navigator, &"vibrate".into())? {
        navigator.vibrate_with_duration(ms);
    }
    Ok(())
}
