//! Every game's record, as the database has them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::formats::GameRecord;

#[derive(Debug, Default)]
pub struct History {
    /// Newest first.
    records: Vec<GameRecord>,
    /// The ids of those that this page has added, and no listing has had yet.
    unlisted: Vec<String>,
    /// The lines that could not be read, which a backup carries all the same.
    pub unread: Vec<String>,
    /// Whether storage has answered, well or badly.
    pub is_loaded: bool,
}

/// Records by their ids.
pub fn index<'a>(
    records: &mut dyn Iterator<Item = &'a GameRecord>,
) -> FxHashMap<&'a str, &'a GameRecord> {
    records.map(|record| (&*record.id, record)).collect()
}

/// Of two from one millisecond, the first stays first. A heap is less to download than `sort`.
fn newest_first(records: Vec<GameRecord>) -> Vec<GameRecord> {
    let mut order = BinaryHeap::new();
    let mut unsorted = Vec::new();
    for record in records {
        order.push((record.date, Reverse(unsorted.len())));
        unsorted.push(Some(record));
    }
    std::iter::from_fn(|| order.pop().and_then(|(_, Reverse(index))| unsorted[index].take()))
        .collect()
}

impl History {
    pub fn all(&self) -> &[GameRecord] {
        &self.records
    }

    pub fn find(&self, id: &str) -> Option<&GameRecord> {
        self.records.iter().find(|record| record.id == id)
    }

    /// Whether the database has been seen to have this game as it is here.
    pub fn is_listed(&self, id: &str) -> bool {
        self.unlisted.iter().all(|unlisted| unlisted != id)
    }

    /// Takes in records that are on their way into the database, in place of any with their ids.
    pub fn add(&mut self, records: Vec<GameRecord>) {
        let added = index(&mut records.iter());
        self.unlisted.retain(|id| !added.contains_key(&**id));
        self.unlisted.extend(records.iter().map(|record| record.id.clone()));
        self.put(records);
    }

    fn put(&mut self, mut records: Vec<GameRecord>) {
        let added = index(&mut records.iter());
        self.records.retain(|known| !added.contains_key(&*known.id));
        records.append(&mut self.records);
        self.records = newest_first(records);
    }

    pub fn remove(&mut self, id: &str) {
        self.records.retain(|record| record.id != id);
        self.unlisted.retain(|unlisted| unlisted != id);
    }

    /// Takes the database's listing. It may have been made before this page's latest games came.
    pub fn replace(&mut self, listed: Vec<GameRecord>) {
        let known = index(&mut self.records.iter());
        let stored = index(&mut listed.iter());
        let is_missed = |own: &&GameRecord| {
            stored.get(&*own.id).is_none_or(|stored| stored.stamp() < own.stamp())
        };
        let own = self.unlisted.iter().filter_map(|id| known.get(&**id).copied());
        let missed: Vec<GameRecord> = own.filter(is_missed).cloned().collect();
        self.records = listed;
        self.unlisted.clear();
        self.add(missed);
    }
}
