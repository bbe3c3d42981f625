//! Measures the review: on games whose quality is known, and on real ones.
//!
//! `cargo run --release --example review -- ladder`

#[path = "../tests/support/duel.rs"]
mod duel;
#[path = "../tests/support/misdrops.rs"]
mod misdrops;
#[path = "../tests/support/player.rs"]
#[expect(dead_code, reason = "the benchmarks use the rest")]
mod player;
#[path = "../tests/support/ranks.rs"]
mod ranks;

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};
use fourfall::bot::Level;
use fourfall::formats::GameOptions;
use fourfall::play::{Bot, Games, LiveGame};
use serde_json::{Value, json};

const PIECES: u32 = 150;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    measure: Measure,
    /// Games for each figure.
    #[arg(long, default_value_t = 20)]
    games: u32,
    #[arg(long, default_value_t = 100)]
    seed: u32,
}

#[derive(Subcommand)]
enum Measure {
    /// Accuracy at each level of the ladder, and of the greedy stacker.
    Ladder,
    /// How many planted misdrops are found, and how many other moves are called mistakes.
    Misdrops,
    /// How accuracy goes with attack a piece, over every player's round in some replays.
    Real { files: Vec<PathBuf> },
    /// Fits the winning chances to some matches.
    Chances { files: Vec<PathBuf> },
}

/// Some moves, as they were judged.
#[derive(Default)]
struct Tally {
    moves: f64,
    accuracy: f64,
    mistakes: f64,
    slips: f64,
}

impl Tally {
    fn add_move(&mut self, report: &Value) {
        self.moves += 1.0;
        self.mistakes += f64::from(report["grade"] == "mistake" || report["grade"] == "blunder");
        self.slips += f64::from(report["slip"] == true);
    }

    fn add_game(&mut self, review: &Value) {
        let moves = moves_of(review);
        moves.iter().for_each(|report| self.add_move(report));
        self.accuracy += review["accuracy"].as_f64().unwrap_or(0.0) * moves.len() as f64;
    }

    fn percent(&self, count: f64) -> f64 {
        100.0 * count / self.moves
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{:5.1} ({:4.1}% mistakes)",
            self.accuracy / self.moves,
            self.percent(self.mistakes)
        )
    }
}

fn moves_of(review: &Value) -> &[Value] {
    review["moves"].as_array().map_or(&[], Vec::as_slice)
}

fn review(live: &LiveGame) -> Result<Value> {
    Ok(Games::open(live.replay().as_bytes())?.review(1, 1)?)
}

fn alone(mode: &str, seed: u32, mut act: impl FnMut(&mut LiveGame)) -> Result<LiveGame> {
    let mut live = LiveGame::begin(GameOptions::from_json(
        &json!({ "mode": mode, "seed": seed }).to_string(),
    )?)?;
    while live.game().pieces() < PIECES && live.game().ending().is_none() {
        act(&mut live);
        live.tick(duel::TICK_MS.into())?;
    }
    Ok(live)
}

fn tally(arguments: &Arguments, play: impl Fn(u32) -> Result<LiveGame>) -> Result<Tally> {
    let mut tally = Tally::default();
    for seed in arguments.seed..arguments.seed + arguments.games {
        tally.add_game(&review(&play(seed)?)?);
    }
    Ok(tally)
}

fn ladder(arguments: &Arguments) -> Result<()> {
    println!("{:8}{:24}{:24}A match", "", "Marathon", "Versus, alone");
    for level in Level::ALL {
        let solo = |mode| {
            tally(arguments, |seed| {
                let mut bot = Bot::new(level);
                alone(mode, seed, |live| bot.act(live))
            })
        };
        let matched = tally(arguments, |seed| Ok(duel::duel(level, seed, PIECES)))?;
        println!("{:8}{}  {}  {matched}", level.name(), solo("marathon")?, solo("versus")?);
    }
    let solo = |mode| tally(arguments, |seed| alone(mode, seed, duel::stack_greedily));
    let matched = tally(arguments, |seed| Ok(duel::greedy_match(Level::ALL[3], seed, PIECES)))?;
    println!("{:8}{}  {}  {matched}", "Greedy", solo("marathon")?, solo("versus")?);
    Ok(())
}

fn misdrops(arguments: &Arguments) -> Result<()> {
    for mode in ["marathon", "sprint", "dig", "versus"] {
        let (mut planted, mut others) = (Tally::default(), Tally::default());
        for seed in arguments.seed..arguments.seed + arguments.games {
            let (live, indexes) = misdrops::planted_game(mode, seed);
            for (index, report) in (0..).zip(moves_of(&review(&live)?)) {
                if indexes.contains(&index) { &mut planted } else { &mut others }.add_move(report);
            }
        }
        println!(
            "{mode:9} of {} misdrops, {:.0}% are mistakes and {:.0}% slips; of the other moves, {:.1}% and {:.1}%",
            planted.moves,
            planted.percent(planted.mistakes),
            planted.percent(planted.slips),
            others.percent(others.mistakes),
            others.percent(others.slips),
        );
    }
    Ok(())
}

fn real(matches: &[Games]) -> Result<()> {
    let mut tally = Tally::default();
    let mut pairs = Vec::new();
    for games in matches {
        for (review, attack_per_piece) in ranks::reviews_with_attack(games)? {
            tally.add_game(&review);
            pairs.push((review["accuracy"].as_f64().unwrap_or(0.0), attack_per_piece));
        }
    }
    println!(
        "{} rounds: accuracy {tally}; rank correlation {:.2}",
        pairs.len(),
        ranks::correlation(&pairs)
    );
    Ok(())
}

fn open_all(files: &[PathBuf]) -> Result<Vec<Games>> {
    files.iter().map(|file| Ok(Games::open(&std::fs::read(file)?)?)).collect()
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    match &arguments.measure {
        Measure::Ladder => ladder(&arguments),
        Measure::Misdrops => misdrops(&arguments),
        Measure::Real { files } => real(&open_all(files)?),
        Measure::Chances { files } => {
            println!("{:#}", Games::fit_chances(open_all(files)?)?);
            Ok(())
        }
    }
}
