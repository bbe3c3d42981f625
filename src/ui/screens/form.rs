//! A form made from the table of settings.

use std::fmt;

use serde_json::Value;

use super::swatches::{self, swatch};
use crate::rules::Cell;
use crate::ui::action::Action;
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::settings::{
    Field, Kind, Section, Unit, fields, parse_decimal, parse_speeds, rule_fields, speed_texts,
};
use crate::ui::{Command, Node};
use crate::view::sound::Sound;
use crate::view::{Locale, Strings, figures};

/// Ends the name of the control that shows a time as frames.
const FRAMES: &str = "-frames";
const FRAMES_PER_SECOND: u64 = 60;

actions! {
    pub enum FormAction {
        /// Put the section with this name back to its defaults.
        Reset(String) = "reset",
        /// Give a setting a value, as in `theme=light`.
        Pick(String) = "pick",
    }
}

/// A setting's control has a new text.
#[derive(Clone, Debug)]
pub struct FieldEdit {
    pub field: &'static Field,
    /// What the text stands for, if the field can hold it.
    pub value: Option<Value>,
    text: String,
    is_in_frames: bool,
}

impl Action for FieldEdit {
    fn parse(name: &str, text: &str) -> Option<Self> {
        let field = fields::named(name.trim_end_matches(FRAMES))?;
        let is_in_frames = name.ends_with(FRAMES);
        let value = if is_in_frames {
            let to_ms = |frames: f64| (frames * 1000.0 / FRAMES_PER_SECOND as f64).round() as u64;
            parse_decimal(text.trim()).and_then(|frames| field.read(&to_ms(frames).to_string()))
        } else {
            field.read(text)
        };
        Some(Self { field, value, text: text.to_owned(), is_in_frames })
    }
}

impl fmt::Display for FieldEdit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.field.name)
    }
}

#[derive(Debug, Default)]
pub struct Form {
    /// The texts that controls hold and their fields cannot take. Each stays until it is mended.
    refused: Vec<FieldEdit>,
    /// The focused field, and its value before the typing began. Typing "999" passes through 9 and
    /// 99, which are applied at once, and must not stay when the whole is refused.
    before_typing: Option<(&'static str, Option<Value>)>,
}

impl Form {
    pub fn on_focus(&mut self, id: &str, env: &Env) {
        let field = fields::named(id.trim_end_matches(FRAMES));
        self.before_typing = field.map(|field| (field.name, env.settings.chosen(field).cloned()));
    }

    pub fn on_edit(&mut self, edit: &FieldEdit, env: &Env, out: &mut Out) {
        let field = edit.field;
        self.refused.retain(|refused| refused.field.name != field.name);
        if edit.value.is_none() {
            self.refused.push(edit.clone());
        }
        let value = edit.value.clone().or_else(|| match &self.before_typing {
            Some((name, before)) if *name == field.name => before.clone(),
            _ => env.settings.chosen(field).cloned(),
        });
        let is_new_set = field.name == rule_fields::RULE_SET.name;
        if is_new_set {
            self.refused.clear();
        }
        out.change_settings(&env.settings, |settings| {
            if is_new_set {
                settings.forget_rules();
            }
            settings.set(field, value);
        });
        if field.name == fields::EFFECTS_VOLUME.name {
            out.command(Command::Play(Sound::Single.cue()));
        }
    }

    pub fn on_button(&mut self, action: FormAction, env: &Env, out: &mut Out) {
        match action {
            FormAction::Reset(section) => self.reset(&section, env, out),
            FormAction::Pick(pair) => {
                let edit =
                    pair.split_once('=').and_then(|(name, text)| FieldEdit::parse(name, text));
                edit.iter().for_each(|edit| self.on_edit(edit, env, out));
            }
        }
    }

    fn reset(&mut self, name: &str, env: &Env, out: &mut Out) {
        *self = Self::default();
        let Some(section) = fields::sections().find(|section| section.name == name) else { return };
        out.change_settings(&env.settings, |settings| {
            for field in section.fields {
                settings.set(field, None);
            }
        });
    }

    /// The id of a control on show whose text was refused.
    pub fn first_refused(&self, env: &Env) -> Option<&'static str> {
        self.refused
            .iter()
            .map(|edit| edit.field)
            .find(|field| env.settings.applies(field))
            .map(|field| field.name)
    }

    pub fn section(&self, section: &Section, extra: Option<Node>, env: &Env) -> Node {
        let fields = section.fields.iter().filter(|field| env.settings.applies(field));
        let rows = fields.map(|field| self.row(field, env));
        card(section.name, &env.strings).children("rows", rows).children("extra", extra)
    }

    pub fn row(&self, field: &Field, env: &Env) -> Node {
        let refused = self.refused.iter().find(|edit| edit.field.name == field.name);
        let is_invalid = refused.is_some();
        let note_id = format!("{}-note", field.name);
        control(field, refused, env)
            .text("label", env.strings.of("setting", field.name))
            .attribute("label", "for", field.name)
            .attribute("control", "id", field.name)
            .attribute("control", "name", field.name)
            .attribute("control", "aria-invalid", is_invalid)
            .attribute("control", "aria-describedby", &note_id)
            .attribute("note", "id", note_id)
            .attribute("note", "data-error", is_invalid)
            .text("note", note(field, is_invalid, env))
    }
}

