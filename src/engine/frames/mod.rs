//! Play under a clock of frames: keys are read once a frame, as a console reads its pad.
//!
//! A press is remembered until the next frame, so that the briefest tap counts.

mod classic;
mod master;

use super::{Action, Clock, Event, Falling, Game};
use crate::rules::{Placement, Turn};

/// What the keys and the piece in play carry from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frames {
    /// The keys that have gone down since the last frame.
    pressed: [bool; Action::ALL.len()],
    /// The direction that was pressed last, which wins while both are down.
    newer_shift: Action,
    /// Auto-shift's counter.
    charge: u32,
    /// The frames that the game's first piece has yet to wait.
    first_wait: u32,
    /// Classic's soft drop: the frames since it last stepped, while it is on.
    soft_drop_frames: Option<u32>,
    /// What soft drop has earned the piece in play.
    pub soft_drop_count: u32,
    /// The frames that it has rested since it last fell.
    rested: u32,
    /// Whether the next frame can change anything. If not, time jumps to the next key or deadline.
    pub is_busy: bool,
}

impl Frames {
    pub const START: Self = Self {
        pressed: [false; Action::ALL.len()],
        newer_shift: Action::Right,
        charge: 0,
        first_wait: classic::FIRST_WAIT,
        soft_drop_frames: None,
        soft_drop_count: 0,
        rested: 0,
        is_busy: true,
    };

    pub fn press(&mut self, action: Action) {
        self.pressed[action as usize] = true;
        if matches!(action, Action::Left | Action::Right) {
            self.newer_shift = action;
        }
    }

    pub fn begin_piece(&mut self) {
        self.soft_drop_frames = None;
        self.soft_drop_count = 0;
        self.rested = 0;
    }

    fn is_pressed(&self, action: Action) -> bool {
        self.pressed[action as usize]
    }
}

/// A direction whose key is down.
#[derive(Clone, Copy)]
struct Direction {
    dx: i32,
    is_new: bool,
}

impl Game {
    pub(super) fn run_frame(&mut self, events: &mut Vec<Event>) {
        let before = (self.frames, self.phase);
        if self.frames.is_pressed(Action::Hold) {
            self.swap_hold(events);
        }
        match (self.rules.clock, self.in_play()) {
            (Clock::Master, Some(_)) => self.master_frame(events),
            (Clock::Master, None) => self.master_delay_frame(events),
            (_, Some(_)) => self.classic_frame(events),
            (_, None) => self.end_due_delays(events),
        }
        self.frames.pressed = Frames::START.pressed;
        self.frames.is_busy = (self.frames, self.phase) != before;
    }

    /// Whether a key has been pressed that only the next frame will read.
    pub(crate) fn has_unread_press(&self) -> bool {
        self.frames.pressed.contains(&true)
    }

    /// Whether a key is down, or has been since the last frame.
    pub(super) fn is_held(&self, action: Action) -> bool {
        self.is_down(action) || self.frames.is_pressed(action)
    }

    fn direction(&self) -> Option<Direction> {
        let keys = [self.frames.newer_shift, Action::Left, Action::Right];
        let key = keys.into_iter().find(|&key| self.is_held(key))?;
        Some(Direction {
            dx: if key == Action::Left { -1 } else { 1 },
            is_new: self.frames.is_pressed(key),
        })
    }

    fn pressed_turn(&self) -> Option<Turn> {
        self.turn_for(|action| self.frames.is_pressed(action))
    }

    fn turn_if_pressed(&mut self, events: &mut Vec<Event>) {
        if let Some(turn) = self.pressed_turn() {
            self.turn(turn, events);
        }
    }

    /// Returns whether it was pressed.
    fn drop_if_pressed(&mut self, events: &mut Vec<Event>) -> bool {
        let is_pressed = self.frames.is_pressed(Action::HardDrop);
        if is_pressed {
            self.hard_drop(events);
        }
        is_pressed
    }

    /// Adds a frame of gravity, and returns the rows that are due.
    fn rows_due(&mut self) -> i32 {
        let (Some(pull), Some(falling)) = (self.pull(), self.phase.falling_mut()) else { return 0 };
        falling.progress += u64::from(pull.rows);
        let rows = falling.progress / u64::from(pull.frames);
        falling.progress %= u64::from(pull.frames);
        rows as i32
    }

    /// Makes a move that is known to fit. Falling restarts the lock delay, and so does a reset.
    pub(super) fn move_in_frame(&mut self, to: Placement, has_fallen: bool) {
        let Some(falling) = self.phase.falling_mut() else { return };
        let is_reset = falling.is_resting() && falling.resets < self.rules.lock.resets;
        falling.resets += u32::from(is_reset);
        falling.placement = to;
        falling.last_turn = None;
        if has_fallen || is_reset {
            self.frames.rested = 0;
        }
    }

    /// Counts a frame of the lock delay if the piece rests. Returns whether that has run out.
    fn rest(&mut self) -> bool {
        let clock = self.rules.clock;
        let frames_left =
            clock.steps_in(self.rules.lock.delay_ms).saturating_sub(self.frames.rested);
        let has_gravity = self.pull().is_some();
        let Some(falling) = self.phase.falling_mut() else { return false };
        if self.board.fits(falling.placement.moved(0, -1)) {
            falling.lock_at = None;
            return false;
        }
        let due_ms = clock.time_of(clock.step_at(self.time_ms) + frames_left);
        falling.lock_at = Some(if has_gravity { due_ms } else { u32::MAX });
        self.frames.rested += u32::from(has_gravity && frames_left > 0);
        has_gravity && frames_left == 0
    }

    fn lock_in_frame(&mut self, events: &mut Vec<Event>) {
        self.unattended_locks += 1;
        self.lock(events);
    }

    /// The piece as the keys pressed since the last frame will leave it, so that it answers at once.
    pub(super) fn anticipate(&self, falling: Falling) -> Falling {
        let moved =
            |at: Placement, dx, dy| Some(at.moved(dx, dy)).filter(|&to| self.board.fits(to));
        let shift = |at| {
            let direction = self.direction().filter(|direction| direction.is_new);
            direction.and_then(|Direction { dx, .. }| moved(at, dx, 0)).unwrap_or(at)
        };
        let turn = |at| {
            let turned = self
                .pressed_turn()
                .and_then(|turn| self.rules.rotation.turn(&self.board, at, turn));
            turned.map_or(at, |turned| turned.placement)
        };
        let from = falling.placement;
        let placement = match self.rules.clock {
            Clock::Master if self.frames.is_pressed(Action::SoftDrop) => {
                let at = shift(turn(from));
                moved(at, 0, -1).unwrap_or(at)
            }
            Clock::Master => shift(turn(from)),
            _ if self.is_held(Action::SoftDrop) => turn(from),
            _ => turn(shift(from)),
        };
        falling.shown_at(placement)
    }
}
