//! The list of openers, where a fumen adds one, and the page of each.

use super::words::{self, share};
use super::{Place, picture};
use crate::formats::fumen;
use crate::formats::learn::{Drawing, Theme};
use crate::play::learn::{
    BAGS, Builds, Form, Learner, Opener, OwnOpenerError, Stage, openers, own_opener, perfect_share,
};
use crate::ui::Node;
use crate::ui::action::Action;
use crate::ui::desk::{Errand, Page, Surroundings};
use crate::ui::screens::fumen_problem;
use crate::view::Strings;

/// An opener is drawn on the board until it has been built so often.
pub const OUTLINED_BUILDS: u64 = 2;
const MOST_OWN: usize = 100;
const LONGEST_NAME: usize = 40;

actions! {
    pub enum OpenerAction {
        Add(String) = "fumen",
        Rename(String) = "name",
        Mirror = "mirror",
        Remove = "forget",
    }
}

pub fn is_learned(opener: &Opener, learner: &Learner) -> bool {
    learner.builds_of(&opener.id) > OUTLINED_BUILDS
}

/// The well-known ones, and then the player's own.
pub fn all_openers(learner: &Learner) -> Vec<Opener> {
    let read = |(id, name, code): (&str, &str, &str)| {
        let forms = own_opener(&fumen::decode(code).ok()?).ok()?;
        Some(Opener { id: id.into(), name: name.into(), forms })
    };
    openers().into_iter().chain(learner.own_openers().into_iter().filter_map(read)).collect()
}

pub fn find_opener(id: &str, learner: &Learner) -> Option<Opener> {
    all_openers(learner).into_iter().find(|opener| opener.id == id)
}

fn bag_share(shapes: &[Drawing]) -> String {
    share(Builds::of(shapes).bags() as f64 / BAGS as f64)
}

fn clean_name(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect()
}

#[derive(Default)]
pub struct OpenerList {
    /// Why the last fumen was refused.
    problem: String,
}

/// Gives the new opener's id.
fn add_own(
    text: &str,
    Surroundings { learner, strings, .. }: &mut Surroundings,
) -> Result<String, String> {
    let refusal = |key| strings.get(key).to_owned();
    let pages = fumen::decode(text).map_err(|error| fumen_problem(error, strings))?;
    own_opener(&pages).map_err(|error| match error {
        OwnOpenerError::NoColours => refusal("own.noColours"),
        OwnOpenerError::TooLarge => refusal("own.tooLarge"),
        OwnOpenerError::Unbuildable { page } => words::counted("own.unbuildable", page, strings),
    })?;
    let count = learner.own_openers().len();
    if count >= MOST_OWN {
        return Err(words::counted("own.tooMany", MOST_OWN, strings));
    }
    let name = Some(clean_name(pages[0].remark())).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| words::counted("own.name", count + 1, strings));
    // Comments can be long, and the trainer has no use for them.
    let bare: Vec<_> =
        pages.iter().map(|page| fumen::Page { comment: "".into(), ..page.clone() }).collect();
    Ok(learner.keep_opener(&name, &fumen::encode(&bare)))
}

impl Page for OpenerList {
    fn node(&mut self, Surroundings { learner, strings, settings, .. }: &Surroundings) -> Node {
        let palette = &settings.look().theme.palette;
        let entry = |opener: Opener| {
            let bags =
                strings.format("openers.share", &[("share", &bag_share(&opener.first_shapes()))]);
            Node::new("opener")
                .leads_to("opener", Place::Opener(opener.id.clone()).route())
                .children("picture", [picture::of_drawing(&opener.forms[0].first, palette)])
                .shown("done", is_learned(&opener, learner))
                .text("name", opener.name)
                .text("share", bags)
        };
        Node::new("openers")
            .children("openers", all_openers(learner).into_iter().map(entry))
            .text("problem", &self.problem)
    }

    fn on_action(
        &mut self,
        verb: &str,
        argument: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        self.problem.clear();
        if let Some(OpenerAction::Add(text)) = OpenerAction::parse(verb, argument)
            && !text.trim().is_empty()
        {
            match add_own(&text, around) {
                Ok(id) => errands.push(Errand::Go(Place::Opener(id).route())),
                Err(problem) => self.problem = problem,
            }
        }
    }
}

