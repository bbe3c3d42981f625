//! Local storage, any use of which a browser may refuse.

use web_sys::{Storage, Window};

use crate::web::JsResult;

fn local(window: &Window) -> JsResult<Storage> {
    Ok(window.local_storage()?.ok_or("no local storage")?)
}

pub(super) fn read(window: &Window, key: &str) -> JsResult<Option<String>> {
    local(window)?.get_item(key)
}

/// Writes in order, and stops at the first failure.
pub(super) fn write(window: &Window, entries: &[(String, String)]) -> JsResult {
    let storage = local(window)?;
    entries.iter().try_for_each(|(key, text)| storage.set_item(key, text))
}
