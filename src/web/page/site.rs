//! The site's own files.

use gloo_utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::view::Locale;

/// The text of a file beside the page, if it can be had.
pub(super) async fn text(path: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(path)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// A language's Fluent file.
pub(super) async fn translation(locale: Locale) -> Option<String> {
    text(&format!("lang/{}.ftl", locale.tag)).await
}
