//! A small synthesiser: enveloped oscillators, summed into samples.

use std::f32::consts::TAU;

use crate::rules::{Random, Stream};

/// Samples a second.
pub const SAMPLE_RATE: f32 = 32_000.0;
/// Long enough not to click, and short enough to feel instant.
const ATTACK_MS: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Timbre {
    /// A sine.
    Pure,
    /// Frequency modulation at twice the pitch, which mellows as it fades: a soft electric piano.
    Pluck,
    /// Frequency modulation off the harmonics: a bell.
    Bell,
    /// Noise, darker at lower pitches.
    Noise,
}

/// One note of a recipe. Pitches are MIDI note numbers, and it glides from one to the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    timbre: Timbre,
    pitch: (f32, f32),
    start_ms: f32,
    length_ms: f32,
    gain: f32,
}

impl Tone {
    pub fn new(timbre: Timbre, pitch: u8, length_ms: u16, gain: f32) -> Self {
        let (pitch, length_ms) = (pitch.into(), length_ms.into());
        Self { timbre, pitch: (pitch, pitch), start_ms: 0.0, length_ms, gain }
    }

    pub fn gliding_to(self, pitch: u8) -> Self {
        Self { pitch: (self.pitch.0, pitch.into()), ..self }
    }

    /// This tone at each of some steps above its pitch, one every `gap_ms`.
    pub fn run(self, steps: &[i8], gap_ms: u16) -> Vec<Self> {
        let note = |(index, &step): (u16, &i8)| Self {
            pitch: (self.pitch.0 + f32::from(step), self.pitch.1 + f32::from(step)),
            start_ms: f32::from(index * gap_ms),
            ..self
        };
        (0..).zip(steps).map(note).collect()
    }

    fn add_to(self, samples: &mut [f32]) {
        let length = sample_count(self.length_ms);
        let mut step = hertz(self.pitch.0) / SAMPLE_RATE;
        let glide = ((self.pitch.1 - self.pitch.0) / 12.0 / length as f32).exp2();
        let (mut phase, mut noise, mut random) = (0.0_f32, 0.0, Random::new(0, Stream::Pieces));
        for (index, sample) in
            samples[sample_count(self.start_ms)..].iter_mut().take(length).enumerate()
        {
            let left = 1.0 - index as f32 / length as f32;
            let attack = (index as f32 / sample_count(ATTACK_MS) as f32).min(1.0);
            let wave = match self.timbre {
                Timbre::Pure => sine(phase),
                Timbre::Pluck => sine(phase + 0.2 * left * left * sine(2.0 * phase)),
                Timbre::Bell => sine(phase + 0.14 * left * sine(3.5 * phase)),
                Timbre::Noise => {
                    let white = random.below(2001) as f32 / 1000.0 - 1.0;
                    noise += (white - noise) * (TAU * step).min(1.0);
                    noise
                }
            };
            *sample += wave * self.gain * attack * left * left * left;
            phase += step;
            step *= glide;
        }
    }
}

/// The samples of some tones played together.
pub(super) fn render(tones: &[Tone]) -> Vec<f32> {
    let end_ms = tones.iter().map(|tone| tone.start_ms + tone.length_ms).fold(0.0, f32::max);
    let mut samples = vec![0.0; sample_count(end_ms)];
    tones.iter().for_each(|tone| tone.add_to(&mut samples));
    samples
}

/// The sine of a phase in whole cycles, by Bhaskara's approximation. Its error is too small to
/// hear, and it is quicker and smaller than the library's.
fn sine(phase: f32) -> f32 {
    let half_cycles = 2.0 * (phase - phase.floor());
    let (x, sign) = if half_cycles < 1.0 { (half_cycles, 1.0) } else { (half_cycles - 1.0, -1.0) };
    sign * 16.0 * x * (1.0 - x) / (5.0 - 4.0 * x * (1.0 - x))
}

fn sample_count(ms: f32) -> usize {
    (ms * SAMPLE_RATE / 1000.0) as usize
}

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}
