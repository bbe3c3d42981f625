//! Steady play must not touch the allocator. This is its own binary because it replaces it.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/player.rs"]
mod player;

use fourfall::engine::{Game, GameMode, GameSetup};

#[test]
fn playing_any_mode_allocates_nothing() {
    for &mode in GameMode::ALL {
        let mut game = Game::start(&GameSetup::new(mode, 7)).unwrap();
        let commands = player::tidy_commands(game.clone(), 120);
        let mut events = Vec::with_capacity(1024);
        let counted = allocation_counter::measure(|| {
            for &(time_ms, command) in &commands {
                game.advance_to(time_ms, &mut events);
                game.apply(command, &mut events);
                events.clear();
            }
            // Left alone, pieces fall and lock by themselves until the game ends.
            game.advance_to(u32::MAX, &mut events);
        });
        assert!(game.lines() >= 18 && game.ending().is_some(), "{mode:?} was barely played");
        assert_eq!(counted.count_total, 0, "{mode:?}");
    }
}

#[test]
fn the_counter_sees_allocations() {
    let counted = allocation_counter::measure(|| {
        drop(std::hint::black_box(GameSetup::new(GameMode::Zen, 7)))
    });
    assert!(counted.count_total > 0);
}
