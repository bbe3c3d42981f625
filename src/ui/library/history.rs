//! Every game's record, and what follows from them: bests and the daily streak.

use crate::engine::{Ending, GameMode, Measure};
use crate::formats::{GameKind, GameRecord, StoredGame};
use crate::view::{Strings, figures};

#[derive(Debug, Default)]
pub struct History {
    /// Newest first.
    records: Vec<GameRecord>,
    /// Whether storage has answered, well or badly.
    pub is_loaded: bool,
}

/// The same for everyone on a day, and unlike the next day's.
pub fn daily_seed(day: u32) -> u32 {
    day.wrapping_mul(0x9e37_79b9)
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
        _ => strings.format("records.lines", &[("count", &record.lines)]),
    }
}

impl History {
    pub fn all(&self) -> &[GameRecord] {
        &self.records
    }

    /// Takes in records. Of two with one id, the later is the further on.
    pub fn merge(&mut self, mut records: Vec<GameRecord>) {
        records.append(&mut self.records);
        sort(&mut records, |a, b| (&a.id, b.date) < (&b.id, a.date));
        records.dedup_by(|a, b| a.id == b.id);
        sort(&mut records, |a, b| a.date > b.date);
        self.records = records;
    }

    /// Takes in the latest game.
    pub fn add(&mut self, record: GameRecord) {
        self.records.retain(|known| known.id != record.id);
        self.records.insert(self.records.partition_point(|known| known.date > record.date), record);
    }

    /// Those of some games that are not here yet, or are further on than here.
    pub fn news(&self, mut games: Vec<StoredGame>) -> Vec<StoredGame> {
        let mut known = self.records.clone();
        sort(&mut known, |a, b| a.id < b.id);
        games.retain(|StoredGame { record, .. }| {
            let found = known.binary_search_by(|known| known.id.cmp(&record.id));
            !found.is_ok_and(|index| known[index].date >= record.date)
        });
        games
    }

    /// The best of a mode, leaving out the game with the id `except`. The earliest wins a tie.
    pub fn best(&self, mode: GameMode, except: &str) -> Option<&GameRecord> {
        let rank =
            |figure: u64| if mode.objective().measure == Measure::Time { !figure } else { figure };
        let rivals =
            self.records.iter().filter(|record| record.mode == mode && record.id != except);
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
        self.records.iter().filter_map(|record| match (record.kind, record.ending) {
            (GameKind::Daily { day }, Some(Ending::Goal)) => Some((day, record)),
            _ => None,
        })
    }
}

/// The order is a function pointer, so that the download holds one copy of the sort, not three.
fn sort(records: &mut [GameRecord], is_before: fn(&GameRecord, &GameRecord) -> bool) {
    records.sort_unstable_by(|a, b| is_before(b, a).cmp(&is_before(a, b)));
}
