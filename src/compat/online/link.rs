//! Two ordered streams of items, over a channel that may lose, repeat and reorder packets.
//!
//! Each packet repeats what has not been confirmed, so a loss costs one packet's spacing, where a
//! reliable channel would hold everything up for a round trip or more.

use std::collections::VecDeque;

use crate::formats::peer::{Cause, Item, LONGEST_PACKET, MOST_ITEMS, Packet, PeerMessage};
use crate::play::Allowance;

/// Headers cost about 100 bytes a packet, so their number decides what a match costs.
const SPACING_MS: u32 = 150;
/// With nothing heard for this long, repeating would only use up the allowance.
const HUSH_MS: u32 = 1500;

#[derive(Clone, Debug)]
pub(super) struct Link {
    /// Our items from `confirmed` on.
    unconfirmed: VecDeque<Item>,
    /// How many of our items the peer has, and how many have been sent at least once.
    confirmed: u32,
    sent: u32,
    received: u32,
    now: u16,
    since_sent_ms: u32,
    silent_ms: u32,
    last_stamp: Option<u16>,
    /// The smoothed round trip, and the shortest.
    trips_ms: Option<(u32, u32)>,
    repeated_bytes: Allowance,
    heard_packets: Allowance,
    heard_items: Allowance,
}

impl Link {
    pub fn new() -> Self {
        Self {
            unconfirmed: VecDeque::new(),
            confirmed: 0,
            sent: 0,
            received: 0,
            now: 0,
            since_sent_ms: SPACING_MS,
            silent_ms: 0,

            last_stamp: None,
            trips_ms: None,
            repeated_bytes: Allowance::new(500, 3000),
            heard_packets: Allowance::new(50, 500),
            heard_items: Allowance::new(500, 20_000),
        }
    }

    pub fn push(&mut self, item: Item) {
        self.unconfirmed.push_back(item);
    }

    /// How many items have been pushed.
    pub fn pushed(&self) -> u32 {
        self.confirmed + self.unconfirmed.len() as u32
    }

    pub fn confirmed(&self) -> u32 {
        self.confirmed
    }

    pub fn received(&self) -> u32 {
        self.received
    }

    pub fn silent_ms(&self) -> u32 {
        self.silent_ms
    }

    pub fn is_hushed(&self) -> bool {
        self.silent_ms > HUSH_MS
    }

    pub fn round_trip_ms(&self) -> Option<u32> {
        self.trips_ms.map(|(smoothed, _)| smoothed)
    }

    /// The least time that a packet is likely to have taken.
    pub fn one_way_ms(&self) -> u32 {
        self.trips_ms.map_or(0, |(_, shortest)| shortest.min(1000) / 2)
    }

    pub fn advance(&mut self, dt: u32) {
        self.now = self.now.wrapping_add(dt as u16);
        self.since_sent_ms = self.since_sent_ms.saturating_add(dt);
        self.silent_ms = self.silent_ms.saturating_add(dt);

        for allowance in [&mut self.repeated_bytes, &mut self.heard_packets, &mut self.heard_items]
        {
            allowance.refill(dt);
        }
    }

    pub fn is_due(&self) -> bool {
        self.since_sent_ms >= SPACING_MS
    }

    /// The next packet. New items always go, and old ones too while the allowance lasts.
    pub fn packet(&mut self) -> String {
        let repeats = self.repeated_bytes.spend(0) && !self.is_hushed();
        let first = if repeats { self.confirmed } else { self.sent };
        let waiting = self.unconfirmed.iter().skip((first - self.confirmed) as usize);
        let mut packet = Packet {
            stamp: self.now,
            echo: self.last_stamp.map(|stamp| stamp.wrapping_add(self.silent_ms as u16)),
            received: self.received,
            first,
            items: waiting.take(MOST_ITEMS).cloned().collect(),
        };
        let mut text = PeerMessage::Packet(packet.clone()).text();
        while text.len() > LONGEST_PACKET {
            packet.items.truncate(packet.items.len() / 2);
            text = PeerMessage::Packet(packet.clone()).text();
        }
        let count = packet.items.len();
        self.repeated_bytes
            .spend(text.len() * count.min((self.sent - first) as usize) / count.max(1));
        (self.sent, self.since_sent_ms) = (self.sent.max(first + count as u32), 0);
        text
    }

    /// Takes in a packet, and gives those of its items that come next in the peer's stream.
    pub fn on_packet(&mut self, packet: Packet) -> Result<Vec<Item>, Cause> {
        if packet.received > self.sent {
            return Err(Cause::Malformed);
        }
        let news = match self.received.checked_sub(packet.first) {
            Some(known) => packet.items.into_iter().skip(known as usize).collect(),
            None => Vec::new(),
        };
        if !self.heard_packets.spend(1) || !self.heard_items.spend(news.len()) {
            return Err(Cause::Flood);
        }
        self.unconfirmed.drain(..packet.received.saturating_sub(self.confirmed) as usize);
        self.confirmed = self.confirmed.max(packet.received);
        self.received += news.len() as u32;

        (self.silent_ms, self.last_stamp) = (0, Some(packet.stamp));
        packet.echo.into_iter().for_each(|echo| self.time_trip(echo));
        Ok(news)
    }

    fn time_trip(&mut self, echo: u16) {
        // Each clock moves a frame at a time, so a very short trip can come out below zero.
        let trip = self.now.wrapping_sub(echo).cast_signed().max(0) as u32;
        let (smoothed, shortest) = self.trips_ms.unwrap_or((trip, trip));
        self.trips_ms = Some(((smoothed * 3 + trip) / 4, shortest.min(trip)));
    }

    /// The channel itself has shown that the peer is there.
    pub fn revive(&mut self) {
        (self.silent_ms, self.last_stamp) = (self.silent_ms.min(HUSH_MS + 1), None);
    }
}
