//! The players of a match, and anything that is kept for each of them.

use std::ops::{Index, IndexMut};

/// The most players in one match.
pub const MOST_SEATS: usize = 8;

/// A player in a match, by their seat. A solo game has only the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub usize);

impl PlayerId {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// The number that people know the player by, which counts from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

/// One value for each player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats<T>(Vec<T>);

impl<T> Seats<T> {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<T> {
        (0..self.count()).map(PlayerId)
    }

    /// Everyone else, in order round the table from the seat after this player's.
    pub fn after(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> + use<T> {
        let count = self.count();
        (1..count).map(move |step| PlayerId((player.0 + step) % count))
    }

    pub fn get(&self, player: PlayerId) -> Option<&T> {
        self.0.get(player.0)
    }

    pub fn values(&self) -> &[T] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = (PlayerId, &T)> {
        self.players().zip(&self.0)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (PlayerId, &mut T)> {
        self.players().zip(&mut self.0)
    }

    pub fn map<'a, U>(&'a self, convert: impl FnMut(&'a T) -> U) -> Seats<U> {
        self.0.iter().map(convert).collect()
    }
}

impl<T> From<Vec<T>> for Seats<T> {
    fn from(values: Vec<T>) -> Self {
        Self(values)
    }
}

impl<T> IntoIterator for Seats<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<T> FromIterator<T> for Seats<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<T> Index<PlayerId> for Seats<T> {
    type Output = T;

    fn index(&self, player: PlayerId) -> &T {
        &self.0[player.0]
    }
}

impl<T> IndexMut<PlayerId> for Seats<T> {
    fn index_mut(&mut self, player: PlayerId) -> &mut T {
        &mut self.0[player.0]
    }
}
