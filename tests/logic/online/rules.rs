//! Agreeing on a rule set, and playing by each side's own habits.

use fourfall::engine::{Habits, OnEntry, RuleSetName};
use fourfall::formats::peer::{Item, PeerMessage};

use super::{Pair, place_well};
use crate::support::test;

fn habits() -> Habits {
    let mut habits = Habits::default();
    habits.turn_on_entry = OnEntry::Hold;
    habits
}

fn play_to_the_end(pair: &mut Pair) -> [(RuleSetName, Habits); 2] {
    pair.ready();
    pair.run_until(|pair| pair.sides.iter().all(|side| side.live.game().time_ms() > 0));
    for _ in 0..60 {
        pair.sides.iter_mut().for_each(|side| place_well(&mut side.live));
        pair.run(100);
    }
    pair.sides[1].live.press_key("cw");
    pair.top_out(1);
    pair.run_until(Pair::is_over);
    assert!(pair.agreed_winner().is_some());
    pair.sides.each_ref().map(|side| (side.live.game().rule_set().name, side.live.game().habits()))
}

#[test]
fn either_side_can_choose_league_and_each_keeps_its_habits() {
    for chooser in 0..2 {
        let mut pair = Pair::new(3, [1, 1]);
        pair.sides[1].session.set_habits(habits());
        pair.run(500);
        pair.sides[chooser].session.propose_match(1, RuleSetName::League);
        pair.run(500);
        assert_eq!(
            play_to_the_end(&mut pair),
            [(RuleSetName::League, Habits::default()), (RuleSetName::League, habits())]
        );
    }
}

#[test]
fn two_who_are_ready_for_different_rules_are_asked_again_with_the_hosts() {
    let mut pair = Pair::new(3, [1, 1]);
    pair.run(500);
    pair.sides[0].session.propose_match(1, RuleSetName::League);
    pair.ready();
    pair.run(1000);
    for side in &pair.sides {
        let lobby = side.session.lobby();
        assert_eq!((lobby.readiness(), lobby.rules()), ([false; 2], RuleSetName::League));
        assert!(lobby.mismatch.is_some());
    }
}

#[test]
fn with_the_first_release_a_match_has_the_standard_rules_and_no_habits() {
    let mut pair = Pair::new(3, [1, 1]);
    // That release neither sends wishes nor reads them.
    pair.tamper = |text| match PeerMessage::parse(&text) {
        Ok(PeerMessage::Packet(mut packet)) => {
            for item in &mut packet.items {
                if matches!(item, Item::Name(name) if name.starts_with('\u{1}')) {
                    *item = Item::Name(String::new());
                }
            }
            PeerMessage::Packet(packet).text()
        }
        _ => text,
    };
    pair.sides[1].session.set_habits(habits());
    pair.sides[0].session.propose_match(1, RuleSetName::League);
    pair.run(500);
    assert!(pair.sides[0].session.lobby().is_peer_outdated());
    assert_eq!(play_to_the_end(&mut pair), [(RuleSetName::Standard, Habits::default()); 2]);
}
