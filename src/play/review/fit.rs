//! Fits the winning chances to real rounds, by logistic regression.

use serde_json::{Value, json};

use super::chances::{PER_PRESSURE, PER_ROW, logistic};
use super::{GameReview, MatchReview};
use crate::engine::Ending;

const STEPS: usize = 500;
/// Rows of value vary far more than pressure does, so each weight has its own step.
const STEP_SIZES: [f64; 2] = [0.05, 1.0];

/// The winner's lead in value and in lack of pressure, as each piece of a round of two entered.
fn leads(games: &[GameReview]) -> Vec<[f64; 2]> {
    let has_won = |game: &GameReview| game.transcript().end.ending == Some(Ending::Won);
    let (winner, loser) = match games {
        [first, second] if has_won(first) => (first, second),
        [first, second] if has_won(second) => (second, first),
        _ => return Vec::new(),
    };
    let lead = |time_ms| {
        let footing = |game: &GameReview| game.footing(game.transcript().pieces_by(time_ms));
        let (own, other) = (footing(winner)?, footing(loser)?);
        Some([own.value - other.value, other.pressure - own.pressure])
    };
    games.iter().flat_map(GameReview::steps).filter_map(|step| lead(step.before.time_ms)).collect()
}

fn chance(lead: &[f64; 2], weights: [f64; 2]) -> f64 {
    logistic(weights[0] * lead[0] + weights[1] * lead[1])
}

pub fn fit_chances(matches: &[MatchReview]) -> Value {
    let rounds = matches.iter().flat_map(|review| &review.rounds);
    let leads: Vec<[f64; 2]> = rounds.flat_map(|games| leads(games.values())).collect();
    let mean =
        |of: &dyn Fn(&[f64; 2]) -> f64| leads.iter().map(of).sum::<f64>() / leads.len() as f64;
    let fitted = (0..STEPS).fold([0.0; 2], |weights, _| {
        [0, 1].map(|at| {
            weights[at] + STEP_SIZES[at] * mean(&|lead| (1.0 - chance(lead, weights)) * lead[at])
        })
    });
    let describe = |weights: [f64; 2]| {
        let favourites: Vec<f64> = leads
            .iter()
            .map(|lead| chance(lead, weights))
            .filter(|chance| (chance - 0.5).abs() >= 0.2)
            .collect();
        let mean_of_favourites = |of: fn(f64) -> f64| {
            favourites.iter().copied().map(of).sum::<f64>() / favourites.len() as f64
        };
        json!({
            "weights": weights,
            "brier": mean(&|lead| (1.0 - chance(lead, weights)).powi(2)),
            "clearFavourites": {
                "moments": favourites.len(),
                "foretold": mean_of_favourites(|chance| chance.max(1.0 - chance)),
                "won": mean_of_favourites(|chance| (chance > 0.5).into()),
            },
        })
    };
    json!({ "moments": leads.len(), "ours": describe([PER_ROW, PER_PRESSURE]), "fitted": describe(fitted) })
}
