//! The app: it owns what screens share, gives each message to whom it concerns, and does what they ask.

mod input;
mod requests;
mod show;

use super::action::Action;
use super::env::Env;
use super::frames::Frames;
use super::go::{Go, NamedReplay};
use super::input::{HeldKeys, KeyLabels, MenuKeys, Pads};
use super::library::Library;
use super::navigator::Navigator;
use super::notices::Notices;
use super::out::Out;
use super::screens::{AnywhereAction, PlainPage, Screen, replay_problem};
use super::settings::{Settings, fields};
use super::{Browser, Command, Device, Message, Route, Venue};
use crate::engine::{GameMode, SetupError};
use crate::formats::{Detected, GameOptions, InviteError, ReplayError, detect};
use crate::play::LiveGame;
use crate::view::{Locale, Strings};

/// The whole page.
pub struct App {
    env: Env,
    navigator: Navigator,
    notices: Notices,
    /// For screen readers.
    announcement: String,
    pads: Pads,
    menu_keys: MenuKeys,
    /// The language that is in force, or on its way.
    wanted_locale: Locale,
    /// Whether the player has been told that saving fails. In play, once is enough.
    has_failed_to_store: bool,
    page_changed: bool,
    picture_changed: bool,
    /// What the present update will return.
    commands: Vec<Command>,
}

impl App {
    /// The page at the time `now`, in milliseconds on the clock that stamps its messages.
    /// `translation` is the file of [`Browser::first_locale`], where the caller has it.
    pub fn new(
        now: f64,
        mut browser: Browser,
        translation: Option<&str>,
    ) -> Result<Self, SetupError> {
        // `window.tetris` has a game from the start.
        let mut idle_game = LiveGame::begin(GameOptions::new(GameMode::Marathon, Some(0)))?;
        idle_game.set_paused(true);
        let strings = match translation {
            Some(source) => Strings::translated(browser.first_locale(), source),
            None => Strings::english(),
        };
        let stored_settings = browser.settings.take();
        let mut out = Out::default();
        let library = Library::open(std::mem::take(&mut browser.saves), &mut out);
        if browser.denies_storage {
            out.notify("notice.storageDenied");
        }
        let mut app = Self {
            wanted_locale: strings.locale(),
            env: first_env(now.round(), browser, strings, library),
            navigator: Navigator::new(idle_game),
            notices: Notices::default(),
            announcement: String::new(),
            pads: Pads::default(),
            menu_keys: MenuKeys::default(),
            has_failed_to_store: false,
            page_changed: true,
            picture_changed: true,
            commands: Vec::new(),
        };
        app.load_settings(stored_settings.as_deref(), &mut out);
        app.execute(out);
        Ok(app)
    }

    /// Tells it the date, in milliseconds from 1970.
    pub fn set_date(&mut self, date: f64) {
        self.env.date = date as u64;
    }

    /// Takes in something that happened at the time `at`. A time in the past is taken as now.
    pub fn update(&mut self, at: f64, message: Message) -> Vec<Command> {
        let is_playing = self.is_playing();
        let dt = (at.round() - self.env.now).max(0.0);
        self.env.now += dt;
        self.page_changed |= self.notices.age(dt, is_playing);
        self.with_screen(|screen, env, out| screen.advance(dt, env, out));
        if let Message::Frame(_) = message {
            self.env.frames.note(at, is_playing);
        }
        let mut out = Out::default();
        self.on_message(message, &mut out);
        self.execute(out);
        self.with_screen(|screen, env, out| screen.after_update(env, out));
        self.picture_changed |= self.page_changed;
        std::mem::take(&mut self.commands)
    }

    /// Calls into the screen on show, and does what it asks.
    fn with_screen<T>(&mut self, call: impl FnOnce(&mut dyn Screen, &Env, &mut Out) -> T) -> T {
        let mut out = Out::default();
        let answer = call(self.navigator.screen_mut(), &self.env, &mut out);
        self.execute(out);
        answer
    }

    fn on_message(&mut self, message: Message, out: &mut Out) {
        let Self { env, navigator, .. } = self;
        match message {
            Message::Frame(pads) => self.poll_pads(&pads),
            Message::Routed { fragment, save_id } => self.follow_address(&fragment, save_id, out),

            Message::Down(input) => self.press(input, false),
            Message::Repeat(input) => self.press(input, true),
            Message::Up(input) => self.release(&input),
            Message::Pointer(pointer) => self.point(pointer),
            Message::Button(text) => self.on_button(&text, out),
            Message::Edited { name, text } => {
                navigator.screen_mut().dispatch_edit(&name, &text, env, out);
            }
            Message::Focused(id) => navigator.screen_mut().on_focus(&id, env, out),
            Message::Blurred => {
                self.release_all();
                self.navigator.screen_mut().on_blur();
            }
            Message::KeysLost => self.release_all(),
            Message::KeyLabel { code, label } => out.page_changed = env.labels.learn(code, &label),
            Message::ReducedMotion(reduces) => {
                env.browser.reduces_motion = reduces;
                out.redraw();
            }
            Message::Opened(Ok(bytes)) => self.open_given(detect(&bytes), out),
            Message::Opened(Err(error)) => out.mention(error.text_key()),

            Message::SettingsChanged(stored) => self.load_settings(stored.as_deref(), out),
            Message::SaveChanged { key, text } => self.on_save_changed(key, text, out),
            Message::StoreFailed => self.on_store_failed(out),
            Message::Records(lines) => {
                env.library.on_records(lines.as_deref(), env.browser.denies_storage, out);
            }
            Message::Replay { request, text } => navigator.on_replay(request, text, env, out),
            Message::AllReplays(replays) => {
                env.library.export(replays, &env.settings, env.today(), out)
            }
            Message::Kept { receipt, worked } => {
                env.library.on_kept(receipt, worked, &env.settings, &env.strings, out);
            }
            Message::Translation { locale, source } => self.on_translation(locale, source, out),
            Message::Copied(true) => out.mention("share.copied"),
            Message::Copied(false) => out.mention("share.notCopied"),
            Message::Worker(said) => navigator.worker_owner().on_worker(said.as_deref(), env, out),
            Message::Net(event) => navigator.screen_mut().on_net(&event, env, out),
        }
    }

