//! A connection to each browser that a server has named, made again whenever it goes silent.

use super::Problem;
use crate::formats::room::MOST_IN_ROLL;
use crate::formats::wire::{Happening, Verb, Wire, WireCommand, WireEvent};
use crate::formats::{IceServer, Invite, json_text};
use crate::play::Allowance;
use crate::play::room::Room;

/// A description goes out at each of these ages if it has grown, so that a slow STUN server holds
/// nothing up. After the last, no more addresses are expected.
const DESCRIBE_AT_MS: [u32; 3] = [300, 1200, 4000];
const ANSWER_PATIENCE_MS: u32 = 5000;
const CONNECT_PATIENCE_MS: u32 = 10_000;
/// The wait after a failure grows by this much each time, up to the next.
const BACK_OFF_MS: u32 = 2000;
const LONGEST_WAIT_MS: u32 = 30_000;
/// Someone who has not answered so many calls in a row has gone.
const MOST_UNANSWERED: u32 = 3;

/// Another browser, by its address at the server.
#[derive(Debug, Default)]
struct Contact {
    address: String,
    /// Whether it is for us to call.
    is_callee: bool,
    link: Option<u32>,
    attempt: Option<Attempt>,
    /// That of its last invite, which may be repeated with more addresses.
    their_tag: Option<u16>,
    wait_ms: u32,
    failures: u32,
    unanswered: u32,
    problem: Option<Problem>,
}

#[derive(Debug)]
struct Attempt {
    link: u32,
    age_ms: u32,
    /// If we are answering, the tag of their invite.
    answers: Option<u16>,
    own: Option<Invite>,
    theirs: Option<Invite>,
}

#[derive(Debug)]
pub struct Calls {
    pub servers: Vec<IceServer>,
    /// Codes to pass on, each with its receiver's address.
    pub outbox: Vec<(String, Invite)>,
    contacts: Vec<Contact>,
    last_link: u32,
    attempts: Allowance,
}

/// The command that begins a connection: an offer, or the answer to an invite.
pub fn call(link: u32, servers: &[IceServer], invite: Option<&Invite>) -> WireCommand {
    Wire::new(
        Verb::Call,
        link,
        format!("{}\n{}", json_text(&servers), invite.map(Invite::sdp).unwrap_or_default()),
    )
}

fn hang_up(link: u32, room: &mut Room) {
    room.on_closed(link);
    room.commands.push(Wire::bare(Verb::HangUp, link));
}

impl Contact {
    fn back_off(&mut self) {
        self.failures += 1;
        self.wait_ms = (self.failures * BACK_OFF_MS).min(LONGEST_WAIT_MS);
    }

    fn is_linked(&self, room: &Room) -> bool {
        self.link.is_some_and(|link| room.is_alive(link))
    }

    fn tend_attempt(&mut self, dt: u32, servers: &[IceServer], room: &mut Room) {
        let Some(attempt) = &mut self.attempt else { return };
        let before_ms = attempt.age_ms;
        attempt.age_ms = before_ms.saturating_add(dt);
        if DESCRIBE_AT_MS.iter().any(|at_ms| (before_ms..attempt.age_ms).contains(at_ms)) {
            room.commands.push(Wire::bare(Verb::Describe, attempt.link));
        }
        let patience_ms =
            if attempt.theirs.is_some() { CONNECT_PATIENCE_MS } else { ANSWER_PATIENCE_MS };
        let Some(attempt) = self.attempt.take_if(|attempt| attempt.age_ms > patience_ms) else {
            return;
        };
        hang_up(attempt.link, room);
        self.back_off();
        match (&attempt.own, &attempt.theirs) {
            (None, _) => self.problem = Some(Problem::NoAddress),
            (Some(_), None) => self.unanswered += 1,
            (Some(own), Some(theirs)) => {
                self.problem = Some(Problem::of_route(own, theirs, servers))
            }
        }
    }
}

impl Calls {
    pub fn new(servers: Vec<IceServer>) -> Self {
        Self {
            servers,
            outbox: Vec::new(),
            contacts: Vec::new(),
            last_link: 0,
            attempts: Allowance::new(2, 60),
        }
    }

    fn contact(&mut self, address: &str) -> Option<usize> {
        let known = self.contacts.iter().position(|contact| contact.address == address);
        if known.is_some() || self.contacts.len() == MOST_IN_ROLL {
            return known;
        }
        self.contacts.push(Contact { address: address.to_owned(), ..Contact::default() });
        Some(self.contacts.len() - 1)
    }

    pub fn knows(&self, address: &str) -> bool {
        self.contacts.iter().any(|contact| contact.address == address)
    }

    /// Someone is at this address, and is for us to call.
    pub fn on_arrived(&mut self, address: &str) {
        if let Some(index) = self.contact(address) {
            self.contacts[index].is_callee = true;
            self.contacts[index].unanswered = 0;
        }
    }

    /// Nobody answers at this address any more, though a link that works may stay.
    pub fn on_departed(&mut self, address: &str) {
        for contact in self.contacts.iter_mut().filter(|contact| contact.address == address) {
            contact.unanswered = MOST_UNANSWERED;
        }
    }

