//! The entry point of the module that the page loads first. It has all that a solo game needs.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::page::start_first();
}
