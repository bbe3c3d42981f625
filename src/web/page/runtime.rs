//! Starts the app, joins it to the browser, and runs the `requestAnimationFrame` loop.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Navigator, Window};

use super::audio::{self, Audio};
use super::browser::now;
use super::devices::{self, Devices};
use super::dom::{self, Dom};
use super::inbox::Inbox;
use super::pacing::{Source, Timing, Update};
use super::surfaces::Surfaces;
use super::{browser, fault, files, gamepads, keyboard, listeners, pointers, site, sounds};
use crate::ui::{App, Message, ScreenName, TextFiles};
use crate::view::Locale;
use crate::web::listener::Listener;
use crate::web::{JsResult, Tetris};

/// How long one task may build menus. Styling and laying them out takes several times as long.
const BUILDING_MS: f64 = 4.0;

/// Starts the page.
pub fn start() {
    fault::report_panics();
    wasm_bindgen_futures::spawn_local(async {
        _ = run().await.inspect_err(fault::report);
    });
}

async fn run() -> JsResult {
    let app = Rc::new(RefCell::new(new_app().await?));
    js_sys::Reflect::set(&window(), &"tetris".into(), &Tetris::on_page(app.clone()).into())?;
    let runtime = Rc::new(Runtime {
        app,
        window: window(),
        navigator: window().navigator(),
        inbox: Inbox::default(),
        audio: Rc::default(),
        surfaces: RefCell::new(Surfaces::new()?),
        last_screen: Cell::new(ScreenName::Loading),
        is_building: Cell::new(false),
        frame_callback: OnceCell::new(),
    });
    runtime.read_inbox()?;
    runtime.listen();
    runtime.request_frame()
}

/// Waits for the player's language, so that no screen shows in English first.
async fn new_app() -> JsResult<App> {
    let translation = match browser::describe().first_locale() {
        Locale::ENGLISH => None,
        locale => site::first_texts(locale).await.map(|source| (locale, source)),
    };
    let text_files = TextFiles { english: None, translation, is_translation_cut: true };
    // Described afresh, since another tab may have saved meanwhile.
    Ok(App::new(now(), browser::describe(), text_files).map_err(JsError::from)?)
}

struct Runtime {
    /// Never borrowed while an event can be raised, since a script may then call `window.tetris`.
    app: Rc<RefCell<App>>,
    // Looking these two up would be a part of each frame's cost.
    window: Window,
    navigator: Navigator,
    inbox: Inbox,
    audio: Rc<RefCell<Audio>>,
    surfaces: RefCell<Surfaces>,
    last_screen: Cell<ScreenName>,
    /// Whether the menus are behind the app.
    is_building: Cell<bool>,
    frame_callback: OnceCell<Closure<dyn Fn(f64)>>,
}

impl Runtime {
    fn read_inbox(self: &Rc<Self>) -> JsResult {
        let runtime = self.clone();
        let mut dom = Dom::new(self.app.borrow().strings())?;
        let mut devices = Devices::new(self.inbox.clone(), self.audio.clone());
        let mut is_turn_queued = false;
        self.inbox.read_with(Box::new(move |at, message| {
            let update = runtime.update(at, message);
            _ = runtime.follow(&update, &mut dom).inspect_err(fault::report);
            is_turn_queued &= update.source != Source::Timer;
            if runtime.is_building.get() && !std::mem::replace(&mut is_turn_queued, true) {
                runtime.queue_turn(&dom);
            }
            let is_consumed = update.consumes_key();
            for command in update.commands {
                _ = devices.execute(command);
            }
            is_consumed
        }));
        Ok(())
    }

    /// Three tasks for the menus: to build, to style, and to lay out.
    fn queue_turn(&self, dom: &Dom) {
        let inbox = self.inbox.clone();
        Timeout::new(0, move || inbox.post_now(Message::Woken)).forget();
        dom.settling.queue();
    }

