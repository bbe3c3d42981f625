use fourfall::engine::Ending;
use fourfall::formats::peer::Cause;
use fourfall::formats::{Occasion, Record, Recording};
use fourfall::play::online::Progress;

use super::{Pair, place_well};
use crate::support::{Playing, test};

/// Plays a match over a bad link, and returns whether garbage reached both boards.
fn rough_match(seed: u32) -> bool {
    let mut pair = Pair::new(seed, [1 + seed % 2; 2]);
    pair.jitter_ms = pair.random.below(250);
    pair.delay_ms = pair.random.below(501 - pair.jitter_ms);
    (pair.loss_percent, pair.drops_in_stall) = (pair.random.below(6), seed.is_multiple_of(3));
    pair.sides[1].rate = 995 + pair.random.below(11);
    let (mut calm_from, mut threatened) = (0, [false; 2]);
    let gives_up_at = 2000 + pair.random.below(12_000);
    pair.ready();
    while !pair.is_over() {
        assert!(pair.now < 400_000, "seed {seed} never ends");
        if pair.now > calm_from && pair.random.below(300) == 0 {
            let until = pair.now + pair.random.below(10_001);
            match pair.random.below(5) as usize {
                4 => pair.sides.iter_mut().for_each(|side| side.stalled_until = until),
                side @ ..2 => pair.sides[side].stalled_until = until,
                side => pair.sides[side - 2].asleep_until = until,
            }
            calm_from = until + 3000;
        }
        let dt = 1 + pair.random.below(50);
        pair.step(dt);
        for (side, threatened) in pair.sides.iter_mut().zip(&mut threatened) {
            let time_ms = side.live.game().time_ms();
            *threatened |= side.live.game().incoming() > 0;
            match pair.random.below(8) {
                _ if time_ms == 0 || pair.now < side.asleep_until => {}
                // Both give up together, so that many rounds end within one round trip.
                ..3 if time_ms > gives_up_at => side.live.taps("hardDrop"),
                0 => place_well(&mut side.live),
                _ => {}
            }
        }
    }
    assert_eq!(pair.causes(), [None; 2], "seed {seed}");
    let winner = pair.agreed_winner().unwrap();
    assert_eq!(
        [winner, 1 - winner].map(|side| pair.sides[side].live.get("status")),
        ["finished", "lost"]
    );
    for game in pair.sides[0].session.score().unwrap().0.replay.rounds.iter().flatten() {
        game.verify(|_, _, _| {}).unwrap();
    }
    threatened == [true; 2]
}

#[test]
fn a_thousand_matches_over_bad_links_end_with_no_disagreement() {
    let with_garbage = (0..1000).filter(|&seed| rough_match(seed)).count();
    assert!(with_garbage > 200, "{with_garbage}");
}

#[test]
fn the_earlier_top_out_loses_even_if_its_news_comes_later_and_a_tie_is_a_draw() {
    for (guest_later_ms, winner) in [(-1_i32, Some(0)), (1, Some(1)), (0, None)] {
        let mut pair = Pair::playing(1);
        pair.delay_ms = 400;
        for (side, at) in [(0, 500), (1, 500_u32.saturating_add_signed(guest_later_ms))] {
            let live = &mut pair.sides[side].live;
            live.wait(at - live.game().time_ms());
            pair.top_out(side);
        }
        pair.run(1000);
        assert_eq!(pair.agreed_winner(), winner);
        assert_eq!(pair.is_over(), winner.is_some());
    }
}

#[test]
fn the_countdowns_end_together_however_long_the_delay() {
    let mut pair = Pair::new(1, [1, 1]);
    pair.delay_ms = 400;
    pair.sides[0].session.ready();
    pair.run(2000);
    pair.sides[1].session.ready();
    pair.run(6000);
    let [host, guest] = pair.sides.each_ref().map(|side| side.live.game().time_ms());
    assert!(host > 0 && host.abs_diff(guest) <= 20, "{host} {guest}");
    assert!((800..=820).contains(&pair.sides[0].session.round_trip_ms().unwrap()));
}

