//! Choosing a match: the bot's level and pace, the rounds, and the keys of two players.

use super::controls::Controls;
use super::form::Form;
use super::{Press, Screen};
use crate::app::context::Context;
use crate::app::settings::fields;
use crate::app::{Message, Node, Opponent, Route};

#[derive(Debug)]
pub struct VersusScreen {
    form: Form,
    seats: [Controls; 2],
}

impl Default for VersusScreen {
    fn default() -> Self {
        Self { form: Form::default(), seats: [0, 1].map(Controls::of_seat) }
    }
}

impl Screen for VersusScreen {
    fn name(&self, _: &Context) -> &'static str {
        "versus"
    }

    fn page(&self, context: &Context) -> Node {
        let level = context.settings.number(&fields::BOT_LEVEL);
        Node::new("versus")
            .does("bot", "go", Route::Match(Opponent::Bot(Some(level)), None))
            .children("match", [self.form.section(&fields::MATCH, None, context)])
            .children("seats", self.seats.iter().map(|seat| seat.section(context)))
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        self.seats.iter_mut().any(|seat| seat.press(press, context))
    }

    fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        self.seats.iter_mut().for_each(|seat| seat.button(verb, argument, context));
        if verb == "reset" {
            self.form.reset(argument, context);
        }
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        self.form.hear(message, context);
        if let Message::Focused(_) = message {
            self.seats.iter_mut().for_each(|seat| seat.stop_listening(context));
        }
    }
}
