//! The `fourfall` program.

mod autoplay;
mod bot;
mod host_game;
mod input;
mod keys;
mod output;
mod play;
mod replays;
mod review;
mod signals;
mod solve;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::bot::{Stack, perft};
use crate::formats::fumen::{self, FumenError, Page};
use crate::formats::{ReplayError, State, parse_pieces};
use crate::play::{Detected, Source};
use crate::rules::Piece;
use input::Input;
use output::{fail, is_reader_gone, print, print_json};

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
    Verify(Input),
    /// Grades each move of a replay, or of a fumen that places pieces, against the bot's best
    Review(review::Arguments),
    /// Prints the pages of a fumen as JSON
    Fumen(Input),
    /// Finds the odds of a perfect clear, for a fumen's first page or a board as lines of text
    Solve(solve::Arguments),
    /// Lets the bot play one game, and prints its replay
    Autoplay(autoplay::Arguments),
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
        Command::Verify(input) => verify(&input),
        Command::Review(arguments) => review::run(&arguments),
        Command::Fumen(input) => print_fumen(&input),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Autoplay(arguments) => autoplay::run(&arguments),
        Command::Bot => bot::run(),
        Command::Perft { queue } => print(perft(&Stack::default(), &queue)),
    };
    match outcome {
        Err(error) if !is_reader_gone(&error) => fail(&format!("{error:#}"), 1),
        _ => ExitCode::SUCCESS,
    }
}

/// Of a match, every game is checked, and the first player's last is printed.
fn verify(input: &Input) -> Result<()> {
    let Detected::Games(source) = input.read(|thing| matches!(thing, Detected::Games(_)))? else {
        return Err(ReplayError::Foreign.into());
    };
    let Source::Replay(file) = source? else { return Err(ReplayError::Foreign.into()) };
    let mut last = None;
    for replay in file.rounds.iter().flat_map(|games| games.values().iter().rev()) {
        last = Some(replay.verify(|_, _, _| {})?);
    }
    last.map_or(Ok(()), |game| print_json(&State::of(&game, false)))
}

fn print_fumen(input: &Input) -> Result<()> {
    let Detected::Fumen(found) = input.read(|thing| matches!(thing, Detected::Fumen(_)))? else {
        return Err(FumenError::Foreign.into());
    };
    print_json(&fumen::decode(&found.code())?.iter().map(Page::report).collect::<Vec<_>>())
}
