//! The page's side of the worker, while it analyses: one job at a time, which can be cancelled.

use super::Command;
use super::out::Out;
use crate::formats::{News, Report, Task, WORKER_GREETING};

#[derive(Debug, Default)]
pub enum Analyst {
    #[default]
    Stopped,
    /// With the job to give it once it has loaded.
    Loading(Task),
    Idle,
    Busy,
}

impl Analyst {
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Loading(_) | Self::Busy)
    }

    /// Begins a job, in place of any that is under way.
    pub fn ask(&mut self, job: Task, out: &mut Out) {
        *self = match self {
            Self::Idle => {
                out.command(Command::AskWorker(job.text()));
                Self::Busy
            }
            Self::Loading(_) => Self::Loading(job),
            Self::Stopped | Self::Busy => {
                out.command(Command::StartWorker);
                Self::Loading(job)
            }
        };
    }

    /// A worker hears nothing while it works, so only stopping it ends a job.
    pub fn cancel(&mut self, out: &mut Out) {
        if self.is_busy() {
            self.stop(out);
        }
    }

    pub fn stop(&mut self, out: &mut Out) {
        *self = Self::Stopped;
        out.command(Command::StopWorker);
        out.redraw();
    }

    /// Takes in what the worker said, and gives any report. A fault is shown, and ends the job.
    pub fn on_message(&mut self, said: Option<&str>, out: &mut Out) -> Option<News> {
        match (&*self, said, said.and_then(News::parse)) {
            (Self::Stopped, ..) => {}
            (Self::Loading(job), Some(WORKER_GREETING), _) => {
                out.command(Command::AskWorker(job.text()));
                *self = Self::Busy;
            }
            (Self::Loading(_), Some(_), _) => self.fail("notice.botOutdated", out),
            (Self::Busy, _, Some(progress @ News::Report(Report::Progress(..)))) => {
                return Some(progress);
            }
            (Self::Busy, _, Some(report)) => {
                *self = Self::Idle;
                return Some(report);
            }
            _ => self.fail("analyst.failed", out),
        }
        None
    }

    fn fail(&mut self, notice_key: &'static str, out: &mut Out) {
        out.notify(notice_key);
        self.stop(out);
    }
}
