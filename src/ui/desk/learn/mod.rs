//! Learn's pages. The lists are plain pages, and an exercise is a card beside a table that the page
//! keeps, so that a key never waits for the worker.

mod exercise;
mod hub;
mod lessons;
mod make;
mod mistakes;
mod openers;
mod picture;
mod place;
mod puzzles;
mod quiz;
mod run;
mod rush;
mod trainer;
mod words;

pub use place::Place;

use super::{Errand, Given, Page, Shelf, Surroundings, problem};
use crate::formats::learn::{Content, Lesson, RatedPuzzle, read_lessons, read_puzzles};
use crate::rules::{Random, Stream};
use crate::ui::Node;
use crate::ui::screens::Unopened;
use run::Run;

/// The files that have been fetched.
#[derive(Debug, Default)]
pub struct Contents {
    lessons: Vec<Lesson>,
    puzzles: Vec<RatedPuzzle>,
}

impl Contents {
    fn has(&self, content: Content) -> bool {
        match content {
            Content::Lessons => !self.lessons.is_empty(),
            Content::Puzzles => !self.puzzles.is_empty(),
        }
    }

    fn read(&mut self, content: Content, text: &str) {
        match content {
            Content::Lessons => self.lessons = read_lessons(text).unwrap_or_default(),
            Content::Puzzles => self.puzzles = read_puzzles(text).unwrap_or_default(),
        }
    }
}

/// A page, or why there is none, in the player's words.
type Opened = Result<Box<dyn Page>, String>;

/// Opens a place once it has its content.
pub struct Learn {
    place: Place,
    has_fetched: bool,
    opened: Option<Opened>,
}

impl Learn {
    pub fn new(place: Place) -> Self {
        Self { place, has_fetched: false, opened: None }
    }
}

fn fresh_random() -> Random {
    Random::new(getrandom::u32().unwrap_or(0), Stream::Pieces)
}

fn open(place: &Place, around: &mut Surroundings, errands: &mut Vec<Errand>) -> Opened {
    let unknown = |around: &Surroundings| around.strings.get("learn.unknown").to_owned();
    let series: Box<dyn run::Series> = match place {
        Place::Hub => return Ok(Box::new(hub::Hub)),
        Place::Lessons => return Ok(Box::new(lessons::LessonList)),
        Place::Openers => return Ok(Box::<openers::OpenerList>::default()),
        Place::Opener(id) => {
            return Ok(Box::new(
                openers::OpenerPage::new(id, around).ok_or_else(|| unknown(around))?,
            ));
        }
        Place::Quiz => return Ok(Box::new(quiz::QuizPage::new())),
        Place::Make(fumen) => return Ok(Box::new(make::Maker::new(fumen, &around.strings)?)),
        Place::Lesson(id) => {
            Box::new(lessons::Teaching::new(id, around).ok_or_else(|| unknown(around))?)
        }
        Place::Train { opener, bag } => {
            Box::new(trainer::Training::new(opener, bag, around).ok_or_else(|| unknown(around))?)
        }
        Place::Puzzles(theme) => Box::new(puzzles::Solving::of_theme(*theme)),
        Place::Puzzle(id) => {
            Box::new(puzzles::Solving::of_id(id, around).ok_or_else(|| unknown(around))?)
        }
        Place::Shared(text) => Box::new(puzzles::Shared::open(text, &around.strings)?),
        Place::Daily => Box::new(puzzles::Solving::daily(around)),
        Place::Rush => Box::new(rush::Rush::new()),
        Place::Mistakes(first) => Box::new(mistakes::Relearning::new(first, around)?),
        Place::Unknown => return Err(unknown(around)),
    };
    Ok(Box::new(Run::start(series, around, errands).ok_or_else(|| unknown(around))?))
}

impl Page for Learn {
    fn node(&mut self, around: &Surroundings) -> Node {
        match &mut self.opened {
            None => Unopened::Loading.node(&around.strings),
            Some(Ok(page)) => page.node(around),
            Some(Err(cause)) => problem::node(cause.clone(), &around.strings),
        }
    }

    fn on_given(&mut self, given: Given, _: &mut Shelf, around: &mut Surroundings) {
        if let Ok(content) = given.label.parse() {
            around.contents.read(content, given.text);
            // An earlier screen's file may come late.
            self.has_fetched |= self.place.content() == Some(content);
        }
    }

    fn on_ready(&mut self, around: &mut Surroundings, errands: &mut Vec<Errand>) {
        let lacking = self.place.content().filter(|&content| !around.contents.has(content));
        match lacking {
            _ if self.opened.is_some() => {}
            None => self.opened = Some(open(&self.place, around, errands)),
            Some(_) if self.has_fetched => {
                self.opened = Some(Err(around.strings.get("learn.unfetched").to_owned()));
            }
            Some(content) => errands.push(Errand::Fetch(content)),
        }
    }

    fn on_action(
        &mut self,
        verb: &str,
        argument: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        if let Some(Ok(page)) = &mut self.opened {
            page.on_action(verb, argument, around, errands);
        }
    }
}
