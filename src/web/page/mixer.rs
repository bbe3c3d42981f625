//! The Web Audio graph: two buses, each with its volume, into one limiter.

use std::collections::VecDeque;

use web_sys::{AudioScheduledSourceNode, BaseAudioContext, GainNode};

use super::sounds;
use crate::view::sound::Cue;
use crate::web::JsResult;

/// The most sounds that one bus plays at once. A further one cuts the oldest off.
const MOST_VOICES: usize = 16;
/// The limiter shapes sums up to this size, and holds larger ones at its ceiling.
const HEADROOM: f32 = 4.0;
const CEILING: f32 = 0.9;
const CURVE_POINTS: u16 = 513;

/// A group of sounds with one volume.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Bus {
    Effects,
    Music,
}

struct Channel {
    gain: GainNode,
    volume: f32,
    /// Each sounding voice and the time at which it ends, oldest first.
    voices: VecDeque<(AudioScheduledSourceNode, f64)>,
}

/// Plays cues on any audio context, live or offline.
pub struct Mixer {
    context: BaseAudioContext,
    channels: [Channel; 2],
}

impl Mixer {
    /// A silent mixer.
    pub fn new(context: &BaseAudioContext) -> JsResult<Self> {
        // A soft curve cannot overshoot, and unlike a compressor it adds no delay.
        let limiter = context.create_wave_shaper()?;
        let input = |point| (f32::from(point) / f32::from(CURVE_POINTS / 2) - 1.0) * HEADROOM;
        let mut curve: Vec<f32> =
            (0..CURVE_POINTS).map(|point| CEILING * soften(input(point))).collect();
        limiter.set_curve_opt_f32_slice(Some(&mut curve));
        limiter.connect_with_audio_node(&context.destination())?;
        let channel = || -> JsResult<Channel> {
            let gain = context.create_gain()?;
            gain.gain().set_value(0.0);
            gain.connect_with_audio_node(&limiter)?;
            Ok(Channel { gain, volume: 0.0, voices: VecDeque::new() })
        };
        Ok(Self { context: context.clone(), channels: [channel()?, channel()?] })
    }

    /// Sets the volume of each [`Bus`], from 0 to 1.
    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        for (channel, volume) in self.channels.iter_mut().zip(volumes) {
            if std::mem::replace(&mut channel.volume, volume) != volume {
                channel.gain.gain().set_value(volume / HEADROOM);
            }
        }
    }

    /// Plays a cue from the time `at`, in the context's seconds.
    pub fn play(&mut self, bus: Bus, cue: Cue, at: f64) -> JsResult {
        if self.channels[bus as usize].volume == 0.0 {
            return Ok(());
        }
        let buffer = sounds::buffer(cue.sound)?;
        let source = self.context.create_buffer_source()?;
        let channel = &mut self.channels[bus as usize];
        source.set_buffer(Some(&buffer));
        source.playback_rate().set_value(cue.rate());
        source.connect_with_audio_node(&channel.gain)?;
        source.start_with_when(at)?;
        channel.voices.retain(|&(_, ends)| ends > at);
        channel.voices.push_back((source.into(), at + buffer.duration() / f64::from(cue.rate())));
        let cut = channel.voices.len().saturating_sub(MOST_VOICES);
        channel.voices.drain(..cut).try_for_each(|(voice, _)| voice.stop_with_when(at))
    }

    /// Synthesises the next sound that has not been.
    pub fn prepare(&mut self) -> JsResult {
        sounds::prepare_next()
    }
}

/// Nearly a straight line for quiet sounds, bending towards 1 for loud ones.
fn soften(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}
