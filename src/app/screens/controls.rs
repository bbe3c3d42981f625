//! Where keys and buttons are rebound: a solo player's, or those of one seat at a shared keyboard.

use super::Press;
use super::form::card;
use crate::app::context::Context;
use crate::app::settings::{Bindings, SEATS};
use crate::app::{Command, Device, Node};
use crate::play::Control;

#[derive(Debug, Default)]
pub(super) struct Controls {
    seat: Option<usize>,
    /// The control that the next key or button will be bound to.
    listening: Option<Control>,
    /// The control that last took a key from another, and the words that say so.
    conflict: Option<(Control, String)>,
}

impl Controls {
    pub fn of_seat(seat: usize) -> Self {
        Self { seat: Some(seat), ..Self::default() }
    }

    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    pub fn stop_listening(&mut self, context: &mut Context) {
        context.page_changed |= self.listening.take().is_some();
    }

    /// What tells its buttons from another seat's.
    fn prefix(&self) -> &'static str {
        self.seat.map_or("", |seat| SEATS[seat])
    }

    fn section_name(&self) -> &'static str {
        self.seat.map_or("controls", |seat| SEATS[seat])
    }

    fn listen_id(&self, control: Control) -> String {
        format!("{}bind-{}", self.prefix(), control.name())
    }

    pub fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        let (seat, was_listening) = (self.seat, self.listening.take());
        self.conflict = None;
        match verb.strip_prefix(self.prefix()) {
            Some("listen") => {
                self.listening =
                    Control::from_name(argument).filter(|&new| Some(new) != was_listening)
            }
            Some("unbind") => {
                // The pressed button is about to go, and focus must not go with it.
                let control = context.settings.keys(seat).control(argument);
                context
                    .commands
                    .extend(control.map(|control| Command::Focus(self.listen_id(control))));
                context.change_settings(|settings| settings.keys_mut(seat).unbind(argument));
            }
            _ if (verb, argument) == ("reset", self.section_name()) => {
                context
                    .change_settings(|settings| *settings.keys_mut(seat) = Bindings::usual(seat));
            }
            _ => {}
        }
    }

    /// Binds the pressed key, if one was being waited for. Returns whether it was taken.
    pub fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        let (Some(control), code) = (self.listening, press.input.code.as_str()) else {
            return false;
        };
        if press.is_repeat {
            return true;
        }
        self.stop_listening(context);
        // A gamepad has the same buttons in a match as alone.
        if !Bindings::allows(code)
            || (self.seat.is_some() && press.input.device != Device::Keyboard)
        {
            return false;
        }
        // Escape backs out, except where it is the obvious key to want.
        if code != "Escape" || control == Control::Pause {
            self.conflict = self.bind(code, control, context).map(|words| (control, words));
        }
        true
    }

    /// Binds a key, and returns words for any conflict.
    fn bind(&self, code: &str, control: Control, context: &mut Context) -> Option<String> {
        let (neighbour, settings) = (self.seat.map(|seat| 1 - seat), &context.settings);
        let own = settings.keys(self.seat).control(code).filter(|&other| other != control);
        let other = own.or(neighbour.and_then(|seat| settings.seats[seat].control(code)));
        let mut bound = false;
        context.change_settings(|settings| {
            bound = settings.keys_mut(self.seat).bind(code, control);
            neighbour
                .filter(|_| bound)
                .into_iter()
                .for_each(|seat| settings.seats[seat].unbind(code));
        });
        let Context { strings, labels, .. } = context;
        if !bound {
            return Some(strings.get("controls.full").to_owned());
        }
        let [other, name] = [other?, control].map(|control| strings.of("control", control.name()));
        Some(strings.fill("controls.conflict", &[&labels.label(code, strings), &other, &name]))
    }

    pub fn section(&self, context: &Context) -> Node {
        let controls = Bindings::controls()
            .filter(|control| self.seat.is_none() || matches!(control, Control::Play(_)));
        let rows = controls.map(|control| self.row(control, context));
        card(self.section_name(), &context.strings).children("rows", rows).children("extra", None)
    }

    fn row(&self, control: Control, context: &Context) -> Node {
        let Context { strings, labels, settings, .. } = context;
        let (name, verb) =
            (strings.of("control", control.name()), |verb| format!("{}{verb}", self.prefix()));
        let chips = settings.keys(self.seat).codes(control).map(|code| {
            let key = labels.label(code, strings);
            Node::new("binding")
                .attribute("binding", "aria-label", strings.fill("controls.remove", &[&key, &name]))
                .does("binding", &verb("unbind"), code)
                .text("key", key)
        });
        let chips: Vec<_> = chips.collect();
        let listening = self.listening == Some(control);
        let note = match &self.conflict {
            _ if listening => strings.get("controls.listening"),
            Some((own, words)) if *own == control => words,
            _ if chips.is_empty() => strings.get("controls.unbound"),
            _ => "",
        };
        Node::new("binding-row")
            .children("bindings", chips)
            .attribute("add", "id", self.listen_id(control))
            .attribute("add", "aria-label", strings.fill("controls.add", &[&name]))
            .attribute("add", "aria-pressed", listening)
            .does("add", &verb("listen"), control.name())
            .attribute("note", "data-error", !listening)
            .text("note", note)
            .text("label", name)
    }
}
