//! The entry point of the Web Worker that runs online play.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::online_worker::start();
}
