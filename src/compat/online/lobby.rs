//! Agreeing on a match: names, rounds, rules, and a seed that neither player can choose.

use super::link::Link;
use super::wishes::Wishes;
use crate::engine::{Habits, RuleSetName};
use crate::formats::peer::{Cause, Item, MOST_WINS, Secret};
use crate::play::online::tidy_name;
use crate::play::room::hash;

const OWN: usize = 0;
const PEER: usize = 1;

/// What a player is bound to by pressing Ready.
#[derive(Clone, Debug)]
struct Promise {
    name: String,
    first_to: u32,
    wishes: Wishes,
    hash: Secret,
}

/// What both have agreed. Each pair has our own first.
#[derive(Clone, Debug)]
pub(super) struct Terms {
    pub names: [String; 2],
    pub first_to: u32,
    pub wishes: [Wishes; 2],
    pub secrets: [Secret; 2],
}

/// Two players before a match, or between two. Each pair has our own first.
#[derive(Clone, Debug)]
pub struct Lobby {
    /// Their names. The peer's is empty until it is heard.
    pub names: [String; 2],
    /// The rounds to win.
    pub first_to: u32,
    /// The rounds that each asked for, if both pressed Ready for different rounds or rules.
    pub mismatch: Option<[u32; 2]>,
    /// The rule set, and our own habits.
    wishes: Wishes,
    /// The peer's, as last heard. One that has sent none has the first release.
    peer_wishes: Option<Wishes>,
    is_host: bool,
    promises: [Option<Promise>; 2],
    /// Never sent. Each share of a seed is hashed from it and a count.
    entropy: Secret,
    shares: u32,
}

impl Lobby {
    pub(super) fn new(is_host: bool, first_to: u32, entropy: Secret) -> Self {
        let (names, promises) = Default::default();
        Self {
            names,
            first_to,
            mismatch: None,
            wishes: Wishes::default(),
            peer_wishes: None,
            is_host,
            promises,
            entropy,
            shares: 0,
        }
    }

    /// Whether each has pressed Ready.
    pub fn readiness(&self) -> [bool; 2] {
        self.promises.each_ref().map(Option::is_some)
    }

    /// Whether the peer is known to have a release that plays only by the standard rules.
    pub fn is_peer_outdated(&self) -> bool {
        self.peer_wishes.is_none() && !self.names[PEER].is_empty()
    }

    /// The rule set that the match will be played by.
    pub fn rules(&self) -> RuleSetName {
        if self.is_peer_outdated() { RuleSetName::Standard } else { self.wishes.rules }
    }

    pub(super) fn rename(&mut self, name: &str, link: &mut Link) {
        self.names[OWN] = tidy_name(name);
        self.introduce(link);
    }

    fn introduce(&self, link: &mut Link) {
        link.push(self.wishes.item());
        link.push(Item::Name(self.names[OWN].clone()));
    }

    pub(super) fn set_habits(&mut self, habits: Habits) {
        self.wishes.habits = habits;
    }

    pub(super) fn propose(&mut self, first_to: u32, rules: RuleSetName, link: &mut Link) {
        if self.readiness() == [false; 2] {
            self.first_to = first_to.clamp(1, MOST_WINS);
            self.wishes.rules = rules;
            self.mismatch = None;
            self.introduce(link);
            link.push(Item::Propose(self.first_to));
        }
    }

    pub(super) fn ready(&mut self, link: &mut Link) {
        if self.promises[OWN].is_none() {
            (self.shares, self.mismatch) = (self.shares + 1, None);
            let hash = hash(&[&self.share()]);
            self.introduce(link);
            link.push(Item::Ready(self.first_to, hash));
            self.promise(OWN, self.first_to, hash, link);
        }
    }

    fn share(&self) -> Secret {
        hash(&[&self.entropy, &self.shares.to_le_bytes()])
    }

    /// A share is revealed only once the other is promised, so neither can be fitted to the other.
    fn promise(&mut self, side: usize, first_to: u32, hash: Secret, link: &mut Link) {
        let wishes = if side == OWN { self.wishes } else { self.peer_wishes.unwrap_or_default() };
        self.promises[side] =
            Some(Promise { name: self.names[side].clone(), first_to, wishes, hash });
        let [Some(own), Some(peer)] = &self.promises else {
            return self.take_on(first_to, wishes.rules);
        };
        let have_same_rules = self.peer_wishes.is_none() || own.wishes.rules == peer.wishes.rules;
        if own.first_to == peer.first_to && have_same_rules {
            return link.push(Item::Reveal(self.share()));
        }
        self.mismatch = Some([own.first_to, peer.first_to]);
        let host = if self.is_host { own } else { peer };
        self.take_on(host.first_to, host.wishes.rules);
        self.promises = Default::default();
    }

    fn take_on(&mut self, first_to: u32, rules: RuleSetName) {
        self.first_to = first_to;
        self.wishes.rules = rules;
    }

    /// Takes in one of the peer's items. Gives the terms once the match can begin.
    pub(super) fn on_item(&mut self, item: Item, link: &mut Link) -> Result<Option<Terms>, Cause> {
        match (item, &self.promises) {
            (Item::Name(name), _) => match Wishes::read(&name) {
                Some(wishes) => self.peer_wishes = Some(wishes),
                None => self.names[PEER] = tidy_name(&name),
            },
            (Item::Propose(first_to), [None, None]) => {
                self.take_on(first_to, self.peer_wishes.unwrap_or_default().rules)
            }
            (Item::Propose(_), _) => {}
            (Item::Ready(first_to, hash), [_, None]) => self.promise(PEER, first_to, hash, link),
            (Item::Reveal(secret), [Some(own), Some(peer)]) if hash(&[&secret]) == peer.hash => {
                let names = [own.name.clone(), peer.name.clone()];
                // The first release would re-simulate our game with none of our wishes.
                let own_wishes = self.peer_wishes.map_or(Wishes::default(), |_| own.wishes);
                let terms = Terms {
                    names,
                    first_to: own.first_to,
                    wishes: [own_wishes, peer.wishes],
                    secrets: [self.share(), secret],
                };
                self.promises = Default::default();
                return Ok(Some(terms));
            }
            _ => return Err(Cause::Malformed),
        }
        Ok(None)
    }
}
