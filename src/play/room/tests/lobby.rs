//! Places, names and hosts.

use super::World;
use crate::engine::RuleSetName;
use crate::formats::room::{Occupant, Refusal};
use crate::play::room::{Outcome, Ruling};

fn hosts(world: &World) -> Vec<usize> {
    world.present().filter(|&index| world.machines[index].room.is_host()).collect()
}

fn place_of(world: &mut World, index: usize) -> u32 {
    let id = world.room(index).id();
    world.room(0).charter().place_of(id).unwrap().number
}

#[test]
fn eight_get_seats_eight_more_watch_and_the_next_is_told_that_it_is_full() {
    let mut world = World::of(16);
    let last = world.join(World::GOOD);
    world.run(1000);
    assert_eq!(hosts(&world), [0]);
    let charter = world.room(9).charter();
    assert_eq!((charter.count(true), charter.count(false)), (8, 8));
    assert_eq!(world.room(last).refusal(), Some(Refusal::Full));
}

#[test]
fn a_new_name_reaches_everyone_and_equal_names_are_told_apart() {
    let mut world = World::of(4);
    for (index, name) in [(0, "Kim"), (1, " kim\u{202e}"), (2, "Kim (2)"), (3, "")] {
        world.room(index).rename(name);
    }
    world.run(500);
    for index in 0..4 {
        assert_eq!(world.room(index).names(), ["Kim", "kim (2)", "Kim (2) (2)", "Player 4"]);
    }
}

#[test]
fn only_the_host_rules_and_the_next_in_line_inherits_the_room() {
    let mut world = World::of(3);
    world.room(1).rule(Ruling::FirstTo(9));
    world.room(0).rule(Ruling::Rules(RuleSetName::League));
    world.room(0).rule(Ruling::AddBot { level: 2 });
    world.run(500);
    world.leave(0);
    world.run(1000);
    assert_eq!(hosts(&world), [1]);
    let charter = world.room(2).charter();
    assert_eq!((charter.rules, charter.first_to), (RuleSetName::League, 1));
    assert_eq!(world.room(2).names(), ["B", "C", "Brick"]);
}

#[test]
fn a_room_that_was_split_has_one_host_again() {
    let mut world = World::of(4);
    world.machines[0].offline_until = world.now + 15_000;
    world.run(14_000);
    assert_eq!(hosts(&world), [0, 1]);
    world.run(4000);
    assert_eq!(hosts(&world), [1]);
    assert_eq!(world.room(0).names(), ["B", "C", "D", "A"]);
}

#[test]
fn a_locked_room_takes_back_its_guests_but_no_stranger_and_nobody_who_was_removed() {
    let mut world = World::of(3);
    let place = place_of(&mut world, 2);
    world.room(0).rule(Ruling::Remove { place });
    world.room(0).rule(Ruling::Lock(true));
    world.run(500);
    assert_eq!(world.room(2).refusal(), Some(Refusal::Removed));
    world.leave(1);
    world.leave(2);
    let comers = [1, 2, 9].map(|person| world.join_as(person, World::GOOD));
    world.run(1000);
    assert_eq!(
        comers.map(|index| world.room(index).refusal()),
        [None, Some(Refusal::Removed), Some(Refusal::Locked)]
    );
    assert_eq!(world.room(0).names(), ["A", "B"]);
}

#[test]
fn a_bot_gives_its_seat_to_a_person() {
    let mut world = World::of(1);
    (0..9).for_each(|_| world.room(0).rule(Ruling::AddBot { level: 1 }));
    let guest = world.join(World::GOOD);
    world.run(1000);
    let id = world.room(guest).id();
    let charter = world.room(guest).charter();
    assert_eq!((charter.count(true), charter.places[7].occupant), (8, Occupant::Member(id)));
}

#[test]
fn ready_can_be_undone_and_the_host_can_start_without_someone() {
    let mut world = World::of(3);
    world.room(0).set_ready(true);
    world.room(1).set_ready(true);
    world.run(500);
    world.room(1).set_ready(false);
    world.room(2).set_ready(true);
    world.run(2000);
    assert!(world.room(0).contest().is_none());
    world.room(0).rule(Ruling::Start);
    world.run(1000);
    assert_eq!(world.machines[1].contest().standings.lineup.names.values(), ["A", "C"]);
    assert_eq!([0, 1, 2].map(|index| world.room(index).is_playing()), [true, false, true]);
}

#[test]
fn a_match_that_is_called_just_as_ready_is_undone_does_not_begin() {
    let mut world = World::of(2);
    world.room(1).set_ready(true);
    world.run(500);
    world.room(1).set_ready(false);
    world.room(0).set_ready(true);
    world.run(1000);
    assert!(world.machines.iter().all(|machine| machine.outcome() == Some(Outcome::Void)));
    world.start();
}

#[test]
fn a_handicap_that_is_given_after_ready_must_be_agreed_to_again() {
    let mut world = World::of(2);
    world.room(1).set_ready(true);
    world.run(500);
    world.room(0).rule(Ruling::Handicap { place: 2, rows: 10 });
    world.room(0).set_ready(true);
    world.run(1000);
    assert!(!world.room(1).is_ready() && !world.room(1).is_playing());
    world.start();
}
