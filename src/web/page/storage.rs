//! Local storage, any use of which a browser may refuse.

use gloo_utils::window;
use web_sys::Storage;

use crate::ui::Entry;
use crate::web::JsResult;

fn local() -> JsResult<Storage> {
    Ok(window().local_storage()?.ok_or("no local storage")?)
}

pub(super) fn read(key: &str) -> JsResult<Option<String>> {
    local()?.get_item(key)
}

/// Every entry whose key has this prefix.
pub(super) fn read_all(prefix: &str) -> JsResult<Vec<Entry>> {
    let storage = local()?;
    let mut entries = Vec::new();
    for index in 0..storage.length()? {
        if let Some(key) = storage.key(index)?.filter(|key| key.starts_with(prefix))
            && let Some(text) = storage.get_item(&key)?
        {
            entries.push(Entry { key, text });
        }
    }
    Ok(entries)
}

/// Writes in order, and stops at the first failure.
pub(super) fn write(entries: &[Entry]) -> JsResult {
    entries.iter().try_for_each(|entry| local()?.set_item(&entry.key, &entry.text))
}

pub(super) fn remove(keys: &[String]) -> JsResult {
    keys.iter().try_for_each(|key| local()?.remove_item(key))
}
