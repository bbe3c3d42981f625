//! An event listener that detaches when it is dropped.

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

/// Unlike gloo's, its handler is a `Fn`, and so may raise the very event that it is handling, as
/// moving focus or clicking the file picker does.
pub(super) struct Listener {
    target: EventTarget,
    name: &'static str,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    /// Listens with the right to prevent the event's default.
    pub fn new(target: &EventTarget, name: &'static str, handle: impl Fn(Event) + 'static) -> Self {
        // Boxed, so that the download holds one copy of what follows.
        Self::attach(target, name, Box::new(handle))
    }

    fn attach(target: &EventTarget, name: &'static str, handle: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::new(handle);
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            handler.as_ref().unchecked_ref(),
            &options,
        );
        Self { target: target.clone(), name, handler }
    }

    /// Leaves it attached for good.
    pub fn keep(self) {
        std::mem::forget(self);
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        _ = self
            .target
            .remove_event_listener_with_callback(self.name, self.handler.as_ref().unchecked_ref());
    }
}
