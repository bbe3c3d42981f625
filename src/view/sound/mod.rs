//! Every sound, as a recipe and then as samples. Nothing is recorded or downloaded.

mod cue;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod loudness;
mod music;
mod synth;
mod tunes;

pub use cue::{Cue, Sound};
pub use music::Sequencer;
pub use synth::SAMPLE_RATE;
pub(crate) use tunes::Tune;
