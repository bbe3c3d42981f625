//! Starts the app, joins it to the browser, and runs the `requestAnimationFrame` loop.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::prelude::*;

use super::audio::{self, Audio};
use super::browser::now;
use super::devices::{self, Devices};
use super::dom::{self, Dom};
use super::inbox::Inbox;
use super::surfaces::Surfaces;
use super::{browser, fault, files, gamepads, keyboard, listeners, pointers, site};
use crate::ui::{App, Command, Message, ScreenName, TextFiles};
use crate::view::Locale;
use crate::web::listener::Listener;
use crate::web::{JsResult, Tetris};

/// How long one task may build menus. Styling and laying them out takes several times as long.
const BUILDING_MS: f64 = 4.0;
/// After an update that took longer, such as a screen's first, the menus wait for the next frame.
const LONG_UPDATE_MS: f64 = 6.0;
/// Menus that are behind wait no longer than this for a frame, since a covered window may get none.
const FRAME_PATIENCE_MS: u32 = 50;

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
        locale => site::translation(locale).await.map(|source| (locale, source)),
    };
    // Described afresh, since another tab may have saved meanwhile.
    Ok(App::new(now(), browser::describe(), TextFiles { english: None, translation })
        .map_err(JsError::from)?)
}

struct Runtime {
    /// Never borrowed while an event can be raised, since a script may then call `window.tetris`.
    app: Rc<RefCell<App>>,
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
        let mut wake_up = None;
        self.inbox.read_with(Box::new(move |at, message| {
            let is_frame = matches!(message, Message::Frame(_));
            let began = now();
            let commands = runtime.update(at, message);
            let is_consumed = commands.iter().any(|command| matches!(command, Command::ConsumeKey));
            match building_time(&commands, !is_frame && now() - began > LONG_UPDATE_MS) {
                Some(most_ms) => {
                    _ = runtime.show_page(&mut dom, most_ms).inspect_err(fault::report)
                }
                None => runtime.is_building.set(true),
            }
            // Dropping the last timer cancels it.
            drop(std::mem::replace(&mut wake_up, runtime.wake_if_building()));
            for command in commands {
                _ = devices.execute(command);
            }
            is_consumed
        }));
        Ok(())
    }

    fn wake_if_building(&self) -> Option<Timeout> {
        let inbox = self.inbox.clone();
        let wake = move || inbox.post_now(Message::Woken);
        self.is_building.get().then(|| Timeout::new(FRAME_PATIENCE_MS, wake))
    }

    fn update(&self, at: f64, message: Message) -> Vec<Command> {
        let mut app = self.app.borrow_mut();
        app.set_date(js_sys::Date::now());
        app.update(at, message)
    }

    fn show_page(&self, dom: &mut Dom, most_ms: f64) -> JsResult {
        let page = self.app.borrow_mut().page();
        if let Some(page) = page {
            dom.set_language(self.app.borrow().strings())?;
            dom.want(page);
            self.audio.borrow_mut().set_volumes(self.app.borrow().settings().volumes());
        }
        if dom.is_behind() {
            // A hidden page gets no frames in which to go on.
            dom.catch_up(if document().hidden() { f64::INFINITY } else { most_ms })?;
            self.surfaces.borrow_mut().find()?;
        }
        self.is_building.set(dom.is_behind());
        Ok(())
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
        window().request_animation_frame(callback.as_ref().unchecked_ref()).map(drop)
    }

    fn frame(&self, at: f64) -> JsResult {
        let pads = gamepads::poll();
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
        let has_painted = self.surfaces.borrow_mut().paint(&mut app)?;
        if !has_painted {
            _ = audio.prepare();
        }
        Ok(())
    }
}

/// How long the menus may be worked on after an update, if at all.
fn building_time(commands: &[Command], was_long: bool) -> Option<f64> {
    let moves_focus =
        |command: &Command| matches!(command, Command::Focus(_) | Command::Navigate(_));
    if commands.iter().any(moves_focus) {
        return Some(f64::INFINITY);
    }
    (!was_long).then_some(BUILDING_MS)
}
