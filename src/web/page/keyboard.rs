//! Keys, by position.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_utils::window;
use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::inbox::{Inbox, within};
use crate::ui::{App, Input, Message};
use crate::web::JsResult;
use crate::web::listener::Listener;

#[wasm_bindgen]
extern "C" {
    /// Only some browsers have it, and web-sys does not.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn layout_map() -> JsResult<Promise>;
}

pub(super) fn listen(inbox: &Inbox, app: Rc<RefCell<App>>) -> Vec<Listener> {
    let keyup = inbox.on(&window(), "keyup", up);
    let inbox = inbox.clone();
    let keydown = Listener::new(&window(), "keydown", move |event| {
        // Autofill raises a keydown that is no keyboard event.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_for_the_browser = is_for_the_browser(event, &app.borrow());
        if is_for_the_browser { undo_or_redo(&inbox, event) } else { down(&inbox, event) }
    });
    vec![keydown, keyup]
}

/// Learns every key's label where the browser tells. Elsewhere each is learnt as it is pressed.
pub(super) fn ask_for_layout(inbox: &Inbox) {
    let Ok(layout) = layout_map() else { return };
    let inbox = inbox.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let Ok(layout) = wasm_bindgen_futures::JsFuture::from(layout).await else { return };
        layout.unchecked_into::<Map>().for_each(&mut |label, code| {
            if let (Some(code), Some(label)) = (code.as_string(), label.as_string()) {
                inbox.post_now(Message::KeyLabel { code, label });
            }
        });
    });
}

fn down(inbox: &Inbox, event: &KeyboardEvent) {
    let code = event.code();
    let input = Input::key(&code);
    if !event.shift_key() && !event.alt_key() {
        inbox.post_now(Message::KeyLabel { code, label: event.key() });
    }
    let message = if event.repeat() { Message::Repeat(input) } else { Message::Down(input) };
    if inbox.post(event.time_stamp(), message) {
        event.prevent_default();
    }
}

/// These go by the letter, as in any other program. In a text box they are the box's own.
fn undo_or_redo(inbox: &Inbox, event: &KeyboardEvent) {
    let verb = match (event.key().as_str(), event.shift_key()) {
        _ if !(event.ctrl_key() || event.meta_key()) || within(event, ":read-write").is_some() => {
            return;
        }
        ("z" | "Z", false) => "undo",
        ("z" | "Z", true) | ("y" | "Y", _) => "redo",
        _ => return,
    };
    inbox.post(event.time_stamp(), Message::Button(verb.to_owned()));
}

fn is_for_the_browser(event: &KeyboardEvent, app: &App) -> bool {
    let code = event.code();
    let modifiers =
        [("Control", event.ctrl_key()), ("Alt", event.alt_key()), ("Meta", event.meta_key())];
    let is_shortcut = |&(modifier, is_down): &(&str, bool)| {
        is_down && app.settings().bindings.is_shortcut(&code, modifier)
    };
    let is_typing = within(event, "input, select, textarea").is_some()
        && (code != "Escape" || event.is_composing());
    is_typing || modifiers.iter().any(is_shortcut)
}

fn up(inbox: &Inbox, event: &KeyboardEvent) {
    if !event.has_type::<KeyboardEvent>() {
        return;
    }
    // macOS reports no key as released while Command is down.
    let code = event.code();
    let message =
        if code.starts_with("Meta") { Message::KeysLost } else { Message::Up(Input::key(&code)) };
    inbox.post(event.time_stamp(), message);
}
