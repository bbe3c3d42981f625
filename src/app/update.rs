//! The app's state, and how each message changes it.

use std::cell::RefCell;
use std::rc::Rc;

use super::context::Context;
use super::input::{HeldKeys, MenuKeys, Pads};
use super::navigator::Navigator;
use super::screens::Press;
use super::settings::{Settings, fields};
use super::{Command, Device, Environment, Input, Message, Node, PadState, Route, SharedGame};
use crate::engine::{Mode, SetupError};
use crate::formats::Options;
use crate::play::{Control, LiveGame};
use crate::view::{Motion, Picture, Scene, Strings};

/// The whole page.
pub struct App {
    context: Context,
    navigator: Navigator,
    pads: Pads,
    menu_keys: MenuKeys,
    last_frame_at: f64,
}

impl App {
    /// The page at the time `now`, in milliseconds on the clock that stamps its messages.
    pub fn new(now: f64, environment: Environment) -> Result<Self, SetupError> {
        // `window.tetris` is one object for the life of the page, so it needs a game from the start.
        let mut idle = LiveGame::new(Options::new(Mode::Marathon, Some(0)))?;
        idle.set_paused(true);
        Ok(Self {
            context: Context::new(now.round(), environment, Rc::new(RefCell::new(idle))),
            navigator: Navigator::default(),
            pads: Pads::default(),
            menu_keys: MenuKeys::default(),
            last_frame_at: now,
        })
    }

    /// Takes in something that happened at the time `at`. A time in the past is taken as now.
    pub fn update(&mut self, at: f64, message: Message) -> Vec<Command> {
        let context = &mut self.context;
        let dt = (at.round() - context.now).max(0.0);
        context.now += dt;
        self.navigator.screen().advance(dt, context);
        if matches!(message, Message::Frame(_)) {
            context.frame_ms += (at - self.last_frame_at - context.frame_ms) / 10.0;
            self.last_frame_at = at;
        }
        self.handle(message);
        if let Some(route) = self.context.destination.take() {
            self.context.commands.push(Command::PushRoute(route.clone()));
            self.navigator.open(route, &mut self.context);
        }
        self.navigator.screen().settle(&mut self.context);
        self.context.picture_changed |= self.context.page_changed;
        std::mem::take(&mut self.context.commands)
    }

    fn handle(&mut self, message: Message) {
        let context = &mut self.context;
        match message {
            Message::Frame(pads) => self.poll(&pads),
            Message::Routed(fragment) => self.navigator.follow(&fragment, context),
            Message::Down(input) => self.press(input, false),
            Message::Repeat(input) => self.press(input, true),
            Message::Up(input) => self.release(&input),
            Message::Button(action) => self.button(&action),
            Message::KeyLabel { code, label } => {
                context.page_changed |= context.labels.learn(code, &label);
            }
            Message::ReducedMotion(reduced) => {
                context.environment.reduced_motion = reduced;
                context.apply_settings();
            }
            Message::SettingsChanged(stored) => context.load_settings(stored.as_deref()),
            Message::StoreFailed => context.notify("notice.storeFailed"),
            Message::Left | Message::KeysLost => {
                context.held = HeldKeys::default();
                self.navigator.screen().release_all(context);
                self.navigator.screen().hear(&message, context);
            }
            Message::Pointer(_) => {
                self.use_device(Device::Touch);
                self.navigator.screen().hear(&message, &mut self.context);
            }
            Message::Edited { .. } | Message::Focused(_) => {
                self.navigator.screen().hear(&message, context)
            }
        }
    }

    fn poll(&mut self, pads: &[PadState]) {
        for (input, is_down) in self.pads.poll(pads, self.context.now) {
            if is_down { self.press(input, false) } else { self.release(&input) }
        }
        if self.is_playing() {
            self.menu_keys = MenuKeys::default();
        }
        self.context
            .commands
            .extend(self.menu_keys.repeat(self.context.now).map(Command::Navigate));
    }

