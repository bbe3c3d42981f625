//! Matches between honest players.

use super::World;
use crate::engine::Ending;
use crate::formats::peer::Cause;
use crate::play::room::{Aim, Outcome, Ruling};
use crate::rules::PlayerId;

/// All but one give up, a second apart.
fn let_win(world: &mut World, winner: usize, from_ms: u32) {
    for (machine, delay_ms) in world.machines.iter_mut().zip((0..).step_by(1000)) {
        machine.gives_up_ms = from_ms + delay_ms;
    }
    world.machines[winner].gives_up_ms = u32::MAX;
}

fn is_undecided(world: &World, index: usize) -> bool {
    matches!(world.machines[index].outcome(), Some(Outcome::Undecided(_)))
}

#[test]
fn the_last_one_standing_wins_each_round_and_the_table_has_the_match() {
    let mut world = World::of(4);
    world.room(0).rule(Ruling::FirstTo(2));
    world.room(0).rule(Ruling::Handicap { place: 2, rows: 5 });
    world.run(500);
    let_win(&mut world, 2, 2000);
    world.start();
    assert_eq!(
        world
            .machines
            .iter()
            .map(|machine| machine.live.game().board().garbage_rows())
            .collect::<Vec<_>>(),
        [0, 5, 0, 0]
    );
    world.finish();
    world.run(500);
    assert_eq!(world.agreed_winner(0..4), "C");
    assert_eq!(world.machines[2].live.game().ending(), Some(Ending::Won));
    let scores = &world.room(3).charter().scores;
    let line = scores.iter().find(|score| score.name == "C").unwrap();
    assert_eq!((scores.len(), line.matches, line.wins, line.rounds), (4, 1, 1, 2));
}

#[test]
fn a_latecomer_watches_and_then_plays() {
    let mut world = World::of(2);
    let_win(&mut world, 0, 20_000);
    world.start();
    world.run(10_000);
    let late = world.join(World::GOOD);
    world.run(5000);
    let watched = &world.machines[late].arena.shadows[0].game;
    assert!(watched.time_ms() > 13_000 && watched.pieces() > 30);
    world.finish();
    assert_eq!(world.agreed_winner(0..3), "A");
    world.start();
    assert_eq!(world.machines[late].arena.own_seat(), Some(PlayerId(2)));
}

#[test]
fn two_who_cannot_reach_each_other_play_through_a_third_who_only_watches() {
    let mut world = World::empty(0);
    (0..3).for_each(|person| _ = world.arrive(person));
    world.link(0, 2, World::GOOD);
    world.link(1, 2, World::GOOD);
    world.room(2).set_watching(true);
    world.run(2000);
    let_win(&mut world, 1, 30_000);
    world.start();
    world.finish();
    assert_eq!(world.agreed_winner(0..3), "B");
    assert!(
        world.machines[0].contest().standings.tallies.values().iter().all(|tally| tally.attack > 0)
    );
}

#[test]
fn leaving_loses_the_match_even_from_ahead() {
    let mut world = World::of(2);
    world.room(0).rule(Ruling::FirstTo(3));
    let_win(&mut world, 0, 0);
    world.start();
    world.run_until(30_000, |machine| machine.contest().standings.rounds.len() == 2);
    world.leave(0);
    world.finish();
    assert_eq!(world.agreed_winner([1]), "B");
    assert_eq!(world.machines[1].contest().departures, [Some(Cause::Left), None]);
}

#[test]
fn the_match_and_the_room_go_on_when_the_host_and_most_others_leave() {
    let mut world = World::of(5);
    world.start();
    for index in 0..3 {
        world.run(1000);
        world.leave(index);
    }
    world.machines[3].gives_up_ms = 6000;
    world.finish();
    world.run(1000);
    assert_eq!(world.agreed_winner([3, 4]), "E");
    assert_eq!(world.room(4).charter().scores.len(), 5);
    world.start();
}

