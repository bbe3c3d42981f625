//! The votes of a round: who is out, where their logs end, and how the round went.
//!
//! A machine seals once, and a round is decided by a majority of equal seals. So no two members can
//! decide it differently, whatever is lost or late. The other votes only help the seals to be equal.

use crate::formats::peer::Cause;
use crate::formats::room::{Entry, Farewell, Seal};

#[derive(Clone, Debug, Default)]
pub struct Voter {
    /// Whether the machine was still in the match as this round was dealt.
    pub is_playing: bool,
    pub silent_ms: u32,
    pub has_left: bool,
    /// Whether it left without sealing, and so never will. A majority is of the rest.
    abstains: bool,
    pub seal: Option<Seal>,
    /// By machine, as is the next.
    pub suspicions: Vec<Option<Cause>>,
    pub holds: Vec<Option<u32>>,
}

impl Voter {
    pub fn is_counted(&self) -> bool {
        self.is_playing && !self.abstains
    }

    /// `contest` and `round` are those of this ballot.
    pub fn on_farewell(&mut self, farewell: Farewell, contest: u32, round: u32) {
        self.has_left = true;
        self.abstains =
            farewell.unfinished.is_some_and(|(id, seals)| id == contest && seals <= round);
    }
}

#[derive(Clone, Debug)]
pub struct Ballot {
    /// By machine.
    pub voters: Vec<Voter>,
}

impl Ballot {
    pub fn new(are_playing: &[bool]) -> Self {
        let count = are_playing.len();
        let voter = |&is_playing| Voter {
            is_playing,
            suspicions: vec![None; count],
            holds: vec![None; count],
            ..Voter::default()
        };
        Self { voters: are_playing.iter().map(voter).collect() }
    }

    pub fn on_entry(&mut self, writer: usize, entry: &Entry) {
        let count = self.voters.len();
        let voter = &mut self.voters[writer];
        match *entry {
            _ if !voter.is_playing => {}
            Entry::Suspect { machine, cause } if machine < count => {
                _ = voter.suspicions[machine].get_or_insert(cause)
            }
            Entry::Hold { machine, plays } if machine < count => {
                _ = voter.holds[machine].get_or_insert(plays)
            }
            Entry::Seal(ref seal) => voter.seal = Some(seal.clone()),
            _ => {}
        }
    }

    /// The machines whose votes count.
    pub fn counted(&self) -> impl Iterator<Item = (usize, &Voter)> {
        self.voters.iter().enumerate().filter(|(_, voter)| voter.is_counted())
    }

    pub fn is_majority(&self, holds: impl Fn(&Voter) -> bool) -> bool {
        2 * self.counted().filter(|(_, voter)| holds(voter)).count() > self.counted().count()
    }

    /// Whether there are two votes, so that neither can outvote the other.
    pub fn is_pair(&self) -> bool {
        self.counted().count() == 2
    }

    /// Whether the round goes on without a machine.
    pub fn is_out(&self, machine: usize) -> bool {
        let voter = &self.voters[machine];
        let suspecting =
            self.voters.iter().filter(|voter| voter.suspicions[machine].is_some()).count();
        !voter.is_playing
            || voter.has_left
            || voter.suspicions[machine].is_some()
            || 2 * suspecting > self.counted().count()
    }

    pub fn why_out(&self, machine: usize) -> Cause {
        let charge = self.voters.iter().find_map(|voter| voter.suspicions[machine]);
        charge.filter(|_| !self.voters[machine].has_left).unwrap_or(Cause::Left)
    }

    /// How many of the plays of a machine that is out count: as many as anyone still in had taken.
    pub fn cut(&self, machine: usize) -> Option<u32> {
        let hold = |(_, voter): (usize, &Voter)| {
            let sealed = voter.seal.as_ref().and_then(|seal| seal.counts.get(machine).copied());
            voter.holds[machine].or(sealed)
        };
        if !self.is_out(machine) {
            return None;
        }
        let mut holds = self.counted().filter(|&(voter, _)| !self.is_out(voter)).map(hold);
        holds.try_fold(0, |most, hold| Some(hold?.max(most)))
    }

    /// The seal that a majority has made.
    pub fn decision(&self) -> Option<&Seal> {
        let mut seals = self.counted().filter_map(|(_, voter)| voter.seal.as_ref());
        seals.find(|&seal| self.is_majority(|voter| voter.seal.as_ref() == Some(seal)))
    }

    /// In a pair, the one that the other suspects, and why. Nobody is there to settle that.
    pub fn deadlock(&self) -> Option<(usize, Cause)> {
        let voters = || self.counted().filter(|_| self.is_pair());
        let suspicions = voters().flat_map(|(_, voter)| {
            voters().filter_map(|(machine, _)| Some((machine, voter.suspicions[machine]?)))
        });
        suspicions.min_by_key(|(_, cause)| cause.is_absence())
    }
}
