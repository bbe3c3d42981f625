//! Fingers on the touch buttons and on a board, and the mouse on the practice board.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlCanvasElement, PointerEvent};

use super::listeners::{on, within};
use super::runtime::Runtime;
use crate::app::{Device, Input, Message, Phase, Pointer};
use crate::web::listener::Listener;

const BUTTON: &str = "[data-control]";

pub(super) fn listen(runtime: &Rc<Runtime>) -> Vec<Listener> {
    let document = runtime.document();
    vec![
        on(runtime, document, "pointerdown", down),
        on(runtime, document, "pointermove", |runtime, event| gesture(runtime, event, Phase::Move)),
        on(runtime, document, "pointerup", |runtime, event| up(runtime, event, Phase::Up)),
        on(runtime, document, "pointercancel", |runtime, event| up(runtime, event, Phase::Cancel)),
        on(runtime, document, "touchend", keep_from_browser),
        on(runtime, document, "contextmenu", keep_from_browser),
    ]
}

/// Stops what CSS cannot: the long-press menu, Safari's double-tap zoom, and the click that would
/// land on a dialog which the touch itself opened.
fn keep_from_browser(_: &Runtime, event: &Event) {
    if event.cancelable() && within(event, "[data-touch]").is_some() {
        event.prevent_default();
    }
}

fn finger(event: &PointerEvent, code: String) -> Input {
    Input { device: Device::Touch, unit: event.pointer_id(), code }
}

fn down(runtime: &Runtime, event: &PointerEvent) {
    if let Some(button) = within(event, BUTTON) {
        // A mouse is not captured by itself, as a finger is.
        _ = button.set_pointer_capture(event.pointer_id());
        _ = button.set_attribute("data-down", "");
        let code = button.get_attribute("data-control").unwrap_or_default();
        runtime.post(event.time_stamp(), Message::Down(finger(event, code)));
    }
    gesture(runtime, event, Phase::Down);
}

fn up(runtime: &Runtime, event: &PointerEvent, phase: Phase) {
    _ = within(event, BUTTON).map(|button| button.remove_attribute("data-down"));
    runtime.post(event.time_stamp(), Message::Up(finger(event, String::new())));
    gesture(runtime, event, phase);
    runtime.with(|parts| parts.audio.wake());
}

fn gesture(runtime: &Runtime, event: &PointerEvent, phase: Phase) {
    let is_mouse = event.pointer_type() == "mouse";
    let boards =
        if is_mouse { "canvas[data-paint]" } else { "canvas[data-stage]:not([data-stage=rival])" };
    let Some(canvas) = within(event, boards).filter(|_| event.button() <= 0) else { return };
    if phase == Phase::Down {
        _ = canvas.set_pointer_capture(event.pointer_id());
    }
    let (bounds, canvas) =
        (canvas.get_bounding_client_rect(), canvas.unchecked_into::<HtmlCanvasElement>());
    // A canvas with no room left on the page still gets the end of a touch that began on it.
    let scale = f64::from(canvas.width()) / bounds.width().max(1.0);
    let (x, y) =
        (f64::from(event.client_x()) - bounds.x(), f64::from(event.client_y()) - bounds.y());
    let canvas = (canvas.width() as i32, canvas.height() as i32);
    let id = if is_mouse { Pointer::MOUSE } else { event.pointer_id() };
    let pointer = Pointer { id, phase, at: (x * scale, y * scale), canvas };
    runtime.post(event.time_stamp(), Message::Pointer(pointer));
}
