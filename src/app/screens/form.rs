//! A form made from the table of settings.

use crate::formats::Json;

use crate::app::context::Context;
use crate::app::settings::{Field, Kind, Section, Unit, fields, parse_decimal};
use crate::app::{Command, Message, Node};
use crate::rules::Cell;
use crate::view::sound::Sound;
use crate::view::{Language, Strings, figures};

/// Ends the name of the control that shows a time as frames.
const FRAMES: &str = "-frames";
const FRAMES_PER_SECOND: u32 = 60;

#[derive(Debug, Default)]
pub(super) struct Form {
    /// The field whose control holds text that it cannot take.
    invalid: Option<&'static str>,
    /// The focused field's value before the typing began. Typing "999" passes through 9 and 99,
    /// which are applied at once, and must not stay when the whole is refused.
    before_typing: Option<(&'static str, Option<Json>)>,
}

impl Form {
    pub fn hear(&mut self, message: &Message, context: &mut Context) {
        match message {
            Message::Focused(id) => {
                let field = fields::named(id.trim_end_matches(FRAMES));
                self.before_typing =
                    field.map(|field| (field.name, context.settings.own(field).cloned()));
            }
            Message::Edited { name, text } => self.edit(name, text, context),
            _ => {}
        }
    }

    fn edit(&mut self, name: &str, text: &str, context: &mut Context) {
        let Some(field) = fields::named(name.trim_end_matches(FRAMES)) else { return };
        let value = if name.ends_with(FRAMES) {
            let to_ms = |frames| (frames * 1000.0 / f64::from(FRAMES_PER_SECOND) + 0.5) as u64;
            parse_decimal(text.trim()).and_then(|frames| field.parse(&to_ms(frames).to_string()))
        } else {
            field.parse(text)
        };
        self.invalid = value.is_none().then_some(field.name);
        let value = value.or_else(|| match &self.before_typing {
            Some((name, before)) if *name == field.name => before.clone(),
            _ => context.settings.own(field).cloned(),
        });
        context.change_settings(|settings| settings.set(field, value));
        if field.name == fields::EFFECTS_VOLUME.name {
            context.commands.push(Command::Play(Sound::Single.cue()));
        }
    }

    /// Puts the section with this name back to its defaults.
    pub fn reset(&mut self, name: &str, context: &mut Context) {
        *self = Self::default();
        let section = fields::sections().filter(|section| section.name == name);
        let fields = section.flat_map(|section| section.fields);
        context.change_settings(|settings| fields.for_each(|field| settings.set(field, None)));
    }

    pub fn section(&self, section: &Section, extra: Option<Node>, context: &Context) -> Node {
        let goal = context.settings.text(&fields::GOAL);
        let applies = |field: &&Field| match field.name {
            name if name == fields::GOAL_LINES.name => goal == "lines",
            name if name == fields::GOAL_SECONDS.name => goal == "time",
            _ => true,
        };
        let rows = section.fields.iter().filter(applies).map(|field| self.row(field, context));
        card(section.name, &context.strings).children("rows", rows).children("extra", extra)
    }

    pub fn row(&self, field: &Field, context: &Context) -> Node {
        let Context { settings, strings, look, .. } = context;
        let row = match field.kind {
            Kind::Number { min, max, unit, .. } => number_row(field, (min, max), unit, context),
            Kind::Toggle(_) => Node::new("toggle-row").value("control", settings.is_on(field)),
            Kind::Choice(_) => Node::new("choice-row")
                .children(
                    "control",
                    field.choices().into_iter().map(|name| option(field, name, strings)),
                )
                .value("control", settings.text(field)),
            Kind::Colour(piece) => Node::new("colour-row")
                .value("control", look.theme.palette.color(Cell::Piece(piece))),
            Kind::Speeds | Kind::Text(_) => {
                Node::new("text-row").value("control", settings.text(field))
            }
        };
        let is_invalid = self.invalid == Some(field.name);
        let note = match field.kind {
            Kind::Number { min, max, .. } if is_invalid => {
                strings.fill("form.range", &[&min.to_string(), &max.to_string()])
            }
            Kind::Speeds | Kind::Text(_) if is_invalid => strings.of("form", field.name),
            _ if field.hinted => strings.of("hint", field.name),
            _ => String::new(),
        };
        let note_id = format!("{}-note", field.name);
        row.text("label", strings.of("setting", field.name))
            .attribute("label", "for", field.name)
            .attribute("control", "id", field.name)
            .attribute("control", "name", field.name)
            .attribute("control", "aria-invalid", is_invalid)
            .attribute("control", "aria-describedby", &note_id)
            .attribute("note", "id", note_id)
            .attribute("note", "data-error", is_invalid)
            .text("note", note)
    }
}

/// The frame of a section, with its title and its way back to the defaults.
pub(super) fn card(name: &str, strings: &Strings) -> Node {
    let title = strings.of("section", name);
    Node::new("section")
        .attribute("section", "data-section", name)
        .attribute("title", "id", format!("section-{name}"))
        .attribute("reset", "aria-label", strings.fill("form.resetSection", &[&title]))
        .does("reset", "reset", name)
        .text("title", title)
}

fn number_row(field: &Field, (min, max): (u32, u32), unit: Unit, context: &Context) -> Node {
    let (value, strings) = (context.settings.number(field), &context.strings);
    let (label, frames) = (strings.of("setting", field.name), format!("{}{FRAMES}", field.name));
    let mut row = Node::new("number-row");
    for slot in ["control", "slider"] {
        row = row.attribute(slot, "min", min).attribute(slot, "max", max).value(slot, value);
    }
    row.attribute("slider", "name", field.name)
        .attribute("slider", "aria-label", &label)
        .text(
            "unit",
            match unit {
                Unit::None => "",
                Unit::Ms => strings.get("unit.ms"),
                Unit::Other(key) => strings.get(key),
            },
        )
        .shown("in-frames", unit == Unit::Ms)
        .attribute("frames", "id", &frames)
        .attribute("frames", "name", frames)
        .attribute("frames", "aria-label", strings.fill("form.inFrames", &[&label]))
        .value("frames", figures::ratio((value * FRAMES_PER_SECOND).into(), 1000, 1))
}

fn option(field: &Field, name: &str, strings: &Strings) -> Node {
    // A language goes by its own name, so that its speakers can find it from any other.
    let language = Language::ALL.into_iter().find(|language| language.tag == name);
    let label =
        language.map_or_else(|| strings.of(field.name, name), |language| language.name.to_owned());
    Node::option(name, label)
}
