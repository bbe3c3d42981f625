//! How fast the engine simulates: `cargo bench`.

#[path = "../tests/support/player.rs"]
mod player;

use divan::{Bencher, counter::ItemsCount};
use fourfall::engine::{Game, Mode, Setup};

fn main() {
    divan::main();
}

/// A recorded game with gravity on, played again press by press. An item is a piece.
#[divan::bench(sample_count = 300)]
fn pieces_with_key_presses(bencher: Bencher) {
    const PIECES: u32 = 2000;
    let mut setup = Setup::new(Mode::Sprint, 7);
    setup.rules.goal = None;
    let start = Game::new(&setup).unwrap();
    let commands = player::tidy_commands(start.clone(), PIECES);
    let mut events = Vec::with_capacity(64);
    bencher.counter(ItemsCount::new(PIECES)).bench_local(|| {
        let mut game = start.clone();
        for &(time_ms, command) in &commands {
            game.advance_to(time_ms, &mut events);
            game.apply(command, &mut events);
            events.clear();
        }
        assert_eq!(game.pieces(), PIECES);
        game.checksum()
    });
}
