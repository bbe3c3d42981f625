//! The settings screen, with a board to try the handling on.

use super::controls::Controls;
use super::form::Form;
use super::{Press, Screen};
use crate::app::context::Context;
use crate::app::input::Gestures;
use crate::app::settings::fields;
use crate::app::stage::Stage;
use crate::app::{Command, Input, Message, Navigation, Node, Route};
use crate::engine::{Event, Mode, SetupError};
use crate::formats::Options;
use crate::play::{Control, LiveGame};
use crate::view::Picture;

const TEST_BOARD_ID: &str = "test-board";

#[derive(Debug)]
pub struct SettingsScreen {
    back: Route,
    form: Form,
    controls: Controls,
    test: LiveGame,
    /// Whether the test board has focus, and so the keys.
    testing: bool,
    stage: Stage,
    gestures: Gestures,
}

impl SettingsScreen {
    pub fn new(back: Route) -> Result<Self, SetupError> {
        Ok(Self {
            back,
            form: Form::default(),
            controls: Controls::default(),
            test: LiveGame::new(Options::new(Mode::Zen, None))?,
            testing: false,
            stage: Stage::default(),
            gestures: Gestures::default(),
        })
    }
}

fn handling_extras(context: &Context) -> Node {
    let presets = fields::PRESETS.map(|(name, handling)| {
        Node::new("pill")
            .does("pill", "preset", name)
            .attribute("pill", "aria-pressed", handling == context.settings.handling())
            .text("pill", context.strings.of("preset", name))
    });
    Node::new("handling-extras").children("presets", presets)
}

impl Screen for SettingsScreen {
    fn name(&self, _: &Context) -> &'static str {
        "settings"
    }

    fn page(&self, context: &Context) -> Node {
        let sections = fields::SECTIONS.iter().map(|section| {
            let extra = (section.name == "handling").then(|| handling_extras(context));
            self.form.section(section, extra, context)
        });
        let names = fields::SECTIONS.iter().map(|section| section.name).chain(["controls"]);
        let jumps = names.map(|name| {
            Node::new("pill")
                .does("pill", "jump", name)
                .text("pill", context.strings.of("section", name))
        });
        Node::new("settings")
            .does("back", "go", &self.back)
            .children("jumps", jumps)
            .children("sections", sections.chain([self.controls.section(context)]))
    }

    fn picture(&self, _: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        Some(self.stage.picture(self.test.game(), size, context))
    }

    fn advance(&mut self, dt: f64, _: &mut Context) {
        if self.testing {
            _ = self.test.tick(dt);
        }
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        if self.controls.is_listening() {
            return self.controls.press(press, context);
        }
        match press.control.filter(|_| self.testing) {
            None => return false,
            Some(_) if press.is_repeat => {}
            Some(Control::Pause) => context.commands.push(Command::Navigate(Navigation::Move(1))),
            Some(control) => self.test.press(&press.input.source(), control),
        }
        true
    }

    fn release(&mut self, input: &Input, _: &mut Context) {
        self.test.release(&input.source());
    }

    fn release_all(&mut self, _: &mut Context) {
        self.test.release_all();
    }

    fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        self.controls.button(verb, argument, context);
        match verb {
            "reset" => self.form.reset(argument, context),
            "jump" => context.commands.push(Command::Focus(format!("section-{argument}"))),
            "preset" => {
                self.form = Form::default();
                for (_, handling) in
                    fields::PRESETS.into_iter().filter(|&(name, _)| name == argument)
                {
                    context.change_settings(|settings| settings.set_handling(handling));
                }
            }
            _ => {}
        }
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        self.form.hear(message, context);
        match message {
            Message::Focused(id) => {
                self.testing = id == TEST_BOARD_ID;
                self.test.release_all();
                self.controls.stop_listening(context);
            }
            Message::Pointer(pointer) if self.testing => {
                self.gestures.play(*pointer, context.now, &mut self.test);
            }
            _ => {}
        }
    }

    fn settle(&mut self, context: &mut Context) {
        if context.page_changed {
            self.test.set_handling(context.settings.handling());
        }
        let events: Vec<Event> = self.test.drain_events().collect();
        self.stage.perform(self.test.game(), &events, context);
    }
}
