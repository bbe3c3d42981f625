//! How fast the engine simulates, replays verify and seek, and the bot thinks: `cargo bench`.

#[path = "../tests/support/player.rs"]
mod player;

use divan::{Bencher, counter::ItemsCount};
use fourfall::bot::{Gap, Network, Search, Situation, Stack, Style, perft};
use fourfall::engine::{Game, GameMode, GameSetup};
use fourfall::formats::{GameOptions, Pattern, ReplayFile};
use fourfall::play::{LiveGame, Odds};
use fourfall::rules::Piece;

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
}

/// A recorded game with gravity on, played again press by press. An item is a piece.
#[divan::bench(sample_count = 300)]
fn pieces_with_key_presses(bencher: Bencher) {
    const PIECES: u32 = 2000;
    let mut setup = GameSetup::new(GameMode::Sprint, 7);
    setup.objective.goal = None;
    let start = Game::start(&setup).unwrap();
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

/// A tidy game of this many minutes, at about four pieces a second.
fn replay_of(minutes: u32) -> String {
    let mut options = GameOptions::new(GameMode::Zen, Some(7));
    options.setup.rules.gravity = GameSetup::new(GameMode::Sprint, 7).rules.gravity;
    let mut live = LiveGame::begin(options).unwrap();
    let commands = player::tidy_commands(live.game().clone(), minutes * 300);
    for (time_ms, command) in
        commands.into_iter().filter(|&(time_ms, _)| time_ms <= minutes * 60_000)
    {
        live.tick((time_ms - live.game().time_ms()).into()).unwrap();
        live.apply(command);
    }
    live.replay()
}

/// From the text to the checked result. An item is a second of play, so the rate is times real time.
#[divan::bench(args = [6, 60], sample_count = 30)]
fn verify_minutes(bencher: Bencher, minutes: u32) {
    let text = replay_of(minutes);
    let verify = || ReplayFile::parse(&text).unwrap().last_game().verify(|_, _, _| {}).unwrap();
    bencher.counter(ItemsCount::new(verify().time_ms() / 1000)).bench(verify);
}

/// Each sample seeks to another moment.
#[divan::bench(sample_count = 500, sample_size = 1)]
#[allow(deprecated, reason = "only this wrapper of the viewer's seeking is public")]
fn seek_in_an_hour(bencher: Bencher) {
    let recording = fourfall::formats::Recording::parse(&replay_of(60)).unwrap();
    let mut playback = fourfall::play::Playback::new(recording.last_game().clone()).unwrap();
    let mut time_ms = 0;
    bencher.bench_local(|| {
        time_ms = (time_ms + 1_234_577) % playback.replay().end_ms;
        playback.seek(time_ms);
    });
}

/// An item is a placement counted.
#[divan::bench(sample_count = 5)]
fn perft_ioljsz(bencher: Bencher) {
    let queue = [Piece::I, Piece::O, Piece::L, Piece::J, Piece::S, Piece::Z];
    bencher.counter(ItemsCount::new(67_002_200_u64)).bench(|| perft(&Stack::default(), &queue));
}

/// The question that `benches/bot.js` asks in the browser. An item is a placement weighed.
#[divan::bench(sample_count = 10)]
fn bot_nodes(bencher: Bencher) {
    const NODES: usize = 300_000;
    bencher.counter(ItemsCount::new(NODES)).bench(|| {
        let mut search = Search::default();
        search.aim(&Situation::new(Piece::ALL.into(), Style::Duel));
        search.think(Network::trained(), NODES)
    });
}

/// Every order of one bag, on a field that takes six pieces.
#[divan::bench(sample_count = 20)]
fn perfect_clear_odds() -> usize {
    let gap =
        Gap::new(&Stack([0b0011, 0b0011, 0, 0, 0, 0, 0b0010, 0b1011, 0b1111, 0b1111]), 4).unwrap();
    Odds::find(gap, true, &Pattern::parse("*p7").unwrap(), |_, _| {}).unwrap().successes()
}
