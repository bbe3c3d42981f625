use fourfall::engine::{Event, Lock};
use fourfall::rules::{Board, Clear, Piece, RowSet, Spin};
use fourfall::view::sound::{Cue, Sequencer, Sound};

use crate::support::test;

#[test]
fn no_sound_is_silent_clips_or_ends_with_a_click() {
    for (index, sound) in Sound::ALL.into_iter().enumerate() {
        let samples = sound.samples();
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.03..0.95).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(
            samples.iter().all(|sample| sample.is_finite())
                && samples.last().unwrap().abs() < 0.001
        );
        assert_eq!(sound as usize, index);
    }
}

fn cues(clear: Clear) -> Vec<Cue> {
    let placement = Board::new(10, 20).spawn_point(Piece::T);
    Cue::of(Event::Locked(Lock {
        time_ms: 0,
        placement,
        rows: RowSet::default(),
        clear,
        score: 0,
        goal_lines: 0,
    }))
}

#[test]
fn each_kind_of_clear_sounds_different() {
    let mut heard = Vec::new();
    for (spin, most_lines) in [(Spin::None, 4), (Spin::Mini, 2), (Spin::Full, 3)] {
        for lines in 0..=most_lines {
            let cues = cues(Clear { lines, spin, ..Clear::default() });
            assert!(!cues.is_empty() && !heard.contains(&cues));
            heard.push(cues);
        }
    }
}

#[test]
fn combos_rise_in_pitch() {
    let rate = |combo| cues(Clear { lines: 1, combo, ..Clear::default() }).last().unwrap().rate();
    assert!((1..11).all(|combo| rate(combo) < rate(combo + 1)));
    assert_eq!(rate(11), rate(500));
}

#[test]
fn the_music_quickens_with_danger_and_has_no_backlog() {
    let steps_in_a_minute = |in_danger| {
        let mut sequencer = Sequencer::default();
        let notes = (0..3600).flat_map(|frame| sequencer.due(f64::from(frame) / 60.0, in_danger));
        let steps = notes.filter(|(_, cue)| cue.sound == Sound::Keys).count();
        assert!(sequencer.due(500.0, in_danger).len() <= 4);
        steps
    };
    assert!(steps_in_a_minute(true) > steps_in_a_minute(false) * 13 / 10);
}
