//! Every layer above the browser. `cargo test` runs these natively, and `wasm-pack test` in wasm.

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[path = "../support/player.rs"]
mod player;
mod support;

mod app;
mod gravity;
mod handling;
mod languages;
mod live_game;
mod lock_delay;
mod modes;
mod options;
mod pictures;
mod pinned;
mod properties;
mod scoring;
mod sounds;
mod top_out;
mod turns;
