//! The game's own tune: sixteen bars in A minor, which quicken with danger.

use super::{Cue, Sound};
use crate::view::within;

const CALM_BPM: f64 = 108.0;
const DANGER_BPM: f64 = 152.0;
/// Notes are handed over this many seconds early, so that a slow frame does not make them late.
const LOOKAHEAD: f64 = 0.15;
const STEPS_PER_BAR: usize = 8;

/// A rest in the melody.
const R: i8 = i8::MIN;
const MINOR: [i8; 4] = [0, 7, 12, 15];
const MAJOR: [i8; 4] = [0, 7, 12, 16];

/// Each bar's root and melody in semitones from A, a note to an eighth, with its chord between.
const BARS: [(i8, [i8; 4], [i8; STEPS_PER_BAR]); 16] = [
    (0, MINOR, [0, R, R, 7, R, 5, 3, R]),
    (-4, MAJOR, [3, R, R, 0, R, R, -2, 0]),
    (3, MAJOR, [3, R, R, 10, R, 7, 5, R]),
    (-2, MAJOR, [5, R, R, R, R, R, R, R]),
    (0, MINOR, [0, R, R, 7, R, 10, 12, R]),
    (-4, MAJOR, [12, R, R, 8, R, 7, 3, R]),
    (5, MINOR, [5, R, 8, R, 7, R, 3, 5]),
    (-5, MINOR, [7, R, R, R, R, R, R, R]),
    (-4, MAJOR, [R, 12, R, 15, R, 12, 10, R]),
    (-2, MAJOR, [R, 10, R, 14, R, 10, 5, R]),
    (-5, MINOR, [7, R, 10, R, R, 14, 15, 14]),
    (0, MINOR, [12, R, R, R, R, 7, R, R]),
    (5, MINOR, [R, 8, R, 12, R, 8, 5, R]),
    (-4, MAJOR, [3, R, R, 7, R, R, 8, 7]),
    (-2, MAJOR, [5, R, R, 2, R, -2, 2, R]),
    (-5, MINOR, [-2, R, R, R, -5, R, R, R]),
];

/// Walks through the tune, for ever.
#[derive(Clone, Debug, Default)]
pub struct Sequencer {
    step: usize,
    next_at: f64,
    /// From 0 when calm to 1; it moves a little with each step.
    urgency: f64,
}

impl Sequencer {
    /// The notes to schedule at the time `now`, each with its start, in seconds.
    /// After a gap the tune goes on from now, with no backlog.
    pub fn due(&mut self, now: f64, in_danger: bool) -> Vec<(f64, Cue)> {
        let mut notes = Vec::new();
        self.next_at = self.next_at.max(now);
        while self.next_at < now + LOOKAHEAD {
            notes.extend(self.notes().into_iter().flatten().map(|cue| (self.next_at, cue)));
            self.urgency = within(self.urgency + if in_danger { 0.2 } else { -0.1 }, 0.0, 1.0);
            self.next_at += 30.0 / (CALM_BPM + (DANGER_BPM - CALM_BPM) * self.urgency);
            self.step = (self.step + 1) % (BARS.len() * STEPS_PER_BAR);
        }
        notes
    }

    fn notes(&self) -> [Option<Cue>; 4] {
        let (root, chord, melody) = BARS[self.step / STEPS_PER_BAR];
        let beat = self.step % STEPS_PER_BAR;
        let broken_chord = chord[[0, 1, 2, 3, 1, 2, 3, 2][beat]];
        let drum = if beat.is_multiple_of(4) { Sound::Kick } else { Sound::Hat };
        [
            (melody[beat] != R).then(|| Sound::Lead.raised(melody[beat])),
            Some(Sound::Keys.raised(root + broken_chord - 12)),
            matches!(beat, 0 | 3 | 6).then(|| Sound::Bass.raised(root)),
            (beat.is_multiple_of(2) || self.urgency > 0.5).then(|| drum.cue()),
        ]
    }
}
