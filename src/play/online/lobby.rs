//! Agreeing on a match: names, rounds, and a seed that neither player can choose.

use sha2::{Digest, Sha256};

use super::link::Link;
use crate::formats::peer::{Cause, Item, MOST_WINS, Secret};
use crate::formats::{LONGEST_NAME, is_blank};

const OWN: usize = 0;
const PEER: usize = 1;

/// A name as it is shown: on one line, with nothing in it that could rearrange the text around it.
///
/// ```
/// assert_eq!(fourfall::play::online::tidy_name(" <b>Kim\r\n\u{202e}"), "<b>Kim");
/// ```
pub fn tidy_name(name: &str) -> String {
    let is_shown = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = name.chars().filter(is_shown).collect();
    // No character takes more than four bytes.
    name.trim_matches(is_blank).chars().take(LONGEST_NAME / 4).collect()
}

pub(super) fn hash(parts: &[&[u8]]) -> Secret {
    let digest = Sha256::digest(parts.concat());
    std::array::from_fn(|index| digest[index])
}

/// What a player is bound to by pressing Ready.
#[derive(Clone, Debug)]
struct Promise {
    name: String,
    first_to: u32,
    hash: Secret,
}

/// What both have agreed. Each pair has our own first.
#[derive(Clone, Debug)]
pub(super) struct Terms {
    pub names: [String; 2],
    pub first_to: u32,
    pub secrets: [Secret; 2],
}

/// Two players before a match, or between two. Each pair has our own first.
#[derive(Clone, Debug)]
pub struct Lobby {
    /// Their names. The peer's is empty until it is heard.
    pub names: [String; 2],
    /// The rounds to win.
    pub first_to: u32,
    /// The rounds that each asked for, if both pressed Ready for different ones.
    pub mismatch: Option<[u32; 2]>,
    is_host: bool,
    promises: [Option<Promise>; 2],
    /// Never sent. Each share of a seed is hashed from it and a count.
    entropy: Secret,
    shares: u32,
}

impl Lobby {
    pub(super) fn new(is_host: bool, first_to: u32, entropy: Secret) -> Self {
        let (names, promises) = Default::default();
        Self { names, first_to, mismatch: None, is_host, promises, entropy, shares: 0 }
    }

    /// Whether each has pressed Ready.
    pub fn readiness(&self) -> [bool; 2] {
        self.promises.each_ref().map(Option::is_some)
    }

    pub(super) fn rename(&mut self, name: &str, link: &mut Link) {
        self.names[OWN] = tidy_name(name);
        link.push(Item::Name(self.names[OWN].clone()));
    }

    pub(super) fn propose(&mut self, first_to: u32, link: &mut Link) {
        if self.readiness() == [false; 2] {
            (self.first_to, self.mismatch) = (first_to.clamp(1, MOST_WINS), None);
            link.push(Item::Propose(self.first_to));
        }
    }

    pub(super) fn ready(&mut self, link: &mut Link) {
        if self.promises[OWN].is_none() {
            (self.shares, self.mismatch) = (self.shares + 1, None);
            let hash = hash(&[&self.share()]);
            link.push(Item::Ready(self.first_to, hash));
            self.promise(OWN, self.first_to, hash, link);
        }
    }

    fn share(&self) -> Secret {
        hash(&[&self.entropy, &self.shares.to_le_bytes()])
    }

    /// A share is revealed only once the other is promised, so neither can be fitted to the other.
    fn promise(&mut self, side: usize, first_to: u32, hash: Secret, link: &mut Link) {
        self.promises[side] = Some(Promise { name: self.names[side].clone(), first_to, hash });
        match &self.promises {
            [Some(own), Some(peer)] if own.first_to == peer.first_to => {
                link.push(Item::Reveal(self.share()))
            }
            [Some(own), Some(peer)] => {
                self.mismatch = Some([own.first_to, peer.first_to]);
                self.first_to = if self.is_host { own.first_to } else { peer.first_to };
                self.promises = Default::default();
            }
            _ => self.first_to = first_to,
        }
    }

    /// Takes in one of the peer's items. Gives the terms once the match can begin.
    pub(super) fn on_item(&mut self, item: Item, link: &mut Link) -> Result<Option<Terms>, Cause> {
        match (item, &self.promises) {
            (Item::Name(name), _) => self.names[PEER] = tidy_name(&name),
            (Item::Propose(first_to), [None, None]) => self.first_to = first_to,
            (Item::Propose(_), _) => {}
            (Item::Ready(first_to, hash), [_, None]) => self.promise(PEER, first_to, hash, link),
            (Item::Reveal(secret), [Some(own), Some(peer)]) if hash(&[&secret]) == peer.hash => {
                let names = [own.name.clone(), peer.name.clone()];
                let terms =
                    Terms { names, first_to: own.first_to, secrets: [self.share(), secret] };
                self.promises = Default::default();
                return Ok(Some(terms));
            }
            _ => return Err(Cause::Malformed),
        }
        Ok(None)
    }
}
