//! Relays and quick match, against a relay that is a list.

use serde_json::json;

use super::QuickMatch;
use super::relays::{Heard, Relays};
use crate::formats::read_json;
use crate::formats::signal::{RoomKey, Says};
use crate::formats::wire::{Happening, Verb, Wire, WireCommand, WireEvent};

fn addresses(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("ws://relay{number}.invalid")).collect()
}

/// What a relay tells its subscribers of a command, if that publishes something.
fn passed_on(command: &WireCommand) -> Option<WireEvent> {
    let message = read_json(&command.text).filter(|message| message[0] == "EVENT")?;
    Some(Wire::new(
        Happening::SocketText,
        command.id,
        json!(["EVENT", "room", message[1]]).to_string(),
    ))
}

fn opened(count: usize, key: RoomKey, entropy: &[u8]) -> Relays {
    let mut relays = Relays::new(&addresses(count), key, entropy);
    relays.advance(0, 0, &mut Vec::new());
    for id in 0..count as u32 {
        relays.on_event(&Wire::bare(Happening::SocketOpened, id), &mut Vec::new());
    }
    relays
}

#[test]
fn a_signal_is_heard_once_and_only_by_those_who_know_the_code() {
    let mut published = Vec::new();
    opened(3, RoomKey::of_room("K7Q-M2X-W9P"), b"a").send(None, Says::Seek, &mut published);
    let times_heard = |name| {
        let mut relays = opened(3, RoomKey::of_room(name), b"b");
        let events = published.iter().filter_map(passed_on);
        events
            .filter(|event| {
                matches!(relays.on_event(event, &mut Vec::new()), Some(Heard::Signal(_)))
            })
            .count()
    };
    assert_eq!((published.len(), times_heard("k7qm2xw9p"), times_heard("K7Q-M2X-W9Q")), (3, 1, 0));
}

#[test]
fn a_relay_that_floods_or_says_too_much_or_nothing_is_closed_and_tried_again_later() {
    for texts in [vec!["[]".to_owned(); 2001], vec![" ".repeat(16_001)], Vec::new()] {
        let mut relays = opened(1, RoomKey::of_quick_match(), b"a");
        let mut commands = Vec::new();
        for text in &texts {
            relays.on_event(&Wire::new(Happening::SocketText, 0, text), &mut commands);
        }
        relays.advance(if texts.is_empty() { 7000 } else { 0 }, 0, &mut commands);
        assert!(relays.have_all_failed());
        relays.advance(30_000, 0, &mut commands);
        assert_eq!(
            commands.iter().map(|command| command.kind).collect::<Vec<_>>(),
            [Verb::CloseSocket, Verb::OpenSocket]
        );
    }
}

#[test]
fn seven_who_wait_make_three_pairs_each_with_a_code_of_its_own() {
    let mut seekers: Vec<QuickMatch> =
        (0..7).map(|number| QuickMatch::new(&addresses(1), &[number])).collect();
    for tick in 0..300 {
        let mut commands = Vec::new();
        for index in (0..seekers.len()).filter(|&index| tick >= index) {
            seekers[index].advance(100, 0, &mut commands);
            if tick == index {
                seekers[index].on_event(&Wire::bare(Happening::SocketOpened, 0), &mut commands);
            }
        }
        while !commands.is_empty() {
            if let Some(event) = passed_on(&commands.remove(0)) {
                seekers
                    .iter_mut()
                    .take(tick + 1)
                    .for_each(|seeker| seeker.on_event(&event, &mut commands));
            }
        }
    }
    let mut pairings: Vec<_> = seekers
        .iter()
        .filter_map(|seeker| seeker.pairing)
        .map(|pairing| (pairing.code.to_string(), pairing.is_creator))
        .collect();
    pairings.sort();
    pairings.dedup();
    assert_eq!(pairings.len(), 6);
    assert!(pairings.chunks(2).all(|pair| pair[0].0 == pair[1].0));
}
