//! Who the host is, and what it does: give out places, call matches, and keep the scores.

use std::cmp::Reverse;

use super::places::remember;
use super::{Outcome, Room};
use crate::bot::Level;
use crate::engine::RuleSetName;
use crate::formats::peer::MOST_WINS;
use crate::formats::room::{
    Card, Charter, MOST_HANDICAP, MemberId, Occupant, Place, Promise, Scorer, SeatTerms, Terms,
};
use crate::rules::MOST_SEATS;

/// If the next in line has not taken over by now, anyone may.
const INTERREGNUM_MS: u32 = 3000;

/// What only the host can do. A place is named by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Rules(RuleSetName),
    FirstTo(u32),
    Lock(bool),
    AddBot {
        level: u32,
    },
    Handicap {
        place: u32,
        rows: u32,
    },
    Remove {
        place: u32,
    },
    /// Begin without those who are not ready.
    Start,
}

impl Room {
    /// Follows the host that has the most followers, or if there is none, waits for the next in line.
    pub(super) fn elect_host(&mut self, dt: u32) {
        let hosts = self.members.present().filter_map(|card| Some((card, self.charter_of(card)?)));
        let best = hosts.max_by_key(|&(card, charter)| {
            let followers = self.members.present().filter(|other| other.host == card.id).count();
            let seniority = Reverse((charter.founded, charter.handovers, card.id));
            (followers, charter.is_original, charter.is_locked, seniority)
        });
        let Some((host, charter)) = best else { return self.wait_for_heir(dt) };
        let host = host.id;
        if *charter != self.charter {
            self.charter = charter.clone();
        }
        self.members.own.host = host;
        self.hostless_ms = 0;
    }

    fn charter_of<'a>(&'a self, card: &'a Card) -> Option<&'a Charter> {
        let charter =
            if card.id == self.id() { Some(&self.charter) } else { card.charter.as_ref() };
        charter.filter(|_| card.host == card.id)
    }

    fn wait_for_heir(&mut self, dt: u32) {
        self.hostless_ms = self.hostless_ms.saturating_add(dt);
        let heir = self.charter.members().find(|&member| self.card(member).is_some());
        if heir.is_none_or(|heir| heir == self.id()) || self.hostless_ms > INTERREGNUM_MS {
            self.charter.handovers = self.charter.handovers.saturating_add(1);
            self.members.own.host = self.id();
        }
    }

    pub fn rule(&mut self, ruling: Ruling) {
        if !self.is_host() {
            return;
        }
        let charter = &mut self.charter;
        match ruling {
            Ruling::Rules(rules) if RuleSetName::FOR_MATCHES.contains(&rules) => {
                charter.rules = rules
            }
            Ruling::Rules(_) => {}
            Ruling::FirstTo(wins) => charter.first_to = wins.clamp(1, MOST_WINS),
            Ruling::Lock(is_locked) => charter.is_locked = is_locked,
            Ruling::AddBot { level } if charter.count(true) < MOST_SEATS => {
                charter.add(Occupant::Bot(level.clamp(1, Level::ALL.len() as u32)), true);
            }
            Ruling::AddBot { .. } => {}
            Ruling::Handicap { place, rows } => {
                if let Some(place) = charter.places.iter_mut().find(|own| own.number == place) {
                    place.handicap = rows.min(MOST_HANDICAP);
                }
            }
            Ruling::Remove { place } => self.remove(place),
            Ruling::Start => self.call_match(),
        }
    }

    /// Nobody is removed from a match, which would be a way to win it.
    pub fn can_remove(&self, place: &Place) -> bool {
        let Occupant::Member(member) = place.occupant else { return true };
        let is_playing =
            self.charter.playing.as_ref().is_some_and(|terms| terms.machine_of(member).is_some());
        member != self.id() && !is_playing
    }

    fn remove(&mut self, number: u32) {
        let is_it = |place: &Place| place.number == number && self.can_remove(place);
        let Some(index) = self.charter.places.iter().position(is_it) else { return };
        if let Occupant::Member(member) = self.charter.places.remove(index).occupant
            && let Some(person) = self.card(member).map(|card| card.person)
        {
            remember(&mut self.charter.removed, person);
        }
    }

    pub(super) fn keep_charter(&mut self) {
        self.keep_places();
        self.close_match();
        let is_everyone_ready =
            self.charter.places.iter().all(|place| !place.is_seated || self.is_set(place));
        if is_everyone_ready {
            self.call_match();
        }
    }

