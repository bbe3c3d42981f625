//! The rules of the custom game.

use super::form::{FieldEdit, Form, FormAction};
use super::{Actions, Screen, ScreenName};
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::settings::{fields, rule_fields};
use crate::ui::{Command, Node, Route, SoloGame};

actions! {
    pub enum CustomAction {
        /// In place of playing by rules that are not those on show.
        ShowRefused = "refused",
        CopyLink = "copy",
        ..Form(FormAction),
    }
}

#[derive(Debug, Default)]
pub struct CustomScreen {
    form: Form,
}

fn link(env: &Env) -> String {
    format!("{}{}", env.browser.address, Route::play(SoloGame::Recipe(env.settings.recipe())))
}

impl Screen for CustomScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Custom
    }

    fn page(&self, env: &Env) -> Node {
        let further =
            rule_fields::FURTHER.iter().map(|section| self.form.section(section, None, env));
        let page = Node::new("custom")
            .children("sections", [self.form.section(&fields::CUSTOM, None, env)])
            .children("further", further)
            .value("link", link(env));
        match self.form.first_refused(env) {
            Some(_) => page.does("play", CustomAction::ShowRefused),
            None => page.leads_to("play", Route::play(SoloGame::Custom)),
        }
    }

    fn on_focus(&mut self, id: &str, env: &Env, _: &mut Out) {
        self.form.on_focus(id, env);
    }
}

impl Actions for CustomScreen {
    type Button = CustomAction;
    type Edit = FieldEdit;

    fn on_button(&mut self, button: CustomAction, env: &Env, out: &mut Out) {
        match (button, self.form.first_refused(env)) {
            (CustomAction::Form(action), _) => self.form.on_button(action, env, out),
            (_, Some(id)) => out.command(Command::Focus(id.to_owned())),
            (CustomAction::CopyLink, None) => out.command(Command::Copy(link(env))),
            (CustomAction::ShowRefused, None) => {}
        }
    }

    fn on_edit(&mut self, edit: FieldEdit, env: &Env, out: &mut Out) {
        self.form.on_edit(&edit, env, out);
    }
}
