//! The web page's entry point.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::page::start();
}
