//! All that the worker has to say to the page, as texts.

use std::mem::{Discriminant, discriminant};

use crate::formats::json_text;
use crate::formats::wire::{Verb, Wire, WireCommand};
use crate::ui::Command;
use crate::ui::env::Env;
use crate::ui::go::{Go, NamedReplay};
use crate::ui::notices::Stay;
use crate::ui::out::{Out, Request, Words};
use crate::ui::screens::online::messages::Errand;

#[derive(Default)]
pub struct Outbox {
    /// What the parts that the worker shares with the page's own screens ask for.
    pub out: Out,
    pub wire: Vec<WireCommand>,
    pub messages: Vec<String>,
    /// The latest of each kind of errand that says how things stand.
    shown: Vec<(Discriminant<Errand>, String)>,
}

impl Outbox {
    pub fn send(&mut self, errand: Errand) {
        self.messages.push(errand.to_string());
    }

    pub fn has_shown(&self, errand: &Errand) -> bool {
        self.shown.contains(&(discriminant(errand), errand.to_string()))
    }

    /// Sends an errand, unless it is the same as the last of its kind.
    pub fn show(&mut self, errand: Errand) {
        let latest = (discriminant(&errand), errand.to_string());
        if !self.shown.contains(&latest) {
            self.shown.retain(|(kind, _)| *kind != latest.0);
            self.messages.push(latest.1.clone());
            self.shown.push(latest);
        }
    }

    /// Turns the requests and commands into messages. New settings are in force here at once.
    pub fn settle(&mut self, env: &mut Env) {
        for request in std::mem::take(&mut self.out).requests {
            if let Request::ChangeSettings(settings) = &request {
                env.settings = (**settings).clone();
            }
            let errand = self.errand_for(request, env);
            self.messages.extend(errand.as_ref().map(Errand::to_string));
        }
        self.messages.extend(self.wire.drain(..).map(|command| command.to_string()));
    }

    fn errand_for(&mut self, request: Request, env: &Env) -> Option<Errand> {
        Some(match request {
            Request::Go(Go::Watch(replay)) => Errand::Watch(with_id(&replay)),
            Request::Go(Go::Review { replay, focus }) => {
                Errand::Review(format!("{} {}", focus.player, with_id(&replay)))
            }
            Request::Go(go) => Errand::Go(go.route()),
            Request::ChangeSettings(settings) => {
                Errand::UseSettings(json_text(&settings.document()))
            }
            Request::Notice { words, stay } => {
                let text = match words {
                    Words::Key(key) => env.strings.get(key).to_owned(),
                    Words::Ready(text) => text,
                };
                if stay == Stay::Briefly { Errand::Mention(text) } else { Errand::Notify(text) }
            }
            Request::Announce(text) => Errand::Announce(text),
            Request::Browser(Command::Copy(text)) => Errand::Copy(text),
            Request::Browser(Command::Download { name, text }) => {
                Errand::Download(format!("{name} {text}"))
            }
            Request::Browser(command) => {
                self.wire.extend(for_bot(command));
                return None;
            }
            _ => return None,
        })
    }
}

/// A replay that is too long for its address is named by its id, and the page names it again.
fn with_id(replay: &NamedReplay) -> String {
    format!("{} {}", replay.text, replay.id().unwrap_or_default())
}

fn for_bot(command: Command) -> Option<WireCommand> {
    match command {
        Command::StartWorker => Some(Wire::bare(Verb::StartBot, 0)),
        Command::AskWorker(question) => Some(Wire::new(Verb::AskBot, 0, question)),
        Command::StopWorker => Some(Wire::bare(Verb::StopBot, 0)),
        _ => None,
    }
}
