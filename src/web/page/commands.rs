//! Carries out the app's commands. A browser may refuse any of them, and the game goes on without.

use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::runtime::{Parts, Runtime};
use super::{database, files, menu, storage};
use crate::app::{Command, Message};
use crate::web::JsResult;

pub(super) fn obey(runtime: &Rc<Runtime>, command: Command, parts: &mut Parts) -> JsResult {
    let (window, document) = (runtime.window(), runtime.document());
    match command {
        Command::ConsumeKey => {}
        Command::PushRoute(route) => {
            window.history()?.push_state_with_url(&JsValue::NULL, "", Some(&route.to_string()))?
        }
        Command::ReplaceRoute(route) => window.history()?.replace_state_with_url(
            &JsValue::NULL,
            "",
            Some(&route.to_string()),
        )?,
        Command::MarkEntry(id) => window.history()?.replace_state(&id.into(), "")?,
        Command::Store(entries) => store(runtime, &entries)?,
        Command::Replace(entries, keys) => {
            store(runtime, &entries).and_then(|()| storage::remove(window, &keys))?
        }
        Command::LoadRecords => {
            runtime.post_later(async { Message::Records(database::records().await.ok()) })
        }
        Command::Fetch(id) => runtime.post_later(async {
            let text = database::replay(&id).await.unwrap_or_default();
            Message::Fetched(id, text)
        }),
        Command::FetchAll => {
            runtime.post_later(async { Message::AllReplays(database::replays().await.ok()) })
        }
        Command::Keep(games, receipt) => {
            runtime.post_later(async move {
                Message::Kept(receipt, database::keep(&games).await.is_ok())
            });
            if !std::mem::replace(&mut parts.has_asked_to_persist, true) {
                database::ask_to_persist();
            }
        }
        Command::PickFile => files::pick(document)?,
        Command::Download(name, text) => files::download(document, &name, &text)?,
        Command::Copy(text) => {
            let copying = files::copy(&text);
            runtime.post_later(async { Message::Copied(copying.await) });
        }
        Command::LoadExtras => super::tell_loader("fourfall-extras"),
        Command::StartWorker | Command::StopWorker | Command::Ask(_) | Command::Net(_) => {
            (parts.extras)(runtime, command)?
        }
        Command::Play(cue) => parts.audio.play(cue)?,
        Command::Vibrate(ms) => {
            let navigator = window.navigator();
            _ = js_sys::Reflect::has(&navigator, &"vibrate".into())?
                && navigator.vibrate_with_duration(ms);
        }
        Command::Navigate(step) => menu::navigate(document, step)?,
        Command::Focus(id) => menu::focus_id(document, &id)?,
    }
    Ok(())
}

fn store(runtime: &Runtime, entries: &[(String, String)]) -> JsResult {
    storage::write(runtime.window(), entries)
        .inspect_err(|_| runtime.post_now(Message::StoreFailed))
}
