//! Taking on the handling of a replay's player.

use crate::engine::{GameSetup, Handling};
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::view::Strings;

pub fn take_on(setup: &GameSetup, env: &Env, out: &mut Out) {
    out.change_settings(&env.settings, |settings| {
        settings.set_handling(setup.handling);
        settings.set_habits(setup.habits);
    });
    out.notify(handling_in_words(setup.handling, &env.strings));
}

pub fn handling_in_words(handling: Handling, strings: &Strings) -> String {
    let Handling { das_ms, arr_ms, soft_drop, dcd_ms, .. } = handling;
    let key = if soft_drop == 0 { "viewer.handlingInstant" } else { "viewer.handlingTaken" };
    strings
        .format(key, &[("das", &das_ms), ("arr", &arr_ms), ("dcd", &dcd_ms), ("drop", &soft_drop)])
}
