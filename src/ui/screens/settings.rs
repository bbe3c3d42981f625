//! The settings screen, with a board to try the handling on.

use super::controls::{Controls, KeysAction};
use super::form::{FieldEdit, Form, FormAction};
use super::table::follow_handling;
use super::{Actions, Screen, ScreenName};
use crate::engine::{Event, GameMode, SetupError};
use crate::formats::GameOptions;
use crate::play::{Control, LiveGame};
use crate::ui::env::Env;
use crate::ui::input::{Gestures, Press};
use crate::ui::out::Out;
use crate::ui::settings::fields;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{Command, Input, Navigation, Node, Pointer};
use crate::view::Picture;

const TEST_BOARD_ID: &str = "test-board";

actions! {
    pub enum SettingsAction {
        /// Go to the section with this name.
        Jump(String) = "jump",
        /// Take on the handling with this name.
        Preset(String) = "preset",
        ..Keys(KeysAction),
        ..Form(FormAction),
    }
}

#[derive(Debug)]
pub struct SettingsScreen {
    form: Form,
    controls: Controls,
    test_game: LiveGame,
    /// Whether the test board has focus, and so the keys.
    is_testing: bool,
    stage: Stage,
    gestures: Gestures,
}

impl SettingsScreen {
    pub fn new() -> Result<Self, SetupError> {
        Ok(Self {
            form: Form::default(),
            controls: Controls::default(),
            test_game: LiveGame::begin(GameOptions::new(GameMode::Zen, None))?,
            is_testing: false,
            stage: Stage::default(),
            gestures: Gestures::default(),
        })
    }

    fn use_preset(&mut self, name: &str, env: &Env, out: &mut Out) {
        self.form = Form::default();
        if let Some((_, handling)) = fields::PRESETS.into_iter().find(|&(own, _)| own == name) {
            out.change_settings(&env.settings, |settings| settings.set_handling(handling));
        }
    }
}

fn handling_extras(env: &Env) -> Node {
    let presets = fields::PRESETS.map(|(name, handling)| {
        Node::pill(env.strings.of("preset", name), SettingsAction::Preset(name.to_owned()))
            .attribute("pill", "aria-pressed", handling == env.settings.handling())
    });
    Node::new("handling-extras").children("presets", presets)
}

impl Screen for SettingsScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Settings
    }

    fn page(&self, env: &Env) -> Node {
        let all = || fields::SECTIONS.iter().chain([&fields::TRAINING]);
        let sections = all().map(|section| {
            let extra = match section.name {
                "handling" => Some(handling_extras(env)),
                "touch" => Some(Node::new("touch-extras")),
                _ => None,
            };
            self.form.section(section, extra, env)
        });
        let names = all().map(|section| section.name);
        let jumps = names.chain([self.controls.section_name()]).map(|name| {
            Node::pill(env.strings.of("section", name), SettingsAction::Jump(name.to_owned()))
        });
        Node::new("settings")
            .children("jumps", jumps)
            .children("sections", sections.chain([self.controls.section(env)]))
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        Some(self.stage.picture(self.test_game.game(), canvas, env))
    }

    fn advance(&mut self, dt: f64, _: &Env, _: &mut Out) {
        if self.is_testing {
            _ = self.test_game.tick(dt);
        }
    }

    fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        if self.controls.is_listening() {
            return self.controls.on_press(press, env, out);
        }
        match press.control.filter(|_| self.is_testing) {
            None => return false,
            Some(_) if press.is_repeat => {}
            Some(Control::Pause) => out.command(Command::Navigate(Navigation::Move(1))),
            Some(control) => self.test_game.press(&press.input.source(), control),
        }
        true
    }

    fn on_release(&mut self, input: &Input) {
        self.test_game.release(&input.source());
    }

    fn release_all(&mut self) {
        self.test_game.release_all();
    }

    fn on_pointer(&mut self, pointer: Pointer, env: &Env, _: &mut Out) {
        if self.is_testing {
            self.gestures.play(pointer, env, &mut self.test_game);
        }
    }

    fn on_focus(&mut self, id: &str, env: &Env, out: &mut Out) {
        self.form.on_focus(id, env);
        self.is_testing = id == TEST_BOARD_ID;
        self.test_game.release_all();
        self.controls.stop_listening(out);
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        follow_handling(&mut self.test_game, env);
        if self.test_game.game().habits() != env.settings.habits() {
            self.test_game.restart();
        }
        let events: Vec<Event> = self.test_game.drain_events().collect();
        self.stage.perform(self.test_game.game(), &events, env, out);
    }
}

impl Actions for SettingsScreen {
    type Button = SettingsAction;
    type Edit = FieldEdit;

    fn on_button(&mut self, button: SettingsAction, env: &Env, out: &mut Out) {
        if !matches!(button, SettingsAction::Keys(_)) {
            self.controls = Controls::default();
        }
        match button {
            SettingsAction::Jump(name) => out.command(Command::Focus(format!("section-{name}"))),
            SettingsAction::Preset(name) => self.use_preset(&name, env, out),
            SettingsAction::Keys(action) => self.controls.on_button(&action, env, out),
            SettingsAction::Form(action) => self.form.on_button(action, env, out),
        }
    }

    fn on_edit(&mut self, edit: FieldEdit, env: &Env, out: &mut Out) {
        self.form.on_edit(&edit, env, out);
    }
}
