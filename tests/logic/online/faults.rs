use fourfall::engine::Command;
use fourfall::formats::peer::{Cause, Item, LONGEST_PACKET, Packet, PeerMessage};
use proptest::prelude::*;

use super::{Pair, place_well};
use crate::support::{Playing, for_all, test};

fn hear(pair: &mut Pair, text: &str) {
    let host = &mut pair.sides[0];
    host.session.hear(text, &mut host.live);
}

/// The host drops the guest, keeps a replay that opens, and the guest learns why.
fn expect_dropped(mut pair: Pair, cause: Cause) {
    pair.run_until(Pair::is_over);
    assert_eq!(pair.causes(), [Some((cause, false)), Some((cause, true))]);
    assert_eq!(pair.sides[0].live.get("status"), "finished");
    for game in &pair.sides[0].session.score().unwrap().0.replay.rounds[0] {
        game.verify(|_, _, _| {}).unwrap();
    }
}

/// Passes the guest's packets to the host through `alter`, for up to a minute.
fn tamper(pair: &mut Pair, mut alter: impl FnMut(&mut Item)) {
    for _ in 0..6000 {
        pair.step(10);
        for (due, text) in std::mem::take(&mut pair.sides[0].inbox) {
            let Ok(PeerMessage::Packet(mut packet)) = PeerMessage::parse(&text) else { return };
            packet.items.iter_mut().for_each(&mut alter);
            pair.sides[0].inbox.push((due, PeerMessage::Packet(packet).text()));
        }
    }
}

#[test]
fn a_peer_that_is_malformed_oversized_or_flooding_is_dropped() {
    let empty = PeerMessage::Packet(Packet::default()).text();
    let boastful = PeerMessage::Packet(Packet { received: 1_000_000, ..Packet::default() }).text();
    for (text, times, cause) in [
        ("", 1, Cause::Malformed),
        ("F2AAAA", 1, Cause::Malformed),
        ("{\"win\":true}", 1, Cause::Malformed),
        (&boastful, 1, Cause::Malformed),
        (&"F".repeat(LONGEST_PACKET + 1), 1, Cause::Oversized),
        (&empty, 501, Cause::Flood),
    ] {
        let mut pair = Pair::playing(1);
        (0..times).for_each(|_| hear(&mut pair, text));
        expect_dropped(pair, cause);
    }
}

#[test]
fn another_version_or_other_rules_are_refused_at_the_start() {
    let other_rules =
        PeerMessage::Packet(Packet { items: vec![Item::Hello(1)], ..Packet::default() });
    for (text, cause) in [("F2AAAA".to_owned(), Cause::Version), (other_rules.text(), Cause::Rules)]
    {
        let mut pair = Pair::new(1, [1, 1]);
        hear(&mut pair, &text);
        assert_eq!(pair.causes()[0], Some((cause, false)));
    }
}

#[test]
fn a_share_of_the_seed_that_was_not_promised_is_refused() {
    let mut pair = Pair::new(1, [1, 1]);
    pair.ready();
    tamper(&mut pair, |item| {
        if let Item::Reveal(secret) = item {
            *secret = [7; 16];
        }
    });
    assert_eq!(pair.causes()[0], Some((Cause::Malformed, false)));
}

#[test]
fn a_checksum_that_diverges_ends_the_match() {
    let mut pair = Pair::playing(1);
    pair.sides[1].live.taps("left");
    tamper(&mut pair, |item| {
        if let Item::Command(_, command) = item {
            *command = Command::Press(fourfall::engine::Action::Right);
        }
    });
    expect_dropped(pair, Cause::Diverged);
}

#[test]
fn a_win_or_garbage_that_was_never_sent_ends_the_match() {
    for command in [Command::Win, Command::Garbage(1)] {
        let mut pair = Pair::playing(1);
        pair.sides[1].live.apply(command);
        expect_dropped(pair, Cause::Diverged);
    }
}

#[test]
fn a_peer_that_confirms_an_attack_but_does_not_take_it_is_dropped() {
    let mut pair = Pair::playing(1);
    while pair.sides[0].live.game().attack_made() == 0 {
        place_well(&mut pair.sides[0].live);
    }
    // The host is shown the guest's game as it would be without the garbage.
    let spared = pair.sides[1].live.clone();
    tamper(&mut pair, |item| {
        if let Item::Mark(time_ms, _) | Item::Command(time_ms, _) = *item {
            let mut game = spared.game().clone();
            game.advance_to(time_ms, &mut Vec::new());
            *item = if game.time_ms() == time_ms {
                Item::Mark(time_ms, game.checksum() as u32 & 0xff_ffff)
            } else {
                item.clone()
            };
        }
    });
    expect_dropped(pair, Cause::Ignored);
}

#[test]
fn a_clock_that_runs_away_or_stands_still_ends_the_match() {
    let mut fast = Pair::playing(1);
    fast.sides[1].live.wait(4000);
    expect_dropped(fast, Cause::Clock);
    let mut slow = Pair::playing(1);
    tamper(&mut slow, |item| *item = Item::Countdown(0));
    expect_dropped(slow, Cause::Clock);
}

#[test]
fn no_change_to_a_packet_panics_or_spoils_the_replay() {
    let start = Pair::playing(1).sides.map(|side| (side.session, side.live));
    for_all(300, (any::<prop::sample::Index>(), "[A-Za-z0-9_é-]"), |(place, letter)| {
        let [(mut host, mut own), (mut guest, mut live)] = start.clone();
        live.play_tidily(2);
        guest.advance(200, &mut live);
        let mut text = guest.outgoing(&mut live).remove(0);
        let at = place.index(text.len());
        text.replace_range(at..=at, &letter);
        host.hear(&text, &mut own);
        host.leave(&mut own);
        for game in &host.score().unwrap().0.replay.rounds[0] {
            game.verify(|_, _, _| {}).unwrap();
        }
    });
}

#[test]
fn a_peer_who_says_farewell_forfeits_whatever_they_claim() {
    for cause in Cause::ALL {
        let mut pair = Pair::playing(1);
        hear(&mut pair, &PeerMessage::Farewell(cause).text());
        assert_eq!(pair.sides[0].live.get("status"), "finished");
    }
}

#[test]
fn a_peer_who_never_reveals_their_share_is_dropped() {
    let mut pair = Pair::new(1, [1, 1]);
    pair.ready();
    tamper(&mut pair, |item| {
        if !matches!(item, Item::Hello(_) | Item::Ready(..)) {
            *item = Item::Name("Guest".into());
        }
    });
    assert_eq!(pair.causes()[0], Some((Cause::Silent, false)));
}

#[test]
fn an_attack_never_arrives_before_the_moment_at_which_it_was_made() {
    let mut pair = Pair::playing(1);
    pair.sides[1].live.wait(1200);
    while pair.sides[1].live.game().attack_made() == 0 {
        place_well(&mut pair.sides[1].live);
    }
    let made_at = pair.sides[1].live.game().time_ms();
    pair.run_until(|pair| pair.sides[0].live.game().incoming() > 0);
    assert!(pair.sides[0].live.game().time_ms() >= made_at);
}
