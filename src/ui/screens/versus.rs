//! Choosing a match: the opponent, its pace and number, the rounds, and the keys of two players.

use super::controls::{Controls, KeysAction};
use super::form::{FieldEdit, Form, FormAction};
use super::ladder::{LadderAction, with_ladder};
use super::{Actions, Route, Screen, ScreenName};
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::out::Out;
use crate::ui::settings::fields;
use crate::ui::{Node, Opponents};

actions! {
    pub enum VersusAction {
        ..Keys(KeysAction),
        ..Form(FormAction),
        ..Ladder(LadderAction),
    }
}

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
    fn name(&self) -> ScreenName {
        ScreenName::Versus
    }

    fn page(&self, env: &Env) -> Node {
        let count = env.settings.bots;
        let opponents = Opponents::Bots { level: Some(env.settings.bot_level), count };
        let route =
            |opponents| Route::Match { opponents, rules: env.settings.match_rules, seed: None };
        with_ladder(Node::new("versus"), env)
            .leads_to("bot", route(opponents))
            .leads_to("local", route(Opponents::Local))
            .text("bot", env.strings.format("versus.bot", &[("count", &count)]))
            .children("match", [self.form.section(&fields::MATCH, None, env)])
            .children("seats", self.seats.iter().map(|seat| seat.section(env)))
    }

    fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        self.seats.iter_mut().any(|seat| seat.on_press(press, env, out))
    }

    fn on_focus(&mut self, id: &str, env: &Env, out: &mut Out) {
        self.form.on_focus(id, env);
        for seat in &mut self.seats {
            seat.stop_listening(out);
        }
    }
}

impl Actions for VersusScreen {
    type Button = VersusAction;
    type Edit = FieldEdit;

    fn on_button(&mut self, button: VersusAction, env: &Env, out: &mut Out) {
        match button {
            VersusAction::Keys(action) => {
                for seat in &mut self.seats {
                    seat.on_button(&action, env, out);
                }
            }
            VersusAction::Ladder(LadderAction::Choose(number)) => {
                let value = fields::BOT_LEVEL.read(&number.to_string());
                out.change_settings(&env.settings, |settings| {
                    settings.set(&fields::BOT_LEVEL, value)
                });
            }
            VersusAction::Form(action) => self.form.on_button(action, env, out),
        }
    }

    fn on_edit(&mut self, edit: FieldEdit, env: &Env, out: &mut Out) {
        self.form.on_edit(&edit, env, out);
    }
}
