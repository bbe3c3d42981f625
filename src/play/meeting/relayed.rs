//! Meeting through Nostr relays: everyone says hello, and calls whoever else does.

use super::Problem;
use super::calls::Calls;
use super::relays::{Heard, Relays};
use crate::formats::signal::{RoomKey, Says, Signal};
use crate::formats::wire::WireEvent;
use crate::formats::{IceServer, Invite};
use crate::play::room::Room;

/// Relays store nothing, so the hello is repeated. Its spacing doubles from the first to the second.
const FIRST_SPACING_MS: u32 = 1500;
const LAST_SPACING_MS: u32 = 15_000;

pub struct Relayed {
    pub(super) calls: Calls,
    relays: Relays,
    hello_in_ms: u32,
    spacing_ms: u32,
    /// What a member of the room has told us.
    verdict: Option<Problem>,
}

impl Relayed {
    /// `entropy` must be random.
    pub fn new(name: &str, relays: &[String], servers: Vec<IceServer>, entropy: &[u8]) -> Self {
        Self {
            calls: Calls::new(servers),
            relays: Relays::new(relays, RoomKey::of_room(name), entropy),
            hello_in_ms: 0,
            spacing_ms: FIRST_SPACING_MS,
            verdict: None,
        }
    }

    pub(super) fn advance(&mut self, dt: u32, date: u64, room: &mut Room) {
        self.relays.advance(dt, date, &mut room.commands);
        self.calls.advance(dt, room);
        for (address, code) in self.calls.outbox.drain(..) {
            self.relays.send(Some(&address), Says::Code(code.text()), &mut room.commands);
        }
        self.hello_in_ms = self.hello_in_ms.saturating_sub(dt);
        if self.hello_in_ms == 0 {
            self.hello_in_ms = self.spacing_ms;
            self.spacing_ms = (2 * self.spacing_ms).min(LAST_SPACING_MS);
            let hello = Says::Hello { member: room.id(), person: room.own_card().person };
            self.relays.send(None, hello, &mut room.commands);
        }
    }

    pub(super) fn on_event(&mut self, event: &WireEvent, room: &mut Room) {
        self.calls.on_event(event, room);
        match self.relays.on_event(event, &mut room.commands) {
            Some(Heard::Subscribed) => self.hello_in_ms = 0,
            Some(Heard::Signal(signal)) => self.on_signal(signal, room),
            Some(Heard::Newer) => self.verdict = Some(Problem::Newer),
            None => {}
        }
    }

    fn on_signal(&mut self, Signal { from, says, .. }: Signal, room: &mut Room) {
        match says {
            // Someone who is not let in gets no call, and so learns no address.
            Says::Hello { member, person } => match room.charter().refusal(member, person) {
                Some(refusal) => {
                    self.relays.send(Some(&from), Says::Refused(refusal), &mut room.commands)
                }
                None => self.calls.on_arrived(&from),
            },
            Says::Code(code) => {
                let is_stranger = room.charter().is_locked && !self.calls.knows(&from);
                if let (Ok(code), false) = (Invite::parse(&code), is_stranger) {
                    self.calls.on_code(&from, code, self.relays.address < from, room);
                }
            }
            Says::Refused(refusal) if room.company() == 0 && !room.charter().is_original => {
                self.verdict = Some(refusal.into())
            }
            _ => {}
        }
    }

    pub(super) fn problem(&self, room: &Room) -> Option<Problem> {
        let no_relay = self.relays.have_all_failed().then_some(Problem::NoRelay);
        self.verdict.or(self.calls.problem(room)).or(no_relay)
    }
}
