//! Every sound, as a recipe and then as samples. Nothing is recorded or downloaded.

mod cue;
mod music;
mod synth;

pub use cue::{Cue, Sound};
pub use music::Sequencer;
pub use synth::SAMPLE_RATE;
