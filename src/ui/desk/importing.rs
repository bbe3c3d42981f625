//! Bringing in other games' files: what to drop here, and what came of each file that was.

use super::{Errand, Given, Page, Shelf, Surroundings, problem};
use crate::formats::{GameRecord, json_text};
use crate::play::import::{Imported, Preferences, import, record_of};
use crate::play::{Detected, Games, GamesError, Source, detect};
use crate::ui::action::Action;
use crate::ui::env::DAY_MS;
use crate::ui::input::KeyLabels;
use crate::ui::library::result_text;
use crate::ui::settings::Settings;
use crate::ui::{Focus, Node, ReplayName, Route};
use crate::view::{Strings, figures};

actions! {
    pub enum ImportAction {
        UndoSettings = "undo",
    }
}

#[derive(Debug)]
enum Outcome {
    Kept { record: Box<GameRecord>, replay: String },
    Preferences(Preferences),
    Refused(String),
}

#[derive(Debug, Default)]
pub struct Importing {
    /// Each with its file's name.
    files: Vec<(String, Outcome)>,
    is_ready: bool,
    /// The settings as they were, until that is taken back.
    before: Option<Settings>,
}

fn read(text: &str, date: u64) -> Result<Outcome, GamesError> {
    let source = match detect(text.as_bytes()) {
        Detected::Others(text) => match import(&text)? {
            Imported::Games(file) => Source::Imported(file),
            Imported::Preferences(preferences) => return Ok(Outcome::Preferences(preferences)),
        },
        ours => Games::of(ours)?.0,
    };
    Ok(Outcome::Kept { record: Box::new(record_of(&source, date)?), replay: source.text() })
}

fn with_preferences(settings: &Settings, preferences: &Preferences) -> Settings {
    let mut settings = settings.clone();
    settings.set_handling(preferences.handling);
    settings.set_habits(preferences.habits);
    for (control, codes) in preferences.keys.iter().filter(|(_, codes)| !codes.is_empty()) {
        settings.bindings.replace_keys(*control, codes);
    }
    settings
}

fn use_settings(settings: &Settings) -> Errand {
    Errand::UseSettings(json_text(&settings.document()))
}

impl Page for Importing {
    fn on_given(&mut self, Given { label, text }: Given, _: &mut Shelf, around: &mut Surroundings) {
        let refusal = |error| Outcome::Refused(problem::in_words(&error, &around.strings));
        self.files.push((label.to_owned(), read(text, around.date).unwrap_or_else(refusal)));
    }

    fn on_ready(&mut self, around: &mut Surroundings, errands: &mut Vec<Errand>) {
        self.is_ready = true;
        for (_, outcome) in &self.files {
            match outcome {
                Outcome::Kept { record, replay } => {
                    errands.push(Errand::Keep(format!("{replay} {}", record.line())))
                }
                Outcome::Preferences(preferences) => {
                    self.before = Some(around.settings.clone());
                    errands.push(use_settings(&with_preferences(&around.settings, preferences)));
                }
                Outcome::Refused(_) => {}
            }
        }
        if let [(_, Outcome::Kept { record, replay })] = &self.files[..] {
            errands.push(Errand::Watch(format!("{replay} {}", record.id)));
            errands.push(Errand::Mention(around.strings.get("bring.kept").to_owned()));
        }
    }

    fn on_action(
        &mut self,
        verb: &str,
        argument: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        if let Some((ImportAction::UndoSettings, before)) =
            ImportAction::parse(verb, argument).zip(self.before.take())
        {
            self.files.retain(|(_, outcome)| !matches!(outcome, Outcome::Preferences(_)));
            errands.push(use_settings(&before));
            errands.push(Errand::Mention(around.strings.get("bring.undone").to_owned()));
        }
    }

    fn node(&mut self, Surroundings { strings, .. }: &Surroundings) -> Node {
        let records = || {
            self.files.iter().filter_map(|(_, outcome)| {
                if let Outcome::Kept { record, .. } = outcome { Some(record) } else { None }
            })
        };
        let status = match self.is_ready {
            false => strings.format("bring.reading", &[("count", &self.files.len())]),
            true => strings.format("bring.done", &[("count", &records().count())]),
        };
        let files = self.files.iter().filter(|_| self.is_ready);
        Node::new("import")
            .shown("results", !self.files.is_empty())
            .text("status", status)
            .shown("status", !self.is_ready || records().next().is_some())
            .shown(
                "report",
                self.is_ready && records().any(|record| record.notes.players.is_some()),
            )
            .children("files", files.map(|(name, outcome)| outcome.node(name, strings)))
    }
}

impl Outcome {
    fn node(&self, file: &str, strings: &Strings) -> Node {
        match self {
            Self::Kept { record, .. } => kept(record, file, strings),
            Self::Preferences(preferences) => taken_on(preferences, strings),
            Self::Refused(cause) => {
                Node::new("refused-file").text("file", file).text("cause", cause)
            }
        }
    }
}

fn kept(record: &GameRecord, file: &str, strings: &Strings) -> Node {
    let replay = ReplayName::Stored(record.id.clone());
    let title = match &record.notes.players {
        Some(players) => players.names.join(" · "),
        None => strings.of("mode", record.mode.name()),
    };
    let inexact =
        strings.format("bring.inexactCount", &[("count", &record.notes.inexact.unwrap_or(0))]);
    Node::new("kept-file")
        .text("title", format!("{title} · {}", result_text(record, strings)))
        .text("file", format!("{} · {file}", figures::local_date((record.date / DAY_MS) as u32)))
        .text("inexact", inexact)
        .shown("inexact", record.notes.inexact.is_some())
        .leads_to("watch", Route::Replay(replay.clone()))
        .leads_to("review", Route::Review { replay, focus: Focus::default() })
}

fn taken_on(preferences: &Preferences, strings: &Strings) -> Node {
    let labels = KeyLabels::default();
    let keys =
        preferences.keys.iter().filter(|(_, codes)| !codes.is_empty()).map(|(control, codes)| {
            let keys: Vec<String> = codes.iter().map(|code| labels.label(code, strings)).collect();
            Node::figure(strings.of("control", control.name()), keys.join(", "))
        });
    Node::new("preferences")
        .text("handling", crate::ui::screens::handling_in_words(preferences.handling, strings))
        .children("keys", keys)
}
