use fourfall::bot::{Level, Search};
use fourfall::play::{LiveGame, Pilot, answer, exchange, round_winner};

use crate::support::{Playing, json, start, test};

struct Bot(LiveGame, Pilot, Search);

impl Bot {
    fn new(level: Level, seed: u32) -> Self {
        Self(start(json!({ "mode": "versus", "seed": seed })), Pilot::new(level), Search::default())
    }

    fn play_for(&mut self, ms: u32) {
        let Self(live, pilot, search) = self;
        if let Some(question) = pilot.question(live.game(), 0) {
            pilot.hear(answer(search, &question));
        }
        pilot.steer(live);
        live.wait(ms);
    }
}

fn winner(levels: [Level; 2], seed: u32) -> Option<usize> {
    let [mut first, mut second] = levels.map(|level| Bot::new(level, seed));
    while first.0.game().ending().is_none() {
        first.play_for(10);
        second.play_for(10);
        exchange(&mut first.0, &mut second.0);
    }
    round_winner([first.0.game(), second.0.game()])
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn each_level_beats_the_one_two_below_it() {
    for (number, levels) in (3..).zip(Level::ALL.windows(3)) {
        let mut outcomes = (0..3).map(|seed| winner([levels[2], levels[0]], seed));
        assert!(
            outcomes.by_ref().filter(|&winner| winner == Some(0)).nth(1).is_some(),
            "level {number}"
        );
    }
}

#[test]
fn level_1_tops_out_within_four_minutes_against_a_player_who_only_survives() {
    for seed in 0..5 {
        let mut bot = Bot::new(Level::ALL[0], seed);
        while bot.0.game().ending().is_none() {
            bot.play_for(10);
        }
        assert!((45_000..240_000).contains(&bot.0.game().time_ms()), "{}", bot.0.game().time_ms());
    }
}

#[test]
fn pace_is_apart_from_skill_and_the_bot_spins_by_pressing_keys() {
    for pace in [60, 200] {
        let mut level = Level::ALL[7];
        level.pace = pace;
        let mut bot = Bot::new(level, 1);
        (0..12_000).for_each(|_| bot.play_for(5));
        assert!(bot.0.game().pieces().abs_diff(pace) <= pace / 10, "{}", bot.0.game().pieces());
        assert!(bot.0.stats().spins >= 2);
    }
    let mut slow = Level::ALL[7];
    slow.pace = 20;
    assert_eq!(winner([slow, Level::ALL[7]], 1), Some(1));
}
