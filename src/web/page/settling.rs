//! Has new elements styled, laid out and focused in tasks of their own, which leaves the next frame
//! only their painting. On a slow device, each of those takes much of what one task may.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_utils::{document, document_element};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::web::JsResult;

#[wasm_bindgen]
extern "C" {
    /// The one call that brings every style up to date and lays nothing out.
    #[wasm_bindgen(js_namespace = document, js_name = getAnimations)]
    fn update_styles();
}

#[derive(Clone, Default)]
pub(super) struct Settling(Rc<Cell<Option<FocusWish>>>);

struct FocusWish {
    element: HtmlElement,
    /// What had the focus then. If that has changed, the player has moved it, and it stays.
    from: Option<Element>,
}

impl Settling {
    pub fn wish_for_focus(&self, element: HtmlElement) {
        self.0.set(Some(FocusWish { element, from: document().active_element() }));
    }

    /// Tasks that are queued together run together, with no frame between them.
    pub fn queue(&self) {
        Timeout::new(0, update_styles).forget();
        let settling = self.clone();
        let lay_out = move || {
            document_element().client_width();
            _ = settling.give_focus();
        };
        Timeout::new(0, lay_out).forget();
    }

    /// Focuses the new element that asked for it, if one is still waiting.
    pub fn give_focus(&self) -> JsResult {
        let Some(FocusWish { element, from }) = self.0.take() else { return Ok(()) };
        // In someone else's page, taking the focus would scroll that page to here.
        let is_guest =
            element.closest("[data-embed=true]")?.is_some() && !document().has_focus()?;
        let has_moved = document().active_element() != from;
        if is_guest || has_moved { Ok(()) } else { element.focus() }
    }
}
