//! Records the game that the home screen shows.
//!
//! `cargo run --release --example demo > www/demo.fourfall`

use fourfall::bot::{Level, Search};
use fourfall::engine::Mode;
use fourfall::formats::Options;
use fourfall::play::{LiveGame, Pilot, answer};

const PIECES: u32 = 100;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut live = LiveGame::new(Options::new(Mode::Marathon, Some(4)))?;
    let (mut level, mut search) = (Level::ALL[9], Search::default());
    level.pace = 110;
    let mut pilot = Pilot::new(level);
    while live.game().pieces() < PIECES && live.game().ending().is_none() {
        if let Some(question) = pilot.question(live.game(), 0) {
            pilot.hear(answer(&mut search, &question));
        }
        pilot.steer(&mut live);
        live.tick(1.0)?;
    }
    live.tick(1000.0)?;
    println!("{}", live.replay());
    Ok(())
}
