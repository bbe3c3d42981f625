//! Keys, by position.

use std::rc::Rc;

use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::listeners::{on, within};
use super::runtime::Runtime;
use crate::app::{Input, Message};
use crate::web::JsResult;
use crate::web::listener::Listener;

#[wasm_bindgen]
extern "C" {
    /// Only some browsers have it, and web-sys does not.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn layout_map() -> JsResult<Promise>;
}

pub(super) fn listen(runtime: &Rc<Runtime>) -> Vec<Listener> {
    vec![on(runtime, runtime.window(), "keydown", down), on(runtime, runtime.window(), "keyup", up)]
}

/// Learns every key's label where the browser tells. Elsewhere each is learnt as it is pressed.
pub(super) fn ask_for_layout(runtime: &Rc<Runtime>) {
    let (runtime, Ok(layout)) = (runtime.clone(), layout_map()) else { return };
    wasm_bindgen_futures::spawn_local(async move {
        let Ok(layout) = wasm_bindgen_futures::JsFuture::from(layout).await else { return };
        layout.unchecked_into::<Map>().for_each(&mut |label, code| {
            if let (Some(code), Some(label)) = (code.as_string(), label.as_string()) {
                runtime.post_now(Message::KeyLabel { code, label });
            }
        });
    });
}

fn down(runtime: &Runtime, event: &KeyboardEvent) {
    // Autofill raises a keydown that is no keyboard event.
    if !event.has_type::<KeyboardEvent>() {
        return;
    }
    if is_for_the_browser(runtime, event) {
        return undo_or_redo(runtime, event);
    }
    let code = event.code();
    let input = Input::key(&code);
    if !event.shift_key() && !event.alt_key() {
        runtime.post_now(Message::KeyLabel { code, label: event.key() });
    }
    let message = if event.repeat() { Message::Repeat(input) } else { Message::Down(input) };
    if runtime.post(event.time_stamp(), message) {
        event.prevent_default();
    }
    runtime.with(|parts| parts.audio.wake());
}

/// These go by the letter, as in any other program. In a text box they are the box's own.
fn undo_or_redo(runtime: &Runtime, event: &KeyboardEvent) {
    let verb = match (event.key().as_str(), event.shift_key()) {
        _ if !(event.ctrl_key() || event.meta_key()) || within(event, ":read-write").is_some() => {
            return;
        }
        ("z" | "Z", false) => "undo",
        ("z" | "Z", true) | ("y" | "Y", _) => "redo",
        _ => return,
    };
    runtime.post(event.time_stamp(), Message::Button(verb.to_owned()));
}

fn is_for_the_browser(runtime: &Runtime, event: &KeyboardEvent) -> bool {
    let code = event.code();
    let modifiers =
        [("Control", event.ctrl_key()), ("Alt", event.alt_key()), ("Meta", event.meta_key())];
    let is_shortcut = |&(modifier, is_down): &(&str, bool)| {
        is_down
            && runtime.with(|parts| parts.app.settings().bindings.is_shortcut(&code, modifier))
                != Some(false)
    };
    let is_typing = within(event, "input, select, textarea").is_some()
        && (code != "Escape" || event.is_composing());
    is_typing || modifiers.iter().any(is_shortcut)
}

fn up(runtime: &Runtime, event: &KeyboardEvent) {
    if !event.has_type::<KeyboardEvent>() {
        return;
    }
    // macOS reports no key as released while Command is down.
    let code = event.code();
    let message =
        if code.starts_with("Meta") { Message::KeysLost } else { Message::Up(Input::key(&code)) };
    runtime.post(event.time_stamp(), message);
}
