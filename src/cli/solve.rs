//! `fourfall solve`: the odds of a perfect clear.

use std::io::{BufWriter, IsTerminal, Write};

use anyhow::{Context, Result, bail, ensure};

use super::input;
use crate::bot::{Gap, MOST_LINES, Stack};
use crate::engine::{Game, GameMode, GameSetup};
use crate::formats::fumen::{self, FumenError};
use crate::formats::{Detected, Pattern, parse_board};
use crate::play::Odds;
use crate::view::figures;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A fumen, whose first page is used, or a board as lines of text: a file, `-`, a link, or the text
    input: String,
    /// The queues, in solution-finder's syntax, such as 'I,*p4'
    #[arg(long, value_name = "PATTERN")]
    pieces: String,
    /// The lines to clear
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_LINES)))]
    lines: u32,
    /// Plays the pieces in their order
    #[arg(long)]
    no_hold: bool,
}

fn read_stack(input: Detected) -> Result<Stack> {
    let mut setup = GameSetup::new(GameMode::Sprint, 0);
    setup.position.board = match input {
        Detected::Fumen { code, .. } => fumen::decode(&code)?[0].rows(),
        Detected::Text(text) if text.contains('@') => return Err(FumenError::Foreign.into()),
        Detected::Text(text) => parse_board(&text)?,
        _ => bail!("this text is neither a fumen nor a board"),
    };
    Stack::of(Game::start(&setup)?.board()).context("the board is not 10 wide")
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let pattern = Pattern::parse(&arguments.pieces)?;
    let gap = Gap::new(&read_stack(input::read(&arguments.input)?)?, arguments.lines)?;
    let needed = gap.pieces();
    let given = pattern.shortest();
    ensure!(
        given >= needed,
        "the pattern is too short: this perfect clear takes {needed} pieces, and it has {given}"
    );
    let status = |text: &str| {
        if std::io::stderr().is_terminal() {
            _ = write!(std::io::stderr(), "\r{text:32}\r");
        }
    };
    let odds = Odds::find(gap, !arguments.no_hold, &pattern, |done, total| {
        status(&format!("{done} of {total} queues"))
    });
    status("");
    print(&odds?)
}

fn print(odds: &Odds) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    if !odds.failing.is_empty() {
        writeln!(out, "Queues that fail:")?;
    }
    for queue in &odds.failing {
        writeln!(out, "{}", figures::letters(queue.pieces()))?;
    }
    let (successes, total) = (odds.successes(), odds.total);
    writeln!(
        out,
        "Success: {successes}/{total} ({}%)",
        figures::ratio(100 * successes as u64, total as u64, 2)
    )?;
    Ok(out.flush()?)
}
