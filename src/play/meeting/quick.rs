//! Finding a stranger to play. Those who wait say so on a topic that everyone knows. Two who agree
//! go to a room whose code only they can work out, and learn each other's address only there.

use super::Problem;
use super::relays::{Heard, Relays};
use crate::formats::room::RoomCode;
use crate::formats::signal::{RoomKey, Says, Signal};
use crate::formats::wire::{WireCommand, WireEvent};

const SEEK_SPACING_MS: u32 = 4000;
const ASK_PATIENCE_MS: u32 = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub code: RoomCode,
    /// True for one of the two.
    pub is_creator: bool,
}

pub struct QuickMatch {
    pub pairing: Option<Pairing>,
    relays: Relays,
    seek_in_ms: u32,
    /// Whom we have asked, and how long ago.
    asked: Option<(String, u32)>,
}

impl QuickMatch {
    /// `entropy` must be random.
    pub fn new(relays: &[String], entropy: &[u8]) -> Self {
        Self {
            pairing: None,
            relays: Relays::new(relays, RoomKey::of_quick_match(), entropy),
            seek_in_ms: 0,
            asked: None,
        }
    }

    pub fn problem(&self) -> Option<Problem> {
        self.relays.have_all_failed().then_some(Problem::NoRelay)
    }

    pub fn advance(&mut self, dt: u32, date: u64, commands: &mut Vec<WireCommand>) {
        self.relays.advance(dt, date, commands);
        self.asked = self
            .asked
            .take()
            .map(|(address, ms)| (address, ms.saturating_add(dt)))
            .filter(|&(_, ms)| ms < ASK_PATIENCE_MS);
        self.seek_in_ms = self.seek_in_ms.saturating_sub(dt);
        if self.seek_in_ms == 0 && self.asked.is_none() && self.pairing.is_none() {
            self.seek_in_ms = SEEK_SPACING_MS;
            self.relays.send(None, Says::Seek, commands);
        }
    }

    pub fn on_event(&mut self, event: &WireEvent, commands: &mut Vec<WireCommand>) {
        match self.relays.on_event(event, commands) {
            Some(Heard::Subscribed) => self.seek_in_ms = 0,
            Some(Heard::Signal(signal)) if self.pairing.is_none() => {
                self.on_signal(signal, commands)
            }
            _ => {}
        }
    }

    /// Nobody agrees to one stranger while another may be agreeing to them.
    fn on_signal(&mut self, Signal { from, says, .. }: Signal, commands: &mut Vec<WireCommand>) {
        let is_free = self.asked.is_none();
        let was_asked = self.asked.as_ref().is_some_and(|(address, _)| *address == from);
        match says {
            Says::Seek if is_free => {
                self.relays.send(Some(&from), Says::Ask, commands);
                self.asked = Some((from, 0));
            }
            Says::Ask if is_free || was_asked => {
                self.relays.send(Some(&from), Says::Agree, commands);
                self.pair_with(&from);
            }
            Says::Agree if was_asked => self.pair_with(&from),
            _ => {}
        }
    }

    fn pair_with(&mut self, address: &str) {
        let is_creator = *self.relays.address < *address;
        self.pairing = self
            .relays
            .signer
            .secret_with(address)
            .map(|bits| Pairing { code: RoomCode::new(bits), is_creator });
    }
}
