//! Peers that break the rules.

use super::World;
use crate::engine::Command;
use crate::formats::peer::{Cause, PeerMessage};
use crate::formats::room::{Card, LONGEST_MESSAGE, RoomMessage};
use crate::play::LiveGame;
use crate::play::room::{Aim, Outcome, Stoppage};
use crate::rules::PlayerId;

fn stoppage(world: &World, index: usize) -> Option<Stoppage> {
    if let Outcome::Undecided(stoppage) = world.machines[index].outcome()? {
        Some(stoppage)
    } else {
        None
    }
}

/// The first attacks the second, who takes no garbage. Gives the time of the first attack.
fn attack_a_cheat(world: &mut World) -> u32 {
    world.machines[0].piece_ms = 90;
    world.room(0).aim = Aim::Chosen(PlayerId(1));
    world.machines[1].ignores_garbage = true;
    world.machines[1..].iter_mut().for_each(|machine| machine.piece_ms = 2000);
    world.start();
    while world.machines[0].live.game().attack_made() == 0 {
        world.tick();
    }
    world.machines[0].live.game().time_ms()
}

#[test]
fn one_of_two_who_puts_off_an_attack_past_three_seconds_is_stopped() {
    let mut world = World::of(2);
    let attacked_ms = attack_a_cheat(&mut world);
    world.finish();
    assert_eq!(stoppage(&world, 0), Some(Stoppage { machine: Some(1), cause: Cause::Ignored }));
    assert_eq!(stoppage(&world, 1), stoppage(&world, 0));
    let cheat_ms = world.machines[0].contest().standings.tallies[PlayerId(1)].time_ms;
    assert!((3000..3400).contains(&(cheat_ms - attacked_ms)), "{cheat_ms} {attacked_ms}");
}

#[test]
fn feigning_a_dead_link_gains_no_more_time() {
    let mut world = World::of(2);
    world.machines[0].piece_ms = 90;
    world.start();
    world.run(3000);
    // Its page runs on past its limit, while it hears nothing and is heard.
    world.cables[0][1] = None;
    while world.machines[0].outcome().is_none() {
        world.machines[1].live.tick(30.0).unwrap();
        world.tick();
    }
    assert_eq!(stoppage(&world, 0).unwrap().machine, Some(1));
    assert!(!stoppage(&world, 0).unwrap().cause.is_absence());
}

#[test]
fn in_a_crowd_the_others_go_on_without_the_cheat() {
    let mut world = World::of(3);
    let attacked_ms = attack_a_cheat(&mut world);
    world.machines[2].gives_up_ms = attacked_ms + 6000;
    world.finish();
    assert_eq!(world.agreed_winner(0..3), "A");
    assert_eq!(world.machines[0].contest().departures[1], Some(Cause::Ignored));
}

#[test]
fn garbage_or_time_of_ones_own_making_is_found_out() {
    type Trick = fn(&mut LiveGame);
    let tricks: [(Trick, Cause); 2] = [
        (|live| live.apply(Command::Garbage(1)), Cause::Diverged),
        (|live| live.tick(9000.0).unwrap(), Cause::Clock),
    ];
    for (trick, cause) in tricks {
        let mut world = World::of(2);
        world.start();
        trick(&mut world.machines[1].live);
        world.run(1000);
        assert_eq!(stoppage(&world, 0), Some(Stoppage { machine: Some(1), cause }));
    }
}

#[test]
fn nonsense_too_much_and_the_first_protocol_end_the_link_and_both_ends_hear_why() {
    let complaint = |texts: Vec<String>| {
        let mut world = World::of(2);
        texts.into_iter().for_each(|text| world.send(1, 0, text));
        world.run(300);
        let [own, other] = [0, 1].map(|index| world.room(index).faults[0].clone());
        assert_eq!(
            (own.name.as_deref(), own.is_ours, other.is_ours, other.cause),
            (Some("B"), false, true, own.cause)
        );
        own.cause
    };
    let harmless = RoomMessage::Card(Box::default()).text();
    assert_eq!(complaint(vec!["F2S!".to_owned()]), Cause::Malformed);
    assert_eq!(complaint(vec!["F".repeat(LONGEST_MESSAGE + 1)]), Cause::Oversized);
    assert_eq!(complaint(vec![harmless; 2000]), Cause::Flood);
    assert_eq!(complaint(vec![PeerMessage::Packet(Default::default()).text()]), Cause::Version);
    assert_eq!(
        PeerMessage::parse(&RoomMessage::Complaint(Cause::Version).text()),
        Err(Cause::Version)
    );
}

#[test]
fn nobody_can_speak_for_a_member_who_is_heard() {
    let mut world = World::of(3);
    let farewell = world.room(0).last_words();
    let renamed = Card { name: "X".to_owned(), version: 999, ..world.room(1).own_card().clone() };
    world.send(2, 1, farewell);
    world.send(2, 0, RoomMessage::Card(Box::new(renamed)).text());
    world.run(5000);
    assert_eq!([0, 1].map(|index| world.room(index).names()), [["A", "B", "C"]; 2]);
}

/// Damaged copies of real messages, which mostly still parse, must never bring a room down.
#[test]
fn altered_messages_cause_no_panic_and_no_false_result() {
    let mut decided = 0;
    for seed in 0..60 {
        let mut world = World::empty(seed);
        (0..3).for_each(|_| _ = world.join(World::GOOD));
        world.run(1000);
        world.machines[1..].iter_mut().for_each(|machine| machine.gives_up_ms = 1500);
        world.start();
        world.garbler = Some(2);
        world.finish();
        let sure: Vec<usize> =
            (0..2).filter(|&index| world.machines[index].decision().is_some()).collect();
        if !sure.is_empty() {
            world.agreed_winner(sure);
            decided += 1;
        }
    }
    assert!(decided > 10, "{decided}");
}
