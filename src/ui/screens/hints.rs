//! The list of controls, for whatever the player is holding.

use crate::engine::{Action, RuleSet};
use crate::play::Control;
use crate::ui::env::Env;
use crate::ui::settings::{Bindings, TouchControls};
use crate::ui::{Device, Node};

const GESTURES: [&str; 6] = ["shift", "cw", "ccw", "softDrop", "hardDrop", "hold"];
const MOST_KEYS_SHOWN: usize = 2;

pub fn hints(is_shared: bool, rules: &RuleSet, env: &Env) -> Vec<Node> {
    match env.device {
        _ if is_shared => Action::ALL.map(|action| shared_keys(Control::Play(action), env)).into(),
        Device::Touch if env.settings.touch == TouchControls::Buttons => Vec::new(),
        Device::Touch => {
            let gestures =
                GESTURES.into_iter().filter(|&name| rules.hold || name != Action::Hold.name());
            gestures.map(|name| hint(name, [env.strings.of("gesture", name)], env)).collect()
        }
        Device::Keyboard | Device::Pad => {
            let controls = Bindings::controls().filter(
                |&control| !matches!(control, Control::Play(action) if !rules.allows(action)),
            );
            controls.map(|control| own_keys(control, env)).collect()
        }
    }
}

/// The player's own way to do the actions with these names, which spaces part.
pub fn taught(names: &str, env: &Env) -> Vec<Node> {
    let is_named = |name: &str| names.split(' ').any(|own| own == name);
    match env.device {
        Device::Touch if env.settings.touch == TouchControls::Buttons => Vec::new(),
        Device::Touch => {
            let is_taught =
                |&name: &&str| is_named(if name == "shift" { Action::Left.name() } else { name });
            let gestures = GESTURES.into_iter().filter(is_taught);
            gestures.map(|name| hint(name, [env.strings.of("gesture", name)], env)).collect()
        }
        Device::Keyboard | Device::Pad => {
            let controls = Bindings::controls().filter(|control| is_named(control.name()));
            controls.map(|control| own_keys(control, env)).collect()
        }
    }
}

/// The first player's key, and then the second's.
fn shared_keys(control: Control, env: &Env) -> Node {
    let codes = env.settings.seats.iter().filter_map(|seat| seat.codes(control).next());
    hint(control.name(), codes.map(|code| env.labels.label(code, &env.strings)), env)
}

fn own_keys(control: Control, env: &Env) -> Node {
    let is_in_hand = |code: &&str| Device::of_code(code) == env.device;
    let codes = env.settings.bindings.codes(control).filter(is_in_hand).take(MOST_KEYS_SHOWN);
    hint(control.name(), codes.map(|code| env.labels.label(code, &env.strings)), env)
}

fn hint(control_name: &str, keys: impl IntoIterator<Item = String>, env: &Env) -> Node {
    Node::new("hint")
        .text("action", env.strings.of("control", control_name))
        .children("keys", keys.into_iter().map(|key| Node::new("key").text("key", key)))
}
