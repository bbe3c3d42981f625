//! The speaker, which a browser may keep asleep, or not have at all.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_utils::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState};

use super::mixer::{Bus, Mixer};
use crate::view::sound::{Cue, Sequencer, Tune};
use crate::web::listener::Listener;
use crate::web::{JsResult, ignore};

/// Well within how far the sequencer looks ahead.
const SCHEDULE_EVERY_MS: f64 = 80.0;

#[wasm_bindgen]
extern "C" {
    /// Absent on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaDevices"], js_name = enumerateDevices)]
    fn list_devices() -> JsResult<js_sys::Promise>;
}

/// Opening the speaker blocks the page while Chromium starts its audio process, for some 50 ms at
/// the player's first key. Asking for the devices starts it in the background; the answer is unused.
pub(super) fn warm_up() {
    list_devices().into_iter().for_each(ignore);
}

/// Sound is allowed from the player's first gesture, and a phone suspends it while the page is hidden.
pub(super) fn listen(audio: &Rc<RefCell<Audio>>) -> Vec<Listener> {
    let on_gesture = |name| {
        let audio = audio.clone();
        Listener::new(&window(), name, move |_| {
            audio.borrow_mut().open();
            audio.borrow().resume();
        })
    };
    let mut listeners = Vec::from(["click", "keydown", "pointerup"].map(on_gesture));
    let audio = audio.clone();
    listeners.push(Listener::new(&document(), "visibilitychange", move |_| {
        if !document().hidden() {
            audio.borrow().resume();
        }
    }));
    listeners
}

#[derive(Default)]
pub(super) struct Audio {
    /// Opened at the first gesture, which browsers insist on; `None` inside if that failed.
    device: OnceCell<Option<(AudioContext, Mixer)>>,
    volumes: [f32; 2],
    sequencer: Sequencer,
    scheduled_at: f64,
}

impl Audio {
    pub fn open(&mut self) {
        self.device.get_or_init(|| {
            let context = AudioContext::new().ok()?;
            let mut mixer = Mixer::new(&context).ok()?;
            mixer.set_volumes(self.volumes);
            Some((context, mixer))
        });
    }

    fn resume(&self) {
        if let Some(Some((context, _))) = self.device.get()
            && context.state() != AudioContextState::Running
            && let Ok(resuming) = context.resume()
        {
            ignore(resuming);
        }
    }

    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        self.volumes = volumes;
        if let Some(Some((_, mixer))) = self.device.get_mut() {
            mixer.set_volumes(volumes);
        }
    }

    pub fn play(&mut self, cue: Cue) -> JsResult {
        running(&mut self.device).map_or(Ok(()), |(now, mixer)| mixer.play(Bus::Effects, cue, now))
    }

    /// Schedules the next notes, while `in_danger` says that there is music at all.
    pub fn keep_music(
        &mut self,
        frame_at: f64,
        in_danger: Option<bool>,
        (tune, level): (Tune, u32),
    ) -> JsResult {
        let is_due = frame_at - self.scheduled_at >= SCHEDULE_EVERY_MS;
        let Some(in_danger) = in_danger.filter(|_| is_due) else { return Ok(()) };
        self.scheduled_at = frame_at;
        self.sequencer.follow(tune, level);
        let Some((now, mixer)) = running(&mut self.device) else { return Ok(()) };
        self.sequencer
            .due(now, in_danger)
            .into_iter()
            .try_for_each(|(at, cue)| mixer.play(Bus::Music, cue, at))
    }
}

/// The time and the mixer, only while sound is flowing: what is played to a sleeping context
/// would all come out together when it woke.
fn running(device: &mut OnceCell<Option<(AudioContext, Mixer)>>) -> Option<(f64, &mut Mixer)> {
    let (context, mixer) = device.get_mut()?.as_mut()?;
    (context.state() == AudioContextState::Running).then(|| (context.current_time(), mixer))
}
