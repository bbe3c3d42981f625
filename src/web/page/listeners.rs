//! The window's and the menus' events, as messages.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlInputElement, MediaQueryListEvent, StorageEvent};

use super::environment;
use super::runtime::Runtime;
use crate::app::settings::STORAGE_KEY;
use crate::app::{Message, SAVE_PREFIX};
use crate::web::listener::Listener;

/// Listens on `target` for events of the type `E`, with the right to prevent their default.
pub(super) fn on<E: JsCast + 'static>(
    runtime: &Rc<Runtime>,
    target: &EventTarget,
    name: &'static str,
    handle: fn(&Runtime, &E),
) -> Listener {
    let runtime = runtime.clone();
    Listener::new(target, name, move |event| handle(&runtime, event.unchecked_ref()))
}

/// The event's target or its nearest ancestor that matches a selector.
pub(super) fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub(super) fn listen(runtime: &Rc<Runtime>) -> Vec<Listener> {
    let (window, document) = (runtime.window(), runtime.document());
    let mut listeners = vec![
        on(runtime, window, "hashchange", routed),
        on(runtime, window, "blur", left),
        on(runtime, window, "pagehide", left),
        on(runtime, window, "storage", stored),
        on(runtime, document, "visibilitychange", visibility_changed),
        on(runtime, document, "click", clicked),
        on(runtime, document, "input", edited),
        on(runtime, document, "focusin", focus_moved),
        on(runtime, document, "focusout", focus_moved),
    ];
    let motion = environment::reduced_motion(window);
    listeners.extend(motion.map(|query| on(runtime, &query, "change", motion_changed)));
    listeners
}

fn routed(runtime: &Runtime, event: &Event) {
    follow_address(runtime, event.time_stamp());
}

pub(super) fn follow_address(runtime: &Runtime, at: f64) {
    let window = runtime.window();
    let mark = window
        .history()
        .and_then(|history| history.state())
        .ok()
        .and_then(|state| state.as_string());
    mark.into_iter().for_each(|id| runtime.post_now(Message::Revisited(id)));
    runtime.post(at, Message::Routed(window.location().hash().unwrap_or_default()));
}

fn left(runtime: &Runtime, event: &Event) {
    runtime.post(event.time_stamp(), Message::Left);
}

fn visibility_changed(runtime: &Runtime, event: &Event) {
    if runtime.document().hidden() {
        left(runtime, event);
    } else {
        // A phone may discard a hidden page's canvases, and suspend its audio.
        runtime.with(|parts| {
            parts.surfaces.forget();
            parts.audio.resume();
        });
    }
}

fn stored(runtime: &Runtime, event: &StorageEvent) {
    match event.key() {
        Some(key) if key.starts_with(SAVE_PREFIX) => {
            runtime.post_now(Message::SaveChanged(key, event.new_value()))
        }
        Some(key) if key != STORAGE_KEY => {}
        _ => runtime.post_now(Message::SettingsChanged(event.new_value())),
    }
}

fn motion_changed(runtime: &Runtime, event: &MediaQueryListEvent) {
    runtime.post_now(Message::ReducedMotion(event.matches()));
}

fn clicked(runtime: &Runtime, event: &Event) {
    runtime.with(|parts| parts.audio.wake());
    if let Some(action) =
        within(event, "[data-do]").and_then(|button| button.get_attribute("data-do"))
    {
        runtime.post(event.time_stamp(), Message::Button(action));
    }
}

fn edited(runtime: &Runtime, event: &Event) {
    // A `<select>` has these three properties too.
    let Some(control) = within(event, "[name]").map(JsCast::unchecked_into::<HtmlInputElement>)
    else {
        return;
    };
    let is_checkbox = control.type_() == "checkbox";
    let text = if is_checkbox { control.checked().to_string() } else { control.value() };
    runtime.post(event.time_stamp(), Message::Edited { name: control.name(), text });
}

fn focus_moved(runtime: &Runtime, event: &Event) {
    let focused = within(event, "*").filter(|_| event.type_() == "focusin");
    runtime.post_now(Message::Focused(focused.map(|element| element.id()).unwrap_or_default()));
}
