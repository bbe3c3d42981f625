//! A room's links: what is heard on each, and what is said.
//!
//! A member's card and log are taken from a third only while the member itself cannot be heard, so
//! nobody can speak for someone who is there to speak.

use super::Room;
use super::link::Link;
use super::logs::Neighbour;
use crate::formats::peer::Cause;
use crate::formats::room::{MOST_IN_ROLL, MemberId, Mention, Roll, RoomMessage};
use crate::formats::wire::{Verb, Wire};

/// The channel may lose any one message.
const COMPLAINTS: usize = 3;
/// Time for someone who is not let in to hear why.
const REFUSED_LINGER_MS: u32 = 3000;

/// Why a link was dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// That of the neighbour, if it had a place.
    pub name: Option<String>,
    pub cause: Cause,
    /// Whether the fault is ours, as the neighbour would have it.
    pub is_ours: bool,
}

impl Room {
    pub fn on_opened(&mut self, link: u32) {
        self.on_closed(link);
        if self.links.len() < MOST_IN_ROLL {
            self.links.push(Link::new(link));
        } else {
            self.hang_up(link);
        }
    }

    pub fn on_closed(&mut self, link: u32) {
        self.links.retain(|known| known.id != link);
    }

    pub fn on_received(&mut self, link: u32, text: &str) {
        let Some(index) = self.links.iter().position(|known| known.id == link) else { return };
        let message = match self.links[index].receive(text) {
            Ok(message) => message,
            Err(cause) => return self.drop_link(index, cause, false),
        };
        match (message, self.links[index].member) {
            (RoomMessage::Complaint(cause), _) => self.drop_link(index, cause, true),
            (RoomMessage::Roll(roll), _) => self.on_roll(index, roll),
            (_, None) => {}
            (RoomMessage::Card(card), Some(sender)) => {
                self.links[index].is_roll_urgent = true;
                if card.id == sender || !self.is_linked(card.id) {
                    self.members.on_card(*card);
                }
            }
            (RoomMessage::Stream(stream), Some(sender)) => {
                self.members.on_heard(sender);
                let neighbours = self.neighbours();
                if let Some(contest) = &mut self.contest {
                    contest.on_stream(sender, stream, &neighbours);
                }
            }
        }
    }

    fn on_roll(&mut self, index: usize, roll: Roll) {
        let sender = roll.mentions[0].member;
        if self.links[index].member.is_none()
            && (sender == self.id() || self.is_linked(sender) || self.shunned.contains(&sender))
        {
            return self.hang_up(self.links[index].id);
        }
        if *self.links[index].member.get_or_insert(sender) != sender {
            return self.drop_link(index, Cause::Malformed, false);
        }
        self.members.on_heard(sender);
        for &mention in &roll.mentions {
            if mention.member == sender || !self.is_linked(mention.member) {
                self.members.on_mention(mention);
            }
        }
        self.links[index].on_roll(roll);
    }

    fn drop_link(&mut self, index: usize, cause: Cause, is_ours: bool) {
        let Link { id, member, .. } = self.links[index];
        if !is_ours {
            let complaint = Wire::new(Verb::Send, id, RoomMessage::Complaint(cause).text());
            self.commands.extend(vec![complaint; COMPLAINTS]);
        }
        self.hang_up(id);
        self.faults.push(Fault {
            name: member.and_then(|member| self.name_of(member)),
            cause,
            is_ours,
        });
        let Some(member) = member else { return };
        self.shunned.insert(0, member);
        self.shunned.truncate(MOST_IN_ROLL);
        if let Some(contest) = &mut self.contest {
            contest.suspect(member, if is_ours { Cause::Silent } else { cause });
        }
    }

    fn hang_up(&mut self, link: u32) {
        self.on_closed(link);
        self.commands.push(Wire::bare(Verb::HangUp, link));
    }

    fn link_to(&self, member: MemberId) -> Option<&Link> {
        self.links.iter().find(|link| link.member == Some(member) && link.is_healthy())
    }

    /// Whether a member is heard directly.
    pub fn is_linked(&self, member: MemberId) -> bool {
        self.link_to(member).is_some()
    }

    /// The time for a message to go to a neighbour and back.
    pub fn round_trip_ms(&self, member: MemberId) -> Option<u32> {
        self.link_to(member)?.round_trip_ms
    }

    /// Whether a link has lately carried anything.
    pub fn is_alive(&self, link: u32) -> bool {
        self.links.iter().any(|known| known.id == link && known.is_healthy())
    }

    fn neighbours(&self) -> Vec<Neighbour> {
        let neighbour =
            |link: &Link| Some(Neighbour { member: link.member?, silent_ms: link.silent_ms });
        self.links.iter().filter_map(neighbour).collect()
    }

    pub(super) fn tend_links(&mut self, dt: u32) {
        for link in &mut self.links {
            link.advance(dt);
            let card =
                link.member.and_then(|member| self.members.find(member)).map(|member| &member.card);
            let is_unwanted = card.is_some_and(|card| {
                card.farewell.is_some() || self.charter.refusal(card.id, card.person).is_some()
            });
            link.refused_ms = if is_unwanted { link.refused_ms.saturating_add(dt) } else { 0 };
        }
        while let Some(link) = self.links.iter().find(|link| link.refused_ms > REFUSED_LINGER_MS) {
            self.hang_up(link.id);
        }
        let neighbours = self.neighbours();
        for index in 0..self.links.len() {
            let id = self.links[index].id;
            for message in self.messages_due(index, &neighbours) {
                self.commands.push(Wire::new(Verb::Send, id, message.text()));
            }
        }
    }

    fn messages_due(&mut self, index: usize, neighbours: &[Neighbour]) -> Vec<RoomMessage> {
        let mentions = self.links[index].is_roll_due().then(|| self.mentions());
        let own_id = self.id();
        let link = &mut self.links[index];
        let mut messages = Vec::from_iter(mentions.map(|mentions| link.roll(mentions)));
        for (card, _) in self.members.news(self.contest.as_ref().map(|contest| &contest.terms)) {
            if link.claims(card, card.id == own_id) {
                messages.push(RoomMessage::Card(Box::new(card.clone())));
            }
        }
        if let (Some(contest), Some(member), 0) = (&mut self.contest, link.member, link.refused_ms)
        {
            messages.extend(contest.stream_for(member, neighbours).map(RoomMessage::Stream));
        }
        messages
    }

    fn mentions(&self) -> Vec<Mention> {
        let news = self.members.news(self.contest.as_ref().map(|contest| &contest.terms));
        news.map(|(card, beat)| Mention {
            member: card.id,
            version: card.version,
            beat,
            is_linked: self.is_linked(card.id),
        })
        .collect()
    }
}
