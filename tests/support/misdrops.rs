//! Games with known misdrops, and how many of their moves a review flags.

use std::fmt;
use std::ops::Range;

use fourfall::bot::{Grade, Level, Search, Stack, judge};
use fourfall::engine::{Action, Mode};
use fourfall::formats::Options;
use fourfall::play::{LiveGame, Pilot, Review, answer, style_of};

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
pub fn planted_game(mode: Mode, seed: u32) -> (LiveGame, Vec<u32>) {
    let (mut live, mut planted) =
        (LiveGame::new(Options::new(mode, Some(seed))).unwrap(), Vec::new());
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

/// A game by the strongest level, playing for the mode's goal.
pub fn bot_game(mode: Mode, seed: u32) -> (LiveGame, Vec<u32>) {
    let mut live = LiveGame::new(Options::new(mode, Some(seed))).unwrap();
    let (mut pilot, mut search) = (Pilot::new(Level::ALL[9]), Search::default());
    while live.game().pieces() < PIECES && live.game().ending().is_none() {
        if let Some(mut question) = pilot.question(live.game(), 0) {
            question.situation.style = style_of(mode);
            pilot.hear(answer(&mut search, &question));
        }
        pilot.steer(&mut live);
        live.tick(10.0).unwrap();
    }
    (live, Vec::new())
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub flagged: u32,
    pub all: u32,
}

impl fmt::Display for Share {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{:.1}% of {}",
            100.0 * f64::from(self.flagged) / f64::from(self.all),
            self.all
        )
    }
}

/// The mistakes and blunders among the other moves, and among the misdrops.
pub fn flagged(
    mode: Mode,
    seeds: Range<u32>,
    play: fn(Mode, u32) -> (LiveGame, Vec<u32>),
) -> [Share; 2] {
    let mut shares = [Share::default(); 2];
    for (live, planted) in seeds.map(|seed| play(mode, seed)) {
        let mut review = Review::new(live.recorded().unwrap()).unwrap();
        while let Some((situation, played)) = review.question() {
            review.hear(judge(&situation, Some(played)));
        }
        for (index, verdict) in (0..).zip(review.verdicts()) {
            let share = &mut shares[usize::from(planted.contains(&index))];
            share.all += 1;
            share.flagged += u32::from(verdict.grade() >= Grade::Mistake);
        }
    }
    shares
}
