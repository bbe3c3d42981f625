//! A game's review: the bot's verdicts as they come, and any moment of it beside the better move.

mod graph;
mod panel;
mod verdict;

pub use panel::progress_node;

use super::learn::Place;
use super::{Errand, Given, Page, Shelf, Surroundings, problem};
use crate::formats::fumen::{self, Page as FumenPage};
use crate::formats::{Inquiry, Task};
use crate::play::Source;
use crate::play::review::{Chances, GameReview, MatchReview, PlayerReview};
use crate::rules::PlayerId;
use crate::ui::action::Action;
use crate::ui::{Focus, Node, ReplayName, Route};

/// The page is brought up to date after so many verdicts on the game on show, and on the others.
const PIECES_BETWEEN_UPDATES: usize = 8;
const PIECES_BETWEEN_QUIET_UPDATES: usize = 50;

actions! {
    pub enum ReviewAction {
        PreviousPiece = "previous",
        NextPiece = "next",
        ShowPiece(usize) = "point",
        ShowRound(usize) = "round",
        ShowPlayer(usize) = "player",
        TryAgain = "retry",
        Study = "study",
        /// Keep this move among the mistakes to train, and train it now.
        Train = "train",
        /// The player on show is the one at this browser.
        Claim = "mine",
        StopOrGoOn = "work",
    }
}

pub struct Review {
    replay: ReplayName,
    focus: Focus,
    /// Or why there is none.
    sitting: Result<Sitting, String>,
}

/// A match, and the game and piece of it that are on show.
struct Sitting {
    replay: ReplayName,
    whole: MatchReview,
    round: usize,
    player: PlayerId,
    chances: Option<Chances>,
    index: usize,
    /// Whether the player chose that piece. If not, it is the best lesson.
    is_chosen: bool,
    is_stopped: bool,
    /// Whose mistakes are kept for Learn. An imported match goes by its players' names.
    own_seat: Option<PlayerId>,
    /// Whether the page has had the last verdict on that game.
    is_game_shown_whole: bool,
}

impl Review {
    pub fn new(replay: ReplayName, focus: Focus) -> Self {
        Self { replay, focus, sitting: Err(String::new()) }
    }
}

impl Sitting {
    fn new(replay: ReplayName, whole: MatchReview, focus: Focus) -> Self {
        let mut sitting = Self {
            replay,
            whole,
            round: 0,
            player: PlayerId::FIRST,
            chances: None,
            index: 0,
            is_chosen: false,
            is_stopped: false,
            own_seat: None,
            is_game_shown_whole: false,
        };
        let round = (focus.round as usize).wrapping_sub(1);
        sitting.show_game(round, PlayerId((focus.player as usize).saturating_sub(1)));
        let source = &sitting.whole.source;
        let is_anyones = matches!(source, Source::Imported(_)) && source.seat_count() > 1;
        sitting.own_seat = (!is_anyones).then_some(sitting.player);
        if let Some(index) = (focus.piece as usize).checked_sub(1) {
            sitting.show_piece(index);
        }
        sitting
    }

    fn game(&self) -> &GameReview {
        &self.whole.rounds[self.round][self.player]
    }

