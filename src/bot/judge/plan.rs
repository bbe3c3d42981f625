//! Lines of play through the pieces in sight, and what they are worth.

use crate::bot::evaluator::Evaluator;
use crate::bot::problem::Problem;
use crate::bot::scales::Scales;
use crate::bot::state::{Gain, State};
use crate::bot::{Gap, Move, Network, Search, Solver, TOP_OUT};
use crate::rules::{Piece, Placement, Point, Spin};

/// Placements weighed: for all first moves, then for what follows the best one, and the played one,
/// and then for that again if it looks bad.
const SURVEY_BUDGET: usize = 8000;
const BEST_BUDGET: usize = 2000;
const PLAYED_BUDGET: usize = 4000;
const DOUBT_BUDGET: usize = 6000;
/// The tallest perfect clear that the solver is asked for.
const MOST_PERFECT_LINES: u32 = 6;

/// One move of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planned {
    pub step: Move,
    /// Its cells on the board as the plan begins, before any row has gone or risen.
    pub cells: [Point; 4],
    pub gain: Gain,
    pub after: State,
}

/// It has at least one move.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub steps: Vec<Planned>,
    /// What it earns and leaves, in [`ROW`](crate::bot::ROW)s.
    pub score: i32,
}

impl Plan {
    pub fn first(&self) -> &Planned {
        &self.steps[0]
    }

    pub fn last(&self) -> &Planned {
        &self.steps[self.steps.len() - 1]
    }
}

/// Which row of an earlier board each row now is. Garbage that has risen since lies under 0.
#[derive(Clone, Debug)]
pub struct FirstRows(Vec<i32>);

impl Default for FirstRows {
    fn default() -> Self {
        Self((0..Self::ROWS).collect())
    }
}

impl FirstRows {
    const ROWS: i32 = 128;

    pub fn cells(&self, placement: Placement) -> [Point; 4] {
        placement.cells().map(|(x, y)| (x, self.0.get(y as usize).copied().unwrap_or(Self::ROWS)))
    }

    pub fn remove(&mut self, is_cleared: impl Fn(i32) -> bool) {
        let mut rows = 0..;
        self.0.retain(|_| rows.next().is_none_or(|y| y >= i32::BITS as i32 || !is_cleared(y)));
    }

    pub fn raise(&mut self, rows: u32) {
        self.0.splice(..0, (0..rows).map(|_| -1));
    }
}

pub(super) struct Planner<'a> {
    problem: &'a Problem,
    start: State,
    queue: &'a [Piece],
    search: Search,
}

