//! The Web Worker that runs online play. A hidden tab does not slow its timer down.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

use crate::formats::wire::{Happening, SEPARATOR, Verb, Wire, WireCommand};
use crate::ui::OnlineWorker;
use crate::web::listener::Listener;
use crate::web::worker_handle::{Module, WorkerHandle};

const TICK_MS: u32 = 30;

/// Listens to the page, and tells it what is new at each tick.
pub fn start() {
    console_error_panic_hook::set_once();
    let online = Rc::new(RefCell::new(OnlineWorker::new()));
    let listening = online.clone();
    let on_message = move |event: Event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        listening.borrow_mut().on_message(&text);
    };
    Listener::new(&scope(), "message", on_message).keep();

    let mut bot = None;
    let tick = move || {
        let now = scope().performance().map_or(0.0, |clock| clock.now());
        let mut messages = online.borrow_mut().tick(now, js_sys::Date::now() as u64);
        messages.retain(|message| !serve_bot(message, &mut bot, &online));
        if !messages.is_empty() {
            _ = scope().post_message(&messages.join(SEPARATOR).into());
        }
    };
    Interval::new(TICK_MS, tick).forget();
}

/// The room's bots have a worker of their own, since the player may be using the page's.
/// Returns whether a message was for that.
fn serve_bot(
    message: &str,
    bot: &mut Option<WorkerHandle>,
    online: &Rc<RefCell<OnlineWorker>>,
) -> bool {
    match WireCommand::read(message) {
        Some(Wire { kind: Verb::StartBot, .. }) => {
            let online = online.clone();
            let hear = move |said: Option<String>| {
                let happening =
                    if said.is_some() { Happening::BotSaid } else { Happening::BotFailed };
                online
                    .borrow_mut()
                    .on_message(&Wire::new(happening, 0, said.unwrap_or_default()).to_string());
            };
            *bot = WorkerHandle::start(Module::Bot, Rc::new(hear)).ok();
        }
        Some(Wire { kind: Verb::AskBot, text, .. }) => {
            if let Some(bot) = bot {
                _ = bot.ask(&text);
            }
        }
        Some(Wire { kind: Verb::StopBot, .. }) => *bot = None,
        _ => return false,
    }
    true
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
