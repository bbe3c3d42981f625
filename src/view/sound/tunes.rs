//! The game's own music: three tunes of sixteen bars, all in A minor, as the effects are.

use super::Sound;
use crate::engine::ModeGroup;

pub(super) const STEPS_PER_BAR: usize = 8;
/// A rest in the melody.
pub(super) const R: i8 = i8::MIN;
const MINOR: [i8; 4] = [0, 7, 12, 15];
const MAJOR: [i8; 4] = [0, 7, 12, 16];

/// A root and a melody in semitones from A, a note to an eighth, with the chord between.
type Bar = (i8, [i8; 4], [i8; STEPS_PER_BAR]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tune {
    /// Unhurried, for the long modes.
    #[default]
    Lantern,
    /// Running, for the races.
    Slipstream,
    /// Low and tense, for a match.
    Standoff,
}

/// A rhythm has a bit for each eighth, with the first at the left.
pub(super) struct Score {
    pub bars: &'static [Bar; 16],
    pub beats_a_minute: f64,
    pub lead: Sound,
    /// Which note of the chord each eighth takes.
    pub broken_chord: [u8; STEPS_PER_BAR],
    pub bass: u8,
    pub kick: u8,
}

impl Tune {
    pub fn for_group(group: ModeGroup) -> Self {
        match group {
            ModeGroup::Versus => Self::Standoff,
            ModeGroup::Sprint | ModeGroup::Dig | ModeGroup::Skill => Self::Slipstream,
            _ => Self::Lantern,
        }
    }

    pub(super) fn score(self) -> Score {
        match self {
            Self::Lantern => Score {
                bars: &LANTERN,
                beats_a_minute: 108.0,
                lead: Sound::Lead,
                broken_chord: [0, 1, 2, 3, 1, 2, 3, 2],
                bass: 0b1001_0010,
                kick: 0b1000_1000,
            },
            Self::Slipstream => Score {
                bars: &SLIPSTREAM,
                beats_a_minute: 138.0,
                lead: Sound::Count,
                broken_chord: [2, 1, 3, 1, 2, 1, 3, 2],
                bass: 0b0101_0101,
                kick: 0b1010_1010,
            },
            Self::Standoff => Score {
                bars: &STANDOFF,
                beats_a_minute: 126.0,
                lead: Sound::Combo,
                broken_chord: [0, 0, 1, 0, 0, 2, 0, 1],
                bass: 0b1011_0110,
                kick: 0b1001_0010,
            },
        }
    }
}

const LANTERN: [Bar; 16] = [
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

const SLIPSTREAM: [Bar; 16] = [
    (0, MINOR, [12, R, 7, 12, R, 7, 15, 14]),
    (0, MINOR, [12, R, 7, R, 10, R, 7, 5]),
    (-2, MAJOR, [10, R, 5, 10, R, 5, 14, 12]),
    (-2, MAJOR, [10, R, 5, R, 2, R, 5, 7]),
    (-4, MAJOR, [8, R, 3, 8, R, 3, 12, 10]),
    (-4, MAJOR, [8, R, 12, R, 15, R, 12, 8]),
    (-2, MAJOR, [10, 14, 17, 14, 10, R, 5, R]),
    (-5, MINOR, [7, R, 10, R, 14, R, R, R]),
    (5, MINOR, [17, R, R, 15, R, 12, R, 8]),
    (5, MINOR, [12, R, R, 8, R, 5, 8, 12]),
    (3, MAJOR, [15, R, R, 14, R, 10, R, 7]),
    (3, MAJOR, [10, R, R, 7, R, 3, 7, 10]),
    (-4, MAJOR, [12, 12, R, 15, R, 12, 8, R]),
    (-2, MAJOR, [14, 14, R, 17, R, 14, 10, R]),
    (0, MINOR, [19, R, 15, R, 12, R, 15, 19]),
    (-5, MINOR, [14, R, 10, R, 7, R, 10, R]),
];

const STANDOFF: [Bar; 16] = [
    (0, MINOR, [0, R, R, R, 0, R, 3, 2]),
    (0, MINOR, [0, R, R, R, R, R, -2, R]),
    (1, MAJOR, [1, R, R, R, 1, R, 5, 3]),
    (0, MINOR, [0, R, R, R, R, R, R, R]),
    (0, MINOR, [7, R, R, R, 7, R, 10, 8]),
    (0, MINOR, [7, R, R, 3, R, R, 0, R]),
    (1, MAJOR, [8, R, R, 5, R, R, 1, R]),
    (-2, MAJOR, [2, R, 5, R, 2, R, -2, R]),
    (5, MINOR, [12, R, R, R, 8, R, 12, R]),
    (-4, MAJOR, [15, R, R, 12, R, R, 8, R]),
    (0, MINOR, [12, R, 7, R, 3, R, 7, 12]),
    (0, MINOR, [15, R, 14, R, 12, R, R, R]),
    (5, MINOR, [17, R, R, 12, R, R, 8, R]),
    (1, MAJOR, [13, R, R, 8, R, R, 5, R]),
    (-5, MAJOR, [7, R, 11, R, 14, R, 11, R]),
    (-5, MAJOR, [7, R, R, R, 2, R, -1, R]),
];
