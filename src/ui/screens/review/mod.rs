//! A game's review: the bot's verdicts as they come, and any moment of it on the board.

mod panel;

use super::board::{retry, study};
use super::walkthrough::{playable, walk};
use super::{Actions, Route, Screen, ScreenName, Unopened};
use crate::bot::{Grade, Verdict};
use crate::engine::Game;
use crate::formats::{Job, News, Report, Task};
use crate::play::{GameReview, Source, detect};
use crate::rules::{Placement, PlayerId};
use crate::ui::analyst::Analyst;
use crate::ui::env::Env;
use crate::ui::go::{Go, NamedReplay};
use crate::ui::input::Press;
use crate::ui::navigator::Bookmark;
use crate::ui::out::Out;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{Focus, FocusedControl, Node};
use crate::view::{Marking, Picture, Scene};

/// The page is brought up to date about this many times while the verdicts come in.
const UPDATES: usize = 100;
const MOST_PIECES_BETWEEN_UPDATES: usize = 20;

actions! {
    pub enum ReviewAction {
        PreviousPiece = "previous",
        NextPiece = "next",
        ShowPiece(usize) = "moment",
        StepAlongLine = "line",
        TryAgain = "retry",
        Study = "study",
        StopOrGoOn = "work",
    }
}

actions! {
    pub enum ReviewEdit {
        Piece(usize) = "piece",
        Round(u32) = "round",
        Player(u32) = "player",
    }
}

#[derive(Debug)]
pub struct ReviewScreen {
    replay: NamedReplay,
    source: Source,
    /// Of a match, the round and the player.
    focus: Focus,
    review: GameReview,
    analyst: Analyst,
    /// The piece on show.
    index: usize,
    /// The game as that piece entered.
    game: Game,
    /// Whether the player chose that piece. If not, the costliest is shown once all are judged.
    is_chosen: bool,
    /// How far into the better line the board is.
    line_step: usize,
}

impl ReviewScreen {
    pub fn open(
        replay: NamedReplay,
        mut focus: Focus,
        bookmark: Option<Bookmark>,
        env: &Env,
        out: &mut Out,
    ) -> Result<Self, Unopened> {
        if let Some(Bookmark::Review(piece)) = bookmark {
            focus.piece = piece;
        }
        let refuse = |error| Unopened::for_source(error, &env.strings);
        let source = Source::new(detect(replay.text.as_bytes())).map_err(refuse)?;
        let rounds = source.round_count() as u32;
        let round = if focus.round == 0 { rounds } else { focus.round.min(rounds) };
        let player = focus.player.clamp(1, source.seat_count() as u32);
        let transcript =
            source.transcript(round as usize - 1, PlayerId(player as usize - 1)).map_err(refuse)?;
        let review = GameReview::new(transcript).or(Err(Unopened::Refused("review.board")))?;
        let last = review.steps().len().checked_sub(1).ok_or(Unopened::Refused("review.empty"))?;
        let index = last.min(focus.piece.saturating_sub(1) as usize);
        let mut screen = Self {
            replay,
            focus: source.lineup().map_or_else(Focus::default, |_| Focus {
                round,
                player,
                piece: 0,
            }),
            source,
            game: review.transcript().game_after(index),
            review,
            analyst: Analyst::default(),
            index,
            is_chosen: focus.piece > 0,
            line_step: 0,
        };
        screen.ask_next(out);
        Ok(screen)
    }

    fn ask_next(&mut self, out: &mut Out) {
        match self.review.question() {
            Some((situation, played)) => {
                self.analyst.ask(Task::Job(Job::Judge(situation, Some(played))), out)
            }
            None => self.analyst.stop(out),
        }
    }

    fn show_piece(&mut self, index: usize, out: &mut Out) {
        self.index = index.min(self.review.steps().len() - 1);
        self.game = self.review.transcript().game_after(self.index);
        self.line_step = 0;
        self.is_chosen = true;
        out.redraw();
    }

    /// That on the piece on show, once it has been judged.
    fn verdict(&self) -> Option<&Verdict> {
        self.review.verdicts().get(self.index)
    }

    fn better_line(&self) -> &[Placement] {
        self.verdict().map_or(&[], |verdict| playable(self.game.board(), &verdict.line))
    }

