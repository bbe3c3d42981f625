//! The browser: the `Tetris` export, the canvas, and the page around them.

mod listener;
pub mod page;
mod painter;
mod sprites;
mod tetris;
pub mod worker;

pub use painter::Painter;
pub use tetris::Tetris;

/// The outcome of a call into the browser.
type JsResult<T = ()> = Result<T, wasm_bindgen::JsValue>;
