//! The browser: the `Tetris` export, the canvas, and the page around them.

mod listener;
#[doc(hidden)]
pub mod online_worker;
pub mod page;
mod painter;
mod skins;
mod sprites;
mod tetris;
pub(crate) mod values;
pub mod worker;
mod worker_handle;

pub use painter::Painter;
pub use tetris::Tetris;

/// The outcome of a call into the browser.
type JsResult<T = ()> = Result<T, wasm_bindgen::JsValue>;

/// Awaits a promise, only so that a refusal is not reported as an unhandled rejection.
fn ignore(promise: js_sys::Promise) {
    wasm_bindgen_futures::spawn_local(async {
        _ = wasm_bindgen_futures::JsFuture::from(promise).await
    });
}
