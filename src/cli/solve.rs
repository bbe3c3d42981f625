//! `fourfall solve`: the odds of a perfect clear.

use std::io::{BufWriter, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Input;
use crate::bot::{Gap, MOST_LINES, Stack, TooLarge};
use crate::engine::{Game, GameMode, GameSetup};
use crate::formats::fumen::{self, FumenError};
use crate::formats::{FieldText, Pattern};
use crate::play::{Detected, Odds};
use crate::view::figures;

const USUAL_LINES: u32 = 4;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The queues, in solution-finder's syntax, such as 'I,*p4'
    #[arg(long, value_name = "PATTERN")]
    pieces: String,
    /// The lines to clear [default: the board's first line if that is a number, else 4]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_LINES)))]
    lines: Option<u32>,
    /// Plays the pieces in their order
    #[arg(long)]
    no_hold: bool,
}

fn read_field(input: &Input) -> Result<FieldText> {
    Ok(match input.read(|thing| matches!(thing, Detected::Fumen(_)))? {
        Detected::Fumen(found) => {
            FieldText { height: None, rows: fumen::decode(&found.code())?[0].rows() }
        }
        Detected::Games(source) => {
            let game = super::last_game(&source?)?;
            FieldText { height: None, rows: game.end.stack.unpack(game.setup.rules.width) }
        }
        Detected::Text(text) if text.contains('@') => return Err(FumenError::Foreign.into()),
        Detected::Text(text) => match FieldText::parse(&text)? {
            FieldText { height: None, rows } if rows.is_empty() => {
                bail!(
                    "the input is empty: give a fumen or a board, such as v115@vhAAgH for one with no cells"
                )
            }
            field => field,
        },
        _ => bail!("this text is neither a fumen nor a board"),
    })
}

fn read_gap(arguments: &Arguments) -> Result<Gap> {
    let field = read_field(&arguments.input)?;
    let mut setup = GameSetup::new(GameMode::Sprint, 0);
    setup.position.board = field.rows;
    let stack = Stack::of(Game::start(&setup)?.board()).context("the board is not 10 wide")?;
    Ok(Gap::new(&stack, arguments.lines.or(field.height).unwrap_or(USUAL_LINES))?)
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let gap = read_gap(arguments)?;
    let pattern = Pattern::parse(&arguments.pieces)?;
    let needed = gap.pieces();
    let given = pattern.shortest();
    ensure!(
        given >= needed,
        "the pattern is too short: this perfect clear takes {needed} pieces, and it has {given}"
    );
    let started = Instant::now();
    let odds = Odds::count(gap, !arguments.no_hold, &pattern, |done, total| {
        show_status(&progress(done, total, started.elapsed().as_secs()));
    });
    show_status("");
    print(&odds.map_err(|queue| anyhow!("{}: {TooLarge}", figures::letters(queue.pieces())))?)
}

fn progress(done: usize, total: usize, seconds: u64) -> String {
    let count = format!("{done} of {total} queues ({}%)", 100 * done / total);
    match (seconds * (total - done) as u64).checked_div(done as u64 * 60) {
        Some(minutes @ 1..) => format!("{count}, about {minutes} min to go"),
        _ => count,
    }
}

/// Rewrites one line of a terminal. A file or a pipe gets none of it.
fn show_status(text: &str) {
    if std::io::stderr().is_terminal() {
        _ = write!(std::io::stderr(), "\r{text:56}\r");
    }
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
