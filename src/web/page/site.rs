//! The site's own files.

use gloo_utils::{body, document, window};
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, Response};

use crate::view::Locale;
use crate::web::JsResult;

/// The text of a file beside the page, if it can be had.
pub(super) async fn text(path: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(path)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// The part of a language's Fluent file that Home and a solo game need.
pub(super) async fn first_texts(locale: Locale) -> Option<String> {
    text(&format!("lang/first/{}.ftl", locale.tag)).await
}

/// The whole of it. The rest of the English texts are of the screens that a first visit does
/// without, so those screens' templates and styles come with them.
pub(super) async fn texts_and_templates(locale: Locale) -> Option<String> {
    if locale == Locale::ENGLISH {
        let styles = JsFuture::from(add_style_sheet("later.css").ok()?);
        body().insert_adjacent_html("beforeend", &text("later.html").await?).ok()?;
        styles.await.ok()?;
    }
    text(&format!("lang/{}.ftl", locale.tag)).await
}

/// The promise is kept once its rules are in force.
fn add_style_sheet(path: &str) -> JsResult<Promise> {
    let link: HtmlElement = document().create_element("link")?.unchecked_into();
    link.set_attribute("rel", "stylesheet")?;
    link.set_attribute("href", path)?;
    body().append_child(&link)?;
    Ok(Promise::new(&mut |resolve, reject| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&reject));
    }))
}
