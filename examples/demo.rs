//! Records the game that the home screen shows.
//!
//! `cargo run --release --example demo > www/demo.fourfall`

use fourfall::bot::{Level, Search};
use fourfall::engine::GameMode;
use fourfall::formats::GameOptions;
use fourfall::play::{LiveGame, Pilot, answer};

const PIECES: u32 = 60;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut live = LiveGame::begin(GameOptions::new(GameMode::Marathon, Some(4)))?;
    let mut search = Search::default();
    let mut level = Level::ALL[9];
    level.pace = 110;
    let mut pilot = Pilot::new(level);
    while live.game().pieces() < PIECES && live.game().ending().is_none() {
        if let Some(question) = pilot.question(live.game(), 0) {
            pilot.on_answer(&answer(&mut search, &question));
        }
        pilot.steer(&mut live);
        live.tick(1.0)?;
    }
    live.tick(1000.0)?;
    println!("{}", live.replay());
    Ok(())
}
