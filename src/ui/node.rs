//! The menus as plain data: which HTML template to show, and what goes in its slots.

use std::mem::discriminant;

use super::action::Action;
use super::screens::{AnywhereAction, Route};

/// What to put in the element that has a given `data-slot`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fill {
    /// Its text, which is never read as markup.
    Text(String),
    /// Whether it is shown.
    Shown(bool),
    /// One of its attributes.
    Attribute(&'static str, String),
    /// One of its style's properties.
    Style(&'static str, String),
    /// A form control's value; `true` or `false` for a checkbox.
    Value(String),
    /// Its children.
    Children(Vec<Tree>),
}

/// One use of a template in `www/screens`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The template's name.
    pub template: &'static str,
    /// Slot names and what fills them, applied in order.
    pub fills: Vec<(&'static str, Fill)>,
}

/// A [`Tree`] that is being built. It is boxed because the page makes hundreds of calls on it, and
/// each is much less to download with a pointer than with a struct.
#[derive(Clone, Debug)]
pub struct Node(Box<Tree>);

impl From<Tree> for Node {
    fn from(tree: Tree) -> Self {
        Self(Box::new(tree))
    }
}

impl Node {
    pub(super) fn new(template: &'static str) -> Self {
        Self(Box::new(Tree { template, fills: Vec::new() }))
    }

    pub(super) fn template(&self) -> &str {
        self.0.template
    }

    pub(super) fn finish(self) -> Tree {
        *self.0
    }

    /// The same, with another tree's fills in place of those of the same slot and kind.
    pub(super) fn changed_by(mut self, changes: &Tree) -> Self {
        for change in &changes.fills {
            let is_replaced = |(slot, fill): &&mut (&str, Fill)| {
                *slot == change.0 && discriminant(fill) == discriminant(&change.1)
            };
            if let Some(replaced) = self.0.fills.iter_mut().find(is_replaced) {
                replaced.1 = change.1.clone();
            }
        }
        self
    }

    fn with(mut self, slot: &'static str, fill: Fill) -> Self {
        self.0.fills.push((slot, fill));
        self
    }

    pub(super) fn text(self, slot: &'static str, text: impl Into<String>) -> Self {
        self.with(slot, Fill::Text(text.into()))
    }

    pub(super) fn shown(self, slot: &'static str, shown: bool) -> Self {
        self.with(slot, Fill::Shown(shown))
    }

    pub(super) fn attribute(
        self,
        slot: &'static str,
        name: &'static str,
        value: impl ToString,
    ) -> Self {
        self.with(slot, Fill::Attribute(name, value.to_string()))
    }

    pub(super) fn style(
        self,
        slot: &'static str,
        name: &'static str,
        value: impl ToString,
    ) -> Self {
        self.with(slot, Fill::Style(name, value.to_string()))
    }

    pub(super) fn value(self, slot: &'static str, value: impl ToString) -> Self {
        self.with(slot, Fill::Value(value.to_string()))
    }

    /// Makes a button ask for an action.
    pub(super) fn does(self, slot: &'static str, action: impl Action + ToString) -> Self {
        self.attribute(slot, "data-do", action)
    }

    /// Makes a button lead to a route.
    pub(super) fn leads_to(self, slot: &'static str, route: Route) -> Self {
        self.does(slot, AnywhereAction::Go(route))
    }

    pub(super) fn children(
        self,
        slot: &'static str,
        nodes: impl IntoIterator<Item = Self>,
    ) -> Self {
        // `collect` would put a copy of its sizing code in the download for each caller.
        let mut children = Vec::new();
        for node in nodes {
            children.push(node.finish());
        }
        self.with(slot, Fill::Children(children))
    }

    /// A choice in a `<select>`.
    pub(super) fn option(value: impl ToString, label: impl Into<String>) -> Self {
        Self::new("option").attribute("option", "value", value).text("option", label)
    }

    /// A small button.
    pub(super) fn pill(label: impl Into<String>, action: impl Action + ToString) -> Self {
        Self::new("pill").does("pill", action).text("pill", label)
    }

    /// A labelled figure in a `<dl>`.
    pub(super) fn figure(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self::new("figure").text("label", label).text("value", value)
    }
}
