//! Giving up on the page. The loader then shows a plain message, which needs nothing from this module.

use wasm_bindgen::JsValue;

pub(super) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        tell_loader();
    }));
}

/// For a reason that the browser gave.
pub(super) fn report(error: &JsValue) {
    web_sys::console::error_1(error);
    tell_loader();
}

fn tell_loader() {
    if let (Some(window), Ok(event)) = (web_sys::window(), web_sys::Event::new("fourfall-fault")) {
        _ = window.dispatch_event(&event);
    }
}
