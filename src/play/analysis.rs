//! The long work of study: odds, solutions and verdicts. The worker and the program share it.

use crate::bot::{Gap, MOST_LINES, Solver, Stack, TooLarge, appraise, judge};
use crate::formats::{Inquiry, Job, News, Pattern, Queue, Report, Task};
use crate::rules::Piece;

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
        progress: impl FnMut(usize, usize),
    ) -> Result<Self, TooLarge> {
        Self::count(gap, can_hold, pattern, progress).or(Err(TooLarge))
    }

    /// The same, where the error is the queue whose search was too large.
    pub(crate) fn count(
        gap: Gap,
        can_hold: bool,
        pattern: &Pattern,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, Queue> {
        let queues = pattern.queues(gap.pieces() + usize::from(can_hold));
        let (mut solver, mut pieces) = (Solver::new(gap), Vec::new());
        let mut odds = Self { total: queues.len(), failing: Vec::new() };
        for (done, queue) in queues.into_iter().enumerate() {
            if done.is_multiple_of(odds.total.div_ceil(PROGRESS_STEPS).min(1000)) {
                progress(done, odds.total);
            }
            pieces.clear();
            pieces.extend(queue.pieces());
            if !solver.clears(&pieces, can_hold).or(Err(queue))? {
                odds.failing.push(queue);
            }
        }
        Ok(odds)
    }

    /// How many queues have a solution.
    pub fn successes(&self) -> usize {
        self.total - self.failing.len()
    }

    fn report(&self) -> Report {
        let failing = self.failing.iter().take(MOST_FAILING).map(|queue| queue.pieces().collect());
        Report::Odds(self.successes() as u32, self.total as u32, failing.collect())
    }
}

/// Each height at which a stack could be cleared, lowest first, with its gap.
pub fn gaps(stack: &Stack) -> impl Iterator<Item = (u32, Gap)> {
    (1..=MOST_LINES).filter_map(|lines| Some((lines, Gap::new(stack, lines).ok()?)))
}

/// The perfect clears of the fewest lines that a queue has.
fn solve(stack: &Stack, queue: &[Piece], can_hold: bool) -> Report {
    let possible = gaps(stack).filter(|(_, gap)| gap.pieces() <= queue.len());
    let mut attempts =
        possible.map(|(_, gap)| Solver::new(gap).solutions(queue, can_hold, MOST_SOLUTIONS));
    let found = attempts.find(|attempt| !attempt.as_ref().is_ok_and(Vec::is_empty));
    found.unwrap_or(Ok(Vec::new())).map_or(Report::TooLarge, Report::Solutions)
}

/// Does a job, and gives its last report. `None` if the job makes no sense.
pub fn work(job: &Job, progress: impl FnMut(Report)) -> Option<Report> {
    Some(match work_on(&Task::Job(job.clone()), progress)? {
        News::Report(report) => report,
        News::TooLarge(_) => Report::TooLarge,
    })
}

/// The same for any task.
pub fn work_on(task: &Task, mut progress: impl FnMut(Report)) -> Option<News> {
    Some(News::Report(match task {
        Task::Job(Job::Judge(situation, _)) if situation.queue.is_empty() => return None,
        Task::Job(Job::Judge(situation, played)) => Report::Verdict(judge(situation, *played)),
        Task::JudgeBy { played, terms, .. } => {
            let problem =
                Some(Inquiry::parse(terms)?.problem).filter(|problem| !problem.queue.is_empty())?;
            Report::Verdict(appraise(&problem, Some(*played)).verdict)
        }
        Task::Job(Job::Solve(stack, queue)) => solve(stack, queue, true),
        Task::SolveInOrder { stack, queue } => solve(stack, queue, false),
        Task::Job(Job::Odds(stack, lines, can_hold, pattern)) => {
            let gap = Gap::new(stack, *lines).ok()?;
            let tell = |done, total| progress(Report::Progress(done as u32, total as u32));
            match Odds::count(gap, *can_hold, &Pattern::parse(pattern).ok()?, tell) {
                Ok(odds) => odds.report(),
                Err(queue) => return Some(News::TooLarge(queue.pieces().collect())),
            }
        }
    }))
}
