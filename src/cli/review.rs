//! `fourfall review`: the bot's verdict on each move of a game.

use anyhow::{Context, Result};

use super::{input, print};
use crate::bot::{Grade, judge};
use crate::formats::Recording;
use crate::play::Review;
use crate::rules::{Cell, Placement};
use crate::view::{Language, Strings, figures};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A file, `-` for standard input, a link, or the replay's text
    input: String,
    /// Prints every move as JSON
    #[arg(long)]
    json: bool,
    /// Of a match, the round [default: the last]
    #[arg(long)]
    round: Option<usize>,
    /// Of a match, whose game: 1 or 2
    #[arg(long, default_value_t = 1)]
    player: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let recording = Recording::parse(&input::read(&arguments.input)?)?;
    let rounds = recording.rounds();
    let round = arguments.round.unwrap_or(rounds.len());
    let games = rounds
        .get(round.wrapping_sub(1))
        .with_context(|| format!("this replay has no round {round}"))?;
    let replay = games
        .get(arguments.player.wrapping_sub(1))
        .with_context(|| format!("this replay has no player {}", arguments.player))?;
    let mut review = Review::new(replay.clone())?;
    while let Some((situation, played)) = review.question() {
        review.hear(judge(&situation, Some(played)));
    }
    if arguments.json { print(review.json()) } else { print_summary(&mut review) }
}

fn print_summary(review: &mut Review) -> Result<()> {
    let strings = Strings::new(Language::ENGLISH).with(Language::ENGLISH.more());
    let accuracy = figures::ratio(review.accuracy().into(), 10, 1);
    print(format!(
        "Accuracy {accuracy}% over {} pieces. Extra keys: {}",
        review.locks().len(),
        review.extra_keys()
    ))?;
    let count =
        |grade: Grade| review.verdicts().iter().filter(|verdict| verdict.grade() == grade).count();
    print(
        Grade::ALL
            .map(|grade| format!("{} {}", strings.of("grade", grade.name()), count(grade)))
            .join(", "),
    )?;
    for index in review.moments() {
        let verdict = &review.verdicts()[index];
        let reason =
            verdict.reason.map(|reason| strings.of("reason", reason.name())).unwrap_or_default();
        print(format!(
            "\nPiece {}: {}. {reason}\nPlayed      Better",
            index + 1,
            strings.of("grade", verdict.grade().name())
        ))?;
        let placements = [review.locks()[index].placement, review.best(index)];
        let board = review.game_before(index).board();
        let top = placements
            .iter()
            .map(|placement| placement.cells()[3].1 + 1)
            .fold(board.stack_height(), i32::max);
        for y in (0..top).rev() {
            let letter = |placement: Placement, x, cell: &Option<Cell>| match cell {
                _ if placement.cells().contains(&(x, y)) => placement.piece.letter(),
                Some(_) => '#',
                None => '.',
            };
            let row = |placement| {
                (0..)
                    .zip(board.row(y))
                    .map(|(x, cell)| letter(placement, x, cell))
                    .collect::<String>()
            };
            print(placements.map(row).join("  "))?;
        }
    }
    Ok(())
}
