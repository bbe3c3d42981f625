//! A worker, as its owner holds it.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

use crate::web::JsResult;
use crate::web::listener::Listener;

const SCRIPT: &str = "worker-loader.js";

/// What a worker runs. The loader knows it by the worker's name.
#[derive(Clone, Copy)]
pub(super) enum Module {
    /// The bot and the desk each have a worker of this one.
    Bot,
    Online,
}

/// A running worker. Dropping it stops it.
pub(super) struct WorkerHandle {
    pub worker: Worker,
    _listeners: [Listener; 2],
}

impl WorkerHandle {
    /// `hear` gets what it says, or `None` if it fails.
    pub fn start(module: Module, hear: Rc<dyn Fn(Option<String>)>) -> JsResult<Self> {
        let options = WorkerOptions::new();
        options.set_name(match module {
            Module::Bot => "worker",
            Module::Online => "online",
        });
        let worker = Worker::new_with_options(SCRIPT, &options)?;
        let listen = |kind, text_of: fn(&Event) -> Option<String>| {
            let hear = hear.clone();
            Listener::new(&worker, kind, move |event| hear(text_of(&event)))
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

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
