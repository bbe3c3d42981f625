//! "Which opener fits this bag?"

use super::words::counted;
use super::{Place, fresh_random, picture};
use crate::formats::learn::{Drawing, letters};
use crate::play::learn::{Builds, Opener, Quiz, openers};
use crate::rules::Random;
use crate::ui::Node;
use crate::ui::action::Action;
use crate::ui::desk::diagram::piece_icon;
use crate::ui::desk::{Errand, Page, Surroundings};

actions! {
    pub enum QuizAction {
        Pick(usize) = "pick",
        Next = "next",
    }
}

pub struct QuizPage {
    openers: Vec<Opener>,
    random: Random,
    quiz: Quiz,
    picked: Option<usize>,
    streak: u32,
}

impl QuizPage {
    pub fn new() -> Self {
        let (openers, mut random) = (openers(), fresh_random());
        let quiz = Quiz::new(&openers, &mut random);
        Self { openers, random, quiz, picked: None, streak: 0 }
    }
}

impl Page for QuizPage {
    fn node(&mut self, Surroundings { strings, settings, .. }: &Surroundings) -> Node {
        let palette = &settings.look().theme.palette;
        let Quiz { bag, choices, answer } = &self.quiz;
        let choice = |(index, (opener, shape)): (usize, &(usize, Drawing))| {
            let is_wrong = self.picked == Some(index) && index != *answer;
            let mark = match self.picked {
                None => String::new(),
                Some(_) if index == *answer => strings.get("quiz.fits").to_owned(),
                Some(_) => counted(
                    "quiz.misfits",
                    Builds::of(std::slice::from_ref(shape)).reach(bag),
                    strings,
                ),
            };
            Node::new("opener")
                .does("opener", QuizAction::Pick(index))
                .attribute("opener", "aria-current", self.picked.is_some() && index == *answer)
                .attribute("opener", "data-wrong", is_wrong)
                .children("picture", [picture::of_drawing(shape, palette)])
                .shown("done", false)
                .text("name", &self.openers[*opener].name)
                .text("share", mark)
        };
        let right = &self.openers[choices[*answer].0];
        let verdict = self.picked.map(|picked| {
            let words = match picked == *answer {
                true => counted("quiz.right", self.streak, strings),
                false => strings.format("quiz.wrong", &[("name", &right.name)]),
            };
            let train = Place::Train { opener: right.id.clone(), bag: letters(bag) };
            Node::new("quiz-verdict").text("words", words).leads_to("build", train.route())
        });
        Node::new("quiz")
            .children("bag", bag.iter().map(|&piece| piece_icon(piece, palette)))
            .children("choices", choices.iter().enumerate().map(choice))
            .children("verdict", verdict)
    }

    fn on_action(&mut self, verb: &str, argument: &str, _: &mut Surroundings, _: &mut Vec<Errand>) {
        match (QuizAction::parse(verb, argument), self.picked) {
            (Some(QuizAction::Pick(index)), None) => {
                self.picked = Some(index);
                self.streak = if index == self.quiz.answer { self.streak + 1 } else { 0 };
            }
            (Some(QuizAction::Next), _) => {
                self.picked = None;
                self.quiz = Quiz::new(&self.openers, &mut self.random);
            }
            _ => {}
        }
    }
}
