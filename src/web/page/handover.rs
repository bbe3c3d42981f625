//! Passing the page from the first module to the full one, which `www/loader.js` fetches.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Window;

use super::runtime::Runtime;

/// The property of `window` in which one module leaves its parcel for the next.
const PARCEL: &str = "fourfallHandover";

/// Keeps the listeners attached until the loader says that the next module is ready.
pub(super) fn await_successor(runtime: &Rc<Runtime>, listeners: Vec<EventListener>) {
    let leaving = runtime.clone();
    let stop = move |_: &_| {
        drop(listeners);
        let parcel: Array = leaving.stop().into_iter().map(JsValue::from).collect();
        _ = Reflect::set(leaving.window(), &PARCEL.into(), &parcel);
    };
    EventListener::once(runtime.window(), "fourfall-hand-over", stop).forget();
}

/// What the module before left, if there was one.
pub(super) fn receive(window: &Window) -> [Option<String>; 2] {
    let parcel = Reflect::get(window, &PARCEL.into()).unwrap_or_default();
    _ = Reflect::delete_property(window, &PARCEL.into());
    [0, 1].map(|index| parcel.dyn_ref::<Array>()?.get(index).as_string())
}
