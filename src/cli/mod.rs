//! The `fourfall` program.

mod autoplay;
mod bot;
mod host_game;
mod input;
mod keys;
mod output;
mod play;
mod puzzles;
mod replays;
mod report;
mod review;
mod signals;
mod solve;
mod terminal;

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use clap::{Parser, Subcommand};

use crate::bot::{Stack, perft};
use crate::formats::fumen::{self, FumenError, Page};
use crate::formats::{ReplayError, ReplayFile, State, parse_pieces};
use crate::play::{Detected, Source, Transcript, unearned_garbage};
use crate::rules::Piece;
use crate::view::figures;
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
    /// Re-simulates a replay from TETR.IO, Jstris or Fourfall, and prints each round's totals as JSON
    Import(ImportArguments),
    /// Sums up how a player plays, beside their opponents and over time
    Report(report::Arguments),
    /// Prints the pages of a fumen, or of a replay's last game, as JSON
    Fumen(Input),
    /// Finds the odds of a perfect clear, for a fumen's first page or a board as lines of text
    Solve(solve::Arguments),
    /// Prints every puzzle of Learn, with a replay that solves it
    Puzzles(puzzles::Arguments),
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

#[derive(clap::Args)]
struct ImportArguments {
    #[command(flatten)]
    input: Input,
    /// Prints it as a Fourfall replay, which the page opens at #/replay/
    #[arg(long)]
    text: bool,
}

fn parse_queue(text: &str) -> Result<Vec<Piece>> {
    let queue = parse_pieces("the queue", text)?;
    ensure!(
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
        Command::Import(arguments) => import(&arguments),
        Command::Report(arguments) => report::run(&arguments),
        Command::Fumen(input) => print_fumen(&input),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Autoplay(arguments) => autoplay::run(&arguments),
        Command::Bot => bot::run(),
        Command::Perft { queue } => print(perft(&Stack::default(), &queue)),
    };
    match outcome {
        Err(error) if !is_reader_gone(&error) => fail(&format!("{error:#}"), 1),
        _ => ExitCode::SUCCESS,
    }
}

/// Of a match, every game and all its garbage is checked, and the first player's last is printed.
fn verify(input: &Input) -> Result<()> {
    let Detected::Games(source) = input.read(|thing| matches!(thing, Detected::Games(_)))? else {
        return Err(ReplayError::Foreign.into());
    };
    let file = match source? {
        Source::Replay(file) => file,
        imported => return verify_imported(&imported),
    };
    let mut last = None;
    for replay in file.rounds.iter().flat_map(|games| games.values().iter().rev()) {
        last = Some(replay.verify(|_, _, _| {})?);
    }
    if file.lineup.is_some() {
        verify_garbage(&file)?;
    }
    last.map_or(Ok(()), |game| print_json(&State::of(&game, false)))
}

fn verify_garbage(file: &ReplayFile) -> Result<()> {
    for (round, games) in (1..).zip(&file.rounds) {
        if let Some(garbage) = unearned_garbage(games) {
            let player = garbage.seat.number();
            let time = figures::time(garbage.time_ms, 3);
            bail!(
                "in round {round}, player {player} got garbage at {time} that was no other player's attack ({} rows)",
                garbage.rows
            );
        }
    }
    Ok(())
}

fn verify_imported(source: &Source) -> Result<()> {
    for (round, games) in (1..).zip(source.transcripts()?) {
        let is_exact = games.values().iter().all(|game| game.is_exact);
        ensure!(
            is_exact,
            "round {round} is inexact: played again, it does not give the result that its file stores"
        );
    }
    print_json(&State::of(&last_game(source)?.game_after(usize::MAX), false))
}

/// The first player's.
fn last_game(source: &Source) -> Result<Transcript> {
    let round = source.round_count() - 1;
    Ok(source.transcript(round, source.file_order(round)?.first().copied().unwrap_or_default())?)
}

fn import(arguments: &ImportArguments) -> Result<()> {
    let games = arguments.input.games()?;
    let summary = games.summary()?;
    if arguments.text { print(games.text()) } else { print_json(&summary) }
}

fn print_fumen(input: &Input) -> Result<()> {
    let code = match input.read(|thing| matches!(thing, Detected::Fumen(_)))? {
        Detected::Fumen(found) => found.code(),
        Detected::Games(source) => {
            let game = last_game(&source?)?;
            ensure!(game.has_standard_board(), "a fumen holds only a board of 10 by 20");
            game.fumen().ok_or(FumenError::TooLarge)?
        }
        _ => return Err(FumenError::Foreign.into()),
    };
    print_json(&fumen::decode(&code)?.iter().map(Page::report).collect::<Vec<_>>())
}
