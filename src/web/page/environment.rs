//! What the browser says about itself and its user.

use web_sys::{MediaQueryList, Window};

use super::storage;
use crate::app::Environment;
use crate::app::settings::STORAGE_KEY;

pub(super) fn read(window: &Window) -> Environment {
    let navigator = window.navigator();
    let languages =
        navigator.languages().iter().filter_map(|tag| tag.as_string()).collect::<Vec<_>>();
    let settings = storage::read(window, STORAGE_KEY);
    Environment {
        languages: navigator.language().into_iter().chain(languages).collect(),
        touch: media(window, "(pointer: coarse)").is_some_and(|query| query.matches()),
        reduced_motion: reduced_motion(window).is_some_and(|query| query.matches()),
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
