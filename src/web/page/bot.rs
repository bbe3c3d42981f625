//! The bot's worker, as the page holds it.

use std::rc::Rc;

use web_sys::{Event, MessageEvent, Worker};

use super::listeners::on;
use super::runtime::Runtime;
use crate::app::Message;
use crate::web::JsResult;
use crate::web::listener::Listener;

const SCRIPT: &str = "worker-loader.js";

/// A running worker. Dropping it stops it.
pub(super) struct BotWorker {
    worker: Worker,
    _listeners: [Listener; 2],
}

impl BotWorker {
    pub fn start(runtime: &Rc<Runtime>) -> JsResult<Self> {
        let worker = Worker::new(SCRIPT)?;
        let said = |runtime: &Runtime, event: &MessageEvent| {
            runtime.post_now(Message::Worker(event.data().as_string()))
        };
        let failed = |runtime: &Runtime, event: &Event| {
            // Left alone, it would be reported as the page's own error.
            event.prevent_default();
            runtime.post_now(Message::Worker(None));
        };
        Ok(Self {
            _listeners: [
                on(runtime, &worker, "message", said),
                on(runtime, &worker, "error", failed),
            ],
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
