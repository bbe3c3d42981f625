//! The list of controls, for whatever the player is holding.

use crate::app::context::Context;
use crate::app::settings::{Bindings, fields};
use crate::app::{Device, Node};
use crate::engine::Action;
use crate::play::Control;

const GESTURES: [&str; 6] = ["shift", "cw", "ccw", "softDrop", "hardDrop", "hold"];

/// At a shared keyboard, each line has the first player's key and then the second's.
pub(super) fn hints(is_shared: bool, context: &Context) -> Vec<Node> {
    let Context { strings, settings, labels, device, .. } = context;
    let hint = |action: String, keys: Vec<String>| {
        let keys = keys.into_iter().map(|key| Node::new("key").text("key", key));
        Node::new("hint").text("action", action).children("keys", keys)
    };
    match device {
        _ if is_shared => Action::ALL
            .map(|action| {
                let codes = settings
                    .seats
                    .iter()
                    .filter_map(|seat| seat.codes(Control::Play(action)).next());
                hint(
                    strings.of("control", action.name()),
                    codes.map(|code| labels.label(code, strings)).collect(),
                )
            })
            .into(),
        Device::Touch if settings.text(&fields::TOUCH) == "buttons" => Vec::new(),
        Device::Touch => GESTURES
            .map(|name| hint(strings.of("control", name), vec![strings.of("gesture", name)]))
            .into(),
        _ => Bindings::controls()
            .map(|control| {
                let codes = settings
                    .bindings
                    .codes(control)
                    .filter(|code| Device::of_code(code) == *device);
                let keys = codes.take(2).map(|code| labels.label(code, strings));
                hint(strings.of("control", control.name()), keys.collect())
            })
            .collect(),
    }
}
