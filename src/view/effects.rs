//! Which animations are running. They follow a game's events, and never feed back into it.

use super::particles::Particles;
use super::{Layout, within};
use crate::engine::{Event, Game, Lock};
use crate::rules::{Clear, Placement, RowSet, Spin};

/// WCAG allows three large flashes in any second. Only cleared rows flash over that much of the
/// screen, and they do so at most this often.
const LEAST_MS_BETWEEN_FLASHES: f64 = 400.0;
const DANGER_FADE_MS: f64 = 400.0;
const FADE_STEPS: f64 = 3.0;
/// How many times a shaken board changes sides.
const SWINGS: f64 = 6.0;
/// The sparks of any clear but a great one last this long, and those of that, twice as long.
const SPARK_MS: f64 = 230.0;
/// The shares of their time at which words have slid in, and begin to fade.
pub(super) const WORDS_IN: f64 = 0.08;
pub(super) const WORDS_OUT: f64 = 0.88;

/// How much moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motion {
    /// Call-outs only, and they hold still.
    #[default]
    Off,
    /// Flashes and fades, but nothing travels.
    Low,
    /// Everything.
    Full,
}

/// An animation about some `T`, which lasts `MS` milliseconds once started.
#[derive(Clone, Copy, Debug)]
pub(super) struct Animation<T, const MS: u32>(Option<(f64, T)>);

impl<T, const MS: u32> Default for Animation<T, MS> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Copy, const MS: u32> Animation<T, MS> {
    fn start(&mut self, now: f64, subject: T) {
        self.0 = Some((now, subject));
    }

    fn started_within(&self, now: f64, ms: f64) -> bool {
        self.0.is_some_and(|(since, _)| now - since < ms)
    }

    /// Its subject and its progress from 0 to 1, while it runs.
    pub fn at(&self, now: f64) -> Option<(T, f64)> {
        let (since, subject) = self.0?;
        Some((subject, (now - since) / f64::from(MS))).filter(|&(_, progress)| progress < 1.0)
    }

    /// As [`Self::at`], in steps. A quick fade looks no different so, and is repainted less often.
    pub fn fading_at(&self, now: f64) -> Option<(T, f64)> {
        self.at(now).map(|(subject, done)| (subject, (done * FADE_STEPS).floor() / FADE_STEPS))
    }
}

/// The animations of one board. The default shows none.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub(super) motion: Motion,
    pub(super) now: f64,
    pub(super) lock_flash: Animation<Placement, 150>,
    /// The piece as it landed, and how far it fell.
    pub(super) trail: Animation<(Placement, i32), 150>,
    /// How far the board dips, in cells.
    nudge: Animation<f64, 100>,
    /// How far the board swings, in cells.
    shake: Animation<f64, 240>,
    /// The rows of an attack on its way out, and of one on its way in.
    pub(super) sent: Animation<u32, 260>,
    pub(super) received: Animation<(), 520>,
    pub(super) clear_flash: Animation<RowSet, 200>,
    pub(super) settling: Animation<RowSet, 100>,
    pub(super) callout: Animation<Clear, 1500>,
    pub(super) level_up: Animation<u32, 1300>,
    pub(super) game_over: Animation<(), 600>,
    /// From 0 to 1. It eases, and never pulses.
    pub(super) danger: f64,
    pub(super) particles: Particles,
}

impl Effects {
    /// Moves on to the time `now`, on any clock in milliseconds.
    pub fn advance(&mut self, now: f64, motion: Motion, in_danger: bool) {
        let step = if motion == Motion::Off { 1.0 } else { (now - self.now) / DANGER_FADE_MS };
        self.danger = within(self.danger + if in_danger { step } else { -step }, 0.0, 1.0);
        (self.now, self.motion) = (now, motion);
    }

    /// Whether anything looks different from one moment to the next.
    pub fn is_moving(&self) -> bool {
        self.is_gliding() || self.steps().iter().any(Option::is_some)
    }

    /// The stage of each animation that goes in steps, and looks the same until its next.
    pub(crate) fn steps(&self) -> [Option<f64>; 3] {
        [
            self.lock_flash.fading_at(self.now).map(|(_, done)| done),
            self.trail.fading_at(self.now).map(|(_, done)| done),
            self.nudge.at(self.now).map(|(depth, _)| depth),
        ]
    }

