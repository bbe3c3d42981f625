//! One member's side of an online room, as a state machine with no I/O and no clock of its own.
//!
//! ```text
//! links ──cards──→ Members ──→ the host's Charter ──Terms──→ Contest
//! links ←─streams─→ Logs ──→ Round: Boards, Ballot, OwnSeats ←─Cues, PlayReports─→ Arena (page)
//! ```
//!
//! Members link to each other where they can, and pass on what a neighbour cannot hear for itself.
//! Each runs its own board and logs its commands. Everyone re-simulates every log, so boards meet
//! only through garbage, and nothing is taken on trust. `docs/online.md` has the details.

mod aim;
mod arena;
mod ballot;
mod boards;
mod contest;
mod contestant;
mod deal;
mod gossip;
mod hosting;
mod link;
mod logs;
mod members;
mod names;
mod own_seat;
mod places;
mod round;
mod shadow;
#[cfg(test)]
mod tests;
mod vigil;

pub use aim::Aim;
pub use arena::Arena;
pub use contest::{Contest, Outcome};
pub use contestant::{LEAD_IN_MS, short_checksum};
pub use deal::hash;
pub use gossip::Fault;
pub use hosting::Ruling;
pub use round::Round;
pub use shadow::Shadow;
pub use vigil::Stoppage;

use super::online::tidy_name;
use crate::engine::{Habits, RuleSetName};
use crate::formats::peer::Secret;
use crate::formats::room::{
    Card, Charter, Farewell, MemberId, PersonId, Refusal, Remark, RoomMessage, Terms,
};
use crate::formats::wire::WireCommand;
use contest::Entrant;
use deal::Shares;
use link::Link;
use members::Members;

/// How many past matches it remembers, so as not to begin one again.
const MOST_SEEN: usize = 16;

/// What a member comes with.
#[derive(Clone, Debug)]
pub struct Arrival {
    /// It must be random.
    pub entropy: Secret,
    pub person: PersonId,
    /// In milliseconds from 1970.
    pub date: u64,
    /// Whether it made the room's link.
    pub is_creator: bool,
    /// What the room plays, if it turns out to be the host.
    pub rules: RuleSetName,
    pub first_to: u32,
}

#[derive(Debug)]
pub struct Room {
    members: Members,
    links: Vec<Link>,
    /// Our own while we are the host, and otherwise a copy of the host's.
    charter: Charter,
    hostless_ms: u32,
    /// The latest match.
    contest: Option<Contest>,
    seen: Vec<u32>,
    shares: Shares,
    /// Ours, as it was when the player pressed Ready.
    agreed_handicap: u32,
    /// Those who have broken the protocol, and get no link again.
    shunned: Vec<MemberId>,
    pub habits: Habits,
    pub aim: Aim,
    /// What a player with no name is called, before their number.
    pub nameless: String,
    /// Whether this machine can run bots now.
    pub can_run_bots: bool,
    /// For the caller to carry out.
    pub commands: Vec<WireCommand>,
    /// For the caller to tell the player of.
    pub faults: Vec<Fault>,
}

impl Room {
    /// Everyone begins as the host of a room of one. When two hosts meet, one gives way.
    pub fn new(arrival: Arrival) -> Self {
        let shares = Shares::new(arrival.entropy);
        let id = shares.member_id();
        let mut room = Self {
            members: Members::new(Card { id, person: arrival.person, host: id, ..Card::default() }),
            links: Vec::new(),
            charter: Charter {
                is_original: arrival.is_creator,
                founded: arrival.date,
                rules: arrival.rules,
                first_to: arrival.first_to,
                ..Charter::default()
            },
            hostless_ms: 0,
            contest: None,
            seen: Vec::new(),
            shares,
            agreed_handicap: 0,
            shunned: Vec::new(),
            habits: Habits::default(),
            aim: Aim::Even,
            nameless: String::new(),
            can_run_bots: false,
            commands: Vec::new(),
            faults: Vec::new(),
        };
        room.advance(0);
        room
    }

    /// Lets `dt` milliseconds pass, acts on all that has been heard, and sends what is due.
    pub fn advance(&mut self, dt: u32) {
        self.members.advance(dt, self.contest.as_ref().map(|contest| &contest.terms));
        self.elect_host(dt);
        if self.is_host() {
            self.keep_charter();
        }
        if self.handicap() > self.agreed_handicap {
            self.set_ready(false);
        }
        self.follow_charter();
        if let Some(contest) = &mut self.contest {
            contest.advance(dt, &self.members, self.aim);
        }
        self.members.publish(self.is_host().then_some(&self.charter));
        self.tend_links(dt);
    }

