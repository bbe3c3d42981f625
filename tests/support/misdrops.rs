//! Games with known misdrops.

use fourfall::bot::Stack;
use fourfall::engine::Action;
use fourfall::formats::GameOptions;
use fourfall::play::LiveGame;

use crate::player::tidy_taps;

const PIECES: u32 = 80;
const PIECES_BETWEEN: u32 = 12;

fn holes(live: &LiveGame) -> u32 {
    Stack::of(live.game().board()).unwrap().holes().iter().map(|column| column.count_ones()).sum()
}

fn after(live: &LiveGame, taps: &[Action]) -> LiveGame {
    let mut live = live.clone();
    taps.iter().for_each(|action| _ = live.input(action.name()));
    live
}

/// A tidy game in which, now and then, one key too many leaves a hole that the tidy move would not.
/// Gives the indexes of those pieces too.
pub fn planted_game(mode: &str, seed: u32) -> (LiveGame, Vec<u32>) {
    let options = GameOptions::from_json(&format!(r#"{{"mode":"{mode}","seed":{seed}}}"#));
    let mut live = LiveGame::begin(options.unwrap()).unwrap();
    let mut planted = Vec::new();
    while live.game().pieces() < PIECES && live.game().ending().is_none() {
        let (index, taps) = (live.game().pieces(), tidy_taps(live.game()));
        let slip = [Action::Left, Action::Right, Action::Clockwise][(seed + index) as usize % 3];
        let (tidy, slipped) = (
            after(&live, &taps),
            after(&live, &[&taps[..taps.len() - 1], &[slip, Action::HardDrop]].concat()),
        );
        let is_due =
            index >= planted.last().map_or(seed % PIECES_BETWEEN, |last| last + PIECES_BETWEEN);
        let is_misdrop = is_due
            && holes(&tidy) <= holes(&live)
            && holes(&slipped) > holes(&live)
            && slipped.game().lines() == live.game().lines();
        planted.extend(is_misdrop.then_some(index));
        live = if is_misdrop { slipped } else { tidy };
    }
    (live, planted)
}
