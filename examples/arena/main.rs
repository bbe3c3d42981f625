//! Measures any bots that speak the Tetris Bot Protocol: one alone, or two in duels.
//!
//! `cargo run --release --example arena -- --games 20 'target/release/fourfall bot' 'RIVAL'`

mod player;
mod process;

use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use player::Player;

#[derive(Parser)]
struct Arguments {
    /// Milliseconds a move. A bot runs only during its own turn.
    #[arg(long, default_value_t = 20)]
    ms: u64,
    #[arg(long, default_value_t = 20)]
    games: u32,
    /// A game ends here; a duel is then a draw.
    #[arg(long, default_value_t = 300)]
    pieces: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Garbage rows a piece, in solo games.
    #[arg(long, default_value_t = 0.0)]
    cheese: f64,
    /// The command of each bot.
    #[arg(required = true, num_args = 1..=2)]
    bots: Vec<String>,
}

/// Plays one game. In a duel each seed is played twice, and the bots take turns to move first.
fn play(arguments: &Arguments, number: u32) -> Result<Vec<Player>> {
    let count = arguments.bots.len();
    let seed = arguments.seed + number / count as u32;
    let mut players = arguments
        .bots
        .iter()
        .map(|command| Player::new(command, seed))
        .collect::<Result<Vec<_>>>()?;
    let (mut mover, mut owed) = (number as usize % count, 0.0);
    while players.iter().all(|player| player.is_alive) && players[mover].pieces < arguments.pieces {
        let sent = players[mover].take_turn(Duration::from_millis(arguments.ms))?;
        mover = (mover + 1) % count;
        if count == 2 {
            players[mover].receive(sent);
        } else {
            owed += arguments.cheese;
            (0..owed as u32).for_each(|_| players[mover].rise(1));
            owed = f64::fract(owed);
        }
    }
    Ok(players)
}

/// A mean, with its standard error.
fn estimate(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.3} ± {:.3}", (variance / count).sqrt())
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut results = vec![[Vec::new(), Vec::new(), Vec::new()]; arguments.bots.len()];
    for number in 0..arguments.games {
        let players = play(&arguments, number)?;
        let alive = players.iter().filter(|player| player.is_alive).count().max(1);
        for (player, [wins, attack, pieces]) in players.iter().zip(&mut results) {
            wins.push(f64::from(player.is_alive) / alive as f64);
            attack.push(f64::from(player.attack) / f64::from(player.pieces.max(1)));
            pieces.push(player.pieces.into());
        }
    }
    let verb = if results.len() == 2 { "won" } else { "survived" };
    for (command, figures) in arguments.bots.iter().zip(results) {
        let [wins, attack, pieces] = figures.map(|values| estimate(&values));
        println!("{command}: {verb} {wins}, attack a piece {attack}, pieces {pieces}");
    }
    Ok(())
}