    fn update(&self, at: f64, message: Message) -> Update {
        let mut app = self.app.borrow_mut();
        let source = Source::of(&message);
        let screen = app.screen_name();
        // A frame is not timed, to spare it the clock.
        let began = (source != Source::Frame).then(now);
        app.set_date(js_sys::Date::now());
        let commands = app.update(at, message);
        let took_ms = began.map_or(0.0, |began| now() - began);
        Update { source, commands, took_ms, has_new_screen: app.screen_name() != screen }
    }

    /// Brings the menus up to date, or notes that they are behind.
    fn follow(&self, update: &Update, dom: &mut Dom) -> JsResult {
        if update.navigates() {
            // One game that follows another is a new screen too, with other canvases.
            self.last_screen.set(ScreenName::Loading);
        }
        let timing = update.timing(self.is_building.get());
        if timing != Timing::Later {
            return self.show_page(dom, timing == Timing::Whole);
        }
        self.is_building.set(true);
        if update.navigates() { dom.set_outdated(true) } else { Ok(()) }
    }

    fn show_page(&self, dom: &mut Dom, is_needed_whole: bool) -> JsResult {
        let page = self.app.borrow_mut().page();
        if let Some(page) = page {
            dom.set_language(self.app.borrow().strings())?;
            dom.want(page);
            self.audio.borrow_mut().set_volumes(self.app.borrow().settings().volumes());
        }
        if dom.is_behind() {
            // A hidden page's timers are slowed.
            let is_hurried = is_needed_whole || document().hidden();
            dom.catch_up(if is_hurried { f64::INFINITY } else { BUILDING_MS })?;
            self.surfaces.borrow_mut().find()?;
        }
        // Only now, or the screen that was left would be laid out once more.
        dom.set_outdated(false)?;
        self.is_building.set(dom.is_behind());
        if is_needed_whole { dom.settling.give_focus() } else { Ok(()) }
    }

    fn listen(&self) {
        let inbox = &self.inbox;
        listeners::follow_address(inbox, 0.0);
        if document().hidden() {
            inbox.post_now(Message::Blurred);
        }
        keyboard::ask_for_layout(inbox);
        devices::learn_persistence(inbox, false);
        audio::warm_up();
        let listeners = [
            listeners::listen(inbox),
            keyboard::listen(inbox, self.app.clone()),
            pointers::listen(inbox),
            files::listen(inbox),
            dom::listen(),
            audio::listen(&self.audio),
        ];
        listeners.into_iter().flatten().for_each(Listener::keep);
    }

    /// Each frame asks for the next, until one fails.
    fn request_frame(self: &Rc<Self>) -> JsResult {
        let callback = self.frame_callback.get_or_init(|| {
            let runtime = self.clone();
            Closure::new(move |at| {
                let next = runtime.frame(at).and_then(|()| runtime.request_frame());
                _ = next.inspect_err(fault::report);
            })
        });
        self.window.request_animation_frame(callback.as_ref().unchecked_ref()).map(drop)
    }

    fn frame(&self, at: f64) -> JsResult {
        let pads = gamepads::poll(&self.navigator);
        let is_pressed = pads.iter().any(|pad| pad.state.buttons.contains(&1.0));
        self.inbox.post(at, Message::Frame(pads));

        let mut app = self.app.borrow_mut();
        let mut audio = self.audio.borrow_mut();
        if is_pressed {
            audio.open();
        }
        _ = audio.keep_music(at, app.music(), app.tune());
        // Laying out a new screen is a frame's work on a slow device. Only play cannot wait for the next.
        let screen = app.screen_name();
        if self.is_building.get() && self.last_screen.get() != screen {
            return Ok(());
        }
        let is_new_screen = self.last_screen.replace(screen) != screen;
        if is_new_screen && screen != ScreenName::Playing {
            return Ok(());
        }
        let has_painted =
            self.surfaces.borrow_mut().paint(&mut app, self.window.device_pixel_ratio())?;
        if !has_painted && matches!(screen, ScreenName::Countdown | ScreenName::Playing) {
            _ = sounds::prepare_next();
        }
        Ok(())
    }
}
