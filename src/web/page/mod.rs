//! The page: one runtime with one inbox, and the devices that post to it and obey it.

mod audio;
mod dom;
mod environment;
mod gamepads;
mod keyboard;
mod listeners;
mod menu;
mod mixer;
mod pointers;
mod runtime;
mod storage;
mod surfaces;
mod templates;

pub use mixer::{Bus, Mixer};
use wasm_bindgen::prelude::*;

use super::{JsResult, Tetris};
use crate::app::{App, Message};
use runtime::Runtime;

/// Starts the page, which then runs for as long as it is open.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        report_fault();
    }));
    if let Err(error) = run() {
        fail(&error);
    }
}

fn run() -> JsResult {
    let window = web_sys::window().ok_or("no window")?;
    let now = window.performance().ok_or("no clock")?.now();
    let app = App::new(now, environment::read(&window)).map_err(JsError::from)?;
    js_sys::Reflect::set(&window, &"tetris".into(), &Tetris::sharing(app.game().clone()).into())?;

    let runtime = Runtime::new(window.clone(), app)?;
    runtime.post_now(Message::Routed(window.location().hash()?));
    if runtime.document().hidden() {
        runtime.post_now(Message::Left);
    }
    keyboard::ask_for_layout(&runtime);
    let listeners =
        [listeners::listen(&runtime), keyboard::listen(&runtime), pointers::listen(&runtime)];
    listeners.into_iter().flatten().for_each(gloo_events::EventListener::forget);
    runtime.run_frames()
}

/// Gives up on the page, for a reason that the browser gave.
fn fail(error: &JsValue) {
    web_sys::console::error_1(error);
    report_fault();
}

/// Has the loader show its plain message, which needs nothing more from this module.
fn report_fault() {
    if let (Some(window), Ok(event)) = (web_sys::window(), web_sys::Event::new("fourfall-fault")) {
        _ = window.dispatch_event(&event);
    }
}
