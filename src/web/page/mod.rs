//! The page: one runtime with one inbox, and the devices that post to it and obey it.

mod audio;
mod bot;
mod commands;
mod database;
mod dom;
mod environment;
mod extras;
mod files;
mod gamepads;
mod handover;
mod keyboard;
mod listeners;
mod menu;
mod mixer;
mod network;
mod peer;
mod pointers;
mod runtime;
mod storage;
mod surfaces;
mod templates;

pub use mixer::{Bus, Mixer};
use wasm_bindgen::prelude::*;

use super::{JsResult, Tetris};
use crate::app::{App, Extras, Message};
use runtime::Runtime;

/// Starts the page with what a solo game needs. It hands over when more is wanted.
pub fn start_first() {
    start(None, Box::new(|_, _| Ok(())));
}

/// Starts the whole page.
pub fn start_full() {
    start(Extras::ALL, extras::devices());
}

fn start(extras: Option<&'static Extras>, devices: extras::Devices) {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        report_fault();
    }));
    if let Err(error) = run(extras, devices) {
        fail(&error);
    }
}

fn run(extras: Option<&'static Extras>, devices: extras::Devices) -> JsResult {
    let window = web_sys::window().ok_or("no window")?;
    let now = window.performance().ok_or("no clock")?.now();

    let app = App::new(now, environment::read(&window), extras).map_err(JsError::from)?;
    js_sys::Reflect::set(&window, &"tetris".into(), &Tetris::sharing(app.game().clone()).into())?;

    let runtime = Runtime::new(window.clone(), app, devices)?;
    listeners::follow_address(&runtime, 0.0);
    App::take_over(handover::receive(&window))
        .into_iter()
        .for_each(|message| runtime.post_now(message));
    if runtime.document().hidden() {
        runtime.post_now(Message::Left);
    }
    keyboard::ask_for_layout(&runtime);
    audio::warm_up();
    let listeners = [
        listeners::listen(&runtime),
        keyboard::listen(&runtime),
        pointers::listen(&runtime),
        files::listen(&runtime),
    ];
    handover::await_successor(&runtime, listeners.into_iter().flatten().collect());
    runtime.run_frames()
}

/// Gives up on the page, for a reason that the browser gave.
fn fail(error: &JsValue) {
    web_sys::console::error_1(error);
    report_fault();
}

/// Has the loader show its plain message, which needs nothing more from this module.
fn report_fault() {
    tell_loader("fourfall-fault");
}

fn tell_loader(name: &str) {
    if let (Some(window), Ok(event)) = (web_sys::window(), web_sys::Event::new(name)) {
        _ = window.dispatch_event(&event);
    }
}
