//! The well-known openers. The trainer and the review's book moves both read them from here.

use crate::formats::learn::Drawing;

/// The review needs it with no network, so it is part of the program.
const OPENERS: &str = include_str!("../../../www/learn/openers.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It includes the stages before it, and the rows that they cleared.
    Shape(Drawing),
    /// A T-spin of so many lines.
    Spin(u32),
    Perfect,
}

/// One way to build an opener, and what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub first: Drawing,
    pub then: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opener {
    pub id: String,
    pub name: String,
    /// Each is followed by its mirror.
    pub forms: Vec<Form>,
}

impl Form {
    pub fn mirrored(&self) -> Self {
        let mirror = |stage: &Stage| match stage {
            Stage::Shape(drawing) => Stage::Shape(drawing.mirrored()),
            _ => stage.clone(),
        };
        Self { first: self.first.mirrored(), then: self.then.iter().map(mirror).collect() }
    }

    pub fn drawings(&self) -> impl Iterator<Item = &Drawing> {
        let later = self.then.iter().filter_map(|stage| match stage {
            Stage::Shape(drawing) => Some(drawing),
            _ => None,
        });
        [&self.first].into_iter().chain(later)
    }

    /// The lines of one entry, after its name.
    fn read(lines: &[&str]) -> Option<Self> {
        let mut parts = lines.chunk_by(|_, line| !line.starts_with("then"));
        let first = Drawing::read(parts.next()?)?;
        let read_stage = |part: &[&str]| match part[0] {
            "then" => Drawing::read(&part[1..]).map(Stage::Shape),
            "then perfect" => Some(Stage::Perfect),
            spin => spin.strip_prefix("then spin ")?.parse().ok().map(Stage::Spin),
        };
        Some(Self { first, then: parts.map(read_stage).collect::<Option<_>>()? })
    }
}

impl Opener {
    pub fn first_shapes(&self) -> Vec<Drawing> {
        self.forms.iter().map(|form| form.first.clone()).collect()
    }
}

/// Every entry of the book and its mirror, by name.
pub fn book_forms() -> Vec<(&'static str, Form)> {
    let lines: Vec<&str> = OPENERS.lines().filter(|line| !line.starts_with("//")).collect();
    let entries = lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first);
    let read = |(&name, lines): (&&'static str, &[&str])| {
        let form = Form::read(lines).expect("the tests read the whole book");
        let mirror = form.mirrored();
        [(name, form), (name, mirror)]
    };
    entries.flat_map(read).collect()
}

/// The openers to train. An entry that names no pieces only serves to recognise one.
pub fn openers() -> Vec<Opener> {
    let mut forms = book_forms();
    forms.retain(|(_, form)| form.first.pieces() > 0);
    let gather = |entries: &[(&str, Form)]| Opener {
        id: entries[0].0.to_lowercase().replace(' ', "-"),
        name: entries[0].0.into(),
        forms: entries.iter().map(|(_, form)| form.clone()).collect(),
    };
    forms.chunk_by(|one, next| one.0 == next.0).map(gather).collect()
}
