//! What the members and bots of a room are called.

use super::Room;
use crate::bot::Level;
use crate::formats::room::{MemberId, Occupant, Place};

/// A name is cut to so many characters before a number is put after it, so that it stays in its limit.
const LONGEST_NUMBERED: usize = 20;

impl Room {
    /// A name for each of the charter's places. No two are alike: a later one gets a number.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for place in &self.charter.places {
            let wanted = self.wanted_name(place);
            let stem: String = wanted.chars().take(LONGEST_NUMBERED).collect();
            let mut choices =
                [wanted].into_iter().chain((2..).map(|number| format!("{stem} ({number})")));
            let is_free = |name: &String| {
                names.iter().all(|taken| taken.to_lowercase() != name.to_lowercase())
            };
            names.extend(choices.find(is_free));
        }
        names
    }

    pub fn name_of(&self, member: MemberId) -> Option<String> {
        let index = self
            .charter
            .places
            .iter()
            .position(|place| place.occupant == Occupant::Member(member))?;
        Some(self.names().swap_remove(index))
    }

    fn wanted_name(&self, place: &Place) -> String {
        let name = match place.occupant {
            Occupant::Bot(level) => Level::ALL[level as usize - 1].name(),
            Occupant::Member(member) => self.card(member).map_or("", |card| &card.name),
        };
        if name.is_empty() {
            format!("{} {}", self.nameless, place.number)
        } else {
            name.to_owned()
        }
    }
}
