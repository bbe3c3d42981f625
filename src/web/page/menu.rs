//! Moves focus and works controls for a gamepad or the arrow keys.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::templates::select_all;
use crate::ui::Navigation;
use crate::web::JsResult;

/// Typed fields are left out: each number has a slider too. What is folded away takes no focus.
const CONTROLS: &str = ":is(button, select, input, summary, [tabindex='0'])\
    :not([tabindex='-1'], :read-write, :disabled, details:not([open]) > :not(summary) *)";
/// `Tree.DOCUMENT_POSITION_FOLLOWING`
const FOLLOWING: u16 = 4;

pub(super) fn navigate(step: Navigation) -> JsResult {
    let focused: HtmlElement =
        document().active_element().ok_or("nothing has focus")?.unchecked_into();
    match step {
        Navigation::Adjust(by) if adjust(&focused, by, false)? => {}
        Navigation::Move(by) | Navigation::Adjust(by) => move_focus(&focused, by)?,
        Navigation::Activate if focused.has_type::<HtmlSelectElement>() => {
            _ = adjust(&focused, 1, true)?
        }
        Navigation::Activate => focused.click(),
        Navigation::Back => {
            if let Some(back) = menu()?.query_selector("[data-back]")? {
                back.unchecked_into::<HtmlElement>().click();
            }
        }
    }
    Ok(())
}

/// The part of the page that can be worked: a question that lies over the screen, or else the screen.
fn menu() -> JsResult<Element> {
    let question = document().query_selector("dialog:modal")?;
    Ok(question.or_else(|| document().get_element_by_id("screen")).ok_or("no screen")?)
}

pub(super) fn focus_id(id: &str) -> JsResult {
    let element = document().get_element_by_id(id).ok_or("no such element")?;
    if element.matches("h2")? {
        element.scroll_into_view();
    }
    element.unchecked_into::<HtmlElement>().focus()
}

fn move_focus(focused: &HtmlElement, by: i32) -> JsResult {
    let mut controls = select_all(&menu()?, CONTROLS)?;
    controls.retain(|control| control.client_width() > 0 && control != focused.as_ref());
    // Counting those that come before also works when focus is on a heading.
    let before = controls
        .iter()
        .filter(|control| control.compare_document_position(focused) & FOLLOWING != 0);
    let index = before.count() as i32 + by.min(0);
    match index.checked_rem_euclid(controls.len() as i32) {
        Some(index) => controls[index as usize].unchecked_ref::<HtmlElement>().focus(),
        None => Ok(()),
    }
}

/// Steps a slider or a list, as its own keys would. Returns whether `control` is one.
fn adjust(control: &HtmlElement, by: i32, wraps: bool) -> JsResult<bool> {
    if let Some(list) = control.dyn_ref::<HtmlSelectElement>() {
        let index = list.selected_index() + by;
        let length = (list.length() as i32).max(1);
        list.set_selected_index(if wraps { index % length } else { index.clamp(0, length - 1) });
    } else if let Some(slider) =
        control.dyn_ref::<HtmlInputElement>().filter(|input| input.type_() == "range")
    {
        let stride = slider.max().parse().map_or(1, |max: i32| (max / 400).max(1));
        slider.set_value_as_number(slider.value_as_number() + f64::from(by * stride));
    } else {
        return Ok(false);
    }
    let init = EventInit::new();
    init.set_bubbles(true);
    control.dispatch_event(&Event::new_with_event_init_dict("input", &init)?).map(|_| true)
}
