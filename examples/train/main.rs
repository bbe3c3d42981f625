//! Trains the bot's network by self-play. The same arguments always give the same weights.
//!
//! `cargo run --release --example train -- OUT [--from WEIGHTS] STAGE...`

mod learner;
mod self_play;

use std::path::PathBuf;
use std::str::FromStr;

use clap::Parser;
use fourfall::bot::{Network, Style};
use fourfall::rules::{Random, Stream};
use learner::Learner;
use self_play::Player;

/// Each player's searches between two updates of the network that plays.
const ROUND: usize = 250;
const LESSONS_PER_SEARCH: usize = 12;
const ROUNDS_PER_REPORT: usize = 100;
/// The games in progress, which take turns. Their styles are in proportion to the effort on each.
const STYLES: [Style; 4] = [Style::Duel, Style::Solo, Style::Duel, Style::Dig];

#[derive(Parser)]
struct Arguments {
    /// Where the weights are written, at each report.
    out: PathBuf,
    /// Weights to go on from.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Each is ROUNDS,DEPTH,NODES,RATE: the search's depth and budget, and the learning rate.
    #[arg(required = true)]
    stages: Vec<Stage>,
}

#[derive(Clone, Copy)]
struct Stage {
    rounds: usize,
    depth: usize,
    nodes: usize,
    rate: f32,
}

impl FromStr for Stage {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [rounds, depth, nodes, rate] = text.split(',').collect::<Vec<_>>()[..] else {
            return Err("expected ROUNDS,DEPTH,NODES,RATE".into());
        };
        let (rounds, depth, nodes) = (rounds.parse()?, depth.parse()?, nodes.parse()?);
        Ok(Self { rounds, depth, nodes, rate: rate.parse()? })
    }
}

struct Training {
    random: Random,
    learner: Learner,
    players: Vec<Player>,
}

impl Training {
    /// Plays a round and learns from it. Returns the mean squared error.
    fn round(&mut self, stage: Stage) -> f32 {
        let network = Network::from_bytes(&self.learner.to_bytes());
        let Self { random, learner, players } = self;
        for player in players.iter_mut() {
            (0..ROUND).for_each(|_| player.explore(&network, stage, random));
        }
        let lessons = players.len() * ROUND * LESSONS_PER_SEARCH;
        let learn = |player: &Player| {
            let sample = player.recall(&network, random);
            learner.learn(if random.below(2) == 0 { sample } else { sample.mirrored() }, stage.rate)
        };
        let error: f32 = players.iter().cycle().take(lessons).map(learn).sum();
        self.learner.settle();
        error / lessons as f32
    }
}

fn main() -> std::io::Result<()> {
    let arguments = Arguments::parse();
    let mut random = Random::new(arguments.seed, Stream::Pieces);
    let learner = match arguments.from {
        Some(path) => Learner::from_bytes(&std::fs::read(path)?),
        None => Learner::new(&mut random),
    };
    let players = STYLES.map(Player::new).into();
    let mut training = Training { random, learner, players };
    for stage in arguments.stages {
        for round in 1..=stage.rounds {
            let error = training.round(stage);
            if round % ROUNDS_PER_REPORT == 0 || round == stage.rounds {
                let reports: Vec<_> = training.players.iter_mut().map(Player::report).collect();
                println!("round {round}, error {error:.4}: {}", reports[1..].join("; "));
                std::fs::write(&arguments.out, training.learner.to_bytes())?;
            }
        }
    }
    Ok(())
}
