//! Keys, by position.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_utils::window;
use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlInputElement, KeyboardEvent};

use super::inbox::{Inbox, within};
use crate::ui::{App, FocusedControl, Input, Message};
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
    let was_clicked = Rc::new(Cell::new(false));
    let clicked = was_clicked.clone();
    let pointerdown = Listener::new(&window(), "pointerdown", move |_| clicked.set(true));
    let inbox = inbox.clone();
    let keydown = Listener::new(&window(), "keydown", move |event| {
        // Autofill raises a keydown that is no keyboard event.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let meaning = meaning(event, was_clicked.get(), &app.borrow());
        if event.code() == "Tab" {
            was_clicked.set(false);
        }
        match meaning {
            Meaning::Key => down(&inbox, event),
            Meaning::Button(verb) => {
                event.prevent_default();
                inbox.post(event.time_stamp(), Message::Button(verb.to_owned()));
            }
            Meaning::ForTheBrowser => {}
        }
    });
    vec![keydown, keyup, pointerdown]
}

enum Meaning {
    Key,
    /// A shortcut for the button with this `data-do`.
    Button(&'static str),
    ForTheBrowser,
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

fn meaning(event: &KeyboardEvent, was_clicked: bool, app: &App) -> Meaning {
    let code = event.code();
    let modifiers =
        [("Control", event.ctrl_key()), ("Alt", event.alt_key()), ("Meta", event.meta_key())];
    let is_shortcut = |&(modifier, is_down): &(&str, bool)| {
        is_down && app.settings().bindings.is_shortcut(&code, modifier)
    };
    let is_kept = |focused: FocusedControl| {
        let is_claimed = !event.shift_key() && app.claims_key(&focused, &code);
        event.is_composing() || !(code == "Escape" || is_claimed)
    };
    match undo_or_redo(event).filter(|_| app.has_undo()) {
        Some(verb) => Meaning::Button(verb),
        None if modifiers.iter().any(is_shortcut) => Meaning::ForTheBrowser,
        None if focused_control(event, was_clicked).is_some_and(is_kept) => Meaning::ForTheBrowser,
        None => Meaning::Key,
    }
}

/// These go by the letter, as in any other program, and on a layout with no Latin letters by the
/// position. In a text box they are the box's own.
fn undo_or_redo(event: &KeyboardEvent) -> Option<&'static str> {
    let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    if !is_command || within(event, ":read-write").is_some() {
        return None;
    }
    let key = event.key();
    let letter = if key.len() == 1 { key } else { event.code().replace("Key", "") };
    match (&*letter.to_ascii_uppercase(), event.shift_key()) {
        ("Z", false) => Some("undo"),
        ("Z", true) | ("Y", _) => Some("redo"),
        _ => None,
    }
}

fn focused_control(event: &KeyboardEvent, was_clicked: bool) -> Option<FocusedControl> {
    let element = within(event, "input, select, textarea")?;
    let name = element.get_attribute("name").unwrap_or_default();
    let is_at_end = element.dyn_ref::<HtmlInputElement>().is_some_and(|text_box| {
        let length = text_box.value().encode_utf16().count() as u32;
        text_box.selection_start() == Ok(Some(length))
    });
    Some(FocusedControl { name, was_clicked, is_at_end })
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
