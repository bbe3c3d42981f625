//! The music's loudness by EBU R 128, at full volume and before the limiter. With `--nocapture` it prints the figures.

use ebur128::{EbuR128, Mode};

use super::{Cue, SAMPLE_RATE, Sequencer, Sound, Tune};
use crate::engine::Event;

const SECONDS: usize = 36;
const TUNES: [Tune; 3] = [Tune::Lantern, Tune::Slipstream, Tune::Standoff];

fn notes(tune: Tune, level: u32, in_danger: bool) -> Vec<(f64, Cue)> {
    let mut sequencer = Sequencer::default();
    sequencer.follow(tune, level);
    (0..10 * SECONDS).flat_map(|tenth| sequencer.due(tenth as f64 / 10.0, in_danger)).collect()
}

/// The integrated loudness in LUFS, and the true peak in decibels below full scale.
fn measure(notes: &[(f64, Cue)]) -> (f64, f64) {
    let sounds = Sound::ALL.map(Sound::samples);
    let mut mix = vec![0.0; SECONDS * SAMPLE_RATE as usize];
    for (at, cue) in notes {
        let played = (0..).map_while(|index| {
            sounds[cue.sound as usize].get((index as f32 * cue.rate()) as usize)
        });
        let from = (at * f64::from(SAMPLE_RATE)) as usize;
        mix.iter_mut().skip(from).zip(played).for_each(|(sum, sample)| *sum += sample);
    }
    let mut meter = EbuR128::new(1, SAMPLE_RATE as u32, Mode::I | Mode::TRUE_PEAK).unwrap();
    meter.add_frames_f32(&mix).unwrap();
    (meter.loudness_global().unwrap(), 20.0 * meter.true_peak(0).unwrap().log10())
}

#[test]
fn the_tunes_are_about_as_loud_as_each_other_and_none_clips() {
    for tune in TUNES {
        for (level, in_danger) in [(1, false), (15, true)] {
            let (loudness, peak) = measure(&notes(tune, level, in_danger));
            println!("{tune:?} at level {level}: {loudness:.1} LUFS, peak {peak:.1} dBTP");
            assert!(
                (-22.0..-16.0).contains(&loudness) && peak < -1.0,
                "{tune:?}: {loudness}, {peak}"
            );
        }
    }
}

#[test]
fn each_tune_has_more_notes_at_a_higher_level_and_more_still_in_danger() {
    for tune in TUNES {
        let counts = [(1, false), (5, false), (10, false), (10, true)]
            .map(|(level, danger)| notes(tune, level, danger).len());
        assert!(counts.is_sorted_by(|fewer, more| fewer < more), "{tune:?}: {counts:?}");
    }
}

#[test]
fn a_warning_of_garbage_is_louder_than_the_music_at_the_default_volumes() {
    let warning: Vec<_> = Cue::of(Event::Threatened).into_iter().map(|cue| (0.0, cue)).collect();
    let decibels = |volume: f64| 20.0 * volume.log10();
    let music = measure(&notes(Tune::Standoff, 1, true)).0 + decibels(0.4);
    assert!(measure(&warning).0 + decibels(0.7) > music);
}
