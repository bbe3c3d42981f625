//! How a player plays, summed over any number of games.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::GameReview;
use crate::bot::{Fault, Grade, ROW};
use crate::engine::Ending;

/// From this height on, with the waiting garbage, a player is in danger.
pub const DANGER_HEIGHT: u32 = 12;
/// No one move counts for more towards a habit.
const GREATEST_COST: u32 = 8 * ROW as u32;

/// So much, out of so much.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub part: u64,
    pub whole: u64,
}

impl Share {
    fn new(part: impl Into<u64>, whole: impl Into<u64>) -> Self {
        Self { part: part.into(), whole: whole.into() }
    }

    /// `None` if it is out of nothing.
    pub fn ratio(self) -> Option<f64> {
        (self.whole > 0).then(|| self.part as f64 / self.whole as f64)
    }
}

impl AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        self.part += other.part;
        self.whole += other.whole;
    }
}

/// A fault that comes again and again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habit {
    pub moves: u32,
    pub cost: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// Rounds won, of those played.
    pub wins: Share,
    /// Pieces, by milliseconds.
    pub pace: Share,
    /// Rows of attack, by pieces.
    pub attack: Share,
    /// Garbage rows cleared, of those that rose or were there.
    pub digging: Share,
    /// Garbage rows cancelled, of those that were cancelled or rose.
    pub cancelling: Share,
    /// Pieces with no extra key, of those that can be judged.
    pub finesse: Share,
    /// Thousandths of accuracy, by those that the judged moves could have had.
    pub when_safe: Share,
    pub in_danger: Share,
    /// By the name of the fault, or `slip`.
    pub habits: BTreeMap<&'static str, Habit>,
    pub inexact_games: u32,
}

impl Profile {
    pub fn of(review: &GameReview) -> Self {
        let transcript = review.transcript();
        let end = &transcript.end;
        let risen: u32 = transcript.steps.iter().map(|step| step.garbage_in).sum();
        let sent: u32 = transcript.steps.iter().map(|step| step.garbage_out).sum();
        let cancelled = end.attack_made.saturating_sub(sent);
        let garbage_left = transcript.game_after(usize::MAX).board().garbage_rows();
        let mut profile = Self {
            wins: Share::new(end.ending == Some(Ending::Won), end.pieces > 0),
            pace: Share::new(end.pieces, end.time_ms),
            attack: Share::new(end.attack_made, end.pieces),
            digging: Share::new(end.garbage_cleared, end.garbage_cleared + garbage_left),
            cancelling: Share::new(cancelled, u64::from(cancelled) + u64::from(risen)),
            inexact_games: (!transcript.is_exact).into(),
            ..Self::default()
        };
        for extra in transcript.steps.iter().filter_map(|step| step.extra_presses) {
            profile.finesse += Share::new(extra == 0, 1_u32);
        }
        profile.add_verdicts(review);
        profile
    }

    fn add_verdicts(&mut self, review: &GameReview) {
        for (step, appraisal) in review.steps().iter().zip(review.appraisals()) {
            let is_in_danger = step.before.pressure() >= DANGER_HEIGHT;
            let share = if is_in_danger { &mut self.in_danger } else { &mut self.when_safe };
            *share += Share::new(appraisal.verdict.accuracy(), 1000_u32);
            let is_plain =
                |&fault: &Fault| fault != Fault::Awkward && appraisal.grade() > Grade::Good;
            if let Some(fault) = appraisal.fault.filter(is_plain) {
                let name = appraisal.slip.map_or(fault.name(), |_| "slip");
                self.add_habit(
                    name,
                    Habit { moves: 1, cost: appraisal.verdict.cost.min(GREATEST_COST).into() },
                );
            }
        }
    }

    fn add_habit(&mut self, name: &'static str, Habit { moves, cost }: Habit) {
        let habit = self.habits.entry(name).or_default();
        habit.moves += moves;
        habit.cost += cost;
    }

    pub fn add(&mut self, other: &Self) {
        self.wins += other.wins;
        self.pace += other.pace;
        self.attack += other.attack;
        self.digging += other.digging;
        self.cancelling += other.cancelling;
        self.finesse += other.finesse;
        self.when_safe += other.when_safe;
        self.in_danger += other.in_danger;
        self.inexact_games += other.inexact_games;
        other.habits.iter().for_each(|(name, &habit)| self.add_habit(name, habit));
    }

    pub fn accuracy(&self) -> Share {
        let mut both = self.when_safe;
        both += self.in_danger;
        both
    }

    /// The habit that costs most, and its share of what all of them cost.
    pub fn worst_habit(&self) -> Option<(&'static str, Habit, Share)> {
        let (name, &habit) = self.habits.iter().max_by_key(|(_, habit)| habit.cost)?;
        Some((
            name,
            habit,
            Share::new(habit.cost, self.habits.values().map(|habit| habit.cost).sum::<u64>()),
        ))
    }
}
