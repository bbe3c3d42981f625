//! Files and the clipboard, in both directions.

use gloo_utils::document;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Event, File, FileList, HtmlElement,
    HtmlInputElement, Url,
};

use super::inbox::{Inbox, within};
use crate::formats::{LARGEST_FILE, file_text};
use crate::ui::{FileError, Message};
use crate::web::JsResult;
use crate::web::listener::Listener;

const PICKER: &str = "file";
const DOWNLOAD: &str = "download";

#[wasm_bindgen]
extern "C" {
    /// Absent on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> JsResult<Promise>;
}

pub(super) fn listen(inbox: &Inbox) -> Vec<Listener> {
    let document = document();
    vec![
        inbox.on(&document, "change", picked),
        inbox.on(&document, "dragover", |_, event: &Event| event.prevent_default()),
        inbox.on(&document, "drop", |inbox, event: &DragEvent| {
            receive(inbox, event, event.data_transfer())
        }),
        inbox.on(&document, "paste", |inbox, event: &ClipboardEvent| {
            receive(inbox, event, event.clipboard_data())
        }),
    ]
}

fn picked(inbox: &Inbox, event: &Event) {
    let Some(picker) = within(event, "[type=file]").map(JsCast::unchecked_into::<HtmlInputElement>)
    else {
        return;
    };
    read(inbox, picker.files());
    // Or picking the same file again would raise no event.
    picker.set_value("");
}

fn receive(inbox: &Inbox, event: &Event, data: Option<DataTransfer>) {
    let files = data.as_ref().and_then(DataTransfer::files).filter(|files| files.length() > 0);
    let text =
        data.and_then(|data| data.get_data("text/plain").ok()).filter(|text| !text.is_empty());
    match (files, text) {
        (files @ Some(_), _) => read(inbox, files),
        (_, Some(text)) if within(event, ":read-write").is_none() => {
            inbox.post_now(Message::Opened(Ok(text.into_bytes())))
        }
        _ => return select_box(event),
    }
    event.prevent_default();
}

/// A box that takes one whole thing has a paste replace what it holds.
fn select_box(event: &Event) {
    if let Some(text_box) = within(event, "input[data-whole]") {
        text_box.unchecked_into::<HtmlInputElement>().select();
    }
}

fn read(inbox: &Inbox, list: Option<FileList>) {
    let files: Vec<File> = (0..).map_while(|index| list.as_ref()?.get(index)).collect();
    if !files.is_empty() {
        inbox.post_later(async {
            read_all(files).await.unwrap_or_else(|error| Message::Opened(Err(error)))
        });
    }
}

async fn read_all(files: Vec<File>) -> Result<Message, FileError> {
    if files.iter().map(|file| file.size()).sum::<f64>() > LARGEST_FILE as f64 {
        return Err(FileError::TooLarge);
    }
    let mut texts = Vec::new();
    for file in &files {
        let bytes =
            JsFuture::from(file.array_buffer()).await.map(|bytes| Uint8Array::new(&bytes).to_vec());
        if files.len() == 1 {
            return Ok(Message::Opened(bytes.or(Err(FileError::Unreadable))));
        }
        texts.push(format!("{}\n{}", file.name(), file_text(&bytes.unwrap_or_default())));
    }
    Ok(Message::OpenedMany(texts))
}

fn element(id: &str) -> JsResult<HtmlElement> {
    Ok(document().get_element_by_id(id).ok_or("no such element")?.unchecked_into())
}

pub(super) fn pick(is_folder: bool) -> JsResult {
    let picker = element(PICKER)?;
    picker.toggle_attribute_with_force("webkitdirectory", is_folder)?;
    picker.click();
    Ok(())
}

/// Each file is let go of when the next is offered, since nothing says when a download is done.
pub(super) fn download(name: &str, text: &str) -> JsResult {
    let file = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(text.as_bytes())))?;
    download_from(name, &Url::create_object_url_with_blob(&file)?)
}

pub(super) fn download_from(name: &str, address: &str) -> JsResult {
    let link = element(DOWNLOAD)?;
    link.get_attribute("href").iter().try_for_each(|last| Url::revoke_object_url(last))?;
    link.set_attribute("href", address)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}

/// The clipboard is asked at once, while the player's click still counts.
pub(super) fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = write_text(text).map(JsFuture::from);
    async {
        match writing {
            Ok(writing) => writing.await.is_ok(),
            Err(_) => false,
        }
    }
}
