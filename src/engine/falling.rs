//! The piece in play, and its lock delay.

use super::LockRules;
use crate::rules::{Board, Placement, Spin, SpinRule, Turned};

/// The piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    /// Where it is.
    pub placement: Placement,
    /// Its last move, if that was a turn.
    pub last_turn: Option<Turned>,
    /// Lock resets spent since it was last lower than ever.
    pub resets: u32,
    /// When its lock delay runs out; `None` while it is in the air.
    pub lock_at: Option<u32>,
    /// Progress towards the next row, in the units of the present speed.
    pub(super) progress: u64,
    lowest: i32,
}

impl Falling {
    pub(super) fn new(placement: Placement, board: &Board, lock: LockRules, now: u32) -> Self {
        let mut falling = Self {
            placement,
            last_turn: None,
            resets: 0,
            lock_at: None,
            progress: 0,
            lowest: i32::MAX,
        };
        falling.move_to(placement, board, lock, now);
        falling
    }

    /// Whether it lies on the stack or the floor.
    pub fn is_resting(&self) -> bool {
        self.lock_at.is_some()
    }

    pub(super) fn shown_at(self, placement: Placement) -> Self {
        Self { placement, ..self }
    }

    /// The stack has risen by a row, and carries the piece if it has reached it.
    pub(super) fn ride_up(&mut self, board: &Board, lock: LockRules, now: u32) {
        if !board.fits(self.placement) {
            self.placement = self.placement.moved(0, 1);
            self.last_turn = None;
        }
        self.lowest += 1;
        let is_resting = !board.fits(self.placement.moved(0, -1));
        self.lock_at = is_resting.then(|| self.lock_at.unwrap_or(now + lock.delay_ms));
        if is_resting {
            self.progress = 0;
        }
    }

    pub(crate) fn spin(&self, board: &Board, rule: SpinRule) -> Spin {
        self.last_turn.map_or(Spin::None, |turned| rule.judge(board, turned))
    }

    /// Makes a move that is known to fit, and settles what it does to the lock delay.
    pub(super) fn move_to(&mut self, to: Placement, board: &Board, lock: LockRules, now: u32) {
        let mut earns_delay = self.resets < lock.resets;
        // A resting piece cannot fall, so this move is a shift or a turn.
        if self.is_resting() && earns_delay {
            self.resets += 1;
        }
        if to.bottom() < self.lowest {
            self.lowest = to.bottom();
            self.resets = 0;
            earns_delay = true;
        }
        self.placement = to;
        self.last_turn = None;
        if board.fits(to.moved(0, -1)) {
            self.lock_at = None;
        } else {
            self.lock_at = Some(if earns_delay { now + lock.delay_ms } else { now });
            self.progress = 0;
        }
    }
}
