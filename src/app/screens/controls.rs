//! The part of the settings where keys and buttons are rebound.

use super::Press;
use super::form::card;
use crate::app::context::Context;
use crate::app::settings::Bindings;
use crate::app::{Command, Node};
use crate::play::Control;

#[derive(Debug, Default)]
pub(super) struct Controls {
    /// The control that the next key or button will be bound to.
    listening: Option<Control>,
    /// The control that last took a key from another, and the words that say so.
    conflict: Option<(Control, String)>,
}

impl Controls {
    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    pub fn stop_listening(&mut self, context: &mut Context) {
        context.page_changed |= self.listening.take().is_some();
    }

    pub fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        let was_listening = std::mem::take(self).listening;
        match (verb, argument) {
            ("listen", name) => {
                self.listening = Control::from_name(name).filter(|&new| Some(new) != was_listening)
            }
            ("unbind", code) => {
                // The pressed button is about to go, and focus must not go with it.
                let control = context.settings.bindings.control(code);
                context.commands.extend(control.map(|control| Command::Focus(listen_id(control))));
                context.change_settings(|settings| settings.bindings.unbind(code));
            }
            ("reset", "controls") => {
                context.change_settings(|settings| settings.bindings = Bindings::default());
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
        if !Bindings::allows(code) {
            return false;
        }
        // Escape backs out, except where it is the obvious key to want.
        if code == "Escape" && control != Control::Pause {
            return true;
        }
        let mut bound = false;
        context.change_settings(|settings| bound = settings.bindings.bind(code, control));
        let Context { strings, labels, .. } = context;
        let [key, name] = [labels.label(code, strings), strings.of("control", control.name())];
        self.conflict = match press.control.filter(|&other| other != control) {
            _ if !bound => Some((control, strings.get("controls.full").to_owned())),
            Some(other) => {
                let other = strings.of("control", other.name());
                Some((control, strings.fill("controls.conflict", &[&key, &other, &name])))
            }
            None => None,
        };
        true
    }

    pub fn section(&self, context: &Context) -> Node {
        let rows = Bindings::controls().map(|control| self.row(control, context));
        card("controls", &context.strings).children("rows", rows).children("extra", None)
    }

    fn row(&self, control: Control, context: &Context) -> Node {
        let Context { strings, labels, settings, .. } = context;
        let name = strings.of("control", control.name());
        let chips = settings.bindings.codes(control).map(|code| {
            let key = labels.label(code, strings);
            Node::new("binding")
                .attribute("binding", "aria-label", strings.fill("controls.remove", &[&key, &name]))
                .does("binding", "unbind", code)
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
            .attribute("add", "id", listen_id(control))
            .attribute("add", "aria-label", strings.fill("controls.add", &[&name]))
            .attribute("add", "aria-pressed", listening)
            .does("add", "listen", control.name())
            .attribute("note", "data-error", !listening)
            .text("note", note)
            .text("label", name)
    }
}

fn listen_id(control: Control) -> String {
    format!("bind-{}", control.name())
}
