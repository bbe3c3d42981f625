//! A game's review: the bot's verdicts as they come, and any moment of it on the board.

mod panel;

use super::board::{board_route, study};
use super::walkthrough::{playable, walk};
use super::{Press, Screen, Unopened};
use crate::app::analyst::Analyst;
use crate::app::context::Context;
use crate::app::stage::Stage;
use crate::app::{Command, Focus, Message, Node, Route};
use crate::bot::Grade;
use crate::engine::Game;
use crate::formats::{Job, Recording, Report};
use crate::play::practice::seen_position;
use crate::play::{Review, ReviewError};
use crate::rules::Placement;
use crate::view::{Marking, Picture, Scene};

/// The page is brought up to date about this many times while the verdicts come in.
const UPDATES: usize = 100;

#[derive(Debug)]
pub struct ReviewScreen {
    /// The replay, as its route names it.
    name: String,
    focus: Focus,
    back: Route,
    /// Of a match, its players and its number of rounds.
    contest: Option<([String; 2], u32)>,
    review: Review,
    analyst: Analyst,
    /// The piece on show, and the game as it entered.
    index: usize,
    game: Game,
    /// Whether the player chose that piece. If not, the costliest is shown once all are judged.
    is_chosen: bool,
    /// How far into the better line the board is.
    step: usize,
}

impl ReviewScreen {
    pub fn open(
        name: &str,
        focus: Focus,
        back: Route,
        context: &mut Context,
    ) -> Result<Self, Unopened> {
        let recording = context.recording(name)?;
        let rounds = recording.rounds();
        let round =
            if focus.round == 0 { rounds.len() } else { rounds.len().min(focus.round as usize) };
        let player = (focus.player as usize).clamp(1, rounds[round - 1].len());
        let mut review =
            Review::new(rounds[round - 1][player - 1].clone()).map_err(|error| match error {
                ReviewError::Replay(error) => error.into(),
                ReviewError::Board => Unopened::Refused("review.board"),
            })?;
        let last = review.locks().len().checked_sub(1).ok_or(Unopened::Refused("review.empty"))?;
        let index = (focus.piece.saturating_sub(1) as usize).min(last);
        let (contest, which) = match &recording {
            Recording::Match(replay) => (
                Some((replay.names.clone(), rounds.len() as u32)),
                Focus { round: round as u32, player: player as u32, piece: 0 },
            ),
            Recording::Game(_) => Default::default(),
        };
        let mut screen = Self {
            name: name.to_owned(),
            focus: which,
            back,
            contest,
            game: review.game_before(index).clone(),
            review,
            analyst: Analyst::default(),
            index,
            is_chosen: focus.piece > 0,
            step: 0,
        };
        screen.ask(context);
        Ok(screen)
    }

    fn ask(&mut self, context: &mut Context) {
        match self.review.question() {
            Some((situation, played)) => {
                self.analyst.ask(&Job::Judge(situation, Some(played)), context)
            }
            None => self.analyst.stop(context),
        }
    }

    fn show(&mut self, index: usize, context: &mut Context) {
        self.index = index.min(self.review.locks().len() - 1);
        (self.game, self.step) = (self.review.game_before(self.index).clone(), 0);
        (self.is_chosen, context.page_changed) = (true, true);
    }

    /// The better line from the piece on show, once it has been judged.
    fn line(&self) -> &[Placement] {
        self.review
            .verdicts()
            .get(self.index)
            .map_or(&[], |verdict| playable(self.game.board(), &verdict.line))
    }

    /// Puts the piece on show into the address, for the way back.
    fn bookmark(&self, context: &mut Context) -> Route {
        let here =
            Route::Review(self.name.clone(), Focus { piece: self.index as u32 + 1, ..self.focus });
        context.commands.push(Command::ReplaceRoute(here.clone()));
        here
    }

    fn try_again(&mut self, context: &mut Context) {
        let back = self.bookmark(context);
        context.challenge = self.review.situation(self.index).map(|situation| (situation, back));
        context.go(board_route(&seen_position(&self.game)));
    }

    fn take_verdict(&mut self, said: Option<&str>, context: &mut Context) {
        let Some(Report::Verdict(verdict)) = self.analyst.hear(said, context) else { return };
        self.review.hear(verdict);
        self.ask(context);
        let (judged, all) = (self.review.verdicts().len(), self.review.locks().len());
        context.page_changed |= judged.is_multiple_of(all.div_ceil(UPDATES).min(20));
        if judged == all && !self.is_chosen {
            self.show(self.review.moments().first().copied().unwrap_or(0), context);
        }
    }
}

impl Screen for ReviewScreen {
    fn name(&self, _: &Context) -> &'static str {
        "review"
    }

    fn page(&self, context: &Context) -> Node {
        self.panel(&context.strings)
    }

    fn picture(&self, _: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        let mut scene = Scene { ghost: None, ..Scene::diagram(&self.game) };
        let (played, grade) = (
            self.review.locks()[self.index].placement,
            self.review.verdicts().get(self.index).map(|verdict| verdict.grade()),
        );
        if self.step == 0 {
            scene.marks.push((
                played,
                if grade > Some(Grade::Good) { Marking::Faulty } else { Marking::Played },
            ));
        }
        if self.step > 0 || grade > Some(Grade::Best) {
            walk(&mut scene, self.line(), self.step);
        }
        Some(Stage::default().picture_of(&scene, &self.game, size, context))
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        match press.input.code.as_str() {
            "ArrowLeft" | "PadLB" => self.button("previous", "", context),
            "ArrowRight" | "PadRB" => self.button("next", "", context),
            _ => return false,
        }
        true
    }

    fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        match verb {
            "previous" => self.show(self.index.saturating_sub(1), context),
            "next" => self.show(self.index + 1, context),
            "moment" => self.show(argument.parse().unwrap_or(0), context),
            "line" => {
                (self.step, self.is_chosen) = ((self.step + 1) % self.line().len().max(1), true)
            }
            "retry" => self.try_again(context),
            "study" => {
                self.bookmark(context);
                study(&self.game, context);
            }
            "work" if self.analyst.is_busy() => self.analyst.cancel(context),
            "work" => self.ask(context),
            _ => {}
        }
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        match message {
            Message::Worker(said) => self.take_verdict(said.as_deref(), context),
            Message::Edited { name, text } => match (name.as_str(), text.parse()) {
                ("piece", Ok(index)) => self.show(index as usize, context),
                ("round", Ok(round)) => {
                    context.go(Route::Review(self.name.clone(), Focus { round, ..self.focus }))
                }
                ("player", Ok(player)) => {
                    context.go(Route::Review(self.name.clone(), Focus { player, ..self.focus }))
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.analyst.stop(context);
    }
}
