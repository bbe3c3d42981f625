//! The page's side of the bot's worker: it starts it, asks it, and starts it again if it dies.

use super::Command;
use super::context::Context;
use crate::bot::Level;
use crate::engine::Game;
use crate::formats::{Answer, WORKER_GREETING};
use crate::play::{LiveGame, Pilot};

/// A worker that is killed says nothing, so silence for this long counts as death.
const ANSWER_PATIENCE_MS: f64 = 3000.0;
const LOAD_PATIENCE_MS: f64 = 60_000.0;
const RETRY_MS: f64 = 1500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Health {
    Loading,
    Ready,
    Dead,
}

#[derive(Debug)]
pub(super) struct BotLink {
    level: Level,
    pilot: Pilot,
    health: Health,
    /// How long the present wait has lasted.
    waited_ms: f64,
    questions: u32,
    /// The latest question, to be asked again of a new worker.
    question: String,
}

impl BotLink {
    pub fn start(level: Level, context: &mut Context) -> Self {
        context.commands.push(Command::StartWorker);
        let pilot = Pilot::new(level);
        Self {
            level,
            pilot,
            health: Health::Loading,
            waited_ms: 0.0,
            questions: 0,
            question: String::new(),
        }
    }

    pub fn new_round(&mut self) {
        self.pilot = Pilot::new(self.level);
    }

    pub fn is_ready(&self) -> bool {
        self.health == Health::Ready
    }

    pub fn steer(&mut self, live: &mut LiveGame) {
        self.pilot.steer(live);
    }

    /// Asks for moves, if the game calls for new ones.
    pub fn ask(&mut self, game: &Game, context: &mut Context) {
        if let Some(question) =
            self.is_ready().then(|| self.pilot.question(game, self.questions)).flatten()
        {
            (self.questions, self.question) = (self.questions + 1, question.text());
            context.commands.push(Command::Ask(self.question.clone()));
        }
    }

    pub fn hear(&mut self, said: Option<&str>, context: &mut Context) {
        match (self.health, said) {
            (Health::Dead, _) => {}
            (Health::Loading, Some(WORKER_GREETING)) => {
                self.turn(Health::Ready, context);
                context
                    .commands
                    .extend(self.pilot.is_waiting().then(|| Command::Ask(self.question.clone())));
            }
            (Health::Loading, Some(_)) => self.fail("notice.botOutdated", context),
            (Health::Loading, None) => self.fail("notice.botUnloaded", context),
            (Health::Ready, said) => match said.and_then(Answer::parse) {
                Some(answer) => {
                    self.waited_ms = 0.0;
                    self.pilot.hear(answer);
                }
                None => self.fail("notice.botDied", context),
            },
        }
    }

    /// Lets time pass. A gap between frames is the page's own absence, and not the worker's.
    pub fn watch(&mut self, dt: f64, context: &mut Context) {
        let is_waiting = !self.is_ready() || self.pilot.is_waiting();
        self.waited_ms = if is_waiting { self.waited_ms + dt.min(100.0) } else { 0.0 };
        match self.health {
            Health::Ready if self.waited_ms > ANSWER_PATIENCE_MS => {
                self.fail("notice.botDied", context)
            }
            Health::Loading if self.waited_ms > LOAD_PATIENCE_MS => {
                self.fail("notice.botUnloaded", context)
            }
            Health::Dead if self.waited_ms > RETRY_MS => {
                context.commands.push(Command::StartWorker);
                self.turn(Health::Loading, context);
            }
            _ => {}
        }
    }

    fn fail(&mut self, notice: &str, context: &mut Context) {
        context.notify(notice);
        context.commands.push(Command::StopWorker);
        self.turn(Health::Dead, context);
    }

    fn turn(&mut self, health: Health, context: &mut Context) {
        (self.health, self.waited_ms, context.page_changed) = (health, 0.0, true);
    }
}
