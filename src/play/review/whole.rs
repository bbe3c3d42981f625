//! Every game of a replay, and one of them as its player meets it.

use serde_json::{Value, json};

use super::{Chances, GameReview, Moment, ReviewError, sight};
use crate::bot::{Aim, POINTS_PER_ROW, ROW};
use crate::engine::Ending;
use crate::formats::json_number;
use crate::play::{Source, Transcript};
use crate::rules::{PlayerId, Seats};

#[derive(Debug)]
pub struct MatchReview {
    pub source: Source,
    pub rounds: Vec<Seats<GameReview>>,
}

impl MatchReview {
    /// `transcripts` are the source's own.
    pub fn new(source: Source, transcripts: Vec<Seats<Transcript>>) -> Result<Self, ReviewError> {
        let review_round =
            |games: Seats<Transcript>| games.into_iter().map(GameReview::new).collect();
        Ok(Self {
            source,
            rounds: transcripts.into_iter().map(review_round).collect::<Result<_, _>>()?,
        })
    }

    pub fn games(&self) -> impl Iterator<Item = &GameReview> {
        self.rounds.iter().flat_map(Seats::values)
    }

    /// How many pieces have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let judged = self.games().map(|game| game.appraisals().len()).sum();
        (judged, self.games().map(|game| game.steps().len()).sum())
    }

    pub fn is_done(&self) -> bool {
        self.games().all(GameReview::is_done)
    }

    /// The first game that has a move to judge: this one, then its player's others, then the rest.
    pub fn next_game(&mut self, round: usize, player: PlayerId) -> Option<&mut GameReview> {
        let seats = [player].into_iter().chain(self.rounds[round].after(player));
        let count = self.rounds.len();
        let mut games =
            seats.flat_map(|seat| (0..count).map(move |later| ((round + later) % count, seat)));
        let (round, seat) = games.find(|&(round, seat)| !self.rounds[round][seat].is_done())?;
        Some(&mut self.rounds[round][seat])
    }
}

/// What a move cost, in the terms of its game's goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    /// Of winning, in percent.
    Chance(f64),
    /// In a match with no opponent on record.
    Attack(f64),
    Seconds(f64),
    Pieces(f64),
    Points(f64),
}

impl Loss {
    /// The name of its unit, and how many of those.
    pub fn parts(self) -> (&'static str, f64) {
        match self {
            Self::Chance(amount) => ("chance", amount),
            Self::Attack(amount) => ("attack", amount),
            Self::Seconds(amount) => ("seconds", amount),
            Self::Pieces(amount) => ("pieces", amount),
            Self::Points(amount) => ("points", amount),
        }
    }
}

/// One game, with its player's chances if it had an opponent.
#[derive(Clone, Copy, Debug)]
pub struct PlayerReview<'a> {
    pub game: &'a GameReview,
    pub chances: Option<&'a Chances>,
}

impl PlayerReview<'_> {
    pub fn moments(&self) -> Vec<usize> {
        self.game.moments(self.chances)
    }

    /// That of a piece that has been judged.
    pub fn loss(&self, index: usize) -> Loss {
        let Transcript { setup, steps, end, .. } = self.game.transcript();
        let cost = self.game.appraisals()[index].verdict.cost;
        let rows = f64::from(cost) / f64::from(ROW);
        let before = &steps[index].before;
        match (sight::aim(&setup.objective, &setup.rules), self.chances) {
            (_, Some(chances)) => Loss::Chance(100.0 * chances.lost_by(cost, before.time_ms)),
            (Aim::Duel | Aim::League, _) => Loss::Attack(rows),
            (Aim::Tidy, _) => {
                Loss::Seconds(rows * f64::from(end.time_ms) / 1000.0 / steps.len() as f64)
            }
            (Aim::Race | Aim::Survive, _) => Loss::Pieces(rows),
            _ => Loss::Points(rows * f64::from(POINTS_PER_ROW) * f64::from(before.level.max(1))),
        }
    }

    /// Where the round was decided, as the moments at which the swing began and ended.
    pub fn turning_point(&self) -> Option<(Moment, Moment)> {
        let ending = self.game.transcript().end.ending?;
        self.chances?.turning_point(ending == Ending::Won)
    }

    /// The review as `fourfall review --json` prints it.
    pub fn report(&self) -> Value {
        let moves = (0..self.game.appraisals().len()).map(|index| self.move_report(index));
        json!({
            "accuracy": json_number(f64::from(self.game.accuracy()) / 10.0),
            "exact": self.game.transcript().is_exact,
            "moments": self.moments(),
            "turningPointMs": self.turning_point().map(|(from, _)| from.time_ms),
            "moves": moves.collect::<Value>(),
        })
    }

    fn move_report(&self, index: usize) -> Value {
        let step = &self.game.steps()[index];
        let appraisal = &self.game.appraisals()[index];
        let hundredths = |number: f64| json_number((number * 100.0).round() / 100.0);
        let (unit, amount) = self.loss(index).parts();
        let mut report = json!({
            "piece": step.lock.placement.piece,
            "played": step.lock.placement.cells(),
            "best": self.game.best(index).cells(),
            "grade": appraisal.grade().name(),
            "cost": { "unit": unit, "amount": hundredths(amount) },
            "reason": appraisal.verdict.reason.map(|reason| reason.name()),
            "fault": appraisal.fault.map(|fault| fault.name()),
            "slip": appraisal.slip.is_some(),
            "praise": appraisal.merit.map(|merit| merit.name()),
            "winChance": self.chances.and_then(|chances| hundredths(chances.at(step.before.time_ms).chance())),
            "extraKeys": step.extra_presses.unwrap_or(0),
            "timeMs": step.lock.time_ms,
            "garbageIn": step.garbage_in,
            "garbageOut": step.garbage_out,
        });
        if let Some(name) = self.game.book(index) {
            report["book"] = name.into();
        }
        report
    }
}
