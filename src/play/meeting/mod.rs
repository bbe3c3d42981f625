//! How browsers find each other, and get the links that a [`Room`] runs over. It has no I/O.
//!
//! Two browsers connect once each has the other's description, which travels as an
//! [`Invite`](crate::formats::Invite) or its reply: through Nostr relays, through a signalling
//! server, or by hand.

mod by_hand;
mod calls;
mod problem;
mod quick;
mod relayed;
mod relays;
mod served;
mod socket;
#[cfg(test)]
mod tests;

pub use by_hand::{ByHand, Step};
pub use problem::Problem;
pub use quick::{Pairing, QuickMatch};
pub use relayed::Relayed;
pub use served::Served;

use super::room::Room;
use crate::formats::IceServer;
use crate::formats::wire::{Happening, Verb, WireEvent};

pub enum Meeting {
    Relayed(Box<Relayed>),
    Served(Served),
    ByHand(ByHand),
}

impl Meeting {
    /// Lets `dt` milliseconds pass, after the room has. Its commands join the room's.
    pub fn advance(&mut self, dt: u32, date: u64, room: &mut Room) {
        let hang_ups = room.commands.iter().filter(|command| command.kind == Verb::HangUp);
        for link in hang_ups.map(|command| command.id).collect::<Vec<_>>() {
            match self {
                Self::Relayed(relayed) => relayed.calls.on_dropped(link),
                Self::Served(served) => served.calls.on_dropped(link),
                Self::ByHand(by_hand) => by_hand.on_dropped(),
            }
        }
        match self {
            Self::Relayed(relayed) => relayed.advance(dt, date, room),
            Self::Served(served) => served.advance(dt, room),
            Self::ByHand(by_hand) => by_hand.advance(dt, room),
        }
    }

    pub fn on_event(&mut self, event: &WireEvent, room: &mut Room) {
        match event.kind {
            Happening::Opened => room.on_opened(event.id),
            Happening::Received => return room.on_received(event.id, &event.text),
            Happening::Closed => room.on_closed(event.id),
            _ => {}
        }
        match self {
            Self::Relayed(relayed) => relayed.on_event(event, room),
            Self::Served(served) => served.on_event(event, room),
            Self::ByHand(by_hand) => by_hand.on_event(event, room),
        }
    }

    /// Takes on the ICE servers for the next connections.
    pub fn use_servers(&mut self, servers: Vec<IceServer>) {
        match self {
            Self::Relayed(relayed) => relayed.calls.servers = servers,
            Self::Served(served) => served.calls.servers = servers,
            Self::ByHand(by_hand) => by_hand.servers = servers,
        }
    }

    /// Which step has failed, if one has.
    pub fn problem(&self, room: &Room) -> Option<Problem> {
        match self {
            Self::Relayed(relayed) => relayed.problem(room),
            Self::Served(served) => served.problem(room),
            Self::ByHand(ByHand { step: Step::Failed(problem), .. }) => Some(*problem),
            Self::ByHand(_) => None,
        }
    }

    /// Whether someone has been found, and is being connected to.
    pub fn is_connecting(&self) -> bool {
        match self {
            Self::Relayed(relayed) => relayed.calls.is_connecting(),
            Self::Served(served) => served.calls.is_connecting(),
            Self::ByHand(by_hand) => by_hand.step == Step::Connecting,
        }
    }
}
