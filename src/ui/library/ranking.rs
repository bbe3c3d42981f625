//! How games compare under each [`Ranking`], and how their results read.

use crate::engine::{Ending, Ranking};
use crate::formats::{GameKind, GameRecord};
use crate::rules::Rank;
use crate::view::{Strings, figures};

/// The figure by which a game competes, if it does.
pub fn figure(record: &GameRecord, ranking: Ranking) -> Option<u64> {
    let is_finished = record.ending == Some(Ending::Goal);
    let is_over = record.ending.is_some();
    let (counts, figure) = match ranking {
        Ranking::Time => (is_finished, record.time_ms.into()),
        Ranking::Pieces => (is_finished, record.pieces.into()),
        Ranking::Score | Ranking::Grade => (is_over, record.score),
        Ranking::Lines => (record.lines > 0, record.lines.into()),
        Ranking::Endurance => (is_over, record.time_ms.into()),
        Ranking::Feats => (is_over, record.notes.feats?.into()),
    };
    (counts && matches!(record.kind, GameKind::Standard | GameKind::Daily { .. })).then_some(figure)
}

/// The same, by its mode's own ranking.
pub fn measured(record: &GameRecord) -> Option<u64> {
    figure(record, record.mode.objective().ranking)
}

pub fn is_less_better(ranking: Ranking) -> bool {
    matches!(ranking, Ranking::Time | Ranking::Pieces)
}

/// Of two games that compete, the one with the greater merit is the better.
pub fn merit(record: &GameRecord, ranking: Ranking) -> Option<(u64, u32)> {
    let figure = figure(record, ranking)?;
    let speed = !record.time_ms;
    Some(match ranking {
        Ranking::Time | Ranking::Pieces => (!figure, speed),
        Ranking::Feats => (figure, speed),
        Ranking::Grade if has_top_grade(record) => (u64::MAX, speed),
        _ => (figure, 0),
    })
}

fn has_top_grade(record: &GameRecord) -> bool {
    record.notes.grade == Some(Rank::TOP.to_string())
}

pub fn figure_text(figure: u64, ranking: Ranking) -> String {
    match ranking {
        Ranking::Time | Ranking::Endurance => figures::time(figure as u32, 3),
        _ => figures::count(figure),
    }
}

/// How a game came out, in a few characters.
pub fn result_text(record: &GameRecord, strings: &Strings) -> String {
    ranked_text(record, record.mode.objective().ranking, strings)
}

/// The same, as one ranking sees it.
pub fn ranked_text(record: &GameRecord, ranking: Ranking, strings: &Strings) -> String {
    if let GameKind::Match { won, lost } | GameKind::Disconnected { won, lost } = record.kind {
        return format!("{won} – {lost}");
    }
    let time = figures::time(record.time_ms, 3);
    let is_finished = record.ending == Some(Ending::Goal);
    let feats = record.notes.feats.unwrap_or(0);
    match (ranking, &record.notes.grade) {
        (Ranking::Time, _) if is_finished => time,
        (Ranking::Endurance, _) => time,
        (Ranking::Pieces, _) => strings.format("records.pieces", &[("count", &record.pieces)]),
        (Ranking::Feats, _) if is_finished => format!("× {feats} · {time}"),
        (Ranking::Feats, _) => format!("× {feats}"),
        (Ranking::Grade, Some(grade)) if is_finished => format!("{grade} · {time}"),
        (Ranking::Grade, Some(grade)) => {
            let level = record.notes.level.unwrap_or(0);
            format!("{grade} · {}", strings.format("callout.level", &[("level", &level)]))
        }
        (Ranking::Score | Ranking::Grade, _) => figures::count(record.score),
        _ => strings.format("records.lines", &[("count", &record.goal_lines())]),
    }
}

/// The mean of the latest `count` figures, if there are so many. They are given newest first.
pub fn mean_of_last(count: usize, figures: &[u64], ranking: Ranking) -> Option<String> {
    let sum = figures.get(..count)?.iter().fold(0, |sum, &figure| figure.saturating_add(sum));
    Some(match ranking {
        Ranking::Pieces | Ranking::Feats => figures::ratio(sum, count as u64, 1),
        _ => figure_text(sum / count as u64, ranking),
    })
}
