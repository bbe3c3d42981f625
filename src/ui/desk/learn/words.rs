//! Goals and misses in the player's words.

use super::exercise::Exercise;
use crate::formats::learn::{Puzzle, Target, Theme};
use crate::play::learn::Miss;
use crate::view::{Argument, Strings};

pub fn counted(key: &str, count: impl Argument, strings: &Strings) -> String {
    strings.format(key, &[("count", &count)])
}

pub fn share(part: f64) -> String {
    format!("{:.0}%", 100.0 * part)
}

pub fn theme(theme: Theme, strings: &Strings) -> String {
    strings.of("puzzleTheme", &<&str>::from(theme).replace('-', ""))
}

pub fn spin(lines: u32, strings: &Strings) -> String {
    strings.of("spinName", &lines.clamp(1, 3).to_string())
}

/// The goal, and then each limit.
pub fn goal(puzzle: &Puzzle, has_outline: bool, strings: &Strings) -> String {
    let plain = |key| strings.get(key).to_owned();
    let goal = match puzzle.goal {
        Target::Build(_) if has_outline => plain("target.build"),
        Target::Build(_) => plain("target.recall"),
        Target::Lines(lines) => counted("target.lines", lines, strings),
        Target::Clear(lines) => counted("target.clear", lines, strings),
        Target::Spin(lines) => strings.format("target.spin", &[("spin", &spin(lines, strings))]),
        Target::Dig(lines) => counted("target.dig", lines, strings),
        Target::Perfect => plain("target.perfect"),
        Target::Combo(clears) => counted("target.combo", clears, strings),
        Target::Attack(rows) => counted("target.attack", rows, strings),
        Target::BackToBack => plain("target.backToBack"),
        Target::Cancel => counted("target.cancel", puzzle.incoming, strings),
        Target::Place => plain("target.place"),
        Target::Survive => counted("target.survive", puzzle.incoming, strings),
        Target::Better(_) => plain("target.better"),
    };
    let limits = puzzle.limits;
    let told = [
        Some(goal),
        limits.no_holes.then(|| plain("limit.noHoles")),
        limits.well.map(|column| counted("limit.well", u32::from(column) + 1, strings)),
        limits.ceiling.map(|rows| counted("limit.ceiling", rows, strings)),
        limits.finesse.then(|| plain("limit.finesse")),
    ];
    told.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The pieces left, and how much of a total is earned.
pub fn pieces_left(exercise: &Exercise, strings: &Strings) -> String {
    let (puzzle, attempt) = (&exercise.puzzle, &exercise.judged.attempt);
    let left = counted("learn.left", puzzle.pieces - attempt.placed, strings);
    match puzzle.goal {
        _ if !exercise.is_going() || exercise.is_demonstrated => String::new(),
        Target::Build(_) | Target::Better(_) => String::new(),
        Target::Lines(total) | Target::Dig(total) | Target::Attack(total) if attempt.earned > 0 => {
            format!("{}/{total} · {left}", attempt.earned)
        }
        _ => left,
    }
}

pub fn miss(miss: Miss, puzzle: &Puzzle, strings: &Strings) -> String {
    match miss {
        Miss::Hole(column) => counted("missWith.hole", column + 1, strings),
        Miss::Buried(column) => counted("missWith.buried", column + 1, strings),
        Miss::ExtraKeys(keys) => counted("missWith.extraKeys", keys, strings),
        Miss::SmallClear(lines) => counted("missWith.smallClear", lines, strings),
        Miss::Short { earned, needed } => {
            strings.format("missWith.short", &[("count", &earned), ("total", &needed)])
        }
        Miss::TooHigh if puzzle.limits.ceiling.is_some() => {
            counted("missWith.ceiling", puzzle.ceiling(), strings)
        }
        _ => strings.of("miss", miss.into()),
    }
}
