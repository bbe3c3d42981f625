//! The app's state, and how each message changes it.

use std::cell::RefCell;
use std::rc::Rc;

use super::context::Context;
use super::input::{HeldKeys, MenuKeys, Pads};
use super::navigator::Navigator;
use super::screens::Press;
use super::settings::{Settings, fields};
use super::{
    Command, Device, Environment, Extras, Input, Message, Node, PadState, Pointer, Route,
    SharedGame,
};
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
    /// Whether the player has been told that saving fails. In play, once is enough.
    has_failed_to_store: bool,
}

impl App {
    /// The page at the time `now`, in milliseconds on the clock that stamps its messages.
    pub fn new(
        now: f64,
        environment: Environment,
        extras: Option<&'static Extras>,
    ) -> Result<Self, SetupError> {
        // `window.tetris` is one object for the life of the page, so it needs a game from the start.
        let mut idle = LiveGame::new(Options::new(Mode::Marathon, Some(0)))?;
        idle.set_paused(true);
        Ok(Self {
            context: Context::new(now.round(), environment, Rc::new(RefCell::new(idle)), extras),
            navigator: Navigator::default(),
            pads: Pads::default(),
            menu_keys: MenuKeys::default(),
            has_failed_to_store: false,
        })
    }

    /// What storage may not have, for the app that takes this one's place: settings that could not
    /// be saved, and the text or the long replay that the player was opening.
    pub fn hand_over(&mut self) -> Vec<Option<String>> {
        let Context { settings, waiting_text, fetched, .. } = &mut self.context;
        let settings = self.has_failed_to_store.then(|| settings.document().to_string());
        let (id, replay) = fetched.take().filter(|(id, _)| self.navigator.awaits(id)).unzip();
        vec![settings, waiting_text.take(), id, replay.flatten()]
    }

    /// The messages that give an app what another handed over.
    pub fn take_over(parcel: Vec<Option<String>>) -> Vec<Message> {
        let Ok([settings, text, id, replay]) = <[_; 4]>::try_from(parcel) else {
            return Vec::new();
        };
        let settings = settings.map(|text| Message::SettingsChanged(Some(text)));
        let text = text.map(|text| Message::Opened(Ok(text)));
        [settings, text, id.map(|id| Message::Fetched(id, replay))].into_iter().flatten().collect()
    }

    /// Tells it the date, in milliseconds from 1970.
    pub fn set_date(&mut self, date: f64) {
        self.context.date = date as u64;
    }

    /// Takes in something that happened at the time `at`. A time in the past is taken as now.
    pub fn update(&mut self, at: f64, message: Message) -> Vec<Command> {
        let (is_playing, context) = (self.is_playing(), &mut self.context);
        let dt = (at.round() - context.now).max(0.0);
        context.now += dt;
        context.page_changed |= context.notices.age(dt, is_playing);
        self.navigator.screen().advance(dt, context);
        if matches!(message, Message::Frame(_)) {
            context.frames.note(at, is_playing);
        }
        self.handle(message);
        if let Some(route) = self.context.destination.take() {
            // What is left may yet mark its own entry of the history, so it settles first.
            self.navigator.screen().settle(&mut self.context);
            self.context.commands.push(Command::PushRoute(route.clone()));
            self.navigator.open(route, &mut self.context);
        }
        self.navigator.screen().settle(&mut self.context);
        if let Some(route) = self.context.new_address.take() {
            self.navigator.rename(route, &mut self.context);
        }
        self.context.picture_changed |= self.context.page_changed;
        std::mem::take(&mut self.context.commands)
    }

    fn handle(&mut self, message: Message) {
        let (is_playing, context) = (self.is_playing(), &mut self.context);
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
            Message::StoreFailed => {
                context.saves.is_doubtful = true;
                if !std::mem::replace(&mut self.has_failed_to_store, true) || !is_playing {
                    context.notify("notice.storeFailed");
                }
            }
            Message::Revisited(id) => context.resume = Some(id),
            Message::SaveChanged(key, text) => {
                // Another tab drops a save when it has put the game into the history.
                context
                    .commands
                    .extend((text.is_none() && !is_playing).then_some(Command::LoadRecords));
                context.saves.set(key, text);
                context.page_changed = true;
            }
            Message::Records(lines) => context.take_records(lines.as_deref()),
            Message::Fetched(id, text) => {
                context.fetched = Some((id, text));
                self.navigator.retry(context);
            }
            Message::AllReplays(_) => {
                if let Some(extras) = context.extras {
                    (extras.hear)(message, context);
                }
            }
            Message::Kept(receipt, worked) => context.kept(receipt, worked),
            Message::Opened(Ok(text)) if self.navigator.screen().take_text(&text, context) => {}
            Message::Opened(Ok(text)) => context.open_text(&text),
            Message::Opened(Err(problem)) => context.mention(problem),
            Message::Copied(worked) => {
                context.mention(if worked { "share.copied" } else { "share.notCopied" })
            }
            Message::Left | Message::KeysLost => {
                context.held = HeldKeys::default();
                self.navigator.screen().release_all(context);
                self.navigator.screen().hear(&message, context);
            }
            Message::Pointer(pointer) => {
                if pointer.id != Pointer::MOUSE {
                    self.use_device(Device::Touch);
                }
                self.navigator.screen().hear(&message, &mut self.context);
            }
            Message::Edited { .. } | Message::Focused(_) | Message::Worker(_) | Message::Net(_) => {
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
            ("saved", id) => context.continue_game(id),
            ("open", _) => context.commands.push(Command::PickFile),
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

    /// Whether the device is short of time, and a frame should do as little as it can.
    pub fn is_sparing(&self) -> bool {
        self.context.is_sparing()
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
