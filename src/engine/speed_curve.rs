//! What decides how fast pieces fall.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Game;

/// What decides how fast pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum SpeedCurve {
    /// The level, by the rule set's own table.
    Table,
    /// The clock: 0.02 rows a frame, and after two minutes 0.0035 more each second.
    League,
    /// The level: from 48 frames a row down to one, at level 29.
    Classic,
    /// The level: up to twenty rows a frame, from level 500.
    Master,
}

/// A speed as a fraction, so that no remainder is ever lost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pull {
    pub rows: u32,
    pub frames: u32,
}

/// Frames a row, from each level on.
#[rustfmt::skip]
const CLASSIC: [(u16, u16); 15] = [
    (0, 48), (1, 43), (2, 38), (3, 33), (4, 28), (5, 23), (6, 18), (7, 13), (8, 8), (9, 6),
    (10, 5), (13, 4), (16, 3), (19, 2), (29, 1),
];

/// 256ths of a row a frame, from each level on.
#[rustfmt::skip]
const MASTER: [(u16, u16); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
    (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96),
    (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512), (330, 768),
    (360, 1024), (400, 1280), (420, 1024), (450, 768), (500, 5120),
];

const LEAGUE_CALM_MS: u32 = 120_000;
/// League's speed rises in steps of this length, so that the game can jump from one to the next.
const LEAGUE_STEP_MS: u32 = 100;
const MICROS_PER_SECOND: u32 = 1_000_000;
const FRAMES_PER_SECOND: u32 = 60;

/// After this many locks that no key press vouches for, pieces wait for the player. Only a game that
/// cannot be lost gets here; without the bound, one long tick could ask for a hundred million pieces.
const MAX_UNATTENDED_LOCKS: u32 = 1000;

fn at_level(table: &[(u16, u16)], level: u32) -> u32 {
    table.iter().rfind(|&&(from, _)| u32::from(from) <= level).map_or(0, |&(_, speed)| speed.into())
}

impl Game {
    pub(super) fn is_attended(&self) -> bool {
        self.unattended_locks < MAX_UNATTENDED_LOCKS
    }

    /// The speed that gravity has now, if there is any.
    pub(super) fn pull(&self) -> Option<Pull> {
        let pull = match self.rules.curve {
            SpeedCurve::Table => {
                Pull { rows: MICROS_PER_SECOND / FRAMES_PER_SECOND, frames: self.tabled_micros() }
            }
            SpeedCurve::League => {
                let steps = self.time_ms.saturating_sub(LEAGUE_CALM_MS) / LEAGUE_STEP_MS;
                Pull { rows: 20_000 + 350 * steps, frames: 1_000_000 }
            }
            SpeedCurve::Classic => Pull { rows: 1, frames: at_level(&CLASSIC, self.level) },
            SpeedCurve::Master => Pull { rows: at_level(&MASTER, self.level), frames: 256 },
        };
        (pull.frames > 0 && self.is_attended()).then_some(pull)
    }

    /// The same as the time that a row takes; 0 for no gravity.
    #[inline]
    pub(super) fn micros_per_row(&self) -> u32 {
        if self.rules.curve == SpeedCurve::Table && self.is_attended() {
            return self.tabled_micros();
        }
        self.pull().map_or(0, |Pull { rows, frames }| {
            let micros =
                u64::from(frames) * u64::from(MICROS_PER_SECOND) / u64::from(FRAMES_PER_SECOND);
            (micros / u64::from(rows)) as u32
        })
    }

    /// The time that a row really takes, where frames may not be sixtieths of a second.
    pub(crate) fn row_micros(&self) -> u32 {
        match self.pull().filter(|_| self.rules.clock.has_frames()) {
            Some(Pull { rows, frames }) => self.micros_of(frames.into(), rows).max(1),
            None => self.micros_per_row(),
        }
    }

    /// How much of that time the piece in play has had, towards its next row.
    pub(crate) fn progress_micros(&self) -> u32 {
        let progress = self.phase.falling().map_or(0, |falling| falling.progress);
        let clock = self.rules.clock;
        match self.pull().filter(|_| clock.has_frames()) {
            Some(pull) => {
                let since_frame_ms = self.time_ms - clock.time_of(clock.step_at(self.time_ms));
                self.micros_of(progress, pull.rows).saturating_add(since_frame_ms * 1000)
            }
            None => progress as u32,
        }
    }

    /// The length of `frames / divisor` frames.
    fn micros_of(&self, frames: u64, divisor: u32) -> u32 {
        let frame_micros = u64::from(self.rules.clock.time_of(1000));
        (frames * frame_micros / u64::from(divisor.max(1))).min(u32::MAX.into()) as u32
    }

    /// A table begins with the rule set's lowest level.
    fn tabled_micros(&self) -> u32 {
        self.rules.gravity.micros_per_row(self.level.saturating_sub(self.rules.levels.starts().min))
    }

    /// When gravity next changes by the clock alone.
    pub(super) fn next_speed_at(&self) -> Option<u32> {
        let is_rising = self.rules.curve == SpeedCurve::League;
        is_rising.then(|| (self.time_ms.max(LEAGUE_CALM_MS) + 1).next_multiple_of(LEAGUE_STEP_MS))
    }
}
