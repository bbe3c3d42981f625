//! What the page and the desk say to each other. None of it is ever stored.
//!
//! A reply is the number of the visit, and then an errand on each line.

use std::cell::RefCell;
use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};

use super::TableErrand;
use crate::formats::learn::Content;
use crate::formats::read_json;
use crate::ui::{Fill, Route, Tree};

actions! {
    /// From the page. Those up to `Open` get no reply.
    pub enum Order {
        Visit(u32) = "visit",
        /// In milliseconds from 1970.
        Date(u64) = "date",
        /// The settings' document.
        Settings(String) = "settings",
        /// A language's tag, and from the next line on, its Fluent file.
        Language(String) = "language",
        /// The page's own, without its fragment.
        Address(String) = "address",
        /// Learn's, as it is stored.
        Progress(String) = "progress",
        Open(Route) = "open",
        /// A label, and from the next line on, a text.
        Give(String) = "give",
        Ready = "ready",
        /// A button's `data-do`, or a form control's name and value in the same form.
        Do(String) = "do",
        Work = "work",
    }
}

actions! {
    /// From the desk.
    pub enum Errand {
        Show(Tree) = "show",
        /// Answer with [`Order::Work`].
        GiveTurn = "turn",
        Go(Route) = "go",
        SetAddress(Route) = "address",
        /// Bookmark this piece, counted from 1.
        Mark(u32) = "mark",
        Mention(String) = "mention",
        /// A replay, a space, and its record.
        Keep(String) = "keep",
        /// Leave for the viewer, with a replay, a space, and its id in the history.
        Watch(String) = "watch",
        /// Open the practice board with a job, a space, and a fumen.
        Retry(String) = "retry",
        UseSettings(String) = "settings",
        /// Go there, leaving no entry for this screen in the history.
        Replace(Route) = "replace",
        Copy(String) = "copy",
        /// Answer with [`Order::Give`], under its name, and then [`Order::Ready`].
        Fetch(Content) = "fetch",
        /// The entries of Learn's progress that have changed.
        Progress(String) = "progress",
        ..Table(TableErrand),
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        written(self).fmt(formatter)
    }
}

fn written(tree: &Tree) -> Value {
    let fill = |(slot, fill): &(&str, Fill)| match fill {
        Fill::Text(text) => json!([slot, 0, text]),
        Fill::Value(value) => json!([slot, 1, value]),
        Fill::Attribute(name, value) => json!([slot, 2, value, name]),
        Fill::Style(name, value) => json!([slot, 3, value, name]),
        Fill::Shown(shown) => json!([slot, 4, shown]),
        Fill::Children(children) => {
            json!([slot, 5, children.iter().map(written).collect::<Value>()])
        }
    };
    json!([tree.template, tree.fills.iter().map(fill).collect::<Value>()])
}

impl FromStr for Tree {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        read_json(text).as_ref().and_then(read_tree).ok_or(())
    }
}

fn read_tree(tree: &Value) -> Option<Tree> {
    let mut fills = Vec::new();
    for fill in tree[1].as_array()? {
        fills.push((name(&fill[0])?, read_fill(fill)?));
    }
    Some(Tree { template: name(&tree[0])?, fills })
}

fn read_fill(fill: &Value) -> Option<Fill> {
    let text = fill[2].as_str().unwrap_or_default().to_owned();
    Some(match fill[1].as_u64()? {
        0 => Fill::Text(text),
        1 => Fill::Value(text),
        2 => Fill::Attribute(name(&fill[3])?, text),
        3 => Fill::Style(name(&fill[3])?, text),
        4 => Fill::Shown(fill[2] == true),
        _ => {
            let mut children = Vec::new();
            for child in fill[2].as_array()? {
                children.push(read_tree(child)?);
            }
            Fill::Children(children)
        }
    })
}

/// A tree's names last for good. Those of the desk are literals in its code, so they are few.
fn name(value: &Value) -> Option<&'static str> {
    thread_local!(static KNOWN: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) });
    let name = value.as_str()?;
    KNOWN.with_borrow_mut(|known| {
        if !known.contains(&name) {
            known.push(name.to_owned().leak());
        }
        known.iter().copied().find(|&own| own == name)
    })
}