/// The frame of a section, with its title and its way back to the defaults.
pub fn card(name: &str, strings: &Strings) -> Node {
    let title = strings.of("section", name);
    Node::new("section")
        .attribute("section", "data-section", name)
        .attribute("title", "id", format!("section-{name}"))
        .attribute(
            "reset",
            "aria-label",
            strings.format("form.resetSection", &[("section", &title)]),
        )
        .does("reset", FormAction::Reset(name.to_owned()))
        .text("title", title)
}

fn control(field: &Field, refused: Option<&FieldEdit>, env: &Env) -> Node {
    let typed = |is_in_frames: bool, usual: String| {
        refused
            .filter(|edit| edit.is_in_frames == is_in_frames)
            .map_or(usual, |edit| edit.text.clone())
    };
    let value = env.settings.value(field);
    let text = value.as_str().unwrap_or_default();
    match field.kind {
        Kind::Number { min, max, unit, .. } => {
            let number = value.as_u64().unwrap_or(0);
            let frames = figures::typed_ratio(number * FRAMES_PER_SECOND, 1000, 1);
            let mut row = number_row(field, unit, &env.strings);
            for slot in ["control", "slider"] {
                row = row.attribute(slot, "min", min).attribute(slot, "max", max);
            }
            row.value("slider", number)
                .value("control", typed(false, number.to_string()))
                .value("frames", typed(true, frames))
        }
        Kind::Toggle(_) => Node::new("toggle-row").value("control", value == true),
        Kind::Choice(names) => {
            let pictured = if swatches::are_shown_for(field) { names() } else { Vec::new() };
            Node::new("choice-row")
                .children(
                    "control",
                    names().into_iter().map(|name| option(field, name, &env.strings)),
                )
                .value("control", text)
                .children("swatches", pictured.into_iter().map(|name| swatch(field, name, env)))
        }
        Kind::Colour(piece) => Node::new("colour-row")
            .value("control", env.look.theme.palette.color(Cell::Piece(piece))),
        Kind::Speeds | Kind::Text(_) => {
            Node::new("text-row").value("control", typed(false, text.to_owned()))
        }
    }
}

fn note(field: &Field, is_invalid: bool, Env { settings, strings, .. }: &Env) -> String {
    match field.kind {
        // A number box takes no commas, so the limits are shown without them.
        Kind::Number { min, max, .. } if is_invalid => {
            strings.format("form.range", &[("least", &min.to_string()), ("most", &max.to_string())])
        }
        Kind::Text(_) if is_invalid && settings.is_rule(field) => {
            strings.get("form.list").to_owned()
        }
        Kind::Speeds | Kind::Text(_) if is_invalid => strings.of("form", field.name),
        Kind::Speeds => parse_speeds(settings.text(field)).map_or_else(
            || strings.of("hint", field.name),
            |speeds| speeds_in_words(&speed_texts(&speeds), strings),
        ),
        _ if field.hinted => strings.of("hint", field.name),
        _ => String::new(),
    }
}

/// How a table was read, since a comma or a space can mean two things.
fn speeds_in_words(speeds: &[String], strings: &Strings) -> String {
    let unit = strings.get("unit.ms");
    let speeds = format!("{} {unit}", speeds.join(&format!(" {unit} · ")));
    strings.format("form.speedsRead", &[("speeds", &speeds)])
}

fn number_row(field: &Field, unit: Unit, strings: &Strings) -> Node {
    let label = strings.of("setting", field.name);
    let frames_name = format!("{}{FRAMES}", field.name);
    let unit_text = match unit {
        Unit::None => "",
        Unit::Ms => strings.get("unit.ms"),
        Unit::Other(key) => strings.get(key),
    };
    Node::new("number-row")
        .attribute("slider", "name", field.name)
        .attribute("slider", "aria-label", &label)
        .text("unit", unit_text)
        .shown("in-frames", unit == Unit::Ms)
        .attribute("frames", "id", &frames_name)
        .attribute("frames", "name", frames_name)
        .attribute("frames", "aria-label", strings.format("form.inFrames", &[("setting", &label)]))
}

fn option(field: &Field, name: &str, strings: &Strings) -> Node {
    // A language goes by its own name, so that its speakers can find it from any other.
    match Locale::ALL.iter().find(|locale| locale.tag == name) {
        Some(locale) => Node::option(name, locale.name),
        None if field.name.starts_with("figure") && name != "auto" => {
            Node::option(name, strings.of("figure", name))
        }
        None if field.name == fields::THEME.name => Node::option(name, strings.of("theme", name)),
        None if field.name == fields::SKIN.name => Node::option(name, strings.of("skin", name)),
        None => Node::option(name, strings.of("option", name)),
    }
}