    /// Puts the piece on show into the address, before a visit to the practice board.
    fn name_piece(&mut self, out: &mut Out) {
        self.is_chosen = true;
        let focus = Focus { piece: self.index as u32 + 1, ..self.focus };
        out.set_address(Route::Review { replay: self.replay.name.clone(), focus });
    }

    fn try_again(&mut self, out: &mut Out) {
        let Some(situation) = self.review.situation(self.index) else { return };
        let width = self.game.rule_set().width;
        self.name_piece(out);
        retry(situation, &self.review.steps()[self.index].before.position(width), out);
    }

    fn refocus(&self, focus: Focus, out: &mut Out) {
        out.go_in_place(Go::Review { replay: self.replay.clone(), focus });
    }
}

impl Screen for ReviewScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Review
    }

    fn page(&self, env: &Env) -> Node {
        self.panel(env)
    }

    fn bookmark(&self, _: &Env) -> Option<Bookmark> {
        self.is_chosen.then_some(Bookmark::Review(self.index as u32 + 1))
    }

    /// Up and Down still work a list.
    fn claims_key(&self, _: &FocusedControl, code: &str, _: &Env) -> bool {
        matches!(code, "ArrowLeft" | "ArrowRight")
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        let mut scene = Scene { ghost: None, ..Scene::diagram(&self.game) };
        let grade = self.verdict().map(Verdict::grade);
        if self.line_step == 0 {
            let marking = if grade > Some(Grade::Good) { Marking::Faulty } else { Marking::Played };
            scene.marks.push((self.review.steps()[self.index].lock.placement, marking));
        }
        if self.line_step > 0 || grade > Some(Grade::Best) {
            walk(&mut scene, self.better_line(), self.line_step);
        }
        Some(Stage::default().picture_of(&scene, &self.game, canvas, env))
    }

    fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        match press.input.code.as_str() {
            "ArrowLeft" | "PadLB" => self.on_button(ReviewAction::PreviousPiece, env, out),
            "ArrowRight" | "PadRB" => self.on_button(ReviewAction::NextPiece, env, out),
            _ => return false,
        }
        true
    }

    fn on_worker(&mut self, said: Option<&str>, _: &Env, out: &mut Out) {
        let Some(News::Report(Report::Verdict(verdict))) = self.analyst.on_message(said, out)
        else {
            return;
        };
        self.review.add_verdict(verdict);
        self.ask_next(out);
        let judged = self.review.verdicts().len();
        let pieces = self.review.steps().len();
        let pieces_between_updates = pieces.div_ceil(UPDATES).min(MOST_PIECES_BETWEEN_UPDATES);
        out.page_changed |= judged.is_multiple_of(pieces_between_updates);
        if judged == pieces && !self.is_chosen {
            self.show_piece(self.review.moments().first().copied().unwrap_or(0), out);
        }
    }

    fn before_close(&mut self, _: &Env, out: &mut Out) {
        self.analyst.stop(out);
    }
}

impl Actions for ReviewScreen {
    type Button = ReviewAction;
    type Edit = ReviewEdit;

    fn on_button(&mut self, button: ReviewAction, _: &Env, out: &mut Out) {
        match button {
            ReviewAction::PreviousPiece => self.show_piece(self.index.saturating_sub(1), out),
            ReviewAction::NextPiece => self.show_piece(self.index + 1, out),
            ReviewAction::ShowPiece(index) => self.show_piece(index, out),
            ReviewAction::StepAlongLine => {
                self.line_step = (self.line_step + 1) % self.better_line().len().max(1);
                self.is_chosen = true;
            }
            ReviewAction::TryAgain => self.try_again(out),
            ReviewAction::Study => {
                self.name_piece(out);
                study(&self.game, out);
            }
            ReviewAction::StopOrGoOn if self.analyst.is_busy() => self.analyst.cancel(out),
            ReviewAction::StopOrGoOn => self.ask_next(out),
        }
    }

    fn on_edit(&mut self, edit: ReviewEdit, _: &Env, out: &mut Out) {
        match edit {
            ReviewEdit::Piece(index) => self.show_piece(index, out),
            ReviewEdit::Round(round) => self.refocus(Focus { round, ..self.focus }, out),
            ReviewEdit::Player(player) => self.refocus(Focus { player, ..self.focus }, out),
        }
    }
}
