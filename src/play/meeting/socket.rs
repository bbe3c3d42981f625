//! A socket to a server that is not trusted. It opens again by itself.

use crate::formats::nostr::LONGEST_FROM_RELAY;
use crate::formats::wire::{Happening, Verb, Wire, WireCommand, WireEvent};
use crate::play::Allowance;

/// The wait before the next try doubles from the first of these to the second.
const SHORTEST_WAIT_MS: u32 = 1000;
const LONGEST_WAIT_MS: u32 = 30_000;
const ANSWER_PATIENCE_MS: u32 = 6000;

#[derive(Debug)]
pub struct Socket {
    id: u32,
    address: String,
    /// While it is closed, the time until it is opened.
    wait_ms: Option<u32>,
    next_wait_ms: u32,
    is_open: bool,
    /// While an answer is awaited, for how long it has been.
    awaited_ms: Option<u32>,
    messages: Allowance,
    /// `None` until the server has first worked, or failed to.
    pub is_working: Option<bool>,
}

impl Socket {
    pub fn new(id: u32, address: String) -> Self {
        Self {
            id,
            address,
            wait_ms: Some(0),
            next_wait_ms: SHORTEST_WAIT_MS,
            is_open: false,
            awaited_ms: None,
            // Sixteen who come at once make about 700 messages.
            messages: Allowance::new(100, 2000),
            is_working: None,
        }
    }

    pub fn advance(&mut self, dt: u32, commands: &mut Vec<WireCommand>) {
        self.messages.refill(dt);
        self.wait_ms = self.wait_ms.map(|wait_ms| wait_ms.saturating_sub(dt));
        self.awaited_ms = self.awaited_ms.map(|awaited_ms| awaited_ms.saturating_add(dt));
        if self.awaited_ms > Some(ANSWER_PATIENCE_MS) {
            self.fail(commands);
        } else if self.wait_ms.take_if(|wait_ms| *wait_ms == 0).is_some() {
            commands.push(Wire::new(Verb::OpenSocket, self.id, &self.address));
            self.await_answer();
        }
    }

    /// The server must say something soon.
    pub fn await_answer(&mut self) {
        self.awaited_ms.get_or_insert(0);
    }

    /// The server has done as it should.
    pub fn on_success(&mut self) {
        self.is_working = Some(true);
        self.awaited_ms = None;
        self.next_wait_ms = SHORTEST_WAIT_MS;
    }

    /// Closes it for a while.
    pub fn fail(&mut self, commands: &mut Vec<WireCommand>) {
        commands.push(Wire::bare(Verb::CloseSocket, self.id));
        // One that worked until now gets a try before it is called broken.
        self.is_working =
            self.is_working.filter(|_| self.next_wait_ms == SHORTEST_WAIT_MS).or(Some(false));
        self.is_open = false;
        self.awaited_ms = None;
        self.wait_ms = Some(self.next_wait_ms);
        self.next_wait_ms = (2 * self.next_wait_ms).min(LONGEST_WAIT_MS);
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn write(&self, text: &str, commands: &mut Vec<WireCommand>) {
        if self.is_open {
            commands.push(Wire::new(Verb::Write, self.id, text));
        }
    }

    /// Returns whether an event is one of its own, and is to be acted on.
    pub fn admits(&mut self, event: &WireEvent, commands: &mut Vec<WireCommand>) -> bool {
        if event.id != self.id || self.wait_ms.is_some() {
            return false;
        }
        self.is_open |= matches!(event.kind, Happening::SocketOpened | Happening::SocketText);
        match event.kind {
            Happening::SocketOpened => true,
            Happening::SocketText
                if event.text.len() <= LONGEST_FROM_RELAY && self.messages.spend(1) =>
            {
                true
            }
            Happening::SocketText => {
                self.next_wait_ms = LONGEST_WAIT_MS;
                self.fail(commands);
                false
            }
            Happening::SocketClosed => {
                self.fail(commands);
                false
            }
            _ => false,
        }
    }
}
