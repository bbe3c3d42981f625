//! One match in a room, from the host's call to its outcome, for a player or a spectator.

mod outcome;

pub use outcome::Outcome;

use super::Aim;
use super::deal::{Stake, deal, hash};
use super::logs::{Logs, Neighbour};
use super::members::Members;
use super::round::Round;
use crate::engine::{Game, Habits};
use crate::formats::Lineup;
use crate::formats::peer::{Cause, Secret};
use crate::formats::room::{Cue, Entry, MemberId, PlayReport, Promise, Stream, Terms};
use crate::play::online::{SILENCE_MS, tidy_name};
use crate::play::{INTERVAL_MS, LiveGame, Pilot, Standings};
use crate::rules::{PlayerId, Seats};

/// How long the logs are still passed on after the end, for those who lack some.
const LINGER_MS: u32 = 2 * SILENCE_MS;

/// This machine's answer to the host's call.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub machine: usize,
    /// `None` to decline.
    pub share: Option<Secret>,
    pub habits: Habits,
}

#[derive(Debug)]
pub struct Contest {
    pub terms: Terms,
    pub standings: Standings,
    pub outcome: Option<Outcome>,
    /// `None` until everyone has joined.
    pub round: Option<Round>,
    /// The last round that went on record.
    pub last_games: Option<Seats<LiveGame>>,
    /// By machine: why the match went on without it.
    pub departures: Vec<Option<Cause>>,
    /// For the page.
    pub cues: Vec<Cue>,
    /// The page keeps the last round on show until the next one's countdown.
    next_deal: Option<Cue>,
    own: Option<usize>,
    logs: Logs,
    stakes: Vec<Stake>,
    age_ms: u32,
    /// The time since this machine last had a game to play.
    rested_ms: u32,
    over_ms: u32,
}

impl Contest {
    pub(super) fn new(terms: Terms, entrant: Option<Entrant>) -> Self {
        let own = entrant.map(|entrant| entrant.machine);
        let mut logs = Logs::new(&terms, own);
        if let Some(Entrant { share, habits, .. }) = entrant {
            logs.write(share.map_or(Entry::Decline, |share| Entry::Join { share, habits }));
        }
        let names = terms.seats.iter().map(|seat| tidy_name(&seat.name)).collect();
        Self {
            standings: Standings::new(Lineup { names, first_to: terms.first_to }),
            departures: vec![None; terms.machines.len()],
            terms,
            outcome: None,
            round: None,
            last_games: None,
            cues: Vec::new(),
            next_deal: None,
            own,
            logs,
            stakes: Vec::new(),
            age_ms: 0,
            rested_ms: 0,
            over_ms: 0,
        }
    }

    /// Whether it is on, and this machine has a board in it.
    pub fn is_ours(&self) -> bool {
        self.outcome.is_none() && self.own.is_some_and(|own| self.departures[own].is_none())
    }

    /// Whether it has been called, and someone has yet to join.
    pub fn is_joining(&self) -> bool {
        self.round.is_none() && self.outcome.is_none()
    }

    pub fn is_in_interval(&self) -> bool {
        self.outcome.is_none()
            && self.round.as_ref().is_some_and(|round| round.clock_ms < INTERVAL_MS)
    }

    /// The seat of this machine's player.
    pub fn own_seat(&self) -> Option<PlayerId> {
        let mut seats = self.terms.seats.iter();
        seats
            .position(|seat| Some(seat.machine) == self.own && seat.bot_level().is_none())
            .map(PlayerId)
    }

    /// What a farewell must say of it.
    pub(super) fn unfinished(&self) -> Option<(u32, u32)> {
        self.is_ours().then(|| (self.terms.id, self.logs.own_seals()))
    }

