//! Who is in the room, by their cards, and how lately each was heard.

use crate::formats::room::{Card, Charter, MOST_IN_ROLL, MemberId, Mention, Terms};
use crate::play::online::{SILENCE_MS, tidy_name};

const BEAT_MS: u32 = 1000;
/// Long after anyone has stopped passing its card on, so that it cannot come back.
const FORGOTTEN_MS: u32 = 60_000;

#[derive(Clone, Debug)]
pub struct Member {
    pub card: Card,
    pub beat: u32,
    pub silent_ms: u32,
}

#[derive(Debug)]
pub struct Members {
    /// Our own card, as it is to be. Its version and charter are set as it is published.
    pub own: Card,
    published: Card,
    age_ms: u32,
    others: Vec<Member>,
}

impl Member {
    fn is_present(&self) -> bool {
        self.card.farewell.is_none() && self.silent_ms <= SILENCE_MS
    }

    /// Even a latecomer must know who has left a match, to count its votes.
    fn has_left_match(&self, terms: Option<&Terms>) -> bool {
        self.card.farewell.is_some()
            && terms.is_some_and(|terms| terms.machine_of(self.card.id).is_some())
    }
}

impl Members {
    pub fn new(own: Card) -> Self {
        Self { published: own.clone(), own, age_ms: 0, others: Vec::new() }
    }

    /// `terms` are those of the latest match, here and below.
    pub fn advance(&mut self, dt: u32, terms: Option<&Terms>) {
        self.age_ms = self.age_ms.saturating_add(dt);
        for member in &mut self.others {
            member.silent_ms = member.silent_ms.saturating_add(dt);
        }
        self.others
            .retain(|member| member.silent_ms < FORGOTTEN_MS || member.has_left_match(terms));
    }

    /// Gives our card a new version, if it has changed.
    pub fn publish(&mut self, charter: Option<&Charter>) {
        if self.own.charter.as_ref() != charter {
            self.own.charter = charter.cloned();
        }
        if self.own != self.published {
            self.own.version += 1;
            self.published = self.own.clone();
        }
    }

    /// Ours first.
    pub fn present(&self) -> impl Iterator<Item = &Card> {
        let others = self.others.iter().filter(|member| member.is_present());
        [&self.own].into_iter().chain(others.map(|member| &member.card))
    }

    /// Another member, even one that has gone.
    pub fn find(&self, id: MemberId) -> Option<&Member> {
        self.others.iter().find(|member| member.card.id == id)
    }

    fn find_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.others.iter_mut().find(|member| member.card.id == id)
    }

    /// The cards that are worth passing on, each with its beat. Ours is the first.
    pub fn news(&self, terms: Option<&Terms>) -> impl Iterator<Item = (&Card, u32)> {
        let is_news =
            move |member: &&Member| member.silent_ms <= SILENCE_MS || member.has_left_match(terms);
        let others = self.others.iter().filter(is_news).map(|member| (&member.card, member.beat));
        [(&self.published, self.age_ms / BEAT_MS)].into_iter().chain(others)
    }

    pub fn on_card(&mut self, mut card: Card) {
        card.name = tidy_name(&card.name);
        if let Some(known) = self.find_mut(card.id) {
            if known.card.version < card.version {
                *known = Member { card, silent_ms: 0, ..*known };
            }
        } else if card.id != self.own.id && self.make_room() {
            self.others.push(Member { card, beat: 0, silent_ms: 0 });
        }
    }

    /// Returns whether there is room for one more.
    fn make_room(&mut self) -> bool {
        let is_full = |others: &[Member]| others.len() + 1 >= MOST_IN_ROLL;
        if is_full(&self.others)
            && let Some(gone) = self.others.iter().rposition(|member| !member.is_present())
        {
            self.others.remove(gone);
        }
        !is_full(&self.others)
    }

    /// Something came from a member itself.
    pub fn on_heard(&mut self, id: MemberId) {
        if let Some(member) = self.find_mut(id).filter(|member| member.card.farewell.is_none()) {
            member.silent_ms = 0;
        }
    }

    /// Each beat that a member is known to have lived takes as much off its silence.
    pub fn on_mention(&mut self, mention: Mention) {
        if let Some(member) = self.find_mut(mention.member) {
            let lived_ms = mention.beat.saturating_sub(member.beat).saturating_mul(BEAT_MS);
            member.silent_ms = member.silent_ms.saturating_sub(lived_ms);
            member.beat = member.beat.max(mention.beat);
        }
    }
}
