//! The screens that live in a worker: importing, the review, the report and Learn. Their work is long and
//! their code large, so the page only passes on what the player does, and shows what comes back.
//!
//! ```text
//! DeskScreen (page) --Order--> Desk (worker) --Errands, and a Tree--> DeskScreen
//! ```
//!
//! A worker hears nothing while it works. So the desk judges one move, and asks for another turn.

mod chart;
mod diagram;
mod importing;
mod learn;
mod problem;
mod report;
mod review;
mod table_wire;
mod wire;

pub use table_wire::{Dealt, ExerciseAction, Marks, RushAction, TableErrand};
pub use wire::{Errand, Order};

use super::action::Action;
use super::settings::Settings;
use super::{Node, PlainPage, Route};
use crate::formats::learn::Progress;
use crate::play::learn::Learner;
use crate::play::review::{GameReview, MatchReview};
use crate::play::{Games, GamesError};
use crate::view::{Locale, Strings, figures};
use importing::Importing;
use learn::{Contents, Learn, Place};
use report::Report;
use review::Review;

/// What every page can reach.
#[derive(Debug)]
struct Surroundings {
    strings: Strings,
    settings: Settings,
    /// In milliseconds from 1970.
    date: u64,
    /// The page's own, which links begin with.
    address: String,
    learner: Learner,
    contents: Contents,
}

/// A text for a page: a file with its name, or a replay with its id in the history.
struct Given<'a> {
    label: &'a str,
    text: &'a str,
}

/// The match that was studied last, with its verdicts, for a return to it.
#[derive(Debug, Default)]
struct Shelf(Option<MatchReview>);

impl Shelf {
    fn open(&mut self, text: &str) -> Result<MatchReview, GamesError> {
        let games = Games::open(text.as_bytes())?;
        self.0
            .take_if(|last| last.source.text() == games.text())
            .map_or_else(|| games.into_review(), Ok)
    }
}

/// One of the desk's screens.
trait Page {
    fn node(&mut self, around: &Surroundings) -> Node;

    fn on_given(&mut self, _given: Given, _shelf: &mut Shelf, _around: &mut Surroundings) {}

    /// All that the page had at the start has been given.
    fn on_ready(&mut self, _around: &mut Surroundings, _errands: &mut Vec<Errand>) {}

    /// A button's verb and argument, or a form control's name and value.
    fn on_action(
        &mut self,
        _verb: &str,
        _argument: &str,
        _around: &mut Surroundings,
        _errands: &mut Vec<Errand>,
    ) {
    }

    /// The game whose next move is to be judged, unless the player has stopped that.
    fn next_game(&mut self) -> Option<&mut GameReview> {
        None
    }

    /// A move has been judged. Returns whether it is time to show that.
    fn on_judged(&mut self, _around: &mut Surroundings) -> bool {
        false
    }

    fn into_review(self: Box<Self>) -> Option<MatchReview> {
        None
    }
}

pub struct Desk {
    around: Surroundings,
    shelf: Shelf,
    page: Box<dyn Page>,
    /// The page's number for the screen on show, which marks each reply.
    visit: u32,
    has_asked_for_turn: bool,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            around: Surroundings {
                strings: Strings::english(),
                settings: Settings::default(),
                date: 0,
                address: String::new(),
                learner: Learner::default(),
                contents: Contents::default(),
            },
            shelf: Shelf::default(),
            page: Box::<Importing>::default(),
            visit: 0,
            has_asked_for_turn: false,
        }
    }
}

impl Desk {
    /// Carries out an order, and gives the reply if it has one.
    pub fn on_order(&mut self, order: Order) -> Option<String> {
        let mut errands = Vec::new();
        let Self { around, page, shelf, .. } = self;
        match order {
            Order::Work => return Some(self.work(|game| _ = game.judge_next())),
            Order::Give(given) => {
                let (label, text) = given.split_once('\n').unwrap_or_default();
                page.on_given(Given { label, text }, shelf, around);
            }
            Order::Ready => page.on_ready(around, &mut errands),
            Order::Do(action) => {
                let (verb, argument) = action.split_once(':').unwrap_or((&action, ""));
                page.on_action(verb, argument, around, &mut errands);
            }
            preparation => {
                self.prepare(preparation);
                return None;
            }
        }
        Some(self.reply(errands, true))
    }

    fn prepare(&mut self, order: Order) {
        match order {
            Order::Visit(visit) => self.visit = visit,
            Order::Date(date) => (self.around.date, self.around.learner.now) = (date, date),
            Order::Address(address) => self.around.address = address,
            Order::Progress(stored) => {
                let progress = Progress::read(&stored).unwrap_or_default();
                self.around.learner = Learner::new(progress, self.around.date);
            }
            Order::Settings(document) => self.around.settings = Settings::read(&document),
            Order::Language(language) => {
                let (tag, source) = language.split_once('\n').unwrap_or_default();
                self.around.strings = Strings::translated(Locale::best_for([tag]), source);
                figures::write_as(self.around.strings.locale());
            }
            Order::Open(route) => self.open(route),
            _ => {}
        }
    }

    fn open(&mut self, route: Route) {
        let page: Box<dyn Page> = match route {
            Route::Review { replay, focus } => Box::new(Review::new(replay, focus)),
            Route::Report { replay, focus } => Box::new(Report::new(Some(replay), focus)),
            Route::Page(PlainPage::Report) => Box::new(Report::new(None, Default::default())),
            Route::Learn(path) => Box::new(Learn::new(Place::read(&path))),
            Route::Puzzle(name) | Route::Embed(name) => {
                Box::new(Learn::new(Place::of_puzzle(&name)))
            }
            _ => Box::<Importing>::default(),
        };
        let studied = std::mem::replace(&mut self.page, page).into_review();
        self.shelf.0 = studied.or(self.shelf.0.take());
        self.has_asked_for_turn = false;
    }

    pub fn next_game(&mut self) -> Option<&mut GameReview> {
        self.page.next_game()
    }

    /// Takes the turn that was asked for, with one move to `judge`.
    pub fn work(&mut self, judge: impl FnOnce(&mut GameReview)) -> String {
        self.has_asked_for_turn = false;
        let is_due = self.next_game().map(judge).is_some() && self.page.on_judged(&mut self.around);
        let is_last = self.next_game().is_none();
        self.reply(Vec::new(), is_due || is_last)
    }

    fn reply(&mut self, mut errands: Vec<Errand>, shows_page: bool) -> String {
        if self.next_game().is_some() && !std::mem::replace(&mut self.has_asked_for_turn, true) {
            errands.push(Errand::GiveTurn);
        }
        // Before any errand that leaves the screen.
        if let Some(changes) = self.around.learner.take_changes() {
            errands.insert(0, Errand::Progress(changes.text()));
        }
        if shows_page {
            errands.insert(0, Errand::Show(self.page.node(&self.around).finish()));
        }
        errands.iter().fold(self.visit.to_string(), |reply, errand| format!("{reply}\n{errand}"))
    }
}

impl Order {
    /// No other message to a worker begins with this.
    const MARK: char = '~';

    pub fn message(&self) -> String {
        format!("{}{self}", Self::MARK)
    }

    pub fn read(message: &str) -> Option<Self> {
        Self::from_button(message.strip_prefix(Self::MARK)?)
    }
}
