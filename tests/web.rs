//! What only a browser can check: the audio graph, and painting on a real canvas.
#![cfg(target_arch = "wasm32")]

use fourfall::view::sound::{Cue, Sequencer, Sound};
use fourfall::web::Tetris;
use fourfall::web::page::{Bus, Mixer};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};
use web_sys::{AudioBuffer, CanvasRenderingContext2d, OfflineAudioContext, OffscreenCanvas};

wasm_bindgen_test_configure!(run_in_browser);

/// The loudest sample in four seconds of some timed cues.
async fn peak(volume: f32, cues: impl IntoIterator<Item = (Bus, f64, Cue)>) -> f32 {
    let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1, 192_000, 48_000.0,
    )
    .unwrap();
    let mut mixer = Mixer::new(&context).unwrap();
    mixer.set_volumes([volume; 2]);
    for (bus, at, cue) in cues {
        mixer.play(bus, cue, at).unwrap();
    }
    let rendered: AudioBuffer =
        JsFuture::from(context.start_rendering().unwrap()).await.unwrap().unchecked_into();
    rendered
        .get_channel_data(0)
        .unwrap()
        .into_iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
async fn every_sound_is_heard_and_none_clips() {
    for sound in Sound::ALL {
        let peak = peak(1.0, [(Bus::Effects, 0.0, sound.cue())]).await;
        assert!((0.02..0.9).contains(&peak), "{sound:?} peaks at {peak}");
    }
}

#[test]
async fn the_music_is_heard_and_does_not_clip() {
    let mut sequencer = Sequencer::default();
    let notes = (0..200).flat_map(|frame| sequencer.due(f64::from(frame) / 60.0, true));
    let peak = peak(1.0, notes.map(|(at, cue)| (Bus::Music, at, cue))).await;
    assert!((0.1..0.8).contains(&peak), "{peak}");
}

#[test]
async fn a_pile_of_sounds_is_capped_and_limited() {
    let pile = |count| vec![(Bus::Effects, 0.0, Sound::Combo.cue()); count];
    assert!((0.5..0.9).contains(&peak(1.0, pile(200)).await));
    let quiet = peak(0.01, pile(200)).await;
    assert!((0.001..0.05).contains(&quiet), "{quiet}");
    assert!((quiet - peak(0.01, pile(16)).await).abs() < 1e-4, "only 16 voices may sound");
    assert_eq!(peak(0.0, pile(1)).await, 0.0);
}

#[test]
fn draw_fills_any_canvas_and_leaves_its_context_as_it_was() {
    let mut game = Tetris::new(js_sys::JSON::parse(r#"{ "mode": "dig" }"#).unwrap()).unwrap();
    for (width, height) in [(1, 1), (300, 150), (200, 900)] {
        let canvas = OffscreenCanvas::new(width, height).unwrap();
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d").unwrap().unwrap().unchecked_into();
        context.set_global_alpha(0.5);
        context.translate(40.0, 40.0).unwrap();
        game.draw(&context).unwrap();
        let pixels = context.get_image_data(0.0, 0.0, width.into(), height.into()).unwrap().data();
        assert!(pixels.chunks(4).all(|pixel| pixel[3] == 255));
        assert_eq!(context.global_alpha(), 0.5);
    }
}
