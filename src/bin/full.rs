//! The entry point of the module that takes the page over when more than a solo game is wanted.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::page::start_full();
}
