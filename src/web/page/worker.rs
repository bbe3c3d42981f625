//! A worker, as the page holds it. The bot and the desk each have one, of the same module.

use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

use super::inbox::Inbox;
use crate::ui::Message;
use crate::web::JsResult;
use crate::web::listener::Listener;

const SCRIPT: &str = "worker-loader.js";

/// A running worker. Dropping it stops it.
pub(super) struct BotWorker {
    worker: Worker,
    _listeners: [Listener; 2],
}

impl BotWorker {
    /// `message` is what it is heard as.
    pub fn start(inbox: &Inbox, message: fn(Option<String>) -> Message) -> JsResult<Self> {
        let worker = Worker::new(SCRIPT)?;
        let listen = |kind, text_of: fn(&Event) -> Option<String>| {
            let inbox = inbox.clone();
            Listener::new(&worker, kind, move |event| inbox.post_now(message(text_of(&event))))
        };
        let said = |event: &Event| event.unchecked_ref::<MessageEvent>().data().as_string();
        let failed = |event: &Event| {
            // Left alone, it would be reported as the page's own error.
            event.prevent_default();
            None
        };
        Ok(Self { _listeners: [listen("message", said), listen("error", failed)], worker })
    }

    pub fn ask(&self, question: &str) -> JsResult {
        self.worker.post_message(&question.into())
    }
}

impl Drop for BotWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
