//! `fourfall autoplay`: the bot plays one game through the engine's keys.

use anyhow::Result;
use clap::{Args, value_parser};

use super::print;
use crate::bot::Level;
use crate::formats::GameOptions;
use crate::play::{Bot, LiveGame};

/// Where a game stops that has no goal, and that the bot may never lose.
const ENDLESS_PIECES: u32 = 1000;

#[derive(Args)]
pub(super) struct Arguments {
    /// The options of the Tetris class, such as {"mode":"dig","seed":7}
    #[arg(long, value_name = "JSON", default_value = "{}")]
    options: String,
    /// The bot's place on the ladder, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u8).range(1..=10))]
    level: u8,
    /// Stops after so many pieces [default: at the goal, or with none, at 1000]
    #[arg(long, value_name = "N")]
    pieces: Option<u32>,
    /// The most key presses a second, from 1 to 1000 [default: the level's own rate]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    taps: Option<u32>,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let mut live = LiveGame::begin(GameOptions::from_json(&arguments.options)?)?;
    let mut bot = Bot::new(Level::ALL[usize::from(arguments.level) - 1]);
    if let Some(taps) = arguments.taps {
        bot = bot.tapping(taps);
    }
    let unless_given = live.game().objective().goal.map_or(ENDLESS_PIECES, |_| u32::MAX);
    let pieces = arguments.pieces.unwrap_or(unless_given);
    let is_on = |live: &LiveGame| live.game().ending().is_none() && live.game().pieces() < pieces;
    while is_on(&live) {
        bot.act(&mut live);
        if is_on(&live) {
            live.tick(1.0)?;
        }
    }
    print(live.replay())
}
