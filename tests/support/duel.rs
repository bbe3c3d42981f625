//! Matches for the review to judge: between levels of the ladder, and with the greedy stacker.

use fourfall::bot::Level;
use fourfall::engine::Command;
use fourfall::formats::GameOptions;
use fourfall::play::{Bot, LiveGame};

use crate::player::tidy_taps;

pub const TICK_MS: u32 = 4;
/// The greedy stacker's time for a piece.
const PIECE_MS: u32 = 600;

/// Plays until one tops out, or the first has placed so many pieces.
fn play(seeds: [u32; 2], pieces: u32, mut act: impl FnMut(usize, &mut LiveGame)) -> [LiveGame; 2] {
    let options = |seed| GameOptions::from_json(&format!(r#"{{"mode":"versus","seed":{seed}}}"#));
    let mut games = seeds.map(|seed| LiveGame::begin(options(seed).unwrap()).unwrap());
    while games[0].game().pieces() < pieces
        && games.iter().all(|live| live.game().ending().is_none())
    {
        for (seat, live) in games.iter_mut().enumerate() {
            act(seat, live);
            live.tick(TICK_MS.into()).unwrap();
        }
        for (from, to) in [(0, 1), (1, 0)] {
            for rows in games[from].take_attacks() {
                games[to].apply(Command::Garbage(rows));
            }
        }
    }
    games
}

/// One side of a level's match against itself. Each has its own pieces, or they would play as one.
pub fn duel(level: Level, seed: u32, pieces: u32) -> LiveGame {
    let mut bots = [level; 2].map(Bot::new);
    let [first, _] = play([seed, !seed], pieces, |seat, live| bots[seat].act(live));
    first
}

/// Places a piece, if it is time to. It never holds, and clears whatever it can.
pub fn stack_greedily(live: &mut LiveGame) {
    if live.game().time_ms().is_multiple_of(PIECE_MS) {
        tidy_taps(live.game()).into_iter().for_each(|action| _ = live.input(action.name()));
    }
}

/// The greedy stacker's side of a match against a level.
pub fn greedy_match(level: Level, seed: u32, pieces: u32) -> LiveGame {
    let mut bot = Bot::new(level);
    let [greedy, _] =
        play(
            [seed; 2],
            pieces,
            |seat, live| if seat == 0 { stack_greedily(live) } else { bot.act(live) },
        );
    greedy
}
