//! Tells the online worker what happens at one socket or one connection.

use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, MessageEvent, Worker};

use crate::formats::wire::{Happening, Wire};
use crate::web::listener::Listener;

/// Enough for the worker to see that a message is past every limit.
const LONGEST_PASSED: u32 = 20_000;

#[derive(Clone)]
pub(super) struct Reporter {
    pub worker: Worker,
    pub id: u32,
}

impl Reporter {
    pub fn report(&self, happening: Happening, text: String) {
        _ = self.worker.post_message(&Wire::new(happening, self.id, text).to_string().into());
    }

    /// Reports each such event, with its text if it is a message.
    pub fn on(&self, target: &EventTarget, name: &'static str, happening: Happening) -> Listener {
        let reporter = self.clone();
        Listener::new(target, name, move |event| reporter.report(happening, text_of(&event)))
    }
}

fn text_of(event: &Event) -> String {
    let data = event.unchecked_ref::<MessageEvent>().data();
    data.dyn_ref::<js_sys::JsString>()
        .map(|text| text.slice(0, LONGEST_PASSED).into())
        .unwrap_or_default()
}