pub struct OpenerPage {
    opener: Opener,
    is_mirrored: bool,
}

impl OpenerPage {
    pub fn new(id: &str, around: &Surroundings) -> Option<Self> {
        Some(Self { opener: find_opener(id, &around.learner)?, is_mirrored: false })
    }

    fn own_fumen(&self, learner: &Learner) -> Option<String> {
        let own = learner.own_openers().into_iter().find(|&(id, ..)| id == self.opener.id);
        own.map(|(.., fumen)| fumen.to_owned())
    }

    /// One of each form and its mirror.
    fn shown_forms(&self) -> Vec<Form> {
        let mut shown: Vec<Form> = Vec::new();
        for form in &self.opener.forms {
            if !shown.contains(&form.mirrored()) {
                shown.push(form.clone());
            }
        }
        if self.is_mirrored { shown.iter().map(Form::mirrored).collect() } else { shown }
    }
}

/// What a stage is for, if it clears anything.
pub fn stage_name(stage: &Stage, strings: &Strings) -> Option<String> {
    match stage {
        Stage::Shape(drawing) => drawing.spin_lines().map(|lines| words::spin(lines, strings)),
        Stage::Spin(lines) => Some(words::spin(*lines, strings)),
        Stage::Perfect => Some(words::theme(Theme::PerfectClear, strings)),
    }
}

fn form_node(form: &Form, Surroundings { strings, settings, .. }: &Surroundings) -> Node {
    let palette = &settings.look().theme.palette;
    let figure = |(number, drawing): (u32, &Drawing)| {
        Node::new("opener-stage")
            .children("picture", [picture::of_drawing(&drawing.without_cleared_rows(), palette)])
            .text("caption", words::counted("openers.bag", number, strings))
    };
    let stages = [Stage::Shape(form.first.clone())].into_iter().chain(form.then.iter().cloned());
    let clears: Vec<String> = stages.filter_map(|stage| stage_name(&stage, strings)).collect();
    let shares = [
        bag_share(std::slice::from_ref(&form.first)),
        bag_share(&[form.first.clone(), form.first.mirrored()]),
    ];
    let mut facts =
        strings.format("openers.shares", &[("alone", &shares[0]), ("both", &shares[1])]);
    if let (Some(Stage::Perfect), Some(part)) = (form.then.first(), perfect_share(&form.first)) {
        facts =
            format!("{facts} {}", strings.format("openers.perfect", &[("share", &share(part))]));
    }
    Node::new("opener-form")
        .text("clears", clears.join(" → "))
        .children("stages", (1..).zip(form.drawings()).map(figure))
        .text("facts", facts)
}

impl Page for OpenerPage {
    fn node(&mut self, around: &Surroundings) -> Node {
        let Opener { id, name, .. } = &self.opener;
        Node::new("opener-page")
            .text("title", name)
            .text(
                "built",
                words::counted("openers.built", around.learner.builds_of(id), &around.strings),
            )
            .leads_to("train", Place::Train { opener: id.clone(), bag: String::new() }.route())
            .attribute("mirror", "aria-pressed", self.is_mirrored)
            .children("forms", self.shown_forms().iter().map(|form| form_node(form, around)))
            .shown("own", self.own_fumen(&around.learner).is_some())
            .value("name", name)
    }

    fn on_action(
        &mut self,
        verb: &str,
        argument: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        let learner = &mut around.learner;
        match (OpenerAction::parse(verb, argument), self.own_fumen(learner)) {
            (Some(OpenerAction::Mirror), _) => self.is_mirrored ^= true,
            (Some(OpenerAction::Rename(name)), Some(fumen)) if !clean_name(&name).is_empty() => {
                self.opener.name = clean_name(&name);
                learner.keep_opener(&self.opener.name, &fumen);
            }
            (Some(OpenerAction::Remove), Some(_)) => {
                learner.forget_opener(&self.opener.id);
                errands.push(Errand::Replace(Place::Openers.route()));
            }
            _ => {}
        }
    }
}
