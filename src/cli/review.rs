//! `fourfall review`: the bot's verdict on each move of a game.

use anyhow::{Context, Result, ensure};

use super::{Input, print, print_json};
use crate::bot::{Grade, judge};
use crate::play::{Detected, GameReview, Source};
use crate::rules::{Board, Placement, PlayerId};
use crate::view::{Strings, figures};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Prints every move as JSON
    #[arg(long)]
    json: bool,
    /// Of a match, the round [default: the last]
    #[arg(long)]
    round: Option<usize>,
    /// Of a match, whose game, from 1
    #[arg(long, default_value_t = 1)]
    player: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let has_games = |thing: &Detected| matches!(thing, Detected::Games(_) | Detected::Fumen(_));
    let source = Source::new(arguments.input.read(has_games)?)?;
    let round = arguments.round.unwrap_or(source.round_count());
    ensure!((1..=source.round_count()).contains(&round), "this replay has no round {round}");
    let player = arguments
        .player
        .checked_sub(1)
        .map(PlayerId)
        .filter(|player| player.0 < source.seat_count())
        .with_context(|| format!("this replay has no player {}", arguments.player))?;
    let mut review = GameReview::new(source.transcript(round - 1, player)?)?;
    while let Some((situation, played)) = review.question() {
        review.add_verdict(judge(&situation, Some(played)));
    }
    if arguments.json { print_json(&review.report()) } else { print_summary(&review) }
}

fn print_summary(review: &GameReview) -> Result<()> {
    let strings = Strings::english();
    let accuracy = figures::ratio(review.accuracy().into(), 10, 1);
    let pieces = review.steps().len();
    print(format!(
        "Accuracy {accuracy}% over {pieces} pieces. Extra keys: {}",
        review.extra_keys()
    ))?;
    let count =
        |grade: Grade| format!("{} {}", strings.of("grade", grade.name()), review.count(grade));
    print(Grade::ALL.map(count).join(", "))?;
    review.moments().into_iter().try_for_each(|index| print_moment(review, index, &strings))
}

/// The move that was played, beside the better one.
fn print_moment(review: &GameReview, index: usize, strings: &Strings) -> Result<()> {
    let verdict = &review.verdicts()[index];
    let grade = strings.of("grade", verdict.grade().name());
    let reason =
        verdict.reason.map(|reason| strings.of("reason", reason.name())).unwrap_or_default();
    print(format!("\nPiece {}: {grade}. {reason}\nPlayed      Better", index + 1))?;
    let placements = [review.steps()[index].lock.placement, review.best(index)];
    let game = review.transcript().game_after(index);
    let tops = placements.map(|placement| placement.cells()[3].1 + 1);
    let top = tops.into_iter().fold(game.board().stack_height(), i32::max);
    for y in (0..top).rev() {
        print(placements.map(|placement| row_with(placement, game.board(), y)).join("  "))?;
    }
    Ok(())
}

fn row_with(placement: Placement, board: &Board, y: i32) -> String {
    let letter = |x| match board.is_solid(x, y) {
        _ if placement.cells().contains(&(x, y)) => placement.piece.letter(),
        true => '#',
        false => '.',
    };
    (0..board.width()).map(letter).collect()
}
