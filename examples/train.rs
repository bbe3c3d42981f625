//! Trains one of the bot's evaluations by self-play. The same arguments give the same weights.
//!
//! `cargo run --release --example train -- SUBJECT OUT [--from WEIGHTS] STAGE...`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use fourfall::bot::{Stage, Subject, Training};

const ROUNDS_PER_REPORT: usize = 200;

#[derive(Parser)]
struct Arguments {
    /// duel, league, solo, dig, score, classic or master.
    subject: Subject,
    /// Where the weights are written, at each report.
    out: PathBuf,
    /// Weights to go on from, of any subject.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Each is ROUNDS,DEPTH,BUDGET,RATE: the search's depth and budget, and the learning rate.
    #[arg(required = true, value_parser = parse_stage)]
    stages: Vec<(usize, Stage)>,
}

fn parse_stage(text: &str) -> Result<(usize, Stage)> {
    let [rounds, depth, budget, rate] = text.split(',').collect::<Vec<_>>()[..] else {
        bail!("expected ROUNDS,DEPTH,BUDGET,RATE");
    };
    let stage = Stage { depth: depth.parse()?, budget: budget.parse()?, rate: rate.parse()? };
    ensure!((1..=7).contains(&stage.depth), "the depth must be 1 to 7");
    Ok((rounds.parse()?, stage))
}

fn main() -> Result<()> {
    let Arguments { subject, out, from, seed, stages } = Arguments::parse();
    let from = from.map(fs::read).transpose()?;
    let mut training = Training::new(subject, seed, from.as_deref())
        .context("those weights are for other features")?;
    for (rounds, stage) in stages {
        for round in 1..=rounds {
            let error = training.round(stage);
            if round % ROUNDS_PER_REPORT == 0 || round == rounds {
                println!("round {round}, error {error:.2}: {}", training.report());
                fs::write(&out, training.weights())?;
            }
        }
    }
    Ok(())
}
