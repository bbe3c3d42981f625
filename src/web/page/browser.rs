//! What the browser says about itself and its user.

use gloo_utils::window;
use wasm_bindgen::prelude::*;
use web_sys::MediaQueryList;

use super::storage;
use crate::ui::settings::STORAGE_KEY;
use crate::ui::{Browser, PROGRESS_KEY, SAVE_PREFIX, TimeZone};

pub(super) fn describe() -> Browser {
    let navigator = window().navigator();
    let languages = navigator.languages().into_iter().filter_map(|tag| tag.as_string());
    let settings = storage::read(STORAGE_KEY);
    Browser {
        languages: navigator.language().into_iter().chain(languages).collect(),
        is_touch: media("(pointer: coarse)").is_some_and(|query| query.matches()),
        reduces_motion: reduced_motion().is_some_and(|query| query.matches()),
        address: window().location().href().unwrap_or_default().split('#').take(1).collect(),
        time_zone: TimeZone::Varying(|date| {
            -js_sys::Date::new(&(date as f64).into()).get_timezone_offset() as i32
        }),
        denies_storage: settings.is_err(),
        settings: settings.unwrap_or_default(),
        progress: storage::read(PROGRESS_KEY).unwrap_or_default(),
        saves: storage::read_all(SAVE_PREFIX).unwrap_or_default(),
    }
}

pub(super) fn reduced_motion() -> Option<MediaQueryList> {
    media("(prefers-reduced-motion: reduce)")
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on the clock that stamps events. Through web-sys, one reading takes five calls.
    #[wasm_bindgen(js_namespace = performance)]
    pub(super) fn now() -> f64;
}