#[test]
fn a_link_cut_between_two_is_undecided_on_both_sides() {
    let mut world = World::of(2);
    world.start();
    world.run(2000);
    world.cut(0, 1);
    world.run(9000);
    assert!(
        world
            .machines
            .iter()
            .all(|machine| machine.outcome().is_none() && machine.arena.is_held_up())
    );
    world.run(3000);
    for index in 0..2 {
        assert!(is_undecided(&world, index));
        assert!(
            world.machines[index]
                .contest()
                .standings
                .tallies
                .values()
                .iter()
                .all(|tally| tally.wins == 0)
        );
        assert_eq!(world.machines[index].live.game().ending(), Some(Ending::Won));
    }
}

#[test]
fn a_gap_of_ten_seconds_loses_nothing_and_holds_up_only_the_one_who_is_cut_off() {
    for count in [2, 3, 6] {
        let mut world = World::of(count);
        let_win(&mut world, 1, 22_000);
        world.start();
        world.run(8000);
        world.machines[1].offline_until = world.now + 10_000;
        world.run(8000);
        let held_up: Vec<usize> =
            world.present().filter(|&index| world.machines[index].arena.is_held_up()).collect();
        assert_eq!(held_up, if count == 2 { vec![0, 1] } else { vec![1] });
        world.finish();
        world.agreed_winner(0..count);
        assert!(world.machines[0].contest().departures.iter().all(Option::is_none));
    }
}

#[test]
fn a_majority_goes_on_without_one_who_is_cut_off_and_that_one_claims_nothing() {
    let mut world = World::of(3);
    world.machines[1].gives_up_ms = 18_000;
    world.start();
    world.run(2000);
    world.machines[0].offline_until = u32::MAX;
    world.finish();
    assert_eq!(world.agreed_winner([1, 2]), "C");
    assert!(is_undecided(&world, 0));
}

#[test]
fn the_hosts_bots_play_and_stop_once_every_person_is_out() {
    let mut world = World::of(2);
    (0..3).for_each(|_| world.room(0).rule(Ruling::AddBot { level: 5 }));
    world.machines.iter_mut().for_each(|machine| machine.gives_up_ms = 15_000);
    world.start();
    world.finish();
    assert!(world.agreed_winner(0..2).starts_with("Atlas"));
    let tallies = world.machines[1].contest().standings.tallies.values();
    assert!(tallies[2..].iter().all(|tally| tally.pieces > 20 && tally.time_ms < 17_000));
}

#[test]
fn attacks_go_where_the_player_aims() {
    let mut world = World::of(4);
    world.room(0).rule(Ruling::Handicap { place: 3, rows: 10 });
    world.run(500);
    world.room(0).aim = Aim::Chosen(PlayerId(3));
    world.room(1).aim = Aim::Knockout;
    world.machines[0].piece_ms = 90;
    world.machines[1..].iter_mut().for_each(|machine| machine.piece_ms = u32::MAX);
    world.room(3).aim = Aim::Payback;
    world.start();
    world.run(500);
    let targets = |world: &World| {
        world.machines[2].contest().round.as_ref().unwrap().boards.seats.map(|board| board.target.0)
    };
    assert_eq!(targets(&world).values()[..2], [3, 2]);
    world.run(8000);
    let incoming: Vec<bool> =
        world.machines.iter().map(|machine| machine.live.game().incoming() > 0).collect();
    assert_eq!(incoming, [false, false, false, true]);
    assert_eq!(targets(&world).values()[3], 0);
}

#[test]
fn with_eight_playing_and_eight_watching_nobody_sends_or_gets_30_kb_a_second() {
    let mut world = World::of(16);
    world.start();
    world
        .machines
        .iter_mut()
        .for_each(|machine| (machine.bytes_sent, machine.bytes_received) = (0, 0));
    world.run(10_000);
    let most = world
        .machines
        .iter()
        .map(|machine| machine.bytes_sent.max(machine.bytes_received) / 10)
        .max()
        .unwrap();
    println!("{most} bytes a second");
    assert!(most < 30_000);
}
