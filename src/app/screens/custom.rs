//! The rules of the custom game.

use super::Screen;
use super::form::Form;
use crate::app::context::Context;
use crate::app::settings::fields;
use crate::app::{Message, Node};

#[derive(Debug, Default)]
pub struct CustomScreen {
    form: Form,
}

impl Screen for CustomScreen {
    fn name(&self, _: &Context) -> &'static str {
        "custom"
    }

    fn page(&self, context: &Context) -> Node {
        Node::new("custom")
            .children("sections", [self.form.section(&fields::CUSTOM, None, context)])
    }

    fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        if verb == "reset" {
            self.form.reset(argument, context);
        }
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        self.form.hear(message, context);
    }
}
