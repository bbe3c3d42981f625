//! Several Nostr relays used as one: each signal goes to all, and is heard once.

use std::collections::VecDeque;

use super::socket::Socket;
use crate::formats::nostr::{RelayMessage, Signer, subscription};
use crate::formats::signal::{RoomKey, Says, Signal, SignalError};
use crate::formats::wire::{Happening, WireCommand, WireEvent};

/// How many signals are remembered, so as to know a repeat.
const MOST_SEEN: usize = 1000;
/// A signal begins with a random number, by which it is known.
const KNOWN_BY: usize = 16;

/// Something that the relays have to say.
#[derive(Debug)]
pub enum Heard {
    /// One more relay is listening, so it is time to say who we are.
    Subscribed,
    Signal(Signal),
    /// A later release is there.
    Newer,
}

pub struct Relays {
    pub signer: Signer,
    /// Our public key.
    pub address: String,
    key: RoomKey,
    sockets: Vec<Socket>,
    seen: VecDeque<String>,
    date: u64,
}

impl Relays {
    /// `entropy` must be random.
    pub fn new(addresses: &[String], key: RoomKey, entropy: &[u8]) -> Self {
        let signer = Signer::new(entropy);
        Self {
            address: signer.public_key(),
            signer,
            key,
            sockets: (0..)
                .zip(addresses)
                .map(|(id, address)| Socket::new(id, address.clone()))
                .collect(),
            seen: VecDeque::new(),
            date: 0,
        }
    }

    pub fn advance(&mut self, dt: u32, date: u64, commands: &mut Vec<WireCommand>) {
        self.date = date;
        self.sockets.iter_mut().for_each(|socket| socket.advance(dt, commands));
    }

    pub fn have_all_failed(&self) -> bool {
        self.sockets.iter().all(|socket| socket.is_working == Some(false))
    }

    pub fn send(&mut self, to: Option<&str>, says: Says, commands: &mut Vec<WireCommand>) {
        let signal = Signal { from: self.address.clone(), to: to.map(str::to_owned), says };
        let content = self.key.encrypt(&signal);
        let Some(event) =
            content.and_then(|content| self.signer.event(&self.key.topic, &content, self.date))
        else {
            return;
        };
        for socket in self.sockets.iter_mut().filter(|socket| socket.is_open()) {
            socket.write(&event, commands);
            socket.await_answer();
        }
    }

    pub fn on_event(
        &mut self,
        event: &WireEvent,
        commands: &mut Vec<WireCommand>,
    ) -> Option<Heard> {
        let socket = self.sockets.get_mut(event.id as usize)?;
        if !socket.admits(event, commands) {
            return None;
        }
        if event.kind == Happening::SocketOpened {
            socket.write(&subscription(&self.key.topic), commands);
            return Some(Heard::Subscribed);
        }
        match RelayMessage::parse(&event.text) {
            // A relay sends our own back too, which shows that it works. Its receipts do not.
            RelayMessage::Event(content) => {
                let signal = self.key.decrypt(&content);
                if signal != Err(SignalError::Foreign) {
                    socket.on_success();
                    return self.on_signal(&content, signal);
                }
            }
            RelayMessage::Unsubscribed => socket.fail(commands),
            RelayMessage::Other => {}
        }
        None
    }

    fn on_signal(&mut self, content: &str, signal: Result<Signal, SignalError>) -> Option<Heard> {
        let name: String = content.chars().take(KNOWN_BY).collect();
        if self.seen.contains(&name) {
            return None;
        }
        self.seen.push_front(name);
        self.seen.truncate(MOST_SEEN);
        let Ok(signal) = signal else { return Some(Heard::Newer) };
        let is_for_us =
            signal.from != self.address && signal.to.as_ref().is_none_or(|to| *to == self.address);
        is_for_us.then_some(Heard::Signal(signal))
    }
}