    fn press(&mut self, input: Input, is_repeat: bool) {
        let control = match input.device {
            Device::Touch => Control::from_name(&input.code),
            _ => self.context.settings.bindings.control(&input.code),
        };
        // A phone's volume keys are no sign of a keyboard.
        if control.is_some() {
            self.use_device(input.device);
        }
        let context = &mut self.context;
        if let (Some(Control::Play(action)), false) = (control, is_repeat) {
            context.held.press(input.source(), action, context.now);
        }
        let press = Press { input, control, is_repeat };
        let taken = self.navigator.screen().press(&press, context) || self.work_menu(&press);
        if taken && press.input.device == Device::Keyboard {
            self.context.commands.push(Command::ConsumeKey);
        }
    }

    fn work_menu(&mut self, Press { input, is_repeat, .. }: &Press) -> bool {
        // A key held over from another screen must not press whatever has focus now.
        if *is_repeat && matches!(input.code.as_str(), "Space" | "Enter" | "Escape") {
            return true;
        }
        let step = self.menu_keys.press(input, self.context.now).filter(|_| !self.is_playing());
        self.context.commands.extend(step.map(Command::Navigate));
        step.is_some()
    }

    fn release(&mut self, input: &Input) {
        self.context.held.release(&input.source());
        self.menu_keys.release(input);
        self.navigator.screen().release(input, &mut self.context);
    }

    fn use_device(&mut self, device: Device) {
        self.context.page_changed |= std::mem::replace(&mut self.context.device, device) != device;
    }

    fn button(&mut self, action: &str) {
        let context = &mut self.context;
        context.page_changed = true;
        match action.split_once(':').unwrap_or((action, "")) {
            ("go", fragment) => context.destination = Route::parse(fragment).ok(),
            ("dismiss", index) => context.notices.dismiss(index),
            ("mute", _) => context.change_settings(|settings| {
                settings.set(&fields::MUTE, Some((!settings.is_on(&fields::MUTE)).into()));
            }),
            (verb, argument) => self.navigator.screen().button(verb, argument, context),
        }
    }
}

/// What the page shows.
impl App {
    /// The menus, if they may have changed since this was last called.
    pub fn page(&mut self) -> Option<Node> {
        std::mem::take(&mut self.context.page_changed).then(|| self.whole_page())
    }

    fn whole_page(&self) -> Node {
        let (context, theme) = (&self.context, &self.context.look.theme);
        let variables = theme.variables().into_iter();
        variables
            .fold(Node::new("page"), |page, (name, color)| page.style("root", name, color))
            .style("root", "color-scheme", theme.scheme)
            .attribute("root", "lang", context.strings.language().tag)
            .attribute("root", "data-theme", theme.name)
            .attribute("root", "data-screen", self.screen_name())
            .attribute("root", "data-moving", context.motion == Motion::Full)
            .attribute("root", "data-pad", context.device == Device::Pad)
            .attribute("theme-color", "content", theme.ground)
            .children("screen", [self.navigator.shown().page(context)])
            .children("notices", context.notices.nodes())
            .text("announcement", &context.announcement)
    }

    /// Whether any picture may have changed since this was last called.
    pub fn pictures_changed(&mut self) -> bool {
        std::mem::take(&mut self.context.picture_changed)
    }

    /// What the canvas with this `data-stage` shows, at a size in device pixels.
    pub fn picture(&self, stage: &str, size: (i32, i32)) -> Option<Picture> {
        self.navigator.shown().picture(stage, size, &self.context)
    }

    /// The name of the screen on show.
    pub fn screen_name(&self) -> &'static str {
        self.navigator.shown().name(&self.context)
    }

    fn is_playing(&self) -> bool {
        matches!(self.screen_name(), "countdown" | "playing")
    }

    /// While there should be music, whether it should hurry.
    pub fn music(&self) -> Option<bool> {
        (self.screen_name() == "playing")
            .then(|| Scene::is_dangerous(self.context.live.borrow().game()))
    }

    /// The game on screen.
    pub fn game(&self) -> &SharedGame {
        &self.context.live
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// The texts of the language in force.
    pub fn strings(&self) -> &Strings {
        &self.context.strings
    }
}
