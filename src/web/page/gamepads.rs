//! Gamepads, which have no events and must be polled.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType, Navigator};

use crate::ui::{Pad, PadState};

/// Every connected pad. A browser that lacks or forbids the API has none.
pub(super) fn poll(navigator: &Navigator) -> Vec<Pad> {
    let Ok(pads) = navigator.get_gamepads() else { return Vec::new() };
    let pads = pads.iter().filter(|pad| pad.is_object()).map(JsCast::unchecked_into::<Gamepad>);
    let describe = |pad: Gamepad| Pad {
        state: state(&pad),
        is_standard: pad.mapping() == GamepadMappingType::Standard,
    };
    pads.filter(Gamepad::connected).map(describe).collect()
}

fn state(pad: &Gamepad) -> PadState {
    let pressure = |button: GamepadButton| match button.value() {
        // Some digital buttons report no value.
        value if value > 0.0 => value,
        _ => f64::from(u8::from(button.pressed())),
    };
    PadState {
        index: pad.index() as i32,
        buttons: pad.buttons().iter().map(|button| pressure(button.unchecked_into())).collect(),
        axes: pad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0)).collect(),
    }
}