    fn handicap(&self) -> u32 {
        self.charter.place_of(self.id()).map_or(0, |place| place.handicap)
    }

    /// Enters the match that the host has called, to play it or to watch.
    fn follow_charter(&mut self) {
        let is_free = !self.is_playing() && self.refusal().is_none();
        let is_new = |terms: &&Terms| is_free && !self.seen.contains(&terms.id);
        let Some(terms) = self.charter.playing.as_ref().filter(is_new).cloned() else { return };
        self.seen.insert(0, terms.id);
        self.seen.truncate(MOST_SEEN);
        let entrant = terms.machine_of(self.id()).map(|machine| self.answer_call(&terms, machine));
        self.contest = Some(Contest::new(terms, entrant));
    }

    /// A share of a seed is used once, and only by a machine that is still willing.
    fn answer_call(&mut self, terms: &Terms, machine: usize) -> Entrant {
        let seats = || terms.seats.iter().filter(|seat| seat.machine == machine);
        let own_seat = seats().find(|seat| seat.bot_level().is_none());
        let has_bots = seats().any(|seat| seat.bot_level().is_some());
        let is_willing = terms.machines[machine].hash == self.shares.promise()
            && own_seat.is_none_or(|seat| self.is_ready() && seat.handicap <= self.agreed_handicap)
            && (self.is_host() || !has_bots);
        let share = is_willing.then(|| self.shares.current());
        if is_willing {
            self.members.own.ready = None;
            self.shares.move_on();
        }
        Entrant { machine, share, habits: self.habits }
    }
}

/// What the player can do.
impl Room {
    pub fn rename(&mut self, name: &str) {
        self.members.own.name = tidy_name(name);
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        if is_ready == self.is_ready() || self.is_playing() {
            return;
        }
        self.shares.move_on();
        self.agreed_handicap = self.handicap();
        self.members.own.ready = is_ready.then(|| self.shares.promise());
    }

    pub fn set_watching(&mut self, wants_to_watch: bool) {
        self.members.own.wants_to_watch = wants_to_watch;
        self.set_ready(false);
    }

    /// A match must not begin for a player who is at another screen.
    pub fn set_away(&mut self, is_away: bool) {
        self.members.own.is_away = is_away;
        self.set_ready(false);
    }

    pub fn remark(&mut self, remark: Remark) {
        let count = self.members.own.remark.map_or(0, |(_, count)| count);
        self.members.own.remark = Some((remark, count + 1));
    }

    pub fn contest_mut(&mut self) -> Option<&mut Contest> {
        self.contest.as_mut()
    }
}

/// What can be seen of it.
impl Room {
    pub fn own_card(&self) -> &Card {
        &self.members.own
    }

    pub fn id(&self) -> MemberId {
        self.members.own.id
    }

    /// That of a member who is here.
    pub fn card(&self, member: MemberId) -> Option<&Card> {
        self.members.present().find(|card| card.id == member)
    }

    /// How many others are here.
    pub fn company(&self) -> usize {
        self.members.present().count() - 1
    }

    pub fn charter(&self) -> &Charter {
        &self.charter
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    pub fn is_host(&self) -> bool {
        self.members.own.host == self.id()
    }

    pub fn is_ready(&self) -> bool {
        self.members.own.ready.is_some()
    }

    /// Whether this machine has a board in a match that is on.
    pub fn is_playing(&self) -> bool {
        self.contest.as_ref().is_some_and(Contest::is_ours)
    }

    /// Why the host does not let us in, if it does not.
    pub fn refusal(&self) -> Option<Refusal> {
        self.charter.refusal(self.id(), self.members.own.person)
    }

    /// How long a member has been silent, if it is known.
    pub fn silent_ms(&self, member: MemberId) -> Option<u32> {
        self.members.find(member).map(|member| member.silent_ms)
    }

    /// What to send on every link, should this member leave now.
    pub fn last_words(&self) -> String {
        let unfinished = self.contest.as_ref().and_then(Contest::unfinished);
        let Card { id, person, host, ref name, .. } = self.members.own;
        let farewell = Some(Farewell { unfinished });
        let card = Card {
            id,
            person,
            host,
            name: name.clone(),
            version: u32::MAX,
            farewell,
            ..Card::default()
        };
        RoomMessage::Card(Box::new(card)).text()
    }
}