    fn round_index(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.index)
    }

    fn deal_number(&self) -> u32 {
        self.terms.id.wrapping_add(self.round_index())
    }

    pub(super) fn advance(&mut self, dt: u32, members: &Members, aim: Aim) {
        self.age_ms = self.age_ms.saturating_add(dt);
        self.rested_ms = self.rested_ms.saturating_add(dt);
        self.logs.advance(dt);
        if self.outcome.is_some() {
            self.over_ms = self.over_ms.saturating_add(dt);
        } else if let Some(round) = &mut self.round {
            round.advance(dt);
            if round.own_seats.iter().any(|own| round.is_standing(own.seat)) {
                self.rested_ms = 0;
            }
            for play in round.own_seats.iter_mut().flat_map(|own| own.run_bot(dt)) {
                self.logs.write(Entry::Play(play));
            }
        }
        while self.outcome.is_none() && self.step(members, aim) {}
        self.cue_games();
    }

    /// Does the next thing that the logs call for. Returns whether there was one.
    fn step(&mut self, members: &Members, aim: Aim) -> bool {
        self.take_attendance(members);
        let Some(round) = &mut self.round else { return self.begin() };
        round.follow(&mut self.logs);
        round.set_deadlines(&mut self.logs);
        if let Some(seal) = round.decision() {
            self.close_round(seal);
        } else if let Some(stoppage) = round.stoppage(&self.logs) {
            self.give_up(stoppage);
        } else {
            let entries = round.entries_due(aim);
            if entries.is_empty() {
                return false;
            }
            entries.into_iter().for_each(|entry| self.logs.write(entry));
        }
        true
    }

    fn take_attendance(&mut self, members: &Members) {
        let Some(round) = &mut self.round else { return };
        for (voter, promise) in round.ballot.voters.iter_mut().zip(&self.terms.machines) {
            let member = members.find(promise.member);
            let unknown_ms = if promise.member == members.own.id { 0 } else { self.age_ms };
            voter.silent_ms = member.map_or(unknown_ms, |member| member.silent_ms);
            if let Some(farewell) = member.and_then(|member| member.card.farewell) {
                voter.on_farewell(farewell, self.terms.id, round.index);
            }
        }
    }

    /// Deals the first round if every share is in, and is the one that was promised.
    fn begin(&mut self) -> bool {
        let stake = |(entry, promise): (Option<&Entry>, &Promise)| match *entry? {
            Entry::Join { share, habits } if hash(&[&share]) == promise.hash => {
                Some(Stake { share, habits })
            }
            _ => None,
        };
        self.stakes =
            self.logs.first_entries().zip(&self.terms.machines).filter_map(stake).collect();
        let answers = self.logs.first_entries().flatten().count();
        if self.stakes.len() == self.terms.machines.len() {
            self.deal(0);
        } else if self.stakes.len() < answers || self.logs.idle_ms > SILENCE_MS {
            self.resign();
            self.outcome = Some(Outcome::Void);
        }
        self.round.is_some()
    }

    fn deal(&mut self, index: u32) {
        let are_playing: Vec<bool> = self.departures.iter().map(Option::is_none).collect();
        let mut round = Round::new(
            index,
            deal(&self.terms, &self.stakes, index),
            &self.terms,
            &are_playing,
            self.own,
        );
        round.head_start_ms = self.rested_ms.min(SILENCE_MS);
        let games = round.boards.seats.values().iter().map(|board| board.live.replay()).collect();
        let own_seat = round.page_seat();
        self.round = Some(round);
        self.logs.on_new_round();
        self.next_deal = Some(Cue::Deal { number: self.deal_number(), own_seat, games });
    }

    fn cue_games(&mut self) {
        if self.is_in_interval() {
            return;
        }
        self.cue_shadows();
        if let (Some(round), None) = (&mut self.round, self.outcome) {
            round.cue_own_seats(&self.logs, &mut self.cues);
        }
    }

    fn cue_shadows(&mut self) {
        self.cues.extend(self.next_deal.take());
        let Some(round) = &mut self.round else { return };
        let mut plays = std::mem::take(&mut round.boards.shown);
        plays.retain(|play| Some(play.seat) != round.page_seat());
        if !plays.is_empty() {
            self.cues.push(Cue::Plays(plays));
        }
    }

    /// Takes in what the player's game has done.
    pub fn on_report(&mut self, report: PlayReport) {
        let is_current = self.outcome.is_none() && report.deal == self.deal_number();
        let seats =
            self.round.iter_mut().filter(|_| is_current).flat_map(|round| &mut round.own_seats);
        for own in seats.filter(|own| own.bot.is_none()) {
            for &play in &report.plays {
                self.logs.write(Entry::Play(own.for_log(play)));
            }
        }
    }

    /// The bots that this machine runs now, each with its game.
    pub fn pilots(&mut self) -> impl Iterator<Item = (&mut Pilot, &Game)> {
        let seats = self
            .round
            .iter_mut()
            .filter(|_| self.outcome.is_none())
            .flat_map(|round| &mut round.own_seats);
        seats.filter_map(|own| own.bot.as_mut()).map(|bot| (&mut bot.pilot, bot.live.game()))
    }

    /// Whether the player's game is waiting for news of the others.
    pub fn is_held_up(&self) -> bool {
        let Some(round) = &self.round else { return false };
        round.page_seat().is_some_and(|seat| {
            round.is_standing(seat) && round.limit_ms(seat, &self.logs) < round.game_ms()
        })
    }

    /// Votes to go on without a member.
    pub(super) fn suspect(&mut self, member: MemberId, cause: Cause) {
        let can_vote = self.outcome.is_none()
            && self.round.as_ref().is_some_and(|round| round.voter().is_some());
        if let Some(machine) = self.terms.machine_of(member).filter(|_| can_vote) {
            self.logs.write(Entry::Suspect { machine, cause });
        }
    }

    pub(super) fn on_stream(&mut self, sender: MemberId, stream: Stream, neighbours: &[Neighbour]) {
        if stream.contest != self.terms.id {
            return;
        }
        if let Some(round) = self.round.as_mut().filter(|round| round.index == stream.round) {
            round.on_clock(stream.clock_ms);
        }
        self.logs.on_stream(sender, stream, self.round_index(), neighbours);
    }

    /// What to send a neighbour now, if anything.
    pub(super) fn stream_for(
        &mut self,
        receiver: MemberId,
        neighbours: &[Neighbour],
    ) -> Option<Stream> {
        if self.over_ms > LINGER_MS {
            return None;
        }
        let head = Stream {
            contest: self.terms.id,
            round: self.round_index(),
            clock_ms: self.round.as_ref().map_or(0, |round| round.clock_ms),
            reached_ms: self.round.as_ref().map_or(0, Round::reached_ms),
            has: Vec::new(),
            wants: 0,
            runs: Vec::new(),
        };
        self.logs.fill(head, receiver, neighbours)
    }
}
