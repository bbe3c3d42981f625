//! Plays levels of the ladder against each other in the game's own engine, each at its own pace,
//! and prints the gaps in rating and how each one played.
//!
//! `cargo run --release --example ladder -- --games 200 1 2 3`

use anyhow::Result;
use clap::{Parser, value_parser};
use fourfall::bot::{Level, Search};
use fourfall::engine::Command;
use fourfall::formats::GameOptions;
use fourfall::play::{Bot, LiveGame, Pilot, answer};

const TICK_MS: f64 = 4.0;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 100)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// standard or league.
    #[arg(long, default_value = "standard")]
    rule_set: String,
    /// Placements weighed for each move, in place of each level's own number.
    #[arg(long)]
    budget: Option<u32>,
    /// The first of each pair plays as if the rules were the standard ones.
    #[arg(long)]
    unaware: bool,
    /// Each plays the next.
    #[arg(num_args = 2.., required = true, value_parser = value_parser!(u8).range(1..=10))]
    levels: Vec<u8>,
}

enum Player {
    Aware(Bot),
    Unaware(Pilot, Search),
}

impl Player {
    fn act(&mut self, live: &mut LiveGame) {
        match self {
            Self::Aware(bot) => bot.act(live),
            Self::Unaware(pilot, search) => {
                if let Some(question) = pilot.question(live.game(), 0) {
                    pilot.on_answer(&answer(search, &question));
                }
                pilot.steer(live);
            }
        }
    }
}

/// One level's games, summed.
#[derive(Default)]
struct Tally {
    losses: u32,
    pieces: u32,
    attack: u32,
    quads: u32,
    spins: u32,
    perfect_clears: u32,
    best_combos: u32,
}

impl Tally {
    fn add(&mut self, live: &LiveGame) {
        let (game, stats) = (live.game(), live.stats());
        self.losses += u32::from(game.ending().is_some());
        self.pieces += game.pieces();
        self.attack += game.attack_made();
        self.quads += stats.plain_clears[3];
        self.spins += stats.spins;
        self.perfect_clears += stats.perfect_clears;
        self.best_combos += stats.best_combo;
    }

    fn describe(&self, games: u32) -> String {
        let rate = |count: u32| f64::from(100 * count) / f64::from(self.pieces);
        format!(
            "{} pieces a game, best combo {:.1}; in 100 pieces, attack {:.0}, quads {:.1}, spins {:.1}, perfect clears {:.1}",
            self.pieces / games,
            f64::from(self.best_combos) / f64::from(games),
            rate(self.attack),
            rate(self.quads),
            rate(self.spins),
            rate(self.perfect_clears),
        )
    }
}

/// Plays until one tops out.
fn duel(mut players: [Player; 2], options: &str) -> Result<[LiveGame; 2]> {
    let begin = || Ok::<_, anyhow::Error>(LiveGame::begin(GameOptions::from_json(options)?)?);
    let mut games = [begin()?, begin()?];
    while games.iter().all(|live| live.game().ending().is_none()) {
        for (player, live) in players.iter_mut().zip(&mut games) {
            player.act(live);
            live.tick(TICK_MS)?;
        }
        for (from, to) in [(0, 1), (1, 0)] {
            for rows in games[from].take_attacks() {
                games[to].apply(Command::Garbage(rows));
            }
        }
    }
    Ok(games)
}

fn compare(levels: [Level; 2], arguments: &Arguments) -> Result<()> {
    let Arguments { games, seed, ref rule_set, unaware, .. } = *arguments;
    let mut tallies = [Tally::default(), Tally::default()];
    for seed in seed..seed + games {
        let mut players = levels.map(|level| Player::Aware(Bot::new(level)));
        if unaware {
            players[0] = Player::Unaware(Pilot::new(levels[0]), Search::default());
        }
        let options =
            serde_json::json!({ "mode": "versus", "rules": { "set": rule_set }, "seed": seed });
        for (tally, live) in tallies.iter_mut().zip(duel(players, &options.to_string())?) {
            tally.add(&live);
        }
    }
    let [wins, losses] = tallies.each_ref().map(|tally| f64::from(tally.losses));
    let gap = 400.0 * (wins / losses).log10();
    println!("{} beat {} {wins} to {losses}: {gap:+.0}", levels[1].name(), levels[0].name());
    for (level, tally) in levels.iter().zip(tallies) {
        println!("  {}: {}", level.name(), tally.describe(games));
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let level = |number: u8| {
        let mut level = Level::ALL[usize::from(number) - 1];
        level.budget = arguments.budget.unwrap_or(level.budget);
        level
    };
    arguments
        .levels
        .windows(2)
        .try_for_each(|pair| compare([level(pair[0]), level(pair[1])], &arguments))
}
