//! Fingers on the touch buttons and on a board, and the mouse on the practice board.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlCanvasElement, PointerEvent};

use super::inbox::{Inbox, within};
use crate::ui::{Device, Input, Message, Phase, Pointer};
use crate::web::listener::Listener;

const BUTTON: &str = "[data-control]";

pub(super) fn listen(inbox: &Inbox) -> Vec<Listener> {
    let document = document();
    vec![
        inbox.on(&document, "pointerdown", down),
        inbox.on(&document, "pointermove", |inbox, event| gesture(inbox, event, Phase::Move)),
        inbox.on(&document, "pointerup", |inbox, event| up(inbox, event, Phase::Up)),
        inbox.on(&document, "pointercancel", |inbox, event| up(inbox, event, Phase::Cancel)),
        inbox.on(&document, "touchend", keep_from_browser),
        inbox.on(&document, "contextmenu", keep_from_browser),
    ]
}

/// Stops what CSS cannot: the long-press menu, Safari's double-tap zoom, and the click that would
/// land on a dialog which the touch itself opened.
fn keep_from_browser(_: &Inbox, event: &Event) {
    if event.cancelable()
        && within(event, "[data-touch]").is_some()
        && within(event, "[data-do]").is_none()
    {
        event.prevent_default();
    }
}

fn finger(event: &PointerEvent, code: String) -> Input {
    Input { device: Device::Touch, unit: event.pointer_id(), code }
}

fn down(inbox: &Inbox, event: &PointerEvent) {
    if let Some(button) = within(event, BUTTON) {
        // A mouse is not captured by itself, as a finger is.
        _ = button.set_pointer_capture(event.pointer_id());
        _ = button.set_attribute("data-down", "");
        let code = button.get_attribute("data-control").unwrap_or_default();
        inbox.post(event.time_stamp(), Message::Down(finger(event, code)));
    }
    gesture(inbox, event, Phase::Down);
}

fn up(inbox: &Inbox, event: &PointerEvent, phase: Phase) {
    _ = within(event, BUTTON).map(|button| button.remove_attribute("data-down"));
    inbox.post(event.time_stamp(), Message::Up(finger(event, String::new())));
    gesture(inbox, event, phase);
}

fn gesture(inbox: &Inbox, event: &PointerEvent, phase: Phase) {
    // On the screen that arranges the buttons, a drag is measured across that whole screen.
    if let Some(area) = within(event, BUTTON).and(within(event, "[data-drag]")) {
        let at = (event.client_x().into(), event.client_y().into());
        let canvas = (area.client_width(), area.client_height());
        inbox.post(
            event.time_stamp(),
            Message::Pointer(Pointer { id: event.pointer_id(), phase, at, canvas }),
        );
        return;
    }
    let is_mouse = event.pointer_type() == "mouse";
    let boards =
        if is_mouse { "canvas[data-paint]" } else { "canvas[data-stage]:not([data-stage^=rival])" };
    let Some(canvas) = within(event, boards).filter(|_| event.button() <= 0) else { return };
    if phase == Phase::Down {
        _ = canvas.set_pointer_capture(event.pointer_id());
    }
    let bounds = canvas.get_bounding_client_rect();
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    // A canvas with no room left on the page still gets the end of a touch that began on it.
    let scale = f64::from(canvas.width()) / bounds.width().max(1.0);
    let x = f64::from(event.client_x()) - bounds.x();
    let y = f64::from(event.client_y()) - bounds.y();
    let canvas = (canvas.width() as i32, canvas.height() as i32);
    let id = if is_mouse { Pointer::MOUSE } else { event.pointer_id() };
    let pointer = Pointer { id, phase, at: (x * scale, y * scale), canvas };
    inbox.post(event.time_stamp(), Message::Pointer(pointer));
}
