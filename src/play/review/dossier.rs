//! Any number of matches, summed up by player. Only the one that is being judged is kept whole.

use std::collections::BTreeMap;

use super::{GameReview, MatchReview, Profile};
use crate::play::{Games, Source};
use crate::rules::{PlayerId, Seats};

#[derive(Debug)]
struct Entry {
    source: Source,
    /// In milliseconds from 1970.
    date: u64,
    profiles: Vec<Seats<Profile>>,
    pieces: usize,
    judged: usize,
}

impl Entry {
    fn note(&mut self, review: &MatchReview) {
        self.profiles = review.rounds.iter().map(|games| games.map(Profile::of)).collect();
        (self.judged, self.pieces) = review.progress();
    }

    fn seats(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.source.seat_count()).map(PlayerId)
    }

    fn seat_of(&self, name: &str) -> Option<PlayerId> {
        self.seats().find(|&seat| self.source.name(seat) == name)
    }
}

/// A round, a match or all of them, for one player and for their opponents.
#[derive(Clone, Debug, Default)]
pub struct Stretch {
    /// Which of the dossier's matches it is in, counted as they were added, and which round.
    pub entry: usize,
    pub round: Option<usize>,
    pub seat: PlayerId,
    pub date: u64,
    pub opponents: Vec<String>,
    pub own: Profile,
    pub others: Profile,
}

impl Stretch {
    fn add_round(&mut self, profiles: &Seats<Profile>) {
        self.own.add(&profiles[self.seat]);
        profiles.after(self.seat).for_each(|other| self.others.add(&profiles[other]));
    }

    pub fn total(stretches: &[Self]) -> Self {
        let mut total = Self::default();
        for stretch in stretches {
            total.own.add(&stretch.own);
            total.others.add(&stretch.others);
            total.opponents.extend_from_slice(&stretch.opponents);
        }
        total.opponents.sort();
        total.opponents.dedup();
        total
    }
}

#[derive(Debug, Default)]
pub struct Dossier {
    entries: Vec<Entry>,
    /// With its place among those.
    open: Option<(usize, MatchReview)>,
}

impl Dossier {
    /// `date` is for a replay that has none of its own.
    pub fn add(&mut self, review: MatchReview, date: u64) {
        let date = review.source.date().unwrap_or(date);
        let mut entry = Entry {
            source: review.source.clone(),
            date,
            profiles: Vec::new(),
            pieces: 0,
            judged: 0,
        };
        entry.note(&review);
        self.open.get_or_insert((self.entries.len(), review));
        self.entries.push(entry);
    }

    pub fn match_count(&self) -> usize {
        self.entries.len()
    }

    /// The match that was judged last.
    pub fn into_review(self) -> Option<MatchReview> {
        self.open.map(|(_, review)| review)
    }

    /// Everyone who played, the most frequent first, and then by their seats.
    pub fn names(&self) -> Vec<&str> {
        let mut counts: BTreeMap<&str, (usize, PlayerId)> = BTreeMap::new();
        for entry in &self.entries {
            entry
                .seats()
                .for_each(|seat| counts.entry(entry.source.name(seat)).or_insert((0, seat)).0 += 1);
        }
        let mut names: Vec<&str> = counts.keys().copied().collect();
        names.sort_by_key(|name| (usize::MAX - counts[name].0, counts[name].1));
        names
    }

    /// The next game to judge, from this player's latest match back.
    pub fn next_game(&mut self, name: &str) -> Option<&mut GameReview> {
        let is_spent = |(index, review): &(usize, MatchReview)| {
            review.is_done() || self.entries[*index].seat_of(name).is_none()
        };
        if self.open.as_ref().is_none_or(is_spent) {
            self.catch_up();
            let waiting =
                self.entries.iter().enumerate().filter(|(_, entry)| {
                    entry.judged < entry.pieces && entry.seat_of(name).is_some()
                });
            let (index, entry) = waiting.max_by_key(|(_, entry)| entry.date)?;
            self.open = Some((index, Games(entry.source.clone()).into_review().ok()?));
        }
        let (index, review) = self.open.as_mut()?;
        review.next_game(0, self.entries[*index].seat_of(name)?)
    }

    /// Takes in the verdicts since the last call.
    pub fn catch_up(&mut self) {
        if let Some((index, review)) = &self.open {
            self.entries[*index].note(review);
        }
    }

    /// How many pieces of a player's matches have been judged, and how many there are.
    pub fn progress(&self, name: &str) -> (usize, usize) {
        let own = self.entries.iter().filter(|entry| entry.seat_of(name).is_some());
        own.fold((0, 0), |(judged, pieces), entry| (judged + entry.judged, pieces + entry.pieces))
    }

    /// A player's matches, oldest first; or if there is only one, its rounds.
    pub fn stretches(&self, name: &str) -> Vec<Stretch> {
        let own = self
            .entries
            .iter()
            .enumerate()
            .filter_map(|(index, entry)| Some((index, entry, entry.seat_of(name)?)));
        let is_by_round = own.clone().count() == 1;
        let mut stretches = Vec::new();
        for (index, entry, seat) in own {
            let opponents = entry
                .seats()
                .filter(|&other| other != seat)
                .map(|other| entry.source.name(other).to_owned());
            let blank = Stretch {
                entry: index,
                seat,
                date: entry.date,
                opponents: opponents.collect(),
                ..Stretch::default()
            };
            let rounds_each = if is_by_round { 1 } else { entry.profiles.len() };
            for (round, rounds) in entry.profiles.chunks(rounds_each).enumerate() {
                let mut stretch = Stretch { round: is_by_round.then_some(round), ..blank.clone() };
                rounds.iter().for_each(|profiles| stretch.add_round(profiles));
                stretches.push(stretch);
            }
        }
        stretches.sort_by_key(|stretch| stretch.date);
        stretches
    }
}
