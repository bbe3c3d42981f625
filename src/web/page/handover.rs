//! Passing the page from the first module to the full one, which `www/loader.js` fetches.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Window;

use super::runtime::Runtime;
use crate::web::listener::Listener;

/// The property of `window` in which one module leaves its parcel for the next.
const PARCEL: &str = "fourfallHandover";

/// Keeps the listeners attached until the loader says that the next module is ready.
pub(super) fn await_successor(runtime: &Rc<Runtime>, listeners: Vec<Listener>) {
    let (leaving, listeners) = (runtime.clone(), Cell::new(listeners));
    let stop = move |_| {
        drop(listeners.take());
        let parcel: Array = leaving.stop().into_iter().map(JsValue::from).collect();
        _ = Reflect::set(leaving.window(), &PARCEL.into(), &parcel);
    };
    Listener::new(runtime.window(), "fourfall-hand-over", stop).keep();
}

/// What the module before left, if there was one.
pub(super) fn receive(window: &Window) -> Vec<Option<String>> {
    let parcel = Reflect::get(window, &PARCEL.into()).unwrap_or_default();
    _ = Reflect::delete_property(window, &PARCEL.into());
    parcel
        .dyn_ref::<Array>()
        .into_iter()
        .flat_map(Array::iter)
        .map(|part| part.as_string())
        .collect()
}
