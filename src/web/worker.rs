//! The Web Worker in which the bot thinks, away from the page's thread.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::bot::Search;
use crate::formats::{Question, WORKER_GREETING};
use crate::play::answer;
use crate::web::listener::Listener;

/// Greets the page, and then answers each of its questions.
pub fn start() {
    console_error_panic_hook::set_once();
    let (scope, search) = (scope(), RefCell::new(Search::default()));
    let listener = Listener::new(&scope, "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        let reply = text
            .as_deref()
            .and_then(Question::parse)
            .map(|question| answer(&mut search.borrow_mut(), &question).text());
        // The page takes a reply that is no answer as a fault.
        _ = self::scope().post_message(&reply.into());
    });
    listener.keep();
    _ = scope.post_message(&WORKER_GREETING.into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
