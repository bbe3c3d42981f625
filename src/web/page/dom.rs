//! Keeps the document in step with the app's [`Tree`]s, touching only what changed.
//!
//! A large screen on a slow device is built over several frames, from the top down.

use gloo_utils::{document, document_element};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement};

use super::browser::now;
use super::inbox::within;
use super::settling::Settling;
use super::templates::{instantiate, select_all, select_within, translate};
use crate::ui::{Fill, Tree};
use crate::view::Strings;
use crate::web::JsResult;
use crate::web::listener::Listener;

/// Holds the value that the app wants a text box to have.
const WANTED: &str = "data-value";

pub(super) struct Dom {
    root: Mounted,
    /// The tree that the document has yet to catch up with.
    wanted: Option<Tree>,
    strings: Strings,
    is_outdated: bool,
    pub settling: Settling,
}

/// A node's elements.
struct Mounted {
    template: &'static str,
    element: Element,
    slots: Vec<Slot>,
    /// The fills that have been applied, by position. Children keep their own.
    applied: Vec<Option<Fill>>,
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
    /// The time after which no more elements are made. The first is made however late it is.
    deadline: f64,
    has_mounted: bool,
    is_cut_short: bool,
}

impl Dom {
    pub fn new(strings: &Strings) -> JsResult<Self> {
        // The home screen as it was painted before this module came.
        select_all(&document_element(), "[data-first-paint]")?.iter().for_each(Element::remove);
        let root = Mounted::new("page", document_element())?;
        translate(&root.element, strings)?;
        Ok(Self {
            root,
            wanted: None,
            strings: strings.clone(),
            is_outdated: false,
            settling: Settling::default(),
        })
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

    pub fn want(&mut self, page: Tree) {
        self.wanted = Some(page);
    }

    /// Hides a screen that has been left and is not yet replaced, so that its buttons take no press.
    pub fn set_outdated(&mut self, is_outdated: bool) -> JsResult {
        if std::mem::replace(&mut self.is_outdated, is_outdated) != is_outdated {
            self.root.element.toggle_attribute_with_force("data-outdated", is_outdated)?;
        }
        Ok(())
    }

    pub fn is_behind(&self) -> bool {
        self.wanted.is_some()
    }

    /// Works towards the wanted tree for about so long.
    pub fn catch_up(&mut self, most_ms: f64) -> JsResult {
        let Some(page) = &self.wanted else { return Ok(()) };
        let mut patch = Patch {
            strings: &self.strings,
            focus: None,
            deadline: now() + most_ms,
            has_mounted: false,
            is_cut_short: false,
        };
        self.root.remove_replaced(page);
        patch.node(&mut self.root, page)?;
        if !patch.is_cut_short {
            self.wanted = None;
        }
        if let Some(dialog) = document().query_selector("#chooser > dialog:not([open])")? {
            dialog.unchecked_into::<HtmlDialogElement>().show_modal()?;
        }
        if let Some(element) = patch.focus {
            self.settling.wish_for_focus(element.unchecked_into());
            self.settling.queue();
        }
        Ok(())
    }
}

impl Mounted {
    fn new(template: &'static str, element: Element) -> JsResult<Self> {
        let slots = select_within(&element, "[data-slot]")?.into_iter().map(|element| Slot {
            name: element.get_attribute("data-slot").unwrap_or_default(),
            element,
            children: Vec::new(),
        });
        Ok(Self { template, slots: slots.collect(), element, applied: Vec::new() })
    }

    /// Removing what has the focus has the page styled at once. So the last screen goes before the
    /// root takes the next one's colours, or all of it would be styled again.
    fn remove_replaced(&mut self, tree: &Tree) {
        for (name, fill) in &tree.fills {
            if let Fill::Children(trees) = fill
                && let Some(slot) = self.slots.iter_mut().find(|slot| slot.name == *name)
                && let ([old], [new]) = (&slot.children[..], &trees[..])
                && old.template != new.template
            {
                old.element.remove();
                slot.children.clear();
            }
        }
    }
}

impl Patch<'_> {
    /// Uses of one template fill the same slots in the same order, so they compare by position.
    fn node(&mut self, mounted: &mut Mounted, tree: &Tree) -> JsResult {
        mounted.applied.resize_with(tree.fills.len(), || None);
        let mut list_name = "";
        for ((name, fill), applied) in tree.fills.iter().zip(&mut mounted.applied) {
            // The rest can wait for the next pass, but a button that is on show must act.
            if self.is_cut_short && !matches!(fill, Fill::Attribute("data-do", _)) {
                continue;
            }
            // A list whose options may have changed needs its value again.
            let is_lists_value = list_name == *name && matches!(fill, Fill::Value(_));
            if applied.as_ref() == Some(fill) && !is_lists_value {
                continue;
            }
            let slot = mounted.slots.iter_mut().find(|slot| slot.name == *name);
            self.fill(slot.ok_or_else(|| format!("{} has no slot {name}", tree.template))?, fill)?;
            match fill {
                Fill::Children(_) => list_name = name,
                _ => *applied = Some(fill.clone()),
            }
        }
        Ok(())
    }

    fn fill(&mut self, slot: &mut Slot, fill: &Fill) -> JsResult {
        let element = &slot.element;
        match fill {
            Fill::Text(text) => element.set_text_content(Some(text)),
            Fill::Shown(shown) => _ = element.toggle_attribute_with_force("hidden", !shown)?,
            Fill::Attribute(name, value) => element.set_attribute(name, value)?,
            Fill::Style(name, value) => {
                element.unchecked_ref::<HtmlElement>().style().set_property(name, value)?
            }
            Fill::Value(value) => set_value(element.unchecked_ref(), value)?,
            Fill::Children(trees) => self.children(slot, trees)?,
        }
        Ok(())
    }

    /// Keeps each element whose template is the same, and with it its focus and scroll.
    fn children(&mut self, slot: &mut Slot, trees: &[Tree]) -> JsResult {
        let surplus = slot.children.drain(trees.len().min(slot.children.len())..);
        surplus.for_each(|child| child.element.remove());
        for (index, tree) in trees.iter().enumerate() {
            let is_mounted =
                slot.children.get(index).is_some_and(|child| child.template == tree.template);
            self.is_cut_short |= !is_mounted && self.has_mounted && now() > self.deadline;
            if self.is_cut_short {
                break;
            }
            if !is_mounted {
                self.mount(slot, index, tree.template)?;
            }
            self.node(&mut slot.children[index], tree)?;
        }
        Ok(())
    }

    fn mount(&mut self, slot: &mut Slot, index: usize, template: &'static str) -> JsResult {
        let fresh = Mounted::new(template, instantiate(template, self.strings)?)?;
        self.has_mounted = true;
        self.focus = select_within(&fresh.element, "[data-focus]")?.pop().or(self.focus.take());
        if let Some(stale) = slot.children.get_mut(index) {
            stale.element.replace_with_with_node_1(&fresh.element)?;
            *stale = fresh;
        } else {
            slot.element.append_child(&fresh.element)?;
            slot.children.push(fresh);
        }
        Ok(())
    }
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
    let is_being_typed = is_typed && control.matches(":focus")?;
    if !is_being_typed && control.value() != value {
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
