//! Medals. They are worked out from the games in Records, so a backup carries them.

use crate::engine::{Ending, GameMode};
use crate::formats::{GameKind, GameRecord};
use crate::ui::env::Env;
use crate::ui::library::{Rounds, measured};
use crate::ui::{Course, Node};
use crate::view::figures;

const TIERS: [&str; 4] = ["none", "bronze", "silver", "gold"];

#[derive(Clone, Copy)]
enum Feat {
    /// Seconds, in the mode as the home screen first offers it.
    Fastest(GameMode),
    Highest(GameMode),
    /// The sum of something over all games.
    Total(fn(&GameRecord) -> u32),
    BotBeaten,
}

/// The name of each, with what bronze, silver and gold take.
const MEDALS: [(&str, Feat, [u64; 3]); 8] = [
    ("medal.sprint", Feat::Fastest(GameMode::Sprint), [180, 75, 40]),
    ("medal.dig", Feat::Fastest(GameMode::Dig), [180, 75, 40]),
    ("medal.marathon", Feat::Highest(GameMode::Marathon), [20_000, 150_000, 400_000]),
    ("medal.ultra", Feat::Highest(GameMode::Ultra), [5000, 20_000, 50_000]),
    ("medal.bot", Feat::BotBeaten, [2, 6, 10]),
    ("medal.wins", Feat::Total(|game| is_won_match(game).into()), [3, 25, 250]),
    ("medal.daily", Feat::Total(|game| is_finished_daily(game).into()), [3, 14, 100]),
    ("medal.lines", Feat::Total(|game| game.lines), [200, 5000, 50_000]),
];

fn is_won_match(game: &GameRecord) -> bool {
    matches!(game.kind, GameKind::Match { won, lost } if won > lost)
}

fn is_finished_daily(game: &GameRecord) -> bool {
    matches!(game.kind, GameKind::Daily { .. }) && game.ending == Some(Ending::Goal)
}

impl Feat {
    /// Whether some games have reached a goal.
    fn is_reached(self, goal: u64, games: &[&GameRecord]) -> bool {
        let results = |mode| {
            let is_plain = move |game: &&&GameRecord| {
                game.mode == mode && Course::of_record(game).query().is_empty()
            };
            games
                .iter()
                .filter(is_plain)
                .filter(|game| game.kind == GameKind::Standard)
                .filter_map(|game| measured(game))
        };
        match self {
            Self::Fastest(mode) => results(mode).any(|ms| ms <= 1000 * goal),
            Self::Highest(mode) => results(mode).any(|score| score >= goal),
            Self::Total(of) => games.iter().map(|game| u64::from(of(game))).sum::<u64>() >= goal,
            Self::BotBeaten => games.iter().any(|game| {
                let is_won = Rounds::of(game).is_some_and(|rounds| rounds.won > rounds.lost);
                is_won && game.notes.bot.is_some_and(|level| u64::from(level) >= goal)
            }),
        }
    }
}

/// Each with its tier so far, and what the next one takes.
pub fn medals(games: &[&GameRecord], Env { strings, .. }: &Env) -> [Node; MEDALS.len()] {
    MEDALS.map(|(key, feat, goals)| {
        let tier = goals.iter().take_while(|&&goal| feat.is_reached(goal, games)).count();
        let goal = goals[tier.min(goals.len() - 1)];
        let goal = if let Feat::Fastest(_) = feat {
            figures::time(1000 * goal as u32, 0)
        } else {
            figures::count(goal)
        };
        let mut task = strings.format(key, &[("goal", &goal)]);
        if tier < goals.len() {
            task = strings.format("medal.next", &[("task", &task)]);
        }
        Node::new("medal")
            .attribute("medal", "data-tier", TIERS[tier])
            .text("tier", strings.of("tier", TIERS[tier]))
            .text("task", task)
    })
}
