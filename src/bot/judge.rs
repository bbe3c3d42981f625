//! How good a move was, set against the bot's best from what the player could see.

use super::brief::Brief;
use super::evaluator::Evaluator;
use super::problem::Problem;
use super::reason::{Aftermath, Reason};
use super::scales::Scales;
use super::{Line, Move, Network, ROW, Search, Situation, Style, TOP_OUT};
use crate::rules::Placement;

/// Placements weighed to pick the candidates, and then for what follows each one.
const SURVEY_BUDGET: usize = 10_000;
const LINE_BUDGET: usize = 6000;
const CANDIDATES: usize = 4;
/// What a needless hole costs a person, over and above what it costs the bot, which repairs far
/// better. It makes any such move a mistake.
const HOLE: u32 = 7 * ROW as u32 / 4;

/// A move that does no visible harm is charged this fraction of its loss: the bot's plans are
/// deeper than a person's, and missing one is seldom a mistake.
fn leniency(style: Style) -> u32 {
    if style == Style::Tidy { 8 } else { 3 }
}

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade's public name.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// The bot's opinion of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The best move, and the line that follows it. It is empty only if the piece has no place.
    pub line: Vec<Placement>,
    /// How much worse the move was, in [`ROW`]s. It is 0 only if it was the best.
    pub cost: u32,
    /// Why it was worse.
    pub reason: Option<Reason>,
}

impl Verdict {
    /// The grade that its cost earns.
    pub fn grade(&self) -> Grade {
        match self.cost * 4 / ROW as u32 {
            _ if self.cost == 0 => Grade::Best,
            ..3 => Grade::Good,
            3..7 => Grade::Inaccuracy,
            7..20 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    /// From 1000 for the best move down towards 0. It is a half at a cost of two rows.
    pub fn accuracy(&self) -> u32 {
        let half = (2 * ROW as u64).pow(2);
        (1000 * half / (half + u64::from(self.cost).pow(2))) as u32
    }
}

struct Candidate {
    aftermath: Aftermath,
    line: Line,
}

/// Judges a move, or with none, only finds the best. The same question gets the same verdict.
pub fn judge(situation: &Situation, played: Option<Move>) -> Verdict {
    let mut search = Search::default();
    search.ignores_bag = true;
    search.aim(situation);
    search.think(Network::trained(), SURVEY_BUDGET);
    let is_played = |&step: &Move| played.is_some_and(|played| played.is_same(step));
    let rivals: Vec<Move> = search
        .ranked_moves()
        .into_iter()
        .take(CANDIDATES)
        .filter(|step| !is_played(step))
        .collect();
    let candidates: Vec<Candidate> =
        played.into_iter().chain(rivals).map(|step| follow(situation, step)).collect();
    let Some(best) = candidates.iter().min_by_key(|candidate| -candidate.line.score) else {
        return Verdict { line: Vec::new(), cost: 0, reason: None };
    };
    let own = if played.is_some() { &candidates[0] } else { best };
    let loss = (best.line.score - own.line.score) as u32;
    let reason = (loss > 0).then(|| own.aftermath.worse_than(&best.aftermath, situation.style));
    let cost = match reason {
        Some(Reason::TopsOut) => loss,
        Some(Reason::CoversHole) => loss + HOLE,
        _ => loss.div_ceil(leniency(situation.style)),
    };
    Verdict { line: best.line.moves.iter().map(|step| step.placement).collect(), cost, reason }
}

/// Every candidate gets a search of its own, so that none is judged on less thought than another.
fn follow(situation: &Situation, step: Move) -> Candidate {
    let problem = Problem::from_situation(situation, 0);
    // To attack at once is no fault in a player.
    let brief = Brief { saves_attack: false, ..problem.brief };
    let (mut state, queue) = problem.start();
    let gain = state.play(&brief, queue[0], step);
    let mut search = Search::default();
    search.ignores_bag = true;
    search.turn_to(&brief, state, &queue[1..]);
    search.think(Network::trained(), LINE_BUDGET);
    let scales = Scales::new(&brief, Evaluator::trained(brief.aim));
    let ending = || Line { moves: Vec::new(), score: scales.values(&[state])[0] };
    let mut line = search.best_line().filter(|_| !gain.loses).unwrap_or_else(ending);
    let stranded = if line.moves.len() + 1 < queue.len() { TOP_OUT } else { 0 };
    line.score += (1..queue.len())
        .fold(brief.worth(gain, &state), |reward, _| brief.aim.grown(reward))
        - stranded;
    line.moves.insert(0, step);
    let aftermath = Aftermath::of(situation, &line.moves);
    // A line that tucks a piece under the hole ends as tidily as any, but a person would be slower.
    line.score -= if situation.style == Style::Tidy && aftermath.covers_hole { ROW } else { 0 };
    Candidate { aftermath, line }
}
