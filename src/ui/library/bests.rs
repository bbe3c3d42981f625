//! What follows from the records: bests, and the daily challenge's streak.

use super::Library;
use super::ranking::{figure, mean_of_last, merit};
use crate::engine::{Ending, Ranking};
use crate::formats::{GameKind, GameRecord};
use crate::ui::Course;

const DAILY_FACTOR: u32 = 0x9e37_79b9;
/// Undoes a multiplication by that.
const DAILY_INVERSE: u32 = 0x144c_bc89;
/// No daily challenge is older than 1 January 2026.
const FIRST_DAY: u32 = 20_454;

/// The same for everyone on a day, and unlike the next day's.
pub fn daily_seed(day: u32) -> u32 {
    day.wrapping_mul(DAILY_FACTOR)
}

/// The day whose challenge had this seed, if one has.
pub fn day_of_seed(seed: u32, today: u32) -> Option<u32> {
    Some(seed.wrapping_mul(DAILY_INVERSE)).filter(|day| (FIRST_DAY..=today + 1).contains(day))
}

/// A course's games that compete under one ranking.
pub struct Results<'a> {
    ranking: Ranking,
    /// Newest first.
    pub figures: Vec<u64>,
    /// The best first. The earliest wins a tie.
    pub top: Vec<&'a GameRecord>,
}

impl<'a> Results<'a> {
    const TOP: usize = 10;

    fn add_earlier(&mut self, record: &'a GameRecord) {
        let Some(figure) = figure(record, self.ranking) else { return };
        self.figures.push(figure);
        let own = merit(record, self.ranking);
        let place = self.top.partition_point(|known| merit(known, self.ranking) > own);
        self.top.insert(place, record);
        self.top.truncate(Self::TOP);
    }

    /// The means of the last 5 and 12, each with its label's key, once there are so many.
    pub fn means(&self) -> impl Iterator<Item = (&'static str, String)> {
        let spans = [("figure.last5", 5), ("figure.last12", 12)].into_iter();
        spans.filter_map(|(label, count)| {
            Some((label, mean_of_last(count, &self.figures, self.ranking)?))
        })
    }
}

impl Library {
    /// Leaves out the game with the id `except`. A mode with no end has results among the games
    /// that can be continued too.
    pub fn results(&self, course: Course, ranking: Ranking, except: &str) -> Results<'_> {
        let mut results = Results { ranking, figures: Vec::new(), top: Vec::new() };
        for record in self.games() {
            if record.mode == course.mode
                && record.id != except
                && Course::of_record(record) == course
            {
                results.add_earlier(record);
            }
        }
        results
    }

    pub fn best(&self, course: Course, except: &str) -> Option<&GameRecord> {
        self.results(course, course.mode.objective().ranking, except).top.first().copied()
    }

    /// The best finish of a day's challenge.
    pub fn daily(&self, day: u32) -> Option<&GameRecord> {
        self.finished_dailies()
            .filter(|&(own, _)| own == day)
            .map(|(_, record)| record)
            .min_by_key(|record| record.time_ms)
    }

    /// The days in a row whose challenge was finished, up to today, or to yesterday if today's is open.
    pub fn streak(&self, today: u32) -> u32 {
        let days: Vec<u32> = self.finished_dailies().map(|(day, _)| day).collect();
        let last = if days.contains(&today) { today + 1 } else { today };
        (0..last).rev().take_while(|day| days.contains(day)).count() as u32
    }

    fn finished_dailies(&self) -> impl Iterator<Item = (u32, &GameRecord)> {
        self.history.all().iter().filter_map(|record| match (record.kind, record.ending) {
            (GameKind::Daily { day }, Some(Ending::Goal)) => Some((day, record)),
            _ => None,
        })
    }
}
