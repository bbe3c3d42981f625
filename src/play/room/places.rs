//! A charter's lists, as its host keeps them: the seats, the spectators and the scores.

use crate::formats::room::{
    Card, Charter, MOST_REMEMBERED, MOST_WATCHERS, Occupant, Place, Score, SeatTerms,
};
use crate::rules::MOST_SEATS;

impl Charter {
    pub(super) fn add(&mut self, occupant: Occupant, is_seated: bool) {
        let is_free = |&number: &u32| self.places.iter().all(|place| place.number != number);
        let number = (1..).find(is_free).unwrap_or_default();
        self.places.push(Place { number, occupant, is_seated, handicap: 0 });
    }

    pub(super) fn admit(&mut self, card: &Card) {
        let must_sit = self.count(false) == MOST_WATCHERS;
        let is_seated = (must_sit || !card.wants_to_watch) && self.free_a_seat();
        self.add(Occupant::Member(card.id), is_seated);
        if !self.guests.contains(&card.person) {
            remember(&mut self.guests, card.person);
        }
    }

    /// Moves a member between the seats and the watchers, as it wishes and as there is room.
    pub(super) fn move_to_suit(&mut self, card: &Card) {
        if self.place_of(card.id).is_none_or(|place| place.is_seated != card.wants_to_watch) {
            return;
        }
        let has_room = if card.wants_to_watch {
            self.count(false) < MOST_WATCHERS
        } else {
            self.free_a_seat()
        };
        let place =
            self.places.iter_mut().find(|place| place.occupant == Occupant::Member(card.id));
        if let Some(place) = place.filter(|_| has_room) {
            place.is_seated ^= true;
        }
    }

    /// A bot gives way to a person. Returns whether there is a seat.
    fn free_a_seat(&mut self) -> bool {
        let last_bot =
            self.places.iter().rposition(|place| matches!(place.occupant, Occupant::Bot(_)));
        if let Some(index) = last_bot.filter(|_| self.count(true) == MOST_SEATS) {
            self.places.remove(index);
        }
        self.count(true) < MOST_SEATS
    }

    /// A seat's line of the table, under its latest name.
    pub(super) fn score_of(&mut self, seat: &SeatTerms) -> &mut Score {
        let known = self.scores.iter().position(|score| score.scorer == seat.scorer);
        let blank = Score {
            scorer: seat.scorer,
            name: String::new(),
            matches: 0,
            wins: 0,
            rounds: 0,
            attack: 0,
        };
        let score = known.map_or(blank, |index| self.scores.remove(index));
        remember(&mut self.scores, Score { name: seat.name.clone(), ..score });
        &mut self.scores[0]
    }
}

/// The newest comes first, and the oldest goes.
pub(super) fn remember<T>(list: &mut Vec<T>, item: T) {
    list.insert(0, item);
    list.truncate(MOST_REMEMBERED);
}
