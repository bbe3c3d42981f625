//! The page's side of the worker, while bots play: it starts it, asks it, and starts it again if it
//! dies. Every bot of a match shares it, and knows its own answers by their numbers.

use super::Command;
use super::out::Out;
use crate::engine::Game;
use crate::formats::{Answer, Inquiry, WORKER_GREETING};
use crate::play::Pilot;

/// A worker that is killed says nothing, so silence for this long counts as death.
const ANSWER_PATIENCE_MS: f64 = 3000.0;
const LOAD_PATIENCE_MS: f64 = 60_000.0;
const RETRY_MS: f64 = 1500.0;
/// A longer gap between frames is the page's own absence, and not the worker's.
const LONGEST_FRAME_MS: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Health {
    Loading,
    Ready,
    Dead,
}

#[derive(Debug)]
pub struct BotLink {
    health: Health,
    /// How long the present wait has lasted.
    waited_ms: f64,
    next_number: u32,
    /// To be asked again of a new worker.
    unanswered: Vec<Inquiry>,
}

impl BotLink {
    pub fn start(out: &mut Out) -> Self {
        out.command(Command::StartWorker);
        Self { health: Health::Loading, waited_ms: 0.0, next_number: 0, unanswered: Vec::new() }
    }

    pub fn is_ready(&self) -> bool {
        self.health == Health::Ready
    }

    /// Asks for moves, if a pilot's game calls for new ones.
    pub fn ask(&mut self, pilot: &mut Pilot, game: &Game, out: &mut Out) {
        if self.is_ready()
            && let Some(question) = pilot.inquire(game, self.next_number)
        {
            self.next_number += 1;
            out.command(Command::AskWorker(question.text()));
            self.unanswered.push(question);
        }
    }

    /// Takes in what the worker said, and gives any answer.
    pub fn on_message(&mut self, said: Option<&str>, out: &mut Out) -> Option<Answer> {
        match (self.health, said) {
            (Health::Dead, _) => {}
            (Health::Loading, Some(WORKER_GREETING)) => {
                self.set_health(Health::Ready, out);
                for question in &self.unanswered {
                    out.command(Command::AskWorker(question.text()));
                }
            }
            (Health::Loading, Some(_)) => self.fail("notice.botOutdated", out),
            (Health::Loading, None) => self.fail("notice.botUnloaded", out),
            (Health::Ready, said) => match said.and_then(Answer::parse) {
                Some(answer) => {
                    self.waited_ms = 0.0;
                    self.unanswered.retain(|question| question.number != answer.number);
                    return Some(answer);
                }
                None => self.fail("notice.botDied", out),
            },
        }
        None
    }

    /// Lets time pass, and acts on a wait that has gone on too long.
    pub fn advance(&mut self, dt: f64, out: &mut Out) {
        let is_waiting = !self.is_ready() || !self.unanswered.is_empty();
        self.waited_ms = if is_waiting { self.waited_ms + dt.min(LONGEST_FRAME_MS) } else { 0.0 };
        match self.health {
            Health::Ready if self.waited_ms > ANSWER_PATIENCE_MS => {
                self.fail("notice.botDied", out)
            }
            Health::Loading if self.waited_ms > LOAD_PATIENCE_MS => {
                self.fail("notice.botUnloaded", out);
            }
            Health::Dead if self.waited_ms > RETRY_MS => {
                out.command(Command::StartWorker);
                self.set_health(Health::Loading, out);
            }
            _ => {}
        }
    }

    fn fail(&mut self, notice_key: &'static str, out: &mut Out) {
        out.notify(notice_key);
        out.command(Command::StopWorker);
        self.set_health(Health::Dead, out);
    }

    fn set_health(&mut self, health: Health, out: &mut Out) {
        self.health = health;
        self.waited_ms = 0.0;
        out.redraw();
    }
}
