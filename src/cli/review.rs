//! `fourfall review`: the bot's verdict on each move of a game.

use anyhow::Result;

use super::{Input, print, print_json};
use crate::bot::Grade;
use crate::play::review::PlayerReview;
use crate::rules::{Board, Placement};
use crate::view::{Strings, coach, figures};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Prints every move as JSON
    #[arg(long)]
    json: bool,
    /// Of a match, the round, from 1 [default: the last]
    #[arg(long)]
    round: Option<usize>,
    /// Of a match, whose game, from 1, in the order that `import` prints
    #[arg(long, default_value_t = 1)]
    player: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let games = arguments.input.games()?;
    let (game, chances) =
        games.judge(arguments.round.unwrap_or(games.0.round_count()), arguments.player)?;
    let review = PlayerReview { game: &game, chances: chances.as_ref() };
    let strings = Strings::english();
    if !arguments.json {
        return print_summary(review, &strings);
    }
    let mut report = review.report();
    for index in 0..game.steps().len() {
        report["moves"][index]["comment"] = coach::comment(review, index, &strings).into();
    }
    print_json(&report)
}

fn print_summary(review: PlayerReview, strings: &Strings) -> Result<()> {
    let game = review.game;
    if !game.transcript().is_exact {
        print(strings.get("bring.inexactAbout"))?;
    }
    let accuracy = figures::ratio(game.accuracy().into(), 10, 1);
    let pieces = game.steps().len();
    print(format!("Accuracy {accuracy}% over {pieces} pieces. Extra keys: {}", game.extra_keys()))?;
    let count =
        |grade: Grade| format!("{} {}", strings.of("grade", grade.name()), game.count(grade));
    print(Grade::ALL.map(count).join(", "))?;
    review.moments().into_iter().try_for_each(|index| print_moment(review, index, strings))
}

/// The move that was played, beside the better one.
fn print_moment(review: PlayerReview, index: usize, strings: &Strings) -> Result<()> {
    let appraisal = &review.game.appraisals()[index];
    let grade = strings.of("grade", appraisal.grade().name());
    let reason = coach::reason(appraisal, strings);
    let (loss, _) = coach::loss(review.loss(index), strings);
    print(format!("\nPiece {}: {grade}. {reason} {loss}\nPlayed      Better", index + 1))?;
    let placements = [review.game.steps()[index].lock.placement, review.game.best(index)];
    let game = review.game.transcript().game_after(index);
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