    /// Goes where the address says. One that makes no sense leaves the player where they are.
    fn follow_address(&mut self, fragment: &str, save_id: Option<String>, out: &mut Out) {
        match (fragment.parse::<Route>(), save_id) {
            (Ok(route), Some(save_id)) => self.change_screen(Go::Continue { route, save_id }),
            (Ok(route), None) => self.change_screen(Go::To(route)),
            (Err(error), _) => {
                out.mention(error.text_key());
                let here = self.navigator.route().clone();
                out.command(Command::ReplaceRoute(here.clone()));
                if self.screen_name() == super::ScreenName::Loading {
                    self.change_screen(Go::To(here));
                }
            }
        }
    }

    fn on_button(&mut self, text: &str, out: &mut Out) {
        out.redraw();
        let Some(action) = AnywhereAction::from_button(text) else {
            return self.navigator.screen_mut().dispatch_button(text, &self.env, out);
        };
        let settings = &self.env.settings;
        match action {
            AnywhereAction::Go(route) => out.go(route),
            AnywhereAction::Continue(save_id) => {
                if let Some(save) = self.env.library.saves.get(&save_id) {
                    out.go(Go::Continue { route: save.route, save_id });
                }
            }
            AnywhereAction::Dismiss(index) => self.notices.dismiss(index),
            AnywhereAction::PickFile => out.command(Command::PickFile),
            AnywhereAction::ToggleMute => out.change_settings(settings, |changed| {
                changed.set(&fields::MUTE, Some((!settings.mute).into()));
            }),
        }
    }

    /// Opens what the player picked, dropped or pasted, unless the screen on show takes it.
    fn open_given(&mut self, given: Detected, out: &mut Out) {
        if self.navigator.screen_mut().on_paste(&given, &self.env, out) {
            return;
        }
        match given {
            Detected::Replay(Ok(file)) => {
                out.go(Go::Watch(NamedReplay::new(file.text().to_owned(), None)));
            }
            Detected::Replay(Err(error)) => out.mention(replay_problem(error)),
            Detected::Backup(backup) => {
                if *self.navigator.route() == Route::HOME {
                    out.go(Route::Page(PlainPage::Records));
                }
                self.env.library.import(backup, &self.env.strings, out);
            }
            Detected::Invite(Ok(invite)) => out.go(Route::Online(Venue::Guest(invite.text()))),
            Detected::Invite(Err(InviteError::Newer)) => out.mention("meeting.newer"),
            Detected::Invite(Err(_)) => out.mention("meeting.damaged"),
            Detected::Fumen { code, parameters } => {
                out.go(Route::Board { fumen: code + &parameters })
            }
            Detected::Link(fragment) => match fragment.parse::<Route>() {
                Ok(route) => out.go(route),
                Err(error) => out.mention(error.text_key()),
            },
            Detected::Text(_) => out.mention(replay_problem(ReplayError::Foreign)),
        }
    }

    fn on_save_changed(&mut self, key: String, text: Option<String>, out: &mut Out) {
        // Another tab drops a save when it has put the game into the history.
        if text.is_none() && !self.is_playing() {
            out.command(Command::LoadRecords);
        }
        self.env.library.saves.set(key, text);
        out.redraw();
    }

    fn on_store_failed(&mut self, out: &mut Out) {
        self.env.library.saves.doubt();
        if !self.has_failed_to_store || !self.is_playing() {
            out.notify("notice.storeFailed");
        }
        self.has_failed_to_store = true;
    }

    /// Whether storage may lack the settings in force.
    pub fn has_failed_to_store(&self) -> bool {
        self.has_failed_to_store
    }
}

fn first_env(now: f64, browser: Browser, strings: Strings, library: Library) -> Env {
    let settings = Settings::default();
    Env {
        now,
        date: 0,
        device: if browser.is_touch { Device::Touch } else { Device::Keyboard },
        browser,
        frames: Frames::new(now),
        look: settings.look(),
        settings,
        strings,
        held: HeldKeys::default(),
        labels: KeyLabels::default(),
        library,
    }
}
