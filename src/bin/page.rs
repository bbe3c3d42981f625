//! The entry point of the module that the page loads first. It has all that a solo game needs.

/// Smaller than the standard library's allocator, which matters only in the first download.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::page::start_first();
}
