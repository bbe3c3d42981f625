//! The page's side of the worker, while it analyses: one job at a time, which can be cancelled.

use super::Command;
use super::context::Context;
use crate::formats::{Job, Report, WORKER_GREETING};

#[derive(Debug, Default)]
enum State {
    #[default]
    Stopped,
    /// With the job to give it once it has loaded.
    Loading(String),
    Idle,
    Busy,
}

#[derive(Debug, Default)]
pub(super) struct Analyst(State);

impl Analyst {
    pub fn is_busy(&self) -> bool {
        matches!(self.0, State::Loading(_) | State::Busy)
    }

    /// Begins a job, in place of any that is under way.
    pub fn ask(&mut self, job: &Job, context: &mut Context) {
        let (state, command) = match self.0 {
            State::Idle => (State::Busy, Some(Command::Ask(job.text()))),
            State::Loading(_) => (State::Loading(job.text()), None),
            State::Stopped | State::Busy => {
                (State::Loading(job.text()), Some(Command::StartWorker))
            }
        };
        self.0 = state;
        context.commands.extend(command);
    }

    /// A worker hears nothing while it works, so only stopping it ends a job.
    pub fn cancel(&mut self, context: &mut Context) {
        if self.is_busy() {
            self.stop(context);
        }
    }

    pub fn stop(&mut self, context: &mut Context) {
        (self.0, context.page_changed) = (State::Stopped, true);
        context.commands.push(Command::StopWorker);
    }

    /// Takes in what the worker said, and gives any report. A fault is shown, and ends the job.
    pub fn hear(&mut self, said: Option<&str>, context: &mut Context) -> Option<Report> {
        let fault = match (&mut self.0, said, said.and_then(Report::parse)) {
            (State::Stopped, ..) => return None,
            (State::Loading(job), Some(WORKER_GREETING), _) => {
                context.commands.push(Command::Ask(std::mem::take(job)));
                self.0 = State::Busy;
                return None;
            }
            (State::Loading(_), Some(_), _) => "notice.botOutdated",
            (State::Busy, _, Some(report)) => {
                self.0 =
                    if matches!(report, Report::Progress(..)) { State::Busy } else { State::Idle };
                return Some(report);
            }
            _ => "analyst.failed",
        };
        context.notify(fault);
        self.stop(context);
        None
    }
}
