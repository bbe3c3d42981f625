//! How a review's accuracy goes with what a player achieved.

use fourfall::play::{Games, GamesError};
use serde_json::Value;

/// The review of each player's game in each round, with their attack a piece.
pub fn reviews_with_attack(games: &Games) -> Result<Vec<(Value, f64)>, GamesError> {
    let mut reviews = Vec::new();
    let summary = games.summary()?;
    for (round, players) in (1..).zip(summary["rounds"].as_array().into_iter().flatten()) {
        for (player, totals) in (1..).zip(players["players"].as_array().into_iter().flatten()) {
            let [attack, pieces] =
                ["attack", "pieces"].map(|name| totals[name].as_f64().unwrap_or(0.0));
            reviews.push((games.review(round, player)?, attack / pieces.max(1.0)));
        }
    }
    Ok(reviews)
}

/// Each value's rank, less the mean one. Equal values share theirs.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank =
        |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
    values.iter().map(rank).collect()
}

/// Spearman's.
pub fn correlation(pairs: &[(f64, f64)]) -> f64 {
    let (first, second): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
    let (first, second) = (ranks(&first), ranks(&second));
    let dot = |left: &[f64], right: &[f64]| {
        left.iter().zip(right).map(|(left, right)| left * right).sum::<f64>()
    };
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}
