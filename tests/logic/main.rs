//! Every layer above the browser. `cargo test` runs these natively, and `wasm-pack test` in wasm.
#![allow(deprecated, reason = "these also hold the released interface to its behaviour")]

// A long test on the page's own thread would keep the driver waiting past its limit.
#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

#[path = "../support/duel.rs"]
mod duel;
#[path = "../support/envelope.rs"]
mod envelope;
#[path = "../support/misdrops.rs"]
mod misdrops;
#[path = "../support/player.rs"]
mod player;
mod support;

mod app;
mod bot;
mod classic;
mod garbage;
mod gravity;
mod habits;
mod handling;
mod languages;
mod league;
mod live_game;
mod lock_delay;
mod master;
mod modes;
mod objectives;
mod online;
mod options;
mod pictures;
mod pinned;
mod playback;
mod properties;
mod releases;
mod replays;
mod rule_sets;
mod scoring;
mod sounds;
mod study;
mod top_out;
mod turns;
