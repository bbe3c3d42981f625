//! The desk, for a caller whose worker knows only the released jobs. The desk runs here, and that
//! worker judges each move.

use super::{App, Command};
use crate::formats::{Job, Report, WORKER_GREETING};
use crate::ui::{self, Desk, Order};

#[derive(Default)]
pub(super) struct LocalDesk {
    desk: Desk,
    /// Whether the caller's worker was started for the desk.
    has_worker: bool,
    /// Whether the desk has a turn that waits on that worker.
    is_waiting: bool,
}

impl LocalDesk {
    /// Another screen has started or stopped the worker.
    pub fn give_up_worker(&mut self) {
        self.has_worker = false;
        self.is_waiting = false;
    }

    /// The replies to an order.
    pub fn on_order(&mut self, message: &str, commands: &mut Vec<Command>) -> Vec<String> {
        let mut replies = Vec::new();
        match Order::read(message) {
            Some(Order::Work) => {
                self.is_waiting = true;
                let is_running = std::mem::replace(&mut self.has_worker, true);
                commands.extend(if is_running {
                    self.question()
                } else {
                    Some(Command::StartWorker)
                });
            }
            order => replies.extend(order.and_then(|order| self.desk.on_order(order))),
        }
        if self.has_worker && self.desk.next_game().is_none() {
            commands.push(Command::StopWorker);
            self.give_up_worker();
            replies.push(self.desk.work(|_| {}));
        }
        replies
    }

    fn question(&mut self) -> Option<Command> {
        let (problem, played) = self.desk.next_game()?.question()?;
        Some(Command::Ask(Job::Judge(problem.situation(), Some(played)).text()))
    }
}

impl App {
    /// Gives what the worker said to the desk, if that waits on it, or else to the screen.
    pub(super) fn on_worker(
        &mut self,
        said: Option<String>,
        commands: &mut Vec<Command>,
    ) -> Option<ui::Message> {
        let local = &mut self.desk;
        if !local.is_waiting {
            return Some(ui::Message::Worker(said));
        }
        if said.as_deref() == Some(WORKER_GREETING) {
            commands.extend(local.question());
            return None;
        }
        local.is_waiting = false;
        let Some(Report::Verdict(verdict)) = said.as_deref().and_then(Report::parse) else {
            local.give_up_worker();
            return Some(ui::Message::Desk(None));
        };
        Some(ui::Message::Desk(Some(local.desk.work(|game| game.add(verdict.into())))))
    }
}
