//! What the browser says about itself and its user.

use web_sys::{MediaQueryList, Window};

use super::storage;
use crate::app::settings::STORAGE_KEY;
use crate::app::{Environment, SAVE_PREFIX};

pub(super) fn read(window: &Window) -> Environment {
    let navigator = window.navigator();
    let languages =
        navigator.languages().iter().filter_map(|tag| tag.as_string()).collect::<Vec<_>>();
    let settings = storage::read(window, STORAGE_KEY);
    Environment {
        languages: navigator.language().into_iter().chain(languages).collect(),
        touch: media(window, "(pointer: coarse)").is_some_and(|query| query.matches()),
        reduced_motion: reduced_motion(window).is_some_and(|query| query.matches()),
        saves: storage::read_all(window, SAVE_PREFIX).unwrap_or_default(),
        address: window.location().href().unwrap_or_default().split('#').take(1).collect(),
        utc_offset_minutes: -js_sys::Date::new_0().get_timezone_offset() as i32,
        storage_denied: settings.is_err(),
        settings: settings.unwrap_or_default(),
    }
}

pub(super) fn reduced_motion(window: &Window) -> Option<MediaQueryList> {
    media(window, "(prefers-reduced-motion: reduce)")
}

fn media(window: &Window, query: &str) -> Option<MediaQueryList> {
    window.match_media(query).ok().flatten()
}
