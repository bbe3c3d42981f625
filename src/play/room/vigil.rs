//! Holding every board to the clock: ours, so that it takes each attack in time, and the others'.
//!
//! An attack must be taken within three seconds. So a game may run only three seconds past its
//! news, and waits there if no more comes. One that runs on has put off an attack by choice.

use super::boards::{Board, Deadline};
use super::contestant::LEAD_IN_MS;
use super::logs::Logs;
use super::round::Round;
use crate::formats::peer::Cause;
use crate::formats::room::Entry;
use crate::play::online::SILENCE_MS;
use crate::rules::PlayerId;

/// The longest that an attack can be put off, in its target's game.
pub const GRACE_MS: u32 = 3000;
/// Clocks may drift by one part in this many.
const DRIFT: u32 = 50;
/// With no decision after this long, the seals must differ.
const MOST_STUCK_MS: u32 = 3 * SILENCE_MS;

/// Why a round cannot be decided here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stoppage {
    /// The machine that it is put down to, if one.
    pub machine: Option<usize>,
    pub cause: Cause,
}

impl Round {
    /// The time in the game that a seat of ours must not pass yet.
    pub fn limit_ms(&self, seat: PlayerId, logs: &Logs) -> u32 {
        let boards = &self.boards.seats;
        let rivals_ms =
            self.rivals_of(seat).map(|rival| boards[rival].time_ms()).min().unwrap_or(u32::MAX);
        let waiting = boards[seat].owed.iter().filter(|attack| !attack.is_handed_over);
        let waiting_ms = waiting.map(|attack| attack.time_ms).min().unwrap_or(u32::MAX);
        rivals_ms.max(self.matched_ms(logs)).min(waiting_ms).saturating_add(GRACE_MS)
    }

    /// The time up to which we know all that a majority knew. By that, a room plays on while one of
    /// its machines is cut off: too few could then call an attack of that one's overdue.
    fn matched_ms(&self, logs: &Logs) -> u32 {
        let matched = |(machine, _)| {
            if self.own == Some(machine) { u32::MAX } else { logs.matched_ms(machine) }
        };
        let mut times: Vec<u32> = self.ballot.counted().map(matched).collect();
        times.sort_unstable();
        times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    }

    /// This machine makes no more attacks before this time.
    pub fn reached_ms(&self) -> u32 {
        let own = self.own_seats.iter().filter(|own| self.is_standing(own.seat));
        own.map(|own| self.boards.seats[own.seat].time_ms()).fold(self.game_ms(), u32::min)
    }

    /// A neighbour's clock is at this time. A machine that was dealt the round late falls in step.
    pub fn on_clock(&mut self, clock_ms: u32) {
        let behind_ms = clock_ms.saturating_sub(self.clock_ms);
        if self.own.is_none() {
            self.clock_ms += behind_ms;
        } else if self.clock_ms < LEAD_IN_MS {
            let step_ms = behind_ms.min(self.head_start_ms);
            self.clock_ms += step_ms;
            self.head_start_ms -= step_ms;
        }
    }

    /// An attack's time runs from when it is known beyond its own machine. In a pair there is nobody
    /// else to know, and the target could feign a bad link, so it runs from when it was made.
    pub fn set_deadlines(&mut self, logs: &mut Logs) {
        let from_now = |time_ms: u32| Deadline::At(time_ms.max(self.game_ms()) + GRACE_MS);
        let mut deadlines = Vec::new();
        for attack in self.boards.seats.values().iter().flat_map(|board| &board.owed) {
            let is_ours = self.own == Some(self.boards.seats[attack.from].machine);
            if is_ours && attack.deadline == Deadline::Unset {
                logs.hurry();
            }
            deadlines.push(match attack.deadline {
                Deadline::Unset if !is_ours => from_now(attack.time_ms),
                Deadline::Unset if self.ballot.is_pair() => Deadline::At(attack.time_ms + GRACE_MS),
                Deadline::Unset => Deadline::AfterDelivery(logs.own_length()),
                Deadline::AfterDelivery(length) if length <= logs.delivered() => {
                    from_now(attack.time_ms)
                }
                deadline => deadline,
            });
        }
        let attacks = self.boards.seats.iter_mut().flat_map(|(_, board)| &mut board.owed);
        attacks.zip(deadlines).for_each(|(attack, deadline)| attack.deadline = deadline);
    }

    /// The votes to go on without other machines that ours has yet to cast.
    pub fn suspicions_due(&self, own: usize) -> Vec<Entry> {
        // A machine that is cut off itself would suspect everyone.
        if !self.ballot.is_pair() && !self.ballot.is_majority(|voter| voter.silent_ms < GRACE_MS) {
            return Vec::new();
        }
        let is_trusted = |&machine: &usize| {
            machine != own
                && !self.ballot.is_out(machine)
                && self.ballot.voters[own].suspicions[machine].is_none()
        };
        let suspect =
            |machine| Some(Entry::Suspect { machine, cause: self.charge_against(machine)? });
        self.machines().filter(is_trusted).filter_map(suspect).collect()
    }

    fn charge_against(&self, machine: usize) -> Option<Cause> {
        let voter = &self.ballot.voters[machine];
        let boards = || self.boards.of_machine(machine);
        if voter.silent_ms > SILENCE_MS && voter.seal.is_none() {
            Some(Cause::Silent)
        } else if boards().any(|board| board.has_missed_deadline) {
            Some(Cause::Ignored)
        } else if boards().any(|board| self.is_out_of_time(board)) {
            Some(Cause::Clock)
        } else {
            self.boards.fault(machine)
        }
    }

    fn is_out_of_time(&self, board: &Board) -> bool {
        let slack_ms = GRACE_MS + self.game_ms() / DRIFT;
        let is_ahead = board.time_ms() > self.game_ms() + self.head_start_ms + slack_ms;
        let is_behind = board.time_ms() + SILENCE_MS + slack_ms < self.game_ms();
        is_ahead || (is_behind && !board.is_ended)
    }

    /// Lets time pass.
    pub fn advance(&mut self, dt: u32) {
        self.clock_ms = self.clock_ms.saturating_add(dt);
        let has_sealed = self.own.is_some_and(|own| self.ballot.voters[own].seal.is_some());
        let awaits_holds =
            self.machines().any(|machine| self.ballot.is_out(machine) && !self.is_settled(machine));
        self.stuck_ms =
            if has_sealed || awaits_holds { self.stuck_ms.saturating_add(dt) } else { 0 };
    }

    /// Why there is no more hope of a decision, if there is none.
    pub fn stoppage(&self, logs: &Logs) -> Option<Stoppage> {
        if let Some((machine, cause)) = self.ballot.deadlock() {
            return Some(Stoppage { machine: Some(machine), cause });
        }
        let is_voting = self.own.is_some_and(|own| !self.ballot.is_out(own));
        let can_decide =
            self.ballot.is_majority(|voter| voter.silent_ms <= SILENCE_MS || voter.seal.is_some());
        let is_hopeless = logs.idle_ms > 2 * SILENCE_MS
            || (is_voting && (!can_decide || self.stuck_ms > MOST_STUCK_MS));
        is_hopeless.then_some(Stoppage { machine: None, cause: Cause::Silent })
    }
}
