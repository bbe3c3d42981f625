//! The rules of the custom game.

use super::form::{FieldEdit, Form, FormAction};
use super::{Actions, Screen, ScreenName};
use crate::ui::Node;
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::settings::fields;

#[derive(Debug, Default)]
pub struct CustomScreen {
    form: Form,
}

impl Screen for CustomScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Custom
    }

    fn page(&self, env: &Env) -> Node {
        Node::new("custom").children("sections", [self.form.section(&fields::CUSTOM, None, env)])
    }

    fn on_focus(&mut self, id: &str, env: &Env, _: &mut Out) {
        self.form.on_focus(id, env);
    }
}

impl Actions for CustomScreen {
    type Button = FormAction;
    type Edit = FieldEdit;

    fn on_button(&mut self, button: FormAction, env: &Env, out: &mut Out) {
        self.form.on_button(button, env, out);
    }

    fn on_edit(&mut self, edit: FieldEdit, env: &Env, out: &mut Out) {
        self.form.on_edit(&edit, env, out);
    }
}