    /// Whether any of the others is running.
    pub(crate) fn is_gliding(&self) -> bool {
        let now = self.now;
        // Words hold still between sliding in and fading out.
        let is_changing = |progress: f64| !(WORDS_IN..WORDS_OUT).contains(&progress);
        self.shake.at(now).is_some()
            || self.sent.at(now).is_some()
            || self.received.at(now).is_some()
            || self.clear_flash.at(now).is_some()
            || self.settling.at(now).is_some()
            || self.callout.at(now).is_some_and(|(_, progress)| is_changing(progress))
            || self.level_up.at(now).is_some()
            || self.game_over.at(now).is_some()
            || (0.0 < self.danger && self.danger < 1.0)
            || self.particles.sparks(now).next().is_some()
    }

    /// How far a shake and a nudge have the board from its place, in pixels.
    pub(crate) fn sway(&self, layout: &Layout) -> (i32, i32) {
        let swing = self.shake.at(self.now).map_or(0.0, |(reach, progress)| {
            let side = if ((progress * SWINGS) as u32).is_multiple_of(2) { 1.0 } else { -1.0 };
            side * reach * (1.0 - progress)
        });
        let dip = self.nudge.at(self.now).map_or(0.0, |(depth, _)| depth);
        (layout.cells(swing), layout.cells(dip))
    }

    /// Starts whatever an event of `game` calls for.
    pub fn observe(&mut self, event: Event, game: &Game) {
        let (now, width) = (self.now, game.board().width());
        match event {
            Event::HardDropped { placement, rows } if self.motion == Motion::Full => {
                self.trail.start(now, (placement, rows));
                self.nudge.start(now, 0.08);
            }
            Event::Locked(lock) => {
                self.observe_lock(lock, width);
                // Such rows fall when the delay ends, as the rules have it.
                if game.rule_set().delays.clear_ms > 0 {
                    self.settling = Animation::default();
                }
            }
            Event::Attacked(rows) if self.motion == Motion::Full && game.objective().is_match => {
                self.sent.start(now, rows)
            }
            Event::Threatened if self.motion == Motion::Full && game.objective().is_match => {
                self.received.start(now, ())
            }
            Event::LevelUp(level) => self.level_up.start(now, level),
            Event::Ended(ending) if self.motion > Motion::Off => {
                self.game_over.start(now, ());
                if self.motion == Motion::Full && !ending.is_loss() {
                    (0..game.board().height()).step_by(2).for_each(|y| self.burst(y, width, None));
                }
            }
            _ => {}
        }
    }

    fn observe_lock(&mut self, Lock { placement, rows, clear, .. }: Lock, width: i32) {
        let now = self.now;
        let grand = clear.is_difficult() || clear.perfect;
        self.settling = Animation::default();
        if grand || clear.combo > 0 || clear.spin != Spin::None {
            self.callout.start(now, clear);
        }
        if self.motion == Motion::Off {
            return;
        }
        if clear.lines == 0 {
            return self.lock_flash.start(now, placement);
        }
        self.lock_flash = Animation::default();
        if !self.clear_flash.started_within(now, LEAST_MS_BETWEEN_FLASHES) {
            self.clear_flash.start(now, rows);
        }
        if self.motion == Motion::Full {
            self.settling.start(now, rows);
            self.nudge.start(now, 0.08 + 0.04 * clear.size() as f64);
            if grand {
                self.shake.start(now, 0.03 * clear.attack().clamp(2, 7) as f64);
            }
            for y in rows.iter() {
                for _ in 0..=u8::from(grand) {
                    self.burst(y, width, Some(placement).filter(|_| !grand));
                }
            }
        }
    }

    /// A great deed's sparks take their colour from no one piece.
    fn burst(&mut self, y: i32, width: i32, coloured_as: Option<Placement>) {
        let life_ms = if coloured_as.is_some() { SPARK_MS } else { 2.0 * SPARK_MS };
        let piece = coloured_as.map(|placed| placed.piece);
        for x in 0..width {
            let from = (f64::from(x) + 0.5, f64::from(y) + 0.5);
            let outward = from.0 / f64::from(width) * 2.0 - 1.0;
            self.particles.throw(self.now, life_ms, from, outward, piece);
        }
    }
}
