//! The top of Records: who the player is, their totals and streaks, and their last fortnight.

use super::medals::medals;
use crate::formats::GameRecord;
use crate::ui::Node;
use crate::ui::env::{DAY_MS, Env};
use crate::ui::screens::bars::bars;
use crate::ui::screens::ladder;
use crate::view::figures;

const CHARTED_DAYS: u32 = 14;
const MINUTE_MS: u64 = 60_000;

pub fn profile(env: &Env) -> Node {
    let Env { library, settings, strings, .. } = env;
    // An imported game may be anyone's.
    let games: Vec<&GameRecord> =
        library.games().filter(|game| game.notes.origin.is_none()).collect();
    let day_of = |date| (env.local(date) / DAY_MS) as u32;
    let days: Vec<u32> = games.iter().map(|game| day_of(game.date)).collect();
    let today = day_of(env.date);
    let end = today + u32::from(days.contains(&today));
    let total =
        |of: fn(&GameRecord) -> u32| games.iter().map(|game| u64::from(of(game))).sum::<u64>();
    let totals = [
        ("profile.games", games.len() as u64),
        ("profile.minutes", total(|game| game.time_ms) / MINUTE_MS),
        ("figure.lines", total(|game| game.lines)),
        ("figure.pieces", total(|game| game.pieces)),
        ("profile.streak", (0..end).rev().take_while(|day| days.contains(day)).count() as u64),
        ("profile.dailyStreak", library.streak(env.today()).into()),
    ];
    let fortnight = (today + 1).saturating_sub(CHARTED_DAYS)..=today;
    let counts: Vec<u64> = fortnight
        .clone()
        .map(|day| days.iter().filter(|&&own| own == day).count() as u64)
        .collect();
    let active = counts.iter().filter(|&&count| count > 0).count();
    let ends = [*fortnight.start(), today].map(figures::local_date);
    let sentence = strings.format("profile.active", &[("count", &active)]);
    Node::new("profile")
        .text(
            "name",
            if settings.name.is_empty() { strings.get("match.human") } else { &settings.name },
        )
        .text("rating", ladder::standing(env).unwrap_or_default())
        .children(
            "totals",
            totals.map(|(label, count)| Node::figure(strings.get(label), figures::count(count))),
        )
        .children("chart", [bars(&counts, 0, &figures::count, ends, sentence)])
        .children("medals", medals(&games, env))
}
