//! Plays a tune: quicker and fuller as the level rises, and hurried in danger.

use super::tunes::{R, STEPS_PER_BAR, Tune};
use super::{Cue, Sound};
use crate::view::within;

/// In beats a minute.
const FASTER_IN_DANGER: f64 = 44.0;
const FASTER_EACH_LEVEL: f64 = 1.5;
const FASTEST_LEVEL: u32 = 20;
/// The levels at which a hat joins every eighth, and an echo joins the melody.
const HAT_LEVEL: u32 = 5;
const ECHO_LEVEL: u32 = 10;
/// Notes are handed over this many seconds early, so that a slow frame does not make them late.
const LOOKAHEAD: f64 = 0.15;

/// Walks through the tune, for ever.
#[derive(Clone, Debug, Default)]
pub struct Sequencer {
    tune: Tune,
    level: u32,
    step: usize,
    next_at: f64,
    /// From 0 when calm to 1; it moves a little with each step.
    urgency: f64,
}

impl Sequencer {
    /// Another tune begins at its first bar.
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        allow(dead_code, reason = "only `web` has a speaker")
    )]
    pub(crate) fn follow(&mut self, tune: Tune, level: u32) {
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.step = 0;
        }
        self.level = level;
    }

    /// The notes to schedule at the time `now`, each with its start, in seconds.
    /// After a gap the tune goes on from now, with no backlog.
    pub fn due(&mut self, now: f64, in_danger: bool) -> Vec<(f64, Cue)> {
        let mut notes = Vec::new();
        self.next_at = self.next_at.max(now);
        while self.next_at < now + LOOKAHEAD {
            notes.extend(self.notes().into_iter().flatten().map(|cue| (self.next_at, cue)));
            self.urgency = within(self.urgency + if in_danger { 0.2 } else { -0.1 }, 0.0, 1.0);
            self.next_at += 30.0 / self.beats_a_minute();
            self.step = (self.step + 1) % (self.tune.score().bars.len() * STEPS_PER_BAR);
        }
        notes
    }

    fn beats_a_minute(&self) -> f64 {
        let levels = f64::from(self.level.min(FASTEST_LEVEL).saturating_sub(1));
        self.tune.score().beats_a_minute
            + FASTER_EACH_LEVEL * levels
            + FASTER_IN_DANGER * self.urgency
    }

    fn notes(&self) -> [Option<Cue>; 5] {
        let score = self.tune.score();
        let (root, chord, melody) = score.bars[self.step / STEPS_PER_BAR];
        let beat = self.step % STEPS_PER_BAR;
        let has = |rhythm: u8| rhythm << beat & 0x80 != 0;
        let is_busy = self.urgency > 0.5 || self.level >= HAT_LEVEL;
        let hat = (beat.is_multiple_of(2) || is_busy).then_some(Sound::Hat);
        let echoed = beat.checked_sub(1).map(|before| melody[before]).filter(|&note| note != R);
        [
            (melody[beat] != R).then(|| score.lead.raised(melody[beat])),
            echoed.filter(|_| self.level >= ECHO_LEVEL).map(|note| Sound::Keys.raised(note + 12)),
            Some(Sound::Keys.raised(root + chord[usize::from(score.broken_chord[beat])] - 12)),
            has(score.bass).then(|| Sound::Bass.raised(root)),
            has(score.kick).then_some(Sound::Kick).or(hat).map(Sound::cue),
        ]
    }
}
