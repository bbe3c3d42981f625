//! Steady play must not touch the allocator. This is its own binary because it replaces it.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/player.rs"]
mod player;

use fourfall::engine::{Demand, Game, GameMode, GameSetup, RuleSetName};

#[test]
fn playing_any_mode_allocates_nothing() {
    let league = GameSetup::under(RuleSetName::League, GameMode::Versus, 7);
    for setup in GameMode::ALL.iter().map(|&mode| GameSetup::new(mode, 7)).chain([league]) {
        let mode = setup.objective.mode;
        let mut game = Game::start(&setup).unwrap();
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
        // A tidy player soon breaks any demand.
        let least_lines = if setup.objective.demand == Demand::Nothing { 18 } else { 1 };
        assert!(
            game.lines() >= least_lines && game.ending().is_some(),
            "{mode:?} was barely played"
        );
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
