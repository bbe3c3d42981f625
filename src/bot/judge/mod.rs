//! How good a move was: what the best plan after it earns, against the best plan of all. Both use
//! only what the player could see, and count in the terms of the game's own goal.

mod evidence;
mod fault;
mod grade;
mod merit;
mod outlook;
mod plan;
mod reason;
mod slip;
#[cfg(test)]
mod tests;

pub use fault::Fault;
pub use grade::{Grade, Verdict};
pub use merit::Merit;
pub use plan::{FirstRows, Planned};
pub use reason::Reason;
pub use slip::Slip;

use super::aim::Aim;
use super::brief::Brief;
use super::problem::Problem;
use super::{Move, Situation};
use outlook::Outlook;
use plan::{Plan, Planner};

/// A verdict, with all that is needed to explain it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub verdict: Verdict,
    /// The move that was played, and the best that could follow it.
    pub played: Vec<Planned>,
    /// The same for the best move.
    pub better: Vec<Planned>,
    pub fault: Option<Fault>,
    pub slip: Option<Slip>,
    pub merit: Option<Merit>,
    /// Whether it leaves holes that the pieces in sight do not make up for.
    pub has_lasting_hole: bool,
}

impl Appraisal {
    /// A slip or a lasting hole is a mistake, even where the best move covers something too.
    pub fn grade(&self) -> Grade {
        let is_plain = self.slip.is_some() || self.has_lasting_hole;
        self.verdict.grade().max(if is_plain { Grade::Mistake } else { Grade::Best })
    }

    /// Where a move can be read in two ways, the player has the benefit of the doubt.
    pub fn or_kinder(self, other: impl FnOnce() -> Option<Self>) -> Self {
        let other = (self.grade() > Grade::Good).then(other).flatten();
        other.filter(|other| other.verdict.cost < self.verdict.cost).unwrap_or(self)
    }
}

impl From<Verdict> for Appraisal {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            played: Vec::new(),
            better: Vec::new(),
            fault: None,
            slip: None,
            merit: None,
            has_lasting_hole: false,
        }
    }
}

/// Judges a move, or with none, only finds the best. The same question gets the same verdict.
pub fn judge(situation: &Situation, played: Option<Move>) -> Verdict {
    let mut problem = Problem::from_situation(situation, 0);
    if problem.brief.aim == Aim::Survive {
        problem.brief.aim = Aim::Race;
    }
    appraise(&problem, played).verdict
}

/// The same under any rules, on the standard board.
pub fn appraise(problem: &Problem, played: Option<Move>) -> Appraisal {
    let by_style = |saves_attack| {
        appraise_by(
            &Problem { brief: Brief { saves_attack, ..problem.brief }, ..problem.clone() },
            played,
        )
    };
    // To attack at once, or to save it up for a burst, is a matter of style.
    by_style(false).or_kinder(|| (problem.brief.aim == Aim::Duel).then(|| by_style(true)))
}

fn appraise_by(problem: &Problem, played: Option<Move>) -> Appraisal {
    let mut planner = Planner::new(problem);
    let best = planner.best();
    let Some(own) =
        played.map(|played| plan_for(played, best.as_ref(), &mut planner)).or(best.clone())
    else {
        return Verdict { line: Vec::new(), cost: 0, reason: None }.into();
    };
    let best = best.filter(|best| best.score > own.score).unwrap_or_else(|| own.clone());
    compare(&Outlook::new(problem, &own), &Outlook::new(problem, &best), &mut planner)
}

fn compare(own: &Outlook, best: &Outlook, planner: &mut Planner) -> Appraisal {
    let cost = best.plan.score.abs_diff(own.plan.score).min(own.greatest_cost(best));
    let fault = (cost > 0).then(|| Fault::find(own, best));
    let line = best.plan.steps.iter().map(|planned| planned.step.placement).collect();
    let is_certain = cost >= grade::CERTAIN && !own.outdoes(best);
    let mut appraisal = Appraisal {
        verdict: Verdict { line, cost, reason: fault.map(Fault::reason) },
        played: own.plan.steps.clone(),
        better: best.plan.steps.clone(),
        fault,
        slip: is_certain.then(|| Slip::find(own, planner)).flatten(),
        merit: None,
        has_lasting_hole: is_certain && own.has_lasting_hole(best),
    };
    appraisal.merit = Merit::find(own).filter(|_| appraisal.grade() <= Grade::Good);
    appraisal
}

/// The best plan that begins with a move. One that looks bad gets a second, longer look.
fn plan_for(played: Move, best: Option<&Plan>, planner: &mut Planner) -> Plan {
    if let Some(best) = best.filter(|best| best.first().step.is_same(played)) {
        return best.clone();
    }
    let is_in_doubt = |own: &Plan| {
        best.is_some_and(|best| best.score - own.score >= grade::INACCURACY.cast_signed())
    };
    planner.after(played, is_in_doubt)
}
