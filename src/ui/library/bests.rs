//! What follows from the records: bests, and the daily challenge's streak.

use super::Library;
use crate::engine::{Ending, GameMode, Measure};
use crate::formats::{GameKind, GameRecord};
use crate::view::{Strings, figures};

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

/// The figure by which a game competes for its mode's best, if it does.
pub fn measured(record: &GameRecord) -> Option<u64> {
    if !matches!(record.kind, GameKind::Standard | GameKind::Daily { .. }) {
        return None;
    }
    match record.mode.objective().measure {
        Measure::Time => (record.ending == Some(Ending::Goal)).then_some(record.time_ms.into()),
        Measure::Score => record.ending.map(|_| record.score),
        Measure::Lines => Some(record.lines.into()).filter(|&lines| lines > 0),
    }
}

/// How a game came out, in a few characters.
pub fn result_text(record: &GameRecord, strings: &Strings) -> String {
    match (record.kind, record.mode.objective().measure, record.ending) {
        (GameKind::Match { won, lost } | GameKind::Disconnected { won, lost }, ..) => {
            format!("{won} – {lost}")
        }
        (_, Measure::Time, Some(Ending::Goal)) => figures::time(record.time_ms, 3),
        (_, Measure::Score, _) => figures::count(record.score),
        _ => strings.format("records.lines", &[("count", &record.goal_lines())]),
    }
}

impl Library {
    /// The best of a mode, leaving out the game with the id `except`. The earliest wins a tie.
    /// A mode with no end has its best among the games that can be continued too.
    pub fn best(&self, mode: GameMode, except: &str) -> Option<&GameRecord> {
        let is_timed = mode.objective().measure == Measure::Time;
        let rank = |figure: u64| if is_timed { !figure } else { figure };
        let rivals = self.games().filter(|record| record.mode == mode && record.id != except);
        let ranked = rivals.filter_map(|record| Some((rank(measured(record)?), record)));
        ranked.max_by_key(|&(rank, _)| rank).map(|(_, record)| record)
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
