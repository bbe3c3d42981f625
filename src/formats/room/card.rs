//! What a member says of itself, and a host of its room. The latest version replaces the others.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::bot::Level;
use crate::engine::RuleSetName;
use crate::formats::LONGEST_NAME;
use crate::formats::peer::{MOST_WINS, Secret};
use crate::rules::MOST_SEATS;

pub const MOST_WATCHERS: usize = 8;
pub const MOST_MEMBERS: usize = MOST_SEATS + MOST_WATCHERS;
/// How many people a room remembers: in its scores, as its guests, and as removed.
pub const MOST_REMEMBERED: usize = 40;
/// In rows of garbage at the start of each round.
pub const MOST_HANDICAP: u32 = 10;

/// One page in a room. A reload makes a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// One tab, through its reloads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: MemberId,
    pub person: PersonId,
    pub version: u32,
    /// It is only ever text, and may be empty.
    pub name: String,
    /// Whom it takes for the host.
    pub host: MemberId,
    /// While it is ready, the hash of its share of the next seed.
    pub ready: Option<Secret>,
    pub wants_to_watch: bool,
    /// Whether the player is at another screen.
    pub is_away: bool,
    /// The latest, and how many there have been.
    pub remark: Option<(Remark, u32)>,
    /// Only a host has one.
    pub charter: Option<Charter>,
    pub farewell: Option<Farewell>,
}

/// All that can be said in a room.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "camelCase")]
pub enum Remark {
    Hello,
    GoodLuck,
    GoodGame,
    OneMore,
    OneMoment,
    Goodbye,
}

/// A member has gone for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Farewell {
    /// The match that it was playing, if any, and how many of its rounds it had sealed.
    pub unfinished: Option<(u32, u32)>,
}

/// The room as its host has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    /// Whether its first host made the room's link, and did not only open it.
    pub is_original: bool,
    /// In milliseconds from 1970.
    pub founded: u64,
    /// How many hosts it has had before this one.
    pub handovers: u32,
    pub rules: RuleSetName,
    pub first_to: u32,
    pub is_locked: bool,
    /// In order of arrival.
    pub places: Vec<Place>,
    /// Those who have been let in, and so may come back to a locked room.
    pub guests: Vec<PersonId>,
    pub removed: Vec<PersonId>,
    pub scores: Vec<Score>,
    /// The match that is on.
    pub playing: Option<Terms>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// No other place has it. It counts from 1.
    pub number: u32,
    pub occupant: Occupant,
    /// Whether it plays the next match, or watches.
    pub is_seated: bool,
    pub handicap: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    Member(MemberId),
    /// By its level, from 1.
    Bot(u32),
}

/// Whose line of the score table a seat's results go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scorer {
    Person(PersonId),
    Bot { level: u32, place: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub scorer: Scorer,
    pub name: String,
    pub matches: u32,
    pub wins: u32,
    pub rounds: u32,
    pub attack: u32,
}

/// One match, as the host calls it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub id: u32,
    pub rules: RuleSetName,
    pub first_to: u32,
    /// The members that run a board. Each writes a log, and has a vote.
    pub machines: Vec<Promise>,
    pub seats: Vec<SeatTerms>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Promise {
    pub member: MemberId,
    /// The hash of its share of the seed.
    pub hash: Secret,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatTerms {
    /// An index into [`Terms::machines`].
    pub machine: usize,
    pub scorer: Scorer,
    pub name: String,
    pub handicap: u32,
}

/// Why a room does not let someone in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Full,
    Locked,
    Removed,
}

impl Card {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let card: Self = serde_json::from_str(text).ok()?;
        let is_sound = is_name(&card.name) && card.charter.as_ref().is_none_or(Charter::is_sound);
        is_sound.then_some(card)
    }
}

impl Charter {
    pub fn place_of(&self, member: MemberId) -> Option<&Place> {
        self.places.iter().find(|place| place.occupant == Occupant::Member(member))
    }

    /// The members that have a place, in order of arrival.
    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.places.iter().filter_map(|place| match place.occupant {
            Occupant::Member(member) => Some(member),
            Occupant::Bot(_) => None,
        })
    }

    pub fn count(&self, is_seated: bool) -> usize {
        self.places.iter().filter(|place| place.is_seated == is_seated).count()
    }

    pub fn has_bots(&self) -> bool {
        self.members().count() < self.places.len()
    }

    pub fn refusal(&self, member: MemberId, person: PersonId) -> Option<Refusal> {
        if self.removed.contains(&person) {
            Some(Refusal::Removed)
        } else if self.place_of(member).is_some() {
            None
        } else if self.is_locked && !self.guests.contains(&person) {
            Some(Refusal::Locked)
        } else {
            (self.members().count() >= MOST_MEMBERS).then_some(Refusal::Full)
        }
    }

    fn is_sound(&self) -> bool {
        let is_place = |place: &Place| match place.occupant {
            _ if place.handicap > MOST_HANDICAP => false,
            Occupant::Bot(level) => is_level(level) && place.is_seated,
            Occupant::Member(member) => {
                self.members().filter(|&other| other == member).count() == 1
            }
        };
        let lists = [self.guests.len(), self.removed.len(), self.scores.len()];
        is_match(self.rules, self.first_to)
            && self.count(true) <= MOST_SEATS
            && self.count(false) <= MOST_WATCHERS
            && self.places.iter().all(is_place)
            && lists.into_iter().all(|length| length <= MOST_REMEMBERED)
            && self.scores.iter().all(|score| is_name(&score.name))
            && self.playing.as_ref().is_none_or(Terms::is_sound)
    }
}

impl Terms {
    pub fn machine_of(&self, member: MemberId) -> Option<usize> {
        self.machines.iter().position(|promise| promise.member == member)
    }

    fn is_sound(&self) -> bool {
        let is_seat = |seat: &SeatTerms| {
            seat.machine < self.machines.len()
                && seat.handicap <= MOST_HANDICAP
                && is_name(&seat.name)
                && seat.bot_level().is_none_or(is_level)
        };
        let is_machine = |(machine, promise): (usize, &Promise)| {
            let seats = || self.seats.iter().filter(move |seat| seat.machine == machine);
            self.machine_of(promise.member) == Some(machine)
                && seats().next().is_some()
                && seats().filter(|seat| seat.bot_level().is_none()).count() <= 1
        };
        is_match(self.rules, self.first_to)
            && (2..=MOST_SEATS).contains(&self.seats.len())
            && self.seats.iter().all(is_seat)
            && self.machines.iter().enumerate().all(is_machine)
    }
}

impl SeatTerms {
    pub fn bot_level(&self) -> Option<u32> {
        if let Scorer::Bot { level, .. } = self.scorer { Some(level) } else { None }
    }
}

fn is_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME
}

fn is_level(level: u32) -> bool {
    (1..=Level::ALL.len() as u32).contains(&level)
}

fn is_match(rules: RuleSetName, first_to: u32) -> bool {
    RuleSetName::FOR_MATCHES.contains(&rules) && (1..=MOST_WINS).contains(&first_to)
}
