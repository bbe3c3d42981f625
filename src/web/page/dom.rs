//! Keeps the document in step with the app's [`Tree`]s, touching only what changed.

use gloo_timers::callback::Timeout;
use gloo_utils::{document, document_element};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement};

use super::inbox::within;
use super::templates::{instantiate, select_all, select_within, translate};
use crate::ui::{Fill, Tree};
use crate::view::Strings;
use crate::web::JsResult;
use crate::web::listener::Listener;

/// Holds the value that the app wants a text box to have.
const WANTED: &str = "data-value";

pub(super) struct Dom {
    root: Mounted,
    shown: Option<Tree>,
    strings: Strings,
}

/// A node's elements.
struct Mounted {
    element: Element,
    slots: Vec<Slot>,
}

struct Slot {
    name: String,
    element: Element,
    children: Vec<Mounted>,
}

/// One pass over the document.
struct Patch<'a> {
    strings: &'a Strings,
    /// The innermost new element that asks for focus.
    focus: Option<Element>,
}

impl Dom {
    pub fn new(strings: &Strings) -> JsResult<Self> {
        // The home screen as it was painted before this module came.
        select_all(&document_element(), "[data-first-paint]")?.iter().for_each(Element::remove);
        let root = Mounted::new(document_element())?;
        translate(&root.element, strings)?;
        Ok(Self { root, shown: None, strings: strings.clone() })
    }

    pub fn set_language(&mut self, strings: &Strings) -> JsResult {
        if (self.strings.locale(), self.strings.fixed.len())
            == (strings.locale(), strings.fixed.len())
        {
            return Ok(());
        }
        self.strings = strings.clone();
        translate(&self.root.element, strings)
    }

    pub fn show(&mut self, page: Tree) -> JsResult {
        let mut patch = Patch { strings: &self.strings, focus: None };
        patch.node(&mut self.root, self.shown.as_ref(), &page)?;
        self.shown = Some(page);
        if let Some(dialog) = document().query_selector("#chooser > dialog:not([open])")? {
            dialog.unchecked_into::<HtmlDialogElement>().show_modal()?;
        }
        patch.focus.map_or(Ok(()), |element| focus(element.unchecked_into()))
    }
}

impl Mounted {
    fn new(element: Element) -> JsResult<Self> {
        let slots = select_within(&element, "[data-slot]")?.into_iter().map(|element| Slot {
            name: element.get_attribute("data-slot").unwrap_or_default(),
            element,
            children: Vec::new(),
        });
        Ok(Self { slots: slots.collect(), element })
    }
}

impl Patch<'_> {
    /// Uses of one template fill the same slots in the same order, so they compare by position.
    fn node(&mut self, mounted: &mut Mounted, old: Option<&Tree>, new: &Tree) -> JsResult {
        // A list whose options have changed needs its value again.
        let mut changed = "";
        for (index, (name, fill)) in new.fills.iter().enumerate() {
            let before = old.and_then(|old| old.fills.get(index)).map(|(_, fill)| fill);
            if before != Some(fill) || (changed == *name && matches!(fill, Fill::Value(_))) {
                changed = name;
                let slot = mounted.slots.iter_mut().find(|slot| slot.name == *name);
                self.fill(
                    slot.ok_or_else(|| format!("{} has no slot {name}", new.template))?,
                    before,
                    fill,
                )?;
            }
        }
        Ok(())
    }

    fn fill(&mut self, slot: &mut Slot, before: Option<&Fill>, fill: &Fill) -> JsResult {
        let element = &slot.element;
        match fill {
            Fill::Text(text) => element.set_text_content(Some(text)),
            Fill::Shown(shown) => _ = element.toggle_attribute_with_force("hidden", !shown)?,
            Fill::Attribute(name, value) => element.set_attribute(name, value)?,
            Fill::Style(name, value) => {
                element.unchecked_ref::<HtmlElement>().style().set_property(name, value)?
            }
            Fill::Value(value) => set_value(element.unchecked_ref(), value)?,
            Fill::Children(new) => {
                let old = if let Some(Fill::Children(old)) = before { old.as_slice() } else { &[] };
                self.children(slot, old, new)?;
            }
        }
        Ok(())
    }

    /// Keeps each element whose template is the same, and with it its focus and scroll.
    fn children(&mut self, slot: &mut Slot, old: &[Tree], new: &[Tree]) -> JsResult {
        let surplus = slot.children.drain(new.len().min(old.len())..);
        surplus.for_each(|child| child.element.remove());
        for (index, node) in new.iter().enumerate() {
            let old = old.get(index).filter(|old| old.template == node.template);
            if old.is_none() {
                let fresh = Mounted::new(instantiate(node.template, self.strings)?)?;
                self.focus =
                    select_within(&fresh.element, "[data-focus]")?.pop().or(self.focus.take());
                if let Some(stale) = slot.children.get_mut(index) {
                    stale.element.replace_with_with_node_1(&fresh.element)?;
                    *stale = fresh;
                } else {
                    slot.element.append_child(&fresh.element)?;
                    slot.children.push(fresh);
                }
            }
            self.node(&mut slot.children[index], old, node)?;
        }
        Ok(())
    }
}

/// Focus has the page laid out at once. A result appears in the busiest moment of a game, and takes
/// no key for a while anyway, so its layout gets a task of its own.
fn focus(element: HtmlElement) -> JsResult {
    // In someone else's page, taking the focus would scroll that page to here.
    if element.closest("[data-embed=true]")?.is_some() && !document().has_focus()? {
        return Ok(());
    }
    if element.closest(".result")?.is_none() {
        return element.focus();
    }
    Timeout::new(0, move || _ = element.focus()).forget();
    Ok(())
}

/// A `<select>` has these properties too.
fn set_value(control: &HtmlInputElement, value: &str) -> JsResult {
    if control.type_() == "checkbox" {
        control.set_checked(value == "true");
        return Ok(());
    }
    let is_typed = control.matches(":read-write")?;
    if is_typed {
        control.set_attribute(WANTED, value)?;
    }
    if !is_typed || !control.matches(":focus")? {
        control.set_value(value);
    }
    Ok(())
}

/// What is being typed is left as it is typed. Once its box is left, that shows what the app has.
pub(super) fn listen() -> Vec<Listener> {
    vec![Listener::new(&document(), "focusout", |event| {
        let left = within(&event, "input")
            .filter(|left| document().active_element().as_ref() != Some(left));
        if let Some((value, left)) = left.and_then(|left| Some((left.get_attribute(WANTED)?, left)))
        {
            left.unchecked_into::<HtmlInputElement>().set_value(&value);
        }
    })]
}
