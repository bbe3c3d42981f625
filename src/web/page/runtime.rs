//! The inbox and the frame loop.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Document, Navigator, Window};

use super::audio::Audio;
use super::dom::Dom;
use super::surfaces::Surfaces;
use super::{fail, gamepads, menu, storage};
use crate::app::{App, Command, Message};
use crate::web::JsResult;

/// Carries messages to the app, and its commands to the browser.
pub(super) struct Runtime {
    window: Window,
    document: Document,
    navigator: Navigator,
    /// Obeying a command can raise an event at once, whose message waits its turn here.
    inbox: RefCell<VecDeque<(f64, Message)>>,
    parts: RefCell<Parts>,
    on_frame: OnceCell<Closure<dyn Fn(f64)>>,
}

pub(super) struct Parts {
    pub app: App,
    pub audio: Audio,
    pub surfaces: Surfaces,
    dom: Dom,
}

impl Runtime {
    pub fn new(window: Window, app: App) -> JsResult<Rc<Self>> {
        let document = window.document().ok_or("no document")?;
        let (dom, surfaces) = (Dom::new(&document)?, Surfaces::new()?);
        Ok(Rc::new(Self {
            navigator: window.navigator(),
            window,
            document,
            inbox: RefCell::default(),
            parts: RefCell::new(Parts { app, audio: Audio::default(), surfaces, dom }),
            on_frame: OnceCell::new(),
        }))
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Lends the parts, unless a message is being handled.
    pub fn with<T>(&self, borrow: impl FnOnce(&mut Parts) -> T) -> Option<T> {
        self.parts.try_borrow_mut().ok().map(|mut parts| borrow(&mut parts))
    }

    /// Posts a message stamped `at`. Returns whether it was a key that the app consumed.
    pub fn post(&self, at: f64, message: Message) -> bool {
        self.inbox.borrow_mut().push_back((at, message));
        let consumed = self.with(|parts| self.empty_inbox(parts));
        consumed.is_some_and(|consumed| consumed.inspect_err(fail).unwrap_or(false))
    }

    /// Posts a message that has no time of its own. The app takes a past time as the present.
    pub fn post_now(&self, message: Message) {
        self.post(0.0, message);
    }

    fn empty_inbox(&self, parts: &mut Parts) -> JsResult<bool> {
        let mut consumed = false;
        while let Some((at, message)) = self.next_message() {
            let commands = parts.app.update(at, message);
            if let Some(page) = parts.app.page() {
                parts.dom.show(page, parts.app.strings())?;
                parts.surfaces.find(&self.document)?;
                parts.audio.set_volumes(parts.app.settings().volumes());
            }
            consumed |= commands.contains(&Command::ConsumeKey);
            commands.into_iter().for_each(|command| self.obey(command, parts));
        }
        Ok(consumed)
    }

    fn next_message(&self) -> Option<(f64, Message)> {
        self.inbox.borrow_mut().pop_front()
    }

    /// A browser may refuse any of these, and the game goes on without.
    fn obey(&self, command: Command, parts: &mut Parts) {
        let history = || self.window.history();
        _ = match command {
            Command::ConsumeKey => Ok(()),
            Command::PushRoute(route) => history().and_then(|history| {
                history.push_state_with_url(&JsValue::NULL, "", Some(&route.to_string()))
            }),
            Command::ReplaceRoute(route) => history().and_then(|history| {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string()))
            }),
            Command::Store(entries) => storage::write(&self.window, &entries)
                .inspect_err(|_| self.post_now(Message::StoreFailed)),
            Command::Play(cue) => parts.audio.play(cue),
            Command::Vibrate(ms) => js_sys::Reflect::has(&self.navigator, &"vibrate".into())
                .map(|supported| _ = supported && self.navigator.vibrate_with_duration(ms)),
            Command::Navigate(step) => menu::navigate(&self.document, step),
            Command::Focus(id) => menu::focus_id(&self.document, &id),
        };
    }

    /// Starts the `requestAnimationFrame` loop. It stops only at a fault.
    pub fn run_frames(self: &Rc<Self>) -> JsResult {
        let on_frame = self.on_frame.get_or_init(|| {
            let runtime = self.clone();
            Closure::new(move |at| {
                _ = runtime.frame(at).and_then(|()| runtime.run_frames()).inspect_err(fail)
            })
        });
        self.window.request_animation_frame(on_frame.as_ref().unchecked_ref()).map(drop)
    }

    fn frame(&self, at: f64) -> JsResult {
        let pads = gamepads::poll(&self.navigator);
        let is_pressed = pads.iter().any(|pad| pad.buttons.contains(&1.0));
        self.post(at, Message::Frame(pads));
        let Parts { app, audio, surfaces, .. } = &mut *self.parts.borrow_mut();
        if is_pressed {
            audio.open();
        }
        _ = audio.keep_music(at, app.music());
        surfaces.paint(app, self.window.device_pixel_ratio())
    }
}
