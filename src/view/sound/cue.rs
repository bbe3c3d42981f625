//! The sounds, and which events call for them. They are all in the music's key, A minor.

use super::synth::Timbre::{Bell, Noise, Pluck, Pure};
use super::synth::{Tone, render};
use crate::engine::Event;
use crate::rules::{Clear, Spin};

/// Combos climb a pentatonic scale, and stay at its top.
const COMBO_STEPS: [i8; 11] = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24];

/// A sound that is made once and played many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for its moment or its instrument")]
pub enum Sound {
    Shift,
    SoftDrop,
    Turn,
    SpinTurn,
    Hold,
    HardDrop,
    Lock,
    Single,
    Double,
    Triple,
    Quad,
    Spin,
    BackToBack,
    Combo,
    Perfect,
    LevelUp,
    Count,
    Go,
    Finish,
    GameOver,
    Lead,
    Keys,
    Bass,
    Kick,
    Hat,
}

impl Sound {
    /// Every sound.
    #[rustfmt::skip]
    pub const ALL: [Self; 25] = [
        Self::Shift, Self::SoftDrop, Self::Turn, Self::SpinTurn, Self::Hold, Self::HardDrop,
        Self::Lock, Self::Single, Self::Double, Self::Triple, Self::Quad, Self::Spin,
        Self::BackToBack, Self::Combo, Self::Perfect, Self::LevelUp, Self::Count, Self::Go,
        Self::Finish, Self::GameOver, Self::Lead, Self::Keys, Self::Bass, Self::Kick, Self::Hat,
    ];

    /// Synthesises it, at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn samples(self) -> Vec<f32> {
        render(&self.recipe())
    }

    fn recipe(self) -> Vec<Tone> {
        let tone = Tone::new;
        match self {
            Self::Shift => vec![tone(Pure, 81, 30, 0.14).gliding_to(76)],
            Self::SoftDrop => vec![tone(Pure, 64, 28, 0.1).gliding_to(60)],
            Self::Turn => vec![tone(Pluck, 72, 60, 0.15).gliding_to(79)],
            Self::SpinTurn => tone(Bell, 84, 110, 0.18).run(&[0, 4], 30),
            Self::Hold => vec![tone(Noise, 96, 110, 0.2), tone(Pure, 64, 120, 0.2).gliding_to(76)],
            Self::HardDrop => {
                vec![tone(Pure, 52, 150, 0.45).gliding_to(28), tone(Noise, 100, 70, 0.3)]
            }
            Self::Lock => vec![tone(Pluck, 57, 60, 0.2).gliding_to(50)],
            Self::Single => tone(Pluck, 76, 260, 0.3).run(&[0], 0),
            Self::Double => tone(Pluck, 76, 280, 0.28).run(&[0, 3], 45),
            Self::Triple => tone(Pluck, 76, 300, 0.26).run(&[0, 3, 5], 45),
            Self::Quad => tone(Pluck, 69, 520, 0.23).run(&[-12, 0, 7, 12, 15, 19], 40),
            Self::Spin => tone(Bell, 72, 420, 0.22).gliding_to(73).run(&[0, 7, 16], 35),
            Self::BackToBack => tone(Bell, 93, 320, 0.11).run(&[0, 3, 7], 70),
            Self::Combo => vec![tone(Bell, 69, 360, 0.28)],
            Self::Perfect => tone(Bell, 72, 700, 0.18).run(&[0, 4, 7, 12, 16, 19, 24], 65),
            Self::LevelUp => tone(Pluck, 67, 380, 0.22).run(&[0, 5, 9, 12, 17], 75),
            Self::Count => vec![tone(Pluck, 69, 220, 0.3)],
            Self::Go => tone(Pluck, 81, 480, 0.2).run(&[-12, 0], 0),
            Self::Finish => tone(Pluck, 60, 900, 0.2).run(&[0, 7, 12, 16, 14, 19, 24], 95),
            Self::GameOver => tone(Pluck, 64, 750, 0.28).run(&[0, -4, -7, -11, -19], 140),
            Self::Lead => tone(Pluck, 69, 700, 0.2).run(&[0], 0),
            Self::Keys => vec![tone(Pure, 69, 420, 0.11)],
            Self::Bass => vec![tone(Pluck, 45, 460, 0.23)],
            Self::Kick => vec![tone(Pure, 48, 150, 0.28).gliding_to(26)],
            Self::Hat => vec![tone(Noise, 127, 45, 0.055)],
        }
    }

    /// The sound at its own pitch.
    pub fn cue(self) -> Cue {
        self.raised(0)
    }

    pub(super) fn raised(self, semitones: i8) -> Cue {
        Cue { sound: self, semitones }
    }
}

/// A sound at a pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// What to play.
    pub sound: Sound,
    /// How far above its own pitch.
    pub semitones: i8,
}

impl Cue {
    /// What an event sounds like.
    pub fn of(event: Event) -> Vec<Self> {
        let sound = match event {
            Event::Pressed(_) | Event::Attacked(_) => return Vec::new(),
            // The only discord in the game, and lower than any clear.
            Event::Threatened => return vec![Sound::Count.raised(-12), Sound::Combo.raised(-18)],
            Event::GarbageRose(_) => return vec![Sound::HardDrop.raised(-5)],
            Event::Locked(lock) => return Self::of_lock(lock.clear),
            Event::Shifted => Sound::Shift,
            Event::SoftDropped => Sound::SoftDrop,
            Event::Turned(Spin::None) => Sound::Turn,
            Event::Turned(_) => Sound::SpinTurn,
            Event::HardDropped { .. } => Sound::HardDrop,
            Event::Held | Event::BoardEmptied => Sound::Hold,
            Event::LevelUp(_) => Sound::LevelUp,
            Event::Ended(ending) if ending.is_loss() => Sound::GameOver,
            Event::Ended(_) => Sound::Finish,
        };
        vec![sound.cue()]
    }

    fn of_lock(clear: Clear) -> Vec<Self> {
        let by_lines = [Sound::Lock, Sound::Single, Sound::Double, Sound::Triple, Sound::Quad];
        let combo_step = |combo: u32| COMBO_STEPS[(combo as usize).min(COMBO_STEPS.len() - 1)];
        let cues = [
            Some(by_lines[clear.size()].cue()),
            (clear.spin == Spin::Mini).then(|| Sound::Spin.raised(-5)),
            (clear.spin == Spin::Full).then(|| Sound::Spin.cue()),
            clear.back_to_back.then(|| Sound::BackToBack.cue()),
            clear.combo.checked_sub(1).map(|combo| Sound::Combo.raised(combo_step(combo))),
            clear.perfect.then(|| Sound::Perfect.cue()),
        ];
        cues.into_iter().flatten().collect()
    }

    /// How much faster than it was made the sound must be played.
    pub fn rate(self) -> f32 {
        (f32::from(self.semitones) / 12.0).exp2()
    }
}
