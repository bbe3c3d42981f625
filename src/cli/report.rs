//! `fourfall report`: how a player plays, over one match or many.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use strum::VariantArray;

use super::input::bytes_of;
use super::output::{escaped, warn};
use super::print;
use crate::play::Games;
use crate::play::review::{Dossier, Stretch};
use crate::view::coach::{self, Measure};
use crate::view::{Strings, figures};

const DAY_MS: u64 = 86_400_000;
/// The columns of the table over time.
const OVER_TIME: [Measure; 4] =
    [Measure::Accuracy, Measure::Pace, Measure::AttackRate, Measure::AttackPerPiece];

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Replays, or folders of them
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<String>,
    /// Whose report it is [default: the name that played most]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Leaves out the bot's verdicts, which take most of the time
    #[arg(long)]
    quick: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let mut dossier = Dossier::default();
    for input in &arguments.inputs {
        if Path::new(input).is_dir() {
            add_folder(&mut dossier, input)?
        } else {
            add(&mut dossier, input)?
        }
    }
    let names = dossier.names();
    let name = arguments
        .player
        .as_deref()
        .or(names.first().copied())
        .context("there is no replay there")?
        .to_owned();
    ensure!(names.contains(&&*name), "{name} is in none of these replays");
    while !arguments.quick && dossier.next_game(&name).is_some_and(|game| game.judge_next()) {}
    dossier.catch_up();
    let stretches = dossier.stretches(&name);
    let strings = Strings::english();
    print_total(&name, &Stretch::total(&stretches), &strings)?;
    print_over_time(&stretches, &strings)
}

fn add(dossier: &mut Dossier, input: &str) -> Result<()> {
    dossier.add(Games::open(&bytes_of(input)?)?.into_review()?, 0);
    Ok(())
}

/// A folder holds other files too, so one that gives no game is only named.
fn add_folder(dossier: &mut Dossier, folder: &str) -> Result<()> {
    let entries = std::fs::read_dir(folder).with_context(|| format!("cannot read {folder}"))?;
    let mut paths: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    for path in paths.iter().map(|path| path.to_string_lossy()) {
        add(dossier, &path).unwrap_or_else(|error| warn(&format!("{path} is left out: {error:#}")));
    }
    Ok(())
}

fn print_total(name: &str, total: &Stretch, strings: &Strings) -> Result<()> {
    print(escaped(&format!("{:24}{name:>12}{:>12}", "", strings.get("report.opponents"))))?;
    print(format!("{:24}{:>12}{:>12}", "Rounds won", total.own.wins.part, total.others.wins.part))?;
    for &measure in Measure::VARIANTS {
        let [own, others] =
            [&total.own, &total.others].map(|profile| measure.text(measure.of(profile)));
        print(format!("{:24}{own:>12}{others:>12}", measure.label(strings)))?;
    }
    if let Some((habit, extent)) = coach::habit(&total.own, strings) {
        print(format!("\n{}: {habit} {extent}", strings.get("report.habit")))?;
    }
    Ok(())
}

fn print_over_time(stretches: &[Stretch], strings: &Strings) -> Result<()> {
    let columns = |cell: &dyn Fn(Measure) -> String| {
        OVER_TIME.map(|measure| format!("{:>17}", cell(measure))).concat()
    };
    print(format!("\n{:18}{}", "", columns(&|measure| measure.label(strings))))?;
    for Stretch { round, date, own, others, .. } in stretches {
        let when = round.map_or_else(
            || figures::date((date / DAY_MS) as u32),
            |round| format!("Round {}", round + 1),
        );
        let score = format!("{}-{}", own.wins.part, others.wins.part);
        let mark = if own.inexact_games + others.inexact_games > 0 { "  inexact" } else { "" };
        print(format!(
            "{when:12}{score:>6}{}{mark}",
            columns(&|measure| measure.text(measure.of(own)))
        ))?;
    }
    Ok(())
}