    /// The room has hung up on a link.
    pub fn on_dropped(&mut self, link: u32) {
        for contact in self.contacts.iter_mut().filter(|contact| contact.link == Some(link)) {
            contact.link = None;
            contact.wait_ms = LONGEST_WAIT_MS;
        }
    }

    /// An invite or a reply has come. `prevails` says whose call stands, if both call at once.
    pub fn on_code(&mut self, address: &str, code: Invite, prevails: bool, room: &mut Room) {
        let Some(index) = self.contact(address) else { return };
        let contact = &mut self.contacts[index];
        contact.unanswered = 0;
        let is_repeat = code.answers.is_none() && contact.their_tag == Some(code.tag());
        let is_reply = |attempt: &Attempt| {
            code.answers.is_some() && code.answers == attempt.own.as_ref().map(Invite::tag)
        };
        match &mut contact.attempt {
            Some(attempt) if is_reply(attempt) || attempt.answers == Some(code.tag()) => {
                room.commands.push(Wire::new(Verb::Accept, attempt.link, code.sdp()));
                attempt.theirs = Some(code);
            }
            Some(Attempt { answers: None, theirs: None, .. }) if prevails => {}
            _ if is_repeat || code.answers.is_some() => {}
            _ => self.begin(index, Some(code), room),
        }
    }

    fn begin(&mut self, index: usize, invite: Option<Invite>, room: &mut Room) {
        let contact = &mut self.contacts[index];
        if !self.attempts.spend(0) {
            return contact.back_off();
        }
        self.attempts.spend(1);
        self.last_link += 1;
        room.commands.push(call(self.last_link, &self.servers, invite.as_ref()));
        let answers = invite.as_ref().map(Invite::tag);
        contact.their_tag = answers.or(contact.their_tag);
        let attempt =
            Attempt { link: self.last_link, age_ms: 0, answers, own: None, theirs: invite };
        if let Some(earlier) = contact.attempt.replace(attempt) {
            hang_up(earlier.link, room);
        }
    }

    pub fn on_event(&mut self, event: &WireEvent, room: &mut Room) {
        let is_its = |contact: &&mut Contact| {
            contact.link == Some(event.id)
                || contact.attempt.as_ref().is_some_and(|attempt| attempt.link == event.id)
        };
        let Some(contact) = self.contacts.iter_mut().find(is_its) else { return };
        match (event.kind, contact.attempt.as_mut().filter(|attempt| attempt.link == event.id)) {
            (Happening::Described, Some(attempt)) => {
                let own = Invite::from_sdp(&event.text, attempt.answers);
                if let Some(own) = own.filter(|own| attempt.own.as_ref() != Some(own)) {
                    self.outbox.push((contact.address.clone(), own.clone()));
                    attempt.own = Some(own);
                }
            }
            (Happening::Opened, Some(_)) => {
                if let Some(old) = contact.link {
                    hang_up(old, room);
                }
                let Contact { is_callee, their_tag, .. } = *contact;
                let address = std::mem::take(&mut contact.address);
                *contact = Contact {
                    address,
                    is_callee,
                    their_tag,
                    link: Some(event.id),
                    ..Contact::default()
                };
            }
            (Happening::Refused, Some(_)) => {
                hang_up(event.id, room);
                contact.attempt = None;
                contact.problem = Some(Problem::Refused);
                contact.back_off();
            }
            (Happening::Closed, None) => {
                hang_up(event.id, room);
                contact.link = None;
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, dt: u32, room: &mut Room) {
        self.attempts.refill(dt);
        for index in 0..self.contacts.len() {
            let contact = &mut self.contacts[index];
            contact.wait_ms = contact.wait_ms.saturating_sub(dt);
            contact.tend_attempt(dt, &self.servers, room);
            let is_idle = contact.attempt.is_none() && contact.wait_ms == 0;
            if is_idle
                && contact.is_callee
                && contact.unanswered < MOST_UNANSWERED
                && !contact.is_linked(room)
            {
                self.begin(index, None, room);
            }
        }
        self.forget_the_departed(room);
    }

    fn forget_the_departed(&mut self, room: &mut Room) {
        let is_gone = |contact: &mut Contact| {
            contact.unanswered >= MOST_UNANSWERED && !contact.is_linked(room)
        };
        for contact in self.contacts.extract_if(.., is_gone).collect::<Vec<_>>() {
            let links = contact.link.into_iter().chain(contact.attempt.map(|attempt| attempt.link));
            links.for_each(|link| hang_up(link, room));
        }
    }

    pub fn is_connecting(&self) -> bool {
        self.contacts.iter().any(|contact| {
            contact.link.is_none()
                && contact.attempt.as_ref().is_some_and(|attempt| attempt.theirs.is_some())
        })
    }

    /// Why someone cannot be reached, unless everyone is in the room, as they may be through others.
    pub fn problem(&self, room: &Room) -> Option<Problem> {
        let answering = || self.contacts.iter().filter(|contact| contact.unanswered == 0);
        let troubled_or_linked =
            answering().filter(|contact| contact.problem.is_some() || contact.is_linked(room));
        answering()
            .find_map(|contact| contact.problem)
            .filter(|_| troubled_or_linked.count() > room.company())
    }
}
