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
    entries.iter().try_for_each(|(key, text)| local(window)?.set_item(key, text))
}

/// Every entry whose key has this prefix.
pub(super) fn read_all(window: &Window, prefix: &str) -> JsResult<Vec<(String, String)>> {
    let (storage, mut entries) = (local(window)?, Vec::new());
    for index in 0..storage.length()? {
        if let Some(key) = storage.key(index)?.filter(|key| key.starts_with(prefix)) {
            entries.extend(storage.get_item(&key)?.map(|text| (key, text)));
        }
    }
    Ok(entries)
}

pub(super) fn remove(window: &Window, keys: &[String]) -> JsResult {
    let storage = local(window)?;
    keys.iter().try_for_each(|key| storage.remove_item(key))
}
