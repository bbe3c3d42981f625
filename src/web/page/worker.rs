//! The bot's worker, as the page holds it.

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
    pub fn start(inbox: &Inbox) -> JsResult<Self> {
        let worker = Worker::new(SCRIPT)?;
        let said = |inbox: &Inbox, event: &MessageEvent| {
            inbox.post_now(Message::Worker(event.data().as_string()))
        };
        let failed = |inbox: &Inbox, event: &Event| {
            // Left alone, it would be reported as the page's own error.
            event.prevent_default();
            inbox.post_now(Message::Worker(None));
        };
        Ok(Self {
            _listeners: [inbox.on(&worker, "message", said), inbox.on(&worker, "error", failed)],
            worker,
        })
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
