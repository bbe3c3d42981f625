//! Where keys and buttons are rebound: a solo player's, or those of one seat at a shared keyboard.

use std::fmt;

use super::form::card;
use crate::play::Control;
use crate::ui::action::Action;
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::out::Out;
use crate::ui::settings::{Bindings, SEATS};
use crate::ui::{Command, Device, Node};

const SOLO_SECTION: &str = "controls";

/// A button among some keys: those of a seat, or with none, of a solo player.
#[derive(Debug)]
pub struct KeysAction {
    seat: Option<usize>,
    change: KeysChange,
}

#[derive(Debug)]
enum KeysChange {
    /// Wait for a key to bind to this.
    Listen(Control),
    Unbind {
        code: String,
    },
    Reset,
}

/// What tells one seat's buttons from another's.
fn prefix(seat: Option<usize>) -> &'static str {
    seat.map_or("", |seat| SEATS[seat])
}

fn section_name(seat: Option<usize>) -> &'static str {
    seat.map_or(SOLO_SECTION, |seat| SEATS[seat])
}

impl Action for KeysAction {
    fn parse(verb: &str, argument: &str) -> Option<Self> {
        let mut seats = [None].into_iter().chain((0..SEATS.len()).map(Some));
        seats.find_map(|seat| {
            let change = match verb.strip_prefix(prefix(seat)) {
                Some("listen") => KeysChange::Listen(Control::from_name(argument)?),
                Some("unbind") => KeysChange::Unbind { code: argument.to_owned() },
                _ if verb == "reset" && argument == section_name(seat) => KeysChange::Reset,
                _ => return None,
            };
            Some(Self { seat, change })
        })
    }
}

impl fmt::Display for KeysAction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let prefix = prefix(self.seat);
        match &self.change {
            KeysChange::Listen(control) => write!(formatter, "{prefix}listen:{}", control.name()),
            KeysChange::Unbind { code } => write!(formatter, "{prefix}unbind:{code}"),
            KeysChange::Reset => write!(formatter, "reset:{}", section_name(self.seat)),
        }
    }
}

#[derive(Debug, Default)]
pub struct Controls {
    seat: Option<usize>,
    /// The control that the next key or button will be bound to.
    listening: Option<Control>,
    /// The control that last took a key from another or was refused one, and the words that say so.
    conflict: Option<(Control, String)>,
}

impl Controls {
    pub fn of_seat(seat: usize) -> Self {
        Self { seat: Some(seat), ..Self::default() }
    }

    pub fn section_name(&self) -> &'static str {
        section_name(self.seat)
    }

    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    pub fn stop_listening(&mut self, out: &mut Out) {
        out.page_changed |= self.listening.take().is_some();
    }

    fn listen_id(&self, control: Control) -> String {
        format!("{}bind-{}", prefix(self.seat), control.name())
    }

    /// Another seat's button only ends the listening here.
    pub fn on_button(&mut self, action: &KeysAction, env: &Env, out: &mut Out) {
        let was_listening = self.listening.take();
        self.conflict = None;
        let seat = self.seat;
        match &action.change {
            _ if action.seat != seat => {}
            KeysChange::Listen(control) => {
                self.listening = Some(*control).filter(|&new| Some(new) != was_listening);
            }
            KeysChange::Unbind { code } => {
                // The pressed button is about to go, and focus must not go with it.
                if let Some(control) = env.settings.keys(seat).control(code) {
                    out.command(Command::Focus(self.listen_id(control)));
                }
                out.change_settings(&env.settings, |settings| settings.keys_mut(seat).unbind(code));
            }
            KeysChange::Reset => out.change_settings(&env.settings, |settings| {
                *settings.keys_mut(seat) = Bindings::usual(seat);
            }),
        }
    }

    /// Binds the pressed key, if one was being waited for. Returns whether it was taken.
    pub fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        let Some(control) = self.listening else { return false };
        if press.is_repeat {
            return true;
        }
        self.stop_listening(out);
        let code = press.input.code.as_str();
        let words = if !Bindings::allows(code) {
            let key = if code == "Tab" { "controls.tab" } else { "controls.system" };
            Some(env.strings.get(key).to_owned())
        } else if self.seat.is_some() && press.input.device != Device::Keyboard {
            Some(env.strings.get("controls.sharedPad").to_owned())
        } else if code == "Escape" && control != Control::Pause {
            // Escape backs out, except where it is the obvious key to want.
            None
        } else {
            self.bind(code, control, env, out)
        };
        self.conflict = words.map(|words| (control, words));
        true
    }

    /// Binds a key, and returns words for any conflict.
    fn bind(&self, code: &str, control: Control, env: &Env, out: &mut Out) -> Option<String> {
        let Env { settings, strings, labels, .. } = env;
        let mut keys = settings.keys(self.seat).clone();
        let own_use = keys.control(code).filter(|&other| other != control);
        if !keys.bind(code, control) {
            return Some(strings.get("controls.full").to_owned());
        }
        let neighbour = self.seat.map(|seat| 1 - seat);
        out.change_settings(settings, |settings| {
            *settings.keys_mut(self.seat) = keys;
            if let Some(seat) = neighbour {
                settings.seats[seat].unbind(code);
            }
        });
        let old_use = own_use.or_else(|| settings.seats[neighbour?].control(code))?;
        Some(strings.format(
            "controls.conflict",
            &[
                ("key", &labels.label(code, strings)),
                ("old", &strings.of("control", old_use.name())),
                ("action", &strings.of("control", control.name())),
            ],
        ))
    }

    pub fn section(&self, env: &Env) -> Node {
        let controls = Bindings::controls()
            .filter(|control| self.seat.is_none() || matches!(control, Control::Play(_)));
        let rows = controls.map(|control| self.row(control, env));
        card(self.section_name(), &env.strings).children("rows", rows).children("extra", None)
    }

    fn row(&self, control: Control, env: &Env) -> Node {
        let strings = &env.strings;
        let name = strings.of("control", control.name());
        let codes = env.settings.keys(self.seat).codes(control);
        let chips: Vec<Node> = codes.map(|code| self.chip(code, &name, env)).collect();
        let is_listening = self.listening == Some(control);
        let note = match &self.conflict {
            _ if is_listening => strings.get("controls.listening"),
            Some((own, words)) if *own == control => words,
            _ if chips.is_empty() => strings.get("controls.unbound"),
            _ => "",
        };
        Node::new("binding-row")
            .children("bindings", chips)
            .attribute("add", "id", self.listen_id(control))
            .attribute("add", "aria-label", strings.format("controls.add", &[("action", &name)]))
            .attribute("add", "aria-pressed", is_listening)
            .does("add", KeysAction { seat: self.seat, change: KeysChange::Listen(control) })
            .attribute("note", "data-error", !is_listening)
            .text("note", note)
            .text("label", name)
    }

    /// One bound key, as a button that frees it.
    fn chip(&self, code: &str, action: &str, Env { strings, labels, .. }: &Env) -> Node {
        let key = labels.label(code, strings);
        let label = strings.format("controls.remove", &[("key", &key), ("action", &action)]);
        let change = KeysChange::Unbind { code: code.to_owned() };
        Node::new("binding")
            .attribute("binding", "aria-label", label)
            .does("binding", KeysAction { seat: self.seat, change })
            .text("key", key)
    }
}
