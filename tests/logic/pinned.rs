//! Values that stored games depend on. They must hold natively and in wasm, in every release.

use fourfall::engine::{Game, Mode, Setup};
use fourfall::rules::Dealer;
use rand_core::RngCore;

use crate::player::tidy_commands;
use crate::support::test;

#[test]
fn the_generator_matches_the_published_pcg32_demo() {
    let mut pcg = rand_pcg::Pcg32::new(42, 54);
    let outputs: [u32; 3] = std::array::from_fn(|_| pcg.next_u32());
    assert_eq!(outputs, [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330]);
}

#[test]
fn a_seed_always_deals_the_same_pieces() {
    for (seed, expected) in
        [(0, "ILOSTJZOLJSITZ"), (7, "SITLOJZTSZJIOL"), (u32::MAX, "TIJZSLOIOTLZJS")]
    {
        let mut dealer = Dealer::new(seed, &[]);
        assert_eq!((0..14).map(|_| dealer.deal().letter()).collect::<String>(), expected);
    }
}

#[test]
fn a_pinned_game_has_the_same_checksum_everywhere() {
    let mut game = Game::new(&Setup { level: 5, ..Setup::new(Mode::Dig, 7) }).unwrap();
    for (time_ms, command) in tidy_commands(game.clone(), 40) {
        game.advance_to(time_ms, &mut Vec::new());
        game.apply(command, &mut Vec::new());
    }
    assert_eq!((game.pieces(), game.score(), game.checksum()), (40, 10_430, 0xf768_6cf8_6eb3_a14b));
}
