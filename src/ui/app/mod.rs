//! The app: it owns what screens share, gives each message to whom it concerns, and does what they ask.

mod backdrop;
mod input;
mod opening;
mod requests;
mod show;
mod storage;

use super::action::Action;
use super::chooser::Chooser;
use super::env::Env;
use super::go::Go;
use super::input::{MenuKeys, Pads};
use super::library::{Library, route_of};
use super::navigator::{Bookmark, Navigator};
use super::notices::Notices;
use super::out::Out;
use super::screens::{AnywhereAction, Screen};
use super::settings::fields;
use super::{Browser, Command, Message, Route, TextFiles};
use crate::engine::{GameMode, SetupError};
use crate::formats::GameOptions;
use crate::play::{LiveGame, detect};
use crate::view::Locale;
use backdrop::Backdrop;

/// The whole page.
pub struct App {
    env: Env,
    navigator: Navigator,
    notices: Notices,
    chooser: Option<Chooser>,
    /// For screen readers.
    announcement: String,
    pads: Pads,
    menu_keys: MenuKeys,
    /// The language that is in force, or on its way.
    wanted_locale: Locale,
    has_failed_to_store: bool,
    // What the player has been told already.
    has_failed_to_save: bool,
    has_failed_to_keep: bool,
    has_warned_of_risk: bool,
    backdrop: Backdrop,
    page_changed: bool,
    picture_changed: bool,
    /// What the present update will return.
    commands: Vec<Command>,
}