#[test]
fn the_seed_depends_on_both_players_and_a_rematch_has_another() {
    let seed = |host, guest| {
        let mut pair = Pair::new(host, [1, 1]);
        pair.sides[1].session = Pair::new(guest, [1, 1]).sides[1].session.clone();
        pair.ready();
        pair.run(1000);
        assert_eq!(pair.sides[0].live.setup(), pair.sides[1].live.setup());
        pair.sides[0].live.setup().seed
    };
    assert!(seed(1, 1) != seed(1, 2) && seed(1, 1) != seed(2, 1));
    let mut pair = Pair::playing(1);
    pair.top_out(0);
    pair.run_until(Pair::is_over);
    pair.ready();
    pair.run(1000);
    assert_eq!(pair.sides[0].session.progress(), Progress::Round);
    assert_ne!(pair.sides[0].live.setup().seed, seed(1, 1));
}

#[test]
fn either_player_can_propose_the_rounds_and_a_mismatch_starts_nothing() {
    let rounds = |pair: &Pair| pair.sides.each_ref().map(|side| side.session.lobby().first_to);
    let mut pair = Pair::new(1, [2, 5]);
    pair.ready();
    pair.run(1000);
    assert_eq!(pair.sides[1].session.lobby().mismatch, Some([5, 2]));
    assert_eq!((rounds(&pair), pair.sides[0].session.progress()), ([2, 2], Progress::Lobby));
    pair.sides[1].session.propose(3);
    pair.run(1000);
    assert_eq!(rounds(&pair), [3, 3]);
}

#[test]
fn an_online_game_cannot_be_paused_or_restarted() {
    let mut pair = Pair::playing(1);
    pair.sides[0].live.taps("hardDrop pause restart");
    assert_eq!(
        (pair.sides[0].live.get("status"), pair.sides[0].live.game().pieces()),
        ("playing".into(), 1)
    );
}

#[test]
fn a_gap_of_ten_seconds_loses_nothing_and_a_longer_one_is_a_forfeit() {
    let mut pair = Pair::playing(1);
    pair.sides[1].asleep_until = pair.now + 10_000;
    pair.sides[0].live.play_tidily(5);
    pair.run(12_000);
    assert_eq!(pair.causes(), [None; 2]);
    assert_eq!(pair.sides[1].session.rival().unwrap().0.board(), pair.sides[0].live.game().board());

    pair.sides[1].asleep_until = pair.now + 12_000;
    pair.run(13_000);
    assert_eq!(pair.causes(), [Some((Cause::Silent, false)), Some((Cause::Away, true))]);
    assert_eq!(
        pair.sides.map(|side| side.live.game().ending()),
        [Some(Ending::Won), Some(Ending::Forfeit)]
    );
}

#[test]
fn the_opponents_clock_is_drawn_evenly_over_a_lossy_link() {
    let mut pair = Pair::playing(1);
    (pair.delay_ms, pair.jitter_ms, pair.loss_percent) = (75, 30, 2);
    pair.run(3000);
    for _ in 0..1000 {
        let shown = |pair: &Pair| pair.sides[0].session.rival().unwrap().0.time_ms();
        let before = shown(&pair);
        pair.step(16);
        assert!((8..=24).contains(&(shown(&pair) - before)));
    }
}

#[test]
fn a_fast_player_on_a_slow_link_sends_under_a_kilobyte_a_second() {
    let mut pair = Pair::playing(1);
    pair.delay_ms = 500;
    for _ in 0..300 {
        pair.sides.iter_mut().for_each(|side| side.live.taps(&"cw ".repeat(4)));
        pair.run(200);
    }
    assert_eq!(pair.causes(), [None; 2]);
    assert!(pair.sides[0].bytes_sent < pair.now as usize, "{}", pair.sides[0].bytes_sent);
}

#[test]
fn a_forfeit_that_an_earlier_release_kept_still_opens() {
    let (line, replay) = include_str!("../../fixtures/forfeit-v1.txt").split_once('\n').unwrap();
    assert_eq!(Record::parse(line).unwrap().occasion, Occasion::Disconnected(1, 0));
    let recording = Recording::parse(replay).unwrap();
    let endings: Vec<_> = recording.rounds()[0]
        .iter()
        .map(|game| game.verify(|_, _, _| {}).unwrap().ending())
        .collect();
    assert_eq!(endings, [Some(Ending::Won), Some(Ending::Forfeit)]);
}
