//! The `fourfall` program.

mod bot;
mod host_game;
mod input;
mod keys;
mod play;
mod review;
mod solve;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::bot::{Stack, perft};
use crate::formats::fumen::{self, FumenError, Page};
use crate::formats::{Detected, ReplayError, State, json_text, parse_pieces};
use crate::rules::Piece;

/// Longer than this, a count would take centuries.
const LONGEST_PERFT: usize = 12;

/// A falling-block game with exact rules. With no command, it plays.
#[derive(Parser)]
#[command(name = "fourfall", version, args_conflicts_with_subcommands = true)]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Plays in the terminal, and saves each game as a replay
    Play(play::Arguments),
    /// Re-simulates a replay, and prints its final state as JSON
    Verify {
        /// A file, `-` for standard input, a link, or the replay's text
        input: String,
    },
    /// Grades each move of a replay against the bot's best
    Review(review::Arguments),
    /// Prints the pages of a fumen as JSON
    Fumen {
        /// A file, `-` for standard input, a link, or the fumen's text
        input: String,
    },
    /// Finds the odds of a perfect clear over a pattern of queues
    Solve(solve::Arguments),
    /// Speaks the Tetris Bot Protocol on standard input and output
    Bot,
    /// Counts the ways to place a queue on an empty board
    Perft {
        /// Piece letters, such as IOLJSZT
        #[arg(value_parser = parse_queue)]
        queue: std::vec::Vec<Piece>,
    },
}

fn parse_queue(text: &str) -> Result<Vec<Piece>> {
    let queue = parse_pieces("the queue", text)?;
    anyhow::ensure!(
        (1..=LONGEST_PERFT).contains(&queue.len()),
        "the queue must have 1 to {LONGEST_PERFT} pieces"
    );
    Ok(queue)
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    let call = match Call::try_parse() {
        Ok(call) => call,
        Err(error) if error.use_stderr() => {
            let text = error.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            return fail(&format!("{cause} (see --help)"), 2);
        }
        Err(help) => help.exit(),
    };
    let outcome = match call.command.unwrap_or(Command::Play(call.play)) {
        Command::Play(arguments) => play::run(&arguments),
        Command::Verify { input } => verify(&input),
        Command::Review(arguments) => review::run(&arguments),
        Command::Fumen { input } => print_fumen(&input),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Bot => bot::run(),
        Command::Perft { queue } => print(perft(&Stack::default(), &queue)),
    };
    outcome.map_or_else(|error| fail(&format!("{error:#}"), 1), |()| ExitCode::SUCCESS)
}

fn fail(cause: &str, code: u8) -> ExitCode {
    let words: Vec<_> = cause
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    _ = writeln!(std::io::stderr(), "fourfall: {}", words.join(" "));
    code.into()
}

/// Unlike `println!`, this does not panic when the reader has gone.
fn print(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

/// Of a match, every game is checked, and the first player's last is printed.
fn verify(input: &str) -> Result<()> {
    let Detected::Replay(file) = input::read(input)? else {
        return Err(ReplayError::Foreign.into());
    };
    let mut last = None;
    for replay in file?.rounds.iter().flat_map(|games| games.values().iter().rev()) {
        last = Some(replay.verify(|_, _, _| {})?);
    }
    last.map_or(Ok(()), |game| print(json_text(&State::of(&game, false))))
}

fn print_fumen(input: &str) -> Result<()> {
    let Detected::Fumen { code, .. } = input::read(input)? else {
        return Err(FumenError::Foreign.into());
    };
    print(fumen::decode(&code)?.iter().map(Page::report).collect::<serde_json::Value>())
}
