//! The Web Worker in which the bot thinks and the desk works, away from the page's thread.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::bot::Search;
use crate::formats::{Answer, Inquiry, Task, WORKER_GREETING};
use crate::play::work_on;
use crate::ui::{Desk, Order};
use crate::web::listener::Listener;

/// Greets the page, and then answers each of its questions and jobs.
pub fn start() {
    console_error_panic_hook::set_once();
    let search = RefCell::new(Search::default());
    let desk = RefCell::new(None::<Desk>);
    let listener = Listener::new(&scope(), "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        if let Some(order) = Order::read(&text) {
            let reply = desk.borrow_mut().get_or_insert_default().on_order(order);
            return reply.into_iter().for_each(|reply| say(Some(reply)));
        }
        say(match Task::parse(&text) {
            Some(task) => {
                work_on(&task, |progress| say(Some(progress.text()))).map(|news| news.text())
            }
            None => Inquiry::parse(&text).map(|Inquiry { number, problem, .. }| {
                Answer { number, moves: problem.solve(&mut search.borrow_mut()) }.text()
            }),
        });
    });
    listener.keep();
    say(Some(WORKER_GREETING.to_owned()));
}

/// The page takes `None` as a fault.
fn say(text: Option<String>) {
    _ = scope().post_message(&text.into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
