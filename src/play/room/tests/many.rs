//! Seeded rooms of two to eight, over bad links, with players leaving.

use std::ops::Range;

use super::{Cable, World};
use crate::engine::{Command, RuleSetName};
use crate::formats::ReplayFile;
use crate::play::room::Ruling;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    /// Someone closes their page.
    Leaves,
    /// Someone hears nothing for up to eight seconds.
    Gap,
    /// Someone's machine dies.
    Vanishes,
    /// Someone hears nothing for up to twenty.
    Outage,
    /// The room falls into two parts for good.
    Split,
    Latecomer,
}

#[derive(Debug, Default)]
struct Summary {
    rooms: u32,
    /// Rooms in which everyone who stayed named the winner; some did; nobody did.
    unanimous: u32,
    partly_decided: u32,
    undecided: u32,
    leavers: u32,
    garbage: usize,
}

fn bad_cable(world: &mut World) -> Cable {
    let random = &mut world.random;
    Cable {
        delay_ms: 10 + random.below(190),
        jitter_ms: random.below(100),
        loss_percent: random.below(16),
    }
}

/// The host reaches everyone, and each other pair has four chances in five.
fn gather(seed: u32) -> World {
    let mut world = World::empty(seed);
    let count = 2 + seed as usize % 7;
    for index in 0..count {
        world.arrive(index as u32);
        for other in 0..index {
            let cable = bad_cable(&mut world);
            if other == 0 || world.random.below(5) > 0 {
                world.link(index, other, cable);
            }
        }
        world.machines[index].piece_ms = 150 + 30 * world.random.below(8);
        world.machines[index].gives_up_ms = 2000 + world.random.below(9000);
    }
    let rules = [RuleSetName::Standard, RuleSetName::League][world.random.below(2) as usize];
    world.room(0).rule(Ruling::Rules(rules));
    world.room(0).rule(Ruling::FirstTo(if count < 4 { 1 + seed % 2 } else { 1 }));
    world.run_until(15_000, |machine| machine.room.charter().count(true) == count);
    world
}

fn strike(world: &mut World) -> Mishap {
    use Mishap::*;
    let mishap = [Leaves, Leaves, Leaves, Gap, Gap, Vanishes, Outage, Split, Latecomer]
        [world.random.below(9) as usize];
    let present: Vec<usize> = world.present().collect();
    let victim = present[world.random.below(present.len() as u32) as usize];
    match mishap {
        Leaves => world.leave(victim),
        Vanishes => world.machines[victim].is_gone = true,
        Gap => world.machines[victim].offline_until = world.now + world.random.below(8000),
        Outage => {
            world.machines[victim].offline_until = world.now + 8000 + world.random.below(12_000)
        }
        Split => {
            for &first in present.iter().filter(|&&index| index <= victim) {
                present
                    .iter()
                    .filter(|&&index| index > victim)
                    .for_each(|&second| world.cut(first, second));
            }
        }
        Latecomer => {
            let cable = bad_cable(world);
            world.join(cable);
        }
    }
    mishap
}

fn is_connected(world: &World) -> bool {
    let mut reached: Vec<usize> = world.present().take(1).collect();
    let is_next = |reached: &[usize], index: usize| {
        !reached.contains(&index) && reached.iter().any(|&from| world.cables[from][index].is_some())
    };
    while let Some(index) = world.present().find(|&index| is_next(&reached, index)) {
        reached.push(index);
    }
    reached.len() == world.present().count()
}

fn garbage_in(replay: &str) -> usize {
    let file = ReplayFile::parse(replay).unwrap();
    let games = file.rounds.iter().flat_map(|games| games.values());
    games
        .flat_map(|game| game.commands(game.start()))
        .filter(|(_, command, _)| matches!(command, Command::Garbage(_)))
        .count()
}

/// Whoever decides a match decides it alike, If nobody vanishes, at most one has a gap, and those
/// who stay can reach each other, every one of them does.
fn play_room(seed: u32, summary: &mut Summary) {
    let mut world = gather(seed);
    let players = world.machines.len();
    world.start();
    let mut mishaps = Vec::new();
    for _ in 0..(world.random.below(4) as usize).min(players - 1) {
        let wait_ms = world.random.below(5000);
        world.run(wait_ms);
        mishaps.push(strike(&mut world));
    }
    world.run_until(150_000, |machine| {
        machine.room.contest().is_none_or(|contest| contest.outcome.is_some())
    });

    let deciders: Vec<usize> = (0..world.machines.len())
        .filter(|&index| world.machines[index].decision().is_some())
        .collect();
    let is_unanimous =
        world.present().filter(|&index| index < players).all(|index| deciders.contains(&index));
    let troubles =
        || mishaps.iter().filter(|mishap| !matches!(mishap, Mishap::Leaves | Mishap::Latecomer));
    let is_mild =
        (troubles().count() == 0 || troubles().eq(&[Mishap::Gap])) && is_connected(&world);
    assert!(is_unanimous || !is_mild, "seed {seed}");
    if let Some(&first) = deciders.first() {
        world.agreed_winner(deciders.clone());
        summary.garbage += garbage_in(&world.machines[first].contest().standings.replay());
    }
    summary.rooms += 1;
    summary.leavers += (world.machines.len() - world.present().count()) as u32;
    match (is_unanimous, deciders.is_empty()) {
        (_, true) => summary.undecided += 1,
        (true, false) => summary.unanimous += 1,
        (false, false) => summary.partly_decided += 1,
    }
}

fn play_rooms(seeds: Range<u32>) {
    let mut summary = Summary::default();
    seeds.for_each(|seed| play_room(seed, &mut summary));
    println!("{summary:?}");
    assert!(
        summary.unanimous * 3 > summary.rooms * 2
            && summary.leavers > summary.rooms / 4
            && summary.garbage > summary.rooms as usize
    );
}

#[test]
fn no_result_is_disputed() {
    play_rooms(1000..1070);
}

#[test]
#[ignore = "it takes a minute or two"]
fn no_result_is_disputed_in_a_thousand_rooms() {
    play_rooms(0..1000);
}
