//! A player's chance of winning a round, from moment to moment, as the boards alone tell it.

use super::GameReview;
use crate::bot::ROW;
use crate::rules::{PlayerId, Seats};

/// What a row of the bot's value, and the square of ten rows of height, do to the log of the odds.
/// `examples/review` fits them to real rounds.
pub(super) const PER_ROW: f64 = 0.064;
pub(super) const PER_PRESSURE: f64 = 0.136;
/// A turning point is a swing within this long.
const SWING_MS: u32 = 5000;
/// With less than this, a player has been losing already.
const STILL_OPEN: f64 = 0.35;

/// How a board stands, in the two figures that the chance is worked out from.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    /// The bot's value, in rows.
    pub value: f64,
    /// The square of its height with the waiting garbage, in tens of rows.
    pub pressure: f64,
}

impl Footing {
    fn strength(self) -> f64 {
        PER_ROW * self.value - PER_PRESSURE * self.pressure
    }
}

impl GameReview {
    pub fn footing(&self, index: usize) -> Option<Footing> {
        let value = f64::from(self.problem(index)?.value()) / f64::from(ROW);
        let tens = f64::from(self.steps()[index].before.pressure().min(30)) / 10.0;
        Some(Footing { value, pressure: tens * tens })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub time_ms: u32,
    /// The log of the odds.
    lead: f64,
}

impl Moment {
    /// From 0 to 1.
    pub fn chance(self) -> f64 {
        logistic(self.lead)
    }
}

pub(super) fn logistic(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// One moment for each piece that entered on any board, in order. There is at least one.
#[derive(Clone, Debug)]
pub struct Chances(Vec<Moment>);

impl Chances {
    /// Against the strongest opponent who is still in. `None` where there is none.
    pub fn of(games: &Seats<GameReview>, player: PlayerId) -> Option<Self> {
        let strengths = games.map(|game| {
            (0..game.steps().len())
                .filter_map(|index| Some(game.footing(index)?.strength()))
                .collect::<Vec<_>>()
        });
        let strength = |seat: PlayerId, time_ms| {
            let transcript = games[seat].transcript();
            let index = transcript.pieces_by(time_ms).min(strengths[seat].len().checked_sub(1)?);
            (time_ms <= transcript.end.time_ms).then(|| strengths[seat][index])
        };
        let moment = |time_ms| {
            let rival = games
                .after(player)
                .filter_map(|seat| strength(seat, time_ms))
                .max_by(f64::total_cmp)?;
            Some(Moment { time_ms, lead: strength(player, time_ms)? - rival })
        };
        let steps = games.values().iter().flat_map(GameReview::steps);
        let mut times: Vec<u32> = steps.map(|step| step.before.time_ms).collect();
        times.sort_unstable();
        times.dedup();
        let moments: Vec<Moment> = times.into_iter().filter_map(moment).collect();
        (!moments.is_empty()).then_some(Self(moments))
    }

    #[cfg(test)]
    pub fn moments(&self) -> &[Moment] {
        &self.0
    }

    pub fn at(&self, time_ms: u32) -> Moment {
        self.0[self.0.partition_point(|moment| moment.time_ms <= time_ms).saturating_sub(1)]
    }

    /// The chance that a move with this cost gave away.
    pub fn lost_by(&self, cost: u32, time_ms: u32) -> f64 {
        let lead = self.at(time_ms).lead;
        logistic(lead) - logistic(lead - PER_ROW * f64::from(cost) / f64::from(ROW))
    }

    /// The start and end of the last great swing towards the result, from while it was still open.
    pub fn turning_point(&self, has_won: bool) -> Option<(Moment, Moment)> {
        let of_loser =
            |moment: &Moment| if has_won { 1.0 - moment.chance() } else { moment.chance() };
        let last_open = self.0.iter().rposition(|moment| of_loser(moment) >= STILL_OPEN)?;
        let is_near =
            |moment: &&Moment| moment.time_ms.abs_diff(self.0[last_open].time_ms) <= SWING_MS / 2;
        let (before, after) = self.0.split_at(last_open + 1);
        let by_chance =
            |first: &&Moment, second: &&Moment| of_loser(first).total_cmp(&of_loser(second));
        let from = before.iter().filter(is_near).max_by(by_chance)?;
        let to = after.iter().filter(is_near).min_by(by_chance)?;
        Some((*from, *to))
    }
}
