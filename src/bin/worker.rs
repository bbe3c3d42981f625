//! The entry point of the Web Worker in which the bot thinks.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::worker::start();
}
