//! The search's positions at one depth.

use std::cmp::Ordering;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use fnv::FnvBuildHasher;

use super::Move;
use super::state::State;

/// A move that has been weighed, but not yet followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lead {
    /// What the line has earned, and the value of where it ends.
    pub score: i32,
    /// The node that it starts from, in the layer before.
    pub parent: u32,
    pub step: Move,
}

impl Ord for Lead {
    fn cmp(&self, other: &Self) -> Ordering {
        self.score.cmp(&other.score)
    }
}

impl PartialOrd for Lead {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A lead that has been followed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub lead: Lead,
    pub state: State,
    pub earned: i32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub nodes: Vec<Node>,
    pub leads: BinaryHeap<Lead>,
    /// Leads to positions that another line reached first. That line may yet be cut off.
    pub doubles: Vec<Lead>,
    /// The most earned on the way to each position, by its fingerprint.
    best_earned: HashMap<u64, i32, FnvBuildHasher>,
}

impl Layer {
    /// Takes in a node, unless its position has been reached as well before.
    pub fn admit(&mut self, node: Node) -> bool {
        let is_new = match self.best_earned.entry(node.state.fingerprint()) {
            Entry::Occupied(known) if *known.get() >= node.earned => false,
            entry => *entry.insert_entry(node.earned).get() == node.earned,
        };
        if is_new {
            self.nodes.push(node);
        } else {
            self.doubles.push(node.lead);
        }
        is_new
    }

    /// Keeps what descends from the parents that have a new number, and takes `spent` off the
    /// scores. Returns the new number of each node that is kept.
    pub fn keep(&mut self, parents: &[Option<u32>], spent: i32) -> Vec<Option<u32>> {
        let moved = |lead: Lead| {
            Some(Lead { score: lead.score - spent, parent: parents[lead.parent as usize]?, ..lead })
        };
        let old = std::mem::take(self);
        self.leads = old.leads.into_iter().chain(old.doubles).filter_map(moved).collect();
        let renumber = |node: Node| {
            let node = Node { lead: moved(node.lead)?, earned: node.earned - spent, ..node };
            self.admit(node).then(|| self.nodes.len() as u32 - 1)
        };
        old.nodes.into_iter().map(renumber).collect()
    }

    /// Turns the nodes back into leads, to be followed again now that more of the queue is known.
    pub fn reopen(&mut self) {
        self.leads.extend(self.nodes.drain(..).map(|node| node.lead));
        self.best_earned.clear();
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.leads.clear();
        self.doubles.clear();
        self.best_earned.clear();
    }
}
