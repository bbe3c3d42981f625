//! The window's and the menus' events, as messages.

use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, MediaQueryListEvent, PageTransitionEvent, StorageEvent};

use super::inbox::{Inbox, within};
use super::{browser, storage};
use crate::ui::settings::STORAGE_KEY;
use crate::ui::{Message, PROGRESS_KEY, SAVE_PREFIX};
use crate::web::listener::Listener;

pub(super) fn listen(inbox: &Inbox) -> Vec<Listener> {
    let window = window();
    let document = document();
    let mut listeners = vec![
        // Unlike `hashchange`, this also comes between two entries with one address.
        inbox.on(&window, "popstate", routed),
        inbox.on(&window, "pageshow", shown),
        inbox.on(&window, "blur", blurred),
        inbox.on(&window, "pagehide", blurred),
        inbox.on(&window, "storage", stored),
        inbox.on(&document, "visibilitychange", visibility_changed),
        inbox.on(&document, "click", clicked),
        inbox.on(&document, "input", edited),
        inbox.on(&document, "focusin", focus_moved),
        inbox.on(&document, "focusout", focus_moved),
    ];
    if let Some(query) = browser::reduced_motion() {
        listeners.push(inbox.on(&query, "change", motion_changed));
    }
    listeners
}

fn routed(inbox: &Inbox, event: &Event) {
    follow_address(inbox, event.time_stamp());
}

pub(super) fn follow_address(inbox: &Inbox, at: f64) {
    let mark = window().history().and_then(|history| history.state());
    let fragment = window().location().hash().unwrap_or_default();
    inbox.post(at, Message::Routed { fragment, mark: mark.unwrap_or_default().as_string() });
}

fn shown(inbox: &Inbox, event: &PageTransitionEvent) {
    if let (true, Ok(entries)) = (event.persisted(), storage::read_all(SAVE_PREFIX)) {
        inbox.post_now(Message::SavesRead(entries));
        inbox.post_now(Message::ProgressChanged(storage::read(PROGRESS_KEY).unwrap_or_default()));
    }
}

fn blurred(inbox: &Inbox, event: &Event) {
    inbox.post(event.time_stamp(), Message::Blurred);
}

fn visibility_changed(inbox: &Inbox, event: &Event) {
    if document().hidden() {
        blurred(inbox, event);
    }
}

fn stored(inbox: &Inbox, event: &StorageEvent) {
    match event.key() {
        Some(key) if key.starts_with(SAVE_PREFIX) => {
            inbox.post_now(Message::SaveChanged { key, text: event.new_value() })
        }
        Some(key) if key == PROGRESS_KEY => {
            inbox.post_now(Message::ProgressChanged(event.new_value()))
        }
        Some(key) if key != STORAGE_KEY => {}
        _ => inbox.post_now(Message::SettingsChanged(event.new_value())),
    }
}

fn motion_changed(inbox: &Inbox, event: &MediaQueryListEvent) {
    inbox.post_now(Message::ReducedMotion(event.matches()));
}

fn clicked(inbox: &Inbox, event: &Event) {
    if let Some(action) =
        within(event, "[data-do]").and_then(|button| button.get_attribute("data-do"))
    {
        inbox.post(event.time_stamp(), Message::Button(action));
    }
}

fn edited(inbox: &Inbox, event: &Event) {
    // A `<select>` has these three properties too.
    let Some(control) = within(event, "[name]").map(JsCast::unchecked_into::<HtmlInputElement>)
    else {
        return;
    };
    let is_checkbox = control.type_() == "checkbox";
    let text = if is_checkbox { control.checked().to_string() } else { control.value() };
    inbox.post(event.time_stamp(), Message::Edited { name: control.name(), text });
}

fn focus_moved(inbox: &Inbox, event: &Event) {
    let focused = within(event, "*").filter(|_| event.type_() == "focusin");
    inbox.post_now(Message::Focused(focused.map(|element| element.id()).unwrap_or_default()));
}
