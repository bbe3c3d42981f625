//! `fourfall puzzles`: prints the puzzles with a replay that solves each, or mines a new set.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use serde::Serialize;
use strum::VariantArray;

use super::{print, print_json};
use crate::formats::json_text;
use crate::formats::learn::{RatedPuzzle, Theme, read_puzzles};
use crate::play::learn::{mine_duel, perform};

const PUZZLES: &str = include_str!("../../www/learn/puzzles.jsonl");

#[derive(Args)]
pub(super) struct Arguments {
    /// Mines so many of each theme from the bot's duels, and prints them as www/learn/puzzles.jsonl has them
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=2000))]
    mine: Option<u16>,
}

#[derive(Serialize)]
struct Solved<'a> {
    id: &'a str,
    theme: Theme,
    rating: u32,
    solution: String,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    if let Some(count) = arguments.mine {
        return mine(count.into()).iter().try_for_each(|puzzle| print(json_text(puzzle)));
    }
    let puzzles = read_puzzles(PUZZLES)?;
    print_json(&puzzles.iter().map(solved).collect::<Result<Vec<_>>>()?)
}

fn solved(RatedPuzzle { id, theme, rating, puzzle }: &RatedPuzzle) -> Result<Solved<'_>> {
    let game = perform(puzzle, &puzzle.solution)
        .with_context(|| format!("puzzle {id} cannot be played"))?;
    Ok(Solved { id, theme: *theme, rating: *rating, solution: game.replay() })
}

/// Plays one duel after another, from seed 1, until each theme has its count.
fn mine(count: usize) -> Vec<RatedPuzzle> {
    let mut found: BTreeMap<String, RatedPuzzle> = BTreeMap::new();
    let count_of = |found: &BTreeMap<_, RatedPuzzle>, theme| {
        found.values().filter(|puzzle| puzzle.theme == theme).count()
    };
    for seed in 1.. {
        let mut wanted = Theme::VARIANTS.to_vec();
        wanted.retain(|&theme| count_of(&found, theme) < count);
        wanted.sort_by_key(|&theme| count_of(&found, theme));
        if wanted.is_empty() {
            break;
        }
        for puzzle in mine_duel(seed, &wanted) {
            if count_of(&found, puzzle.theme) < count {
                found.entry(puzzle.id.clone()).or_insert(puzzle);
            }
        }
    }
    found.into_values().collect()
}
