//! The HTML templates of `www/screens`, and their fixed texts.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTemplateElement};

use crate::view::Strings;
use crate::web::JsResult;

/// The descendants of `root` that match a selector.
pub(super) fn select_all(root: &Element, selector: &str) -> JsResult<Vec<Element>> {
    let list = root.query_selector_all(selector)?;
    Ok((0..list.length())
        .filter_map(|index| list.item(index))
        .map(JsCast::unchecked_into)
        .collect())
}

/// As [`select_all`], with `root` itself if it matches.
pub(super) fn select_within(root: &Element, selector: &str) -> JsResult<Vec<Element>> {
    let mut elements = select_all(root, selector)?;
    elements.extend(root.matches(selector)?.then(|| root.clone()));
    Ok(elements)
}

/// A translated copy of the template with this name.
pub(super) fn instantiate(name: &str, strings: &Strings) -> JsResult<Element> {
    let template = document().get_element_by_id(&format!("template-{name}"));
    let content = template.and_then(|found| {
        found.unchecked_into::<HtmlTemplateElement>().content().first_element_child()
    });
    let content = content.ok_or_else(|| format!("no template for {name}"))?;
    let element = document().import_node_with_deep(&content, true)?.unchecked_into();
    translate(&element, strings)?;
    Ok(element)
}

/// Gives each `data-text` its text, and each `data-label` its name, which a button shows as a tooltip.
pub(super) fn translate(root: &Element, strings: &Strings) -> JsResult {
    for element in select_within(root, "[data-text], [data-label]")? {
        // The page's own texts are there in English, before that file has come.
        if let Some(text) =
            element.get_attribute("data-text").and_then(|key| strings.fixed.get(&key))
        {
            element.set_text_content(Some(text));
        }
        if let Some(key) = element.get_attribute("data-label") {
            element.set_attribute("aria-label", strings.get(&key))?;
            if element.matches("button")? {
                element.set_attribute("title", strings.get(&key))?;
            }
        }
    }
    Ok(())
}