impl App {
    /// The page at the time `now`, in milliseconds on the clock that stamps its messages.
    /// `text_files` should have the translation for [`Browser::first_locale`].
    pub fn new(now: f64, mut browser: Browser, text_files: TextFiles) -> Result<Self, SetupError> {
        // `window.tetris` has a game from the start.
        let mut idle_game = LiveGame::begin(GameOptions::new(GameMode::Marathon, Some(0)))?;
        idle_game.set_paused(true);
        let stored_settings = browser.settings.take();
        let mut out = Out::default();
        let mut library = Library::open(std::mem::take(&mut browser.saves), &mut out);
        library.learning.stored = browser.progress.take();
        if browser.denies_storage {
            out.notify("notice.storageDenied");
        }
        let env = Env::new(now.round(), browser, text_files, library);
        let mut app = Self {
            wanted_locale: env.strings.locale(),
            env,
            navigator: Navigator::new(idle_game),
            notices: Notices::default(),
            chooser: None,
            announcement: String::new(),
            pads: Pads::default(),
            menu_keys: MenuKeys::default(),
            has_failed_to_store: false,
            has_failed_to_save: false,
            has_failed_to_keep: false,
            has_warned_of_risk: false,
            backdrop: Backdrop::default(),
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
        let day = self.env.today();
        self.env.date = date as u64;
        self.page_changed |= self.env.today() != day;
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
        self.with_out(|app, out| app.on_message(message, out));
        self.with_out(|app, out| app.env.library.work(&app.env.strings, out));
        self.with_out(|app, out| app.navigator.proceed(&app.env, out));
        self.with_screen(|screen, env, out| screen.after_update(env, out));
        let game = self.navigator.screen().game().map(LiveGame::game);
        self.page_changed |= self.backdrop.follow(game, self.env.now);
        if self.page_changed {
            self.navigator.note_bookmark(&self.env);
        }
        self.with_out(|app, out| app.navigator.trail.write_if_due(app.env.now, out));
        self.picture_changed |= self.page_changed;
        std::mem::take(&mut self.commands)
    }

    /// Does something, and then whatever that asks for.
    fn with_out<T>(&mut self, act: impl FnOnce(&mut Self, &mut Out) -> T) -> T {
        let mut out = Out::default();
        let answer = act(self, &mut out);
        self.execute(out);
        answer
    }

    /// Calls into the screen on show, and does what it asks.
    fn with_screen<T>(&mut self, call: impl FnOnce(&mut dyn Screen, &Env, &mut Out) -> T) -> T {
        self.with_out(|app, out| call(app.navigator.screen_mut(), &app.env, out))
    }

    fn on_message(&mut self, message: Message, out: &mut Out) {
        let Self { env, navigator, .. } = self;
        match message {
            Message::Frame(pads) => self.poll_pads(&pads),
            Message::Routed { fragment, mark } => {
                self.follow_address(&fragment, mark.as_deref(), out)
            }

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
            Message::OpenedMany(files) => out.go(Go::Import(files)),
            Message::Opened(Err(error)) => out.mention(error.text_key()),

            Message::SettingsChanged(stored) => self.load_settings(stored.as_deref(), out),
            Message::SaveChanged { key, text } => self.on_save_changed(&key, text, out),
            Message::SavesRead(entries) => self.on_saves_read(entries, out),
            Message::StoreFailed => self.on_store_failed(out),
            Message::SaveFailed => self.on_save_failed(out),
            Message::Persistence { is_granted, was_asked } => {
                env.library.on_persistence(is_granted, was_asked, out);
                self.warn_of_risk(out);
            }
            Message::Records(lines) => {
                env.library.on_records(lines, env.browser.denies_storage, out)
            }
            Message::Replay { request, text } => navigator.on_replay(request, text),
            Message::AllReplays(replays) => {
                let name = format!("fourfall-backup-{}.json", env.date_text());
                env.library.export(replays, &env.settings, name, out);
            }
            Message::Kept { receipt, worked } => self.on_kept(receipt, worked, out),
            Message::Deleted { id, replay } => env.library.on_deleted(&id, replay, out),
            Message::Game { id, replay } => {
                navigator.screen_mut().on_stored_replay(
                    &id,
                    replay.as_deref().unwrap_or_default(),
                    env,
                    out,
                );
                env.library.on_game(&id, replay.as_deref(), out);
            }
            Message::Woken => env.library.on_woken(),
            Message::Translation { locale, source } => self.on_translation(locale, source, out),
            Message::Content { content, text } => {
                navigator
                    .screen_mut()
                    .on_content(format!("{content}\n{}", text.unwrap_or_default()), out);
            }
            Message::ProgressChanged(stored) => env.library.learning.stored = stored,
            Message::Copied(true) => out.mention("share.copied"),
            Message::Copied(false) => out.mention("share.notCopied"),
            Message::Worker(said) => navigator.worker_owner().on_worker(said.as_deref(), env, out),
            Message::Desk(said) => navigator.screen_mut().on_desk(said.as_deref(), env, out),
            Message::Online(said) => navigator.online_owner().on_online(said.as_deref(), env, out),
        }
    }

    /// Goes where the address says. One that makes no sense leaves the player where they are.
    fn follow_address(&mut self, fragment: &str, mark: Option<&str>, out: &mut Out) {
        let here = self.navigator.route().clone();
        let has_begun = self.navigator.has_begun();
        let route = fragment.parse::<Route>().unwrap_or_else(|error| {
            out.mention(error.text_key());
            self.commands.push(Command::ReplaceRoute(here.clone()));
            here.clone()
        });
        self.navigator.note_bookmark(&self.env);
        let stays = mark.is_some() && self.navigator.screen_mut().asks_before_leaving(out);
        let trail = &mut self.navigator.trail;
        let bookmark = match mark {
            Some(mark) if stays => {
                trail.revisit(mark);
                trail.push(Some(&route));
                out.redraw();
                return self.commands.push(Command::PushRoute(here));
            }
            Some(mark) => trail.revisit(mark),
            None if has_begun && route == here => return trail.mark_again(),
            None => {
                trail.push(has_begun.then_some(&here));
                None
            }
        };
        self.change_screen(match bookmark {
            Some(bookmark) => Go::Revisit { route, bookmark },
            None => Go::To(route),
        });
    }

    fn on_button(&mut self, text: &str, out: &mut Out) {
        out.redraw();
        let Some(action) = AnywhereAction::from_button(text) else {
            return self.navigator.screen_mut().dispatch_button(text, &self.env, out);
        };
        let settings = &self.env.settings;
        match action {
            AnywhereAction::Go(route) => out.go(route),
            AnywhereAction::Back => self.navigator.go_back(&self.env, out),
            AnywhereAction::Continue(id) => self.continue_game(id, out),
            AnywhereAction::Choose(index) => {
                if let Some(thing) = self.chooser.take().and_then(|chooser| chooser.take(index)) {
                    self.open_given(thing, out);
                }
            }
            AnywhereAction::ChooseNone => self.chooser = None,
            AnywhereAction::Dismiss(index) => self.notices.dismiss(index),
            AnywhereAction::SavePicture => {
                self.postcard().into_iter().for_each(|save| out.command(save))
            }
            AnywhereAction::PickFile => out.command(Command::PickFile),
            AnywhereAction::PickFolder => out.command(Command::PickFolder),
            AnywhereAction::ToggleMute => out.change_settings(settings, |changed| {
                changed.set(&fields::MUTE, Some((!settings.mute).into()));
            }),
        }
    }

    fn continue_game(&self, id: String, out: &mut Out) {
        let Some(route) = self.env.library.latest(&id).map(route_of) else { return };
        let go = Go::Revisit { route, bookmark: Bookmark::Game { id, is_in_history: false } };
        // The new game that offered it is nothing to go back to.
        if self.navigator.route().is_game() { out.go_in_place(go) } else { out.go(go) }
    }
}