impl<'a> Planner<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let (start, queue) = problem.start();
        let mut search = Search::default();
        search.ignores_bag = !problem.looks_past_queue;
        Self { problem, start, queue, search }
    }

    /// The best plan of all, if the piece has any place.
    pub fn best(&mut self) -> Option<Plan> {
        let surveyed = self.extend(&[], SURVEY_BUDGET)?;
        let followed = self.extend(&[surveyed.first().step], BEST_BUDGET);
        best_of([Some(surveyed), followed, self.perfect_clear_after(&[])])
    }

    /// The best plan that begins with a move. While it is in doubt, it gets more thought.
    pub fn after(&mut self, first: Move, is_in_doubt: impl Fn(&Plan) -> bool) -> Plan {
        let mut plan = self.glance_after(first, PLAYED_BUDGET);
        if is_in_doubt(&plan) {
            let others = [self.extend(&[first], DOUBT_BUDGET), self.perfect_clear_after(&[first])];
            plan = best_of(others).filter(|other| other.score > plan.score).unwrap_or(plan);
        }
        plan
    }

    pub fn glance_after(&mut self, first: Move, budget: usize) -> Plan {
        self.extend(&[first], budget).expect("it has that move")
    }

    /// Plays some moves, and searches on from there. The search keeps what it knows of them.
    fn extend(&mut self, opening: &[Move], budget: usize) -> Option<Plan> {
        let played = self.play(opening);
        let state = played.last().map_or(self.start, |last| last.after);
        let mut line = None;
        if !played.iter().any(|planned| planned.gain.loses) {
            self.search.turn_to(&self.problem.brief, state, &self.queue[played.len()..]);
            self.search.think(Network::trained(), budget);
            line = self.search.best_line();
        }
        let Some(line) = line else { return self.scored(played) };
        let mut plan = self.scored(self.play(&[opening, &line.moves].concat()))?;
        if plan.steps.len() == self.queue.len() && !plan.last().gain.loses {
            // The search's own score has its look past the queue.
            plan.score = self.earned(&played) + line.score;
        }
        Some(plan)
    }

    /// A beam can pass over a perfect clear, which the solver never does.
    fn perfect_clear_after(&mut self, opening: &[Move]) -> Option<Plan> {
        let state = self.play(opening).last().map_or(self.start, |last| last.after);
        let rest = &self.queue[opening.len()..];
        let mut gaps =
            (1..=MOST_PERFECT_LINES).filter_map(|lines| Gap::new(&state.field.stack(), lines).ok());
        let gap =
            gaps.next().filter(|gap| gap.pieces() <= rest.len() && self.suits_solver(&state))?;
        let pieces: Vec<Piece> = state.spare.into_iter().chain(rest.iter().copied()).collect();
        let solution = Solver::new(gap).solutions(&pieces, state.spare.is_some(), 1).ok()?.pop()?;
        let solved = solution.into_iter().map(|placement| Move { placement, spin: Spin::None });
        self.extend(&opening.iter().copied().chain(solved).collect::<Vec<_>>(), 0)
    }

    /// The solver knows the guideline's turns, and no gravity or garbage.
    fn suits_solver(&self, state: &State) -> bool {
        let brief = &self.problem.brief;
        brief.rotation.kick_tables().is_some() && brief.hands.haste() == 0 && state.incoming == 0
    }

    fn play(&self, moves: &[Move]) -> Vec<Planned> {
        let mut after = self.start;
        let mut rows = FirstRows::default();
        let play = |(&step, &next): (&Move, &Piece)| {
            let cells = rows.cells(step.placement);
            let State { mut field, incoming, .. } = after;
            let cleared = field.place(step.placement);
            let gain = after.play(&self.problem.brief, next, step);
            rows.remove(|y| cleared >> y & 1 == 1);
            rows.raise(if cleared == 0 { (incoming - after.incoming).into() } else { 0 });
            Planned { step, cells, gain, after }
        };
        moves.iter().zip(self.queue).map(play).collect()
    }

    /// A plan ends at its first loss, or where it has no move, which is one too.
    fn scored(&self, mut steps: Vec<Planned>) -> Option<Plan> {
        let brief = &self.problem.brief;
        steps.truncate(
            steps.iter().position(|planned| planned.gain.loses).map_or(usize::MAX, |at| at + 1),
        );
        let last = steps.last()?;
        let left = match (last.gain.loses, steps.len() < self.queue.len()) {
            (false, false) => {
                Scales::new(brief, Evaluator::trained(brief.aim)).values(&[last.after])[0]
            }
            (false, true) => -2 * TOP_OUT,
            (true, _) => -TOP_OUT,
        };
        Some(Plan { score: self.earned(&steps) + left, steps })
    }

    /// What some first moves earn, as that counts at the end of the queue.
    fn earned(&self, steps: &[Planned]) -> i32 {
        let brief = &self.problem.brief;
        let worth = |depth| {
            steps
                .get(depth)
                .map_or(0, |planned: &Planned| brief.worth(planned.gain, &planned.after))
        };
        (0..self.queue.len()).fold(0, |earned, depth| brief.aim.grown(earned) + worth(depth))
    }
}

/// Of equals, the first.
fn best_of<const COUNT: usize>(plans: [Option<Plan>; COUNT]) -> Option<Plan> {
    plans.into_iter().flatten().min_by_key(|plan| -plan.score)
}