    fn keep_places(&mut self) {
        let Self { members, charter, .. } = self;
        charter.places.retain(|place| match place.occupant {
            Occupant::Member(member) => members.present().any(|card| card.id == member),
            Occupant::Bot(_) => true,
        });
        let followers = || members.present().filter(|card| card.host == members.own.id);
        for card in followers() {
            charter.move_to_suit(card);
        }
        for card in followers() {
            if charter.place_of(card.id).is_none()
                && charter.refusal(card.id, card.person).is_none()
            {
                charter.admit(card);
            }
        }
    }

    /// Whether a place could begin a match now.
    fn is_set(&self, place: &Place) -> bool {
        match place.occupant {
            Occupant::Bot(_) => self.can_run_bots,
            Occupant::Member(_) => self.promise_of(place).is_some(),
        }
    }

    /// A card may still show the promise that was used for the last match.
    fn promise_of(&self, place: &Place) -> Option<Promise> {
        let Occupant::Member(member) = place.occupant else { return None };
        let promise = Promise {
            member,
            hash: self.card(member).filter(|card| card.host == self.id())?.ready?,
        };
        let is_used =
            self.contest.as_ref().is_some_and(|last| last.terms.machines.contains(&promise));
        (!is_used).then_some(promise)
    }

    /// Whether the next match waits for us alone.
    pub fn is_only_one_unready(&self) -> bool {
        let is_seated =
            |&member: &MemberId| self.charter.place_of(member).is_some_and(|place| place.is_seated);
        let seated: Vec<&Card> = self
            .charter
            .members()
            .filter(is_seated)
            .filter_map(|member| self.card(member))
            .collect();
        seated.len() > 1
            && seated.iter().filter(|card| card.ready.is_none()).map(|card| card.id).eq([self.id()])
    }

    /// Whether enough seats are set for a match, a person's among them.
    pub fn can_start(&self) -> bool {
        let set =
            || self.charter.places.iter().filter(|place| place.is_seated && self.is_set(place));
        self.is_host()
            && self.charter.playing.is_none()
            && !self.is_playing()
            && set().count() >= 2
            && set().any(|place| self.promise_of(place).is_some())
    }

    fn call_match(&mut self) {
        if !self.can_start() {
            return;
        }
        let Charter { rules, first_to, .. } = self.charter;
        let mut terms = Terms {
            id: self.shares.next_match_id(),
            rules,
            first_to,
            machines: Vec::new(),
            seats: Vec::new(),
        };
        let named = self.charter.places.iter().zip(self.names());
        for (place, name) in named.filter(|(place, _)| place.is_seated && self.is_set(place)) {
            let own_promise = Promise { member: self.id(), hash: self.shares.promise() };
            let promise = self.promise_of(place).unwrap_or(own_promise);
            let machine = terms.machine_of(promise.member).unwrap_or_else(|| {
                terms.machines.push(promise);
                terms.machines.len() - 1
            });
            let scorer = match place.occupant {
                Occupant::Bot(level) => Scorer::Bot { level, place: place.number },
                Occupant::Member(member) => {
                    Scorer::Person(self.card(member).map(|card| card.person).unwrap_or_default())
                }
            };
            terms.seats.push(SeatTerms { machine, scorer, name, handicap: place.handicap });
        }
        self.charter.playing = Some(terms);
    }

    /// Takes a match that is over off the charter, and into its scores.
    fn close_match(&mut self) {
        let Some(terms) =
            self.charter.playing.as_ref().filter(|terms| self.seen.contains(&terms.id))
        else {
            return;
        };
        let contest = self.contest.as_ref().filter(|contest| contest.terms.id == terms.id);
        if contest.is_some_and(|contest| contest.outcome.is_none()) {
            return;
        }
        self.charter.playing = None;
        let Some(contest) = contest else { return };
        let Some(Outcome::Decided(winner)) = contest.outcome else { return };
        for (seat, tally) in contest.standings.tallies.iter() {
            let score = self.charter.score_of(&contest.terms.seats[seat.0]);
            score.matches = score.matches.saturating_add(1);
            score.wins = score.wins.saturating_add((winner == Some(seat)).into());
            score.rounds = score.rounds.saturating_add(tally.wins);
            score.attack = score.attack.saturating_add(tally.attack);
        }
    }
}
