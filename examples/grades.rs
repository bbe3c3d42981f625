//! Plants misdrops in tidy games, and prints how often the review flags them and the other moves.
//! It does the same for the bot's own games, which have none. Usage: grades [GAMES]
#![allow(deprecated, reason = "only the released wrapper of a review is public")]

#[path = "../tests/support/misdrops.rs"]
mod misdrops;
#[path = "../tests/support/player.rs"]
#[expect(dead_code, reason = "the benchmarks use the rest")]
mod player;

use fourfall::engine::Mode;

fn main() {
    let games = std::env::args().nth(1).and_then(|games| games.parse().ok()).unwrap_or(20);
    for mode in Mode::ALL {
        let [others, planted] = misdrops::flagged(mode, 100..100 + games, misdrops::planted_game);
        let [own, _] = misdrops::flagged(mode, 100..100 + games.div_ceil(4), misdrops::bot_game);
        println!(
            "{:9} misdrops {planted}, other moves {others}, the bot's moves {own}",
            mode.name()
        );
    }
}
