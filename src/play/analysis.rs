//! The long work of study: odds, solutions and verdicts. The worker and the program share it.

use crate::bot::{Gap, MOST_LINES, Solver, Stack, TooLarge, judge};
use crate::formats::{Job, Pattern, Queue, Report};
use crate::rules::{Piece, Placement};

const MOST_SOLUTIONS: usize = 12;
/// The failing queues that the page lists.
pub const MOST_FAILING: usize = 1000;
/// Progress is reported about this many times.
const PROGRESS_STEPS: usize = 200;

/// How often a pattern's queues clear a gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// How many queues there are. Those that differ only in pieces that cannot be used count once.
    pub total: usize,
    /// Those with no solution.
    pub failing: Vec<Queue>,
}

impl Odds {
    /// Tries every queue, and now and then tells `progress` how many are done, of how many.
    pub fn find(
        gap: Gap,
        can_hold: bool,
        pattern: &Pattern,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, TooLarge> {
        let queues = pattern.queues(gap.pieces() + usize::from(can_hold));
        let (mut solver, mut pieces) = (Solver::new(gap), Vec::new());
        let mut odds = Self { total: queues.len(), failing: Vec::new() };
        for (done, queue) in queues.into_iter().enumerate() {
            if done.is_multiple_of(odds.total.div_ceil(PROGRESS_STEPS).min(1000)) {
                progress(done, odds.total);
            }
            pieces.clear();
            pieces.extend(queue.pieces());
            if !solver.clears(&pieces, can_hold)? {
                odds.failing.push(queue);
            }
        }
        Ok(odds)
    }

    /// How many queues have a solution.
    pub fn successes(&self) -> usize {
        self.total - self.failing.len()
    }
}

/// Each height at which a stack could be cleared, lowest first, with its gap.
pub fn gaps(stack: &Stack) -> impl Iterator<Item = (u32, Gap)> {
    (1..=MOST_LINES).filter_map(|lines| Some((lines, Gap::new(stack, lines).ok()?)))
}

/// The perfect clears of the fewest lines that a queue has.
fn solve(stack: &Stack, queue: &[Piece]) -> Result<Vec<Vec<Placement>>, TooLarge> {
    let possible = gaps(stack).filter(|(_, gap)| gap.pieces() <= queue.len());
    let mut attempts =
        possible.map(|(_, gap)| Solver::new(gap).solutions(queue, true, MOST_SOLUTIONS));
    attempts.find(|attempt| !attempt.as_ref().is_ok_and(Vec::is_empty)).unwrap_or(Ok(Vec::new()))
}

/// Does a job, and gives its last report. `None` if the job makes no sense.
pub fn work(job: &Job, mut progress: impl FnMut(Report)) -> Option<Report> {
    let report = match job {
        Job::Judge(situation, _) if situation.queue.is_empty() => return None,
        Job::Judge(situation, played) => Ok(Report::Verdict(judge(situation, *played))),
        Job::Solve(stack, queue) => solve(stack, queue).map(Report::Solutions),
        Job::Odds(stack, lines, can_hold, pattern) => {
            let (gap, pattern) = (Gap::new(stack, *lines).ok()?, Pattern::parse(pattern).ok()?);
            let odds = Odds::find(gap, *can_hold, &pattern, |done, total| {
                progress(Report::Progress(done as u32, total as u32))
            });
            odds.map(|odds| {
                let failing =
                    odds.failing.iter().take(MOST_FAILING).map(|queue| queue.pieces().collect());
                Report::Odds(odds.successes() as u32, odds.total as u32, failing.collect())
            })
        }
    };
    Some(report.unwrap_or(Report::TooLarge))
}
