//! Each sound's samples. They belong to no audio context, so they can be made before one is allowed.

use std::cell::RefCell;

use web_sys::{AudioBuffer, AudioBufferOptions};

use crate::view::sound::{SAMPLE_RATE, Sound};
use crate::web::JsResult;

thread_local! {
    static BUFFERS: RefCell<[Option<AudioBuffer>; Sound::ALL.len()]> =
        const { RefCell::new([const { None }; Sound::ALL.len()]) };
}

/// Synthesises the next sound that has not been, so that the busy moment that calls for it need not.
pub(super) fn prepare_next() -> JsResult {
    let missing = BUFFERS.with_borrow(|buffers| {
        Sound::ALL.into_iter().find(|&sound| buffers[sound as usize].is_none())
    });
    missing.map_or(Ok(()), |sound| buffer(sound).map(drop))
}

pub(super) fn buffer(sound: Sound) -> JsResult<AudioBuffer> {
    BUFFERS.with_borrow_mut(|buffers| match &mut buffers[sound as usize] {
        Some(buffer) => Ok(buffer.clone()),
        missing => Ok(missing.insert(synthesise(sound)?).clone()),
    })
}

fn synthesise(sound: Sound) -> JsResult<AudioBuffer> {
    let samples = sound.samples();
    let buffer = AudioBuffer::new(&AudioBufferOptions::new(samples.len() as u32, SAMPLE_RATE))?;
    buffer.copy_to_channel(&samples, 0)?;
    Ok(buffer)
}
