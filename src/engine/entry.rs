//! The way of a piece into play: the delays, the keys that act as it enters, and a blocked spawn.

use super::{Action, BlockedSpawn, Clock, Ending, Event, Falling, Game, Lock, OnEntry, Phase};
use crate::rules::{Piece, Placement, Turn};

impl Game {
    /// When the clear delay ends after a lock, and when the next piece enters.
    pub(super) fn delay_ends(&self, lock: Lock) -> (u32, u32) {
        let (clock, delays) = (self.rules.clock, self.rules.delays);
        let clear_ms = if lock.clear.lines > 0 { delays.clear_ms } else { 0 };
        if !clock.has_frames() {
            return (lock.time_ms + clear_ms, lock.time_ms + clear_ms + delays.entry_ms);
        }
        let mut cleared = clock.step_at(lock.time_ms) + clock.steps_in(clear_ms);
        let mut entry_frames = clock.steps_in(delays.entry_ms);
        if clock == Clock::Classic {
            // The console animates a clear on every fourth frame, and redraws four rows in two.
            cleared = cleared.next_multiple_of(if clear_ms > 0 { 4 } else { 1 });
            entry_frames += 2 * ((classic_row(lock.placement) + 2) / 4).min(4) as u32;
        }
        (clock.time_of(cleared), clock.time_of(cleared + entry_frames))
    }

    /// When the next piece enters, while none is in play.
    pub(super) fn entry_time(&self) -> Option<u32> {
        match self.phase {
            Phase::Falling(_) => None,
            Phase::Clearing { .. } => Some(self.delay_ends(self.last_lock?).1),
            Phase::Entering { until_ms } => Some(until_ms),
        }
    }

    /// Moves on from each delay that has run out. One of no length passes at once.
    pub(super) fn end_due_delays(&mut self, events: &mut Vec<Event>) {
        let is_due = |phase: Phase, now| phase.delay_end().is_some_and(|until_ms| until_ms <= now);
        if is_due(self.phase, self.time_ms)
            && let Some(until_ms) = self.entry_time()
        {
            self.phase = Phase::Entering { until_ms };
            if until_ms <= self.time_ms {
                self.spawn_next(events);
            }
        }
    }

    pub(super) fn deal(&mut self) -> Piece {
        self.dealer.run_to(Clock::Classic.step_at(self.time_ms));
        let piece = self.dealer.deal();
        self.counts.count_dealt(piece);
        piece
    }

    pub(super) fn spawn_next(&mut self, events: &mut Vec<Event>) {
        if self.ending.is_some() {
            return;
        }
        self.level_up_on_entry();
        let piece = self.deal();
        if self.can_hold() && self.acts_on_entry(Action::Hold) {
            self.hold_and_spawn(piece, events);
        } else {
            self.spawn(piece, events);
        }
    }

    pub(super) fn hold_and_spawn(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let next = self.hold.replace(piece).unwrap_or_else(|| self.deal());
        self.hold_used = true;
        events.push(Event::Held);
        self.spawn(next, events);
    }

    fn spawn(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let mut at = self.rules.rotation.spawn_point(&self.board, piece);
        at = self.turned_on_entry(at).unwrap_or(at);
        self.tapped = Default::default();
        if !self.board.fits(at) {
            match self.rules.blocked_spawn {
                BlockedSpawn::Overlaps => {}
                _ => match self.clutch(at) {
                    Some(higher) => at = higher,
                    None => self.top_out(Ending::BlockOut, events),
                },
            }
        }
        if self.ending.is_none() {
            self.bring_into_play(self.stepped_down(at));
            if self.rules.clock == Clock::Master {
                self.master_entry(events);
            }
        }
    }

    fn clutch(&self, at: Placement) -> Option<Placement> {
        let has_cleared = self.rules.blocked_spawn == BlockedSpawn::Clutch && self.chain.clears > 0;
        let rows = if has_cleared { self.board.stack_height() } else { 0 };
        (1..=rows).map(|dy| at.moved(0, dy)).find(|&higher| self.board.fits(higher))
    }

    /// How a key is to act on an entering piece.
    pub(crate) fn on_entry(&self, action: Action) -> OnEntry {
        match (self.rules.clock, action) {
            _ if action.repeats() || action == Action::HardDrop => OnEntry::Off,
            (Clock::Classic, _) => OnEntry::Off,
            (Clock::Master, _) => OnEntry::Hold,
            (_, Action::Hold) => self.habits.hold_on_entry,
            _ => self.habits.turn_on_entry,
        }
    }

    fn acts_on_entry(&self, action: Action) -> bool {
        match self.on_entry(action) {
            OnEntry::Off => false,
            OnEntry::Tap => self.tapped[action as usize],
            OnEntry::Hold => self.is_held(action),
        }
    }

    /// Under a clock of frames it gets no kick.
    fn turned_on_entry(&self, at: Placement) -> Option<Placement> {
        let turn = self.turn_for(|action| self.acts_on_entry(action))?;
        let turned = self.rules.rotation.turn(&self.board, at, turn)?;
        (turned.kick == 0 || !self.rules.clock.has_frames()).then_some(turned.placement)
    }

    /// The turn that some keys ask for. Of several, the first counts.
    pub(super) fn turn_for(&self, is_asked: impl Fn(Action) -> bool) -> Option<Turn> {
        let turns = [
            (Action::Clockwise, Turn::Clockwise),
            (Action::Anticlockwise, Turn::Anticlockwise),
            (Action::Flip, Turn::Half),
        ];
        let asked =
            turns.into_iter().find(|&(action, _)| is_asked(action) && self.rules.allows(action));
        asked.map(|(_, turn)| turn)
    }

    /// Where a piece stands once it has spawned at `at`, and made its first step down.
    pub(super) fn stepped_down(&self, at: Placement) -> Placement {
        let lower = at.moved(0, -1);
        if self.rules.steps_down_at_spawn && self.board.fits(lower) { lower } else { at }
    }

    pub(super) fn bring_into_play(&mut self, placement: Placement) {
        let falling = Falling::new(placement, &self.board, self.rules.lock, self.time_ms);
        self.phase = Phase::Falling(falling);
        self.frames.begin_piece();
        self.auto_shift.wait_until(self.time_ms + self.handling.dcd_ms);
    }
}

/// The row of the cell that the console turns a piece about.
fn classic_row(placement: Placement) -> i32 {
    let [(_, bottom), .., (_, top)] = placement.cells();
    match placement.piece {
        Piece::I | Piece::O => top.min(bottom + 1),
        _ => placement.y.max(0),
    }
}