    fn review(&self) -> PlayerReview<'_> {
        PlayerReview { game: self.game(), chances: self.chances.as_ref() }
    }

    fn show_game(&mut self, round: usize, player: PlayerId) {
        self.round = round.min(self.whole.rounds.len() - 1);
        self.player = player.min(PlayerId(self.whole.source.seat_count() - 1));
        self.chances = Chances::of(&self.whole.rounds[self.round], self.player);
        self.is_chosen = false;
        self.index = 0;
        self.show_best_lesson();
    }

    fn show_piece(&mut self, index: usize) {
        self.index = index.min(self.game().steps().len().saturating_sub(1));
        self.is_chosen = true;
    }

    /// Only once all are judged, so that the boards do not change under the player's eyes.
    fn show_best_lesson(&mut self) {
        self.is_game_shown_whole = self.game().is_done();
        if !self.is_chosen && self.is_game_shown_whole {
            self.index = self.review().moments().first().copied().unwrap_or(0);
        }
    }

    fn focus(&self) -> Focus {
        let is_match = self.whole.source.lineup().is_some();
        let of_match = |number: usize| if is_match { number as u32 } else { 0 };
        let piece = if self.is_chosen { self.index as u32 + 1 } else { 0 };
        Focus { round: of_match(self.round + 1), player: of_match(self.player.number()), piece }
    }

    /// The position on show, for the practice board.
    fn fumen(&self) -> String {
        let transcript = self.game().transcript();
        fumen::encode(&[FumenPage::of(
            &transcript.snapshot(self.index).position(transcript.setup.rules.width),
        )])
    }

    fn retry(&self) -> Option<Errand> {
        let rules = self.game().transcript().setup.rules.name;
        let job = Task::challenge(&Inquiry {
            number: 0,
            rules,
            problem: self.game().problem(self.index)?,
        });
        Some(Errand::Retry(format!("{job} {}", self.fumen())))
    }

    fn name(&self) -> &str {
        self.whole.source.lineup().map_or("", |lineup| &lineup.names[self.player])
    }

    fn is_own(&self, Surroundings { learner, settings, .. }: &Surroundings) -> bool {
        let is_nickname =
            !settings.name.is_empty() && settings.name.eq_ignore_ascii_case(self.name());
        self.own_seat
            .map_or(is_nickname || learner.is_called(self.name()), |seat| seat == self.player)
    }

    /// Keeps the chief mistakes of the game on show, once it is judged.
    fn collect_mistakes(&self, around: &mut Surroundings) {
        if self.is_own(around) && self.game().is_done() {
            for index in self.review().moments() {
                around.learner.collect_mistake(self.game(), index);
            }
        }
    }

    fn train(&self, around: &mut Surroundings) -> Errand {
        match around.learner.keep_mistake(self.game(), self.index) {
            Some(id) => Errand::Go(Place::Mistakes(id).route()),
            None => Errand::Mention(around.strings.get("mistakes.unfit").to_owned()),
        }
    }

    fn on_action(
        &mut self,
        action: ReviewAction,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        match action {
            ReviewAction::PreviousPiece => self.show_piece(self.index.saturating_sub(1)),
            ReviewAction::NextPiece => self.show_piece(self.index + 1),
            ReviewAction::ShowPiece(index) => self.show_piece(index),
            ReviewAction::ShowRound(round) => self.show_game(round, self.player),
            ReviewAction::ShowPlayer(seat) => self.show_game(self.round, PlayerId(seat)),
            ReviewAction::TryAgain | ReviewAction::Study | ReviewAction::Train => {
                self.is_chosen = true
            }
            ReviewAction::Claim => around.learner.claim_name(self.name()),
            ReviewAction::StopOrGoOn => self.is_stopped ^= true,
        }
        errands.push(Errand::Mark(self.focus().piece));
        let address =
            Errand::SetAddress(Route::Review { replay: self.replay.clone(), focus: self.focus() });
        match action {
            ReviewAction::ShowRound(_) | ReviewAction::ShowPlayer(_) => {
                self.collect_mistakes(around);
                errands.push(address);
            }
            ReviewAction::Claim => self.collect_mistakes(around),
            ReviewAction::Train => errands.extend([address, self.train(around)]),
            ReviewAction::TryAgain => errands.extend([address].into_iter().chain(self.retry())),
            ReviewAction::Study => {
                errands.extend([address, Errand::Go(Route::Board { fumen: self.fumen() })])
            }
            _ => {}
        }
    }
}

impl Page for Review {
    fn on_given(
        &mut self,
        given: Given,
        shelf: &mut Shelf,
        Surroundings { strings, .. }: &mut Surroundings,
    ) {
        self.sitting = match shelf.open(given.text) {
            Ok(whole) if whole.progress().1 == 0 => Err(strings.get("review.empty").to_owned()),
            Ok(whole) => Ok(Sitting::new(self.replay.clone(), whole, self.focus)),
            Err(error) => Err(problem::in_words(&error, strings)),
        };
    }

    fn on_ready(&mut self, around: &mut Surroundings, _: &mut Vec<Errand>) {
        self.sitting.iter().for_each(|sitting| sitting.collect_mistakes(around));
    }

    fn node(&mut self, around: &Surroundings) -> Node {
        match &self.sitting {
            Ok(sitting) => sitting.panel(around),
            Err(cause) => problem::node(cause.clone(), &around.strings),
        }
    }

    fn on_action(
        &mut self,
        verb: &str,
        argument: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        if let (Ok(sitting), Some(action)) =
            (&mut self.sitting, ReviewAction::parse(verb, argument))
        {
            sitting.on_action(action, around, errands);
        }
    }

    fn next_game(&mut self) -> Option<&mut GameReview> {
        let sitting = self.sitting.as_mut().ok().filter(|sitting| !sitting.is_stopped)?;
        sitting.whole.next_game(sitting.round, sitting.player)
    }

    fn on_judged(&mut self, around: &mut Surroundings) -> bool {
        let Ok(sitting) = &mut self.sitting else { return false };
        if sitting.is_game_shown_whole {
            return sitting.whole.progress().0.is_multiple_of(PIECES_BETWEEN_QUIET_UPDATES);
        }
        sitting.show_best_lesson();
        sitting.collect_mistakes(around);
        let judged = sitting.game().appraisals().len();
        sitting.is_game_shown_whole
            || judged == sitting.index + 1
            || judged.is_multiple_of(PIECES_BETWEEN_UPDATES)
    }

    fn into_review(self: Box<Self>) -> Option<MatchReview> {
        self.sitting.ok().map(|sitting| sitting.whole)
    }
}
