//! The inbox and the frame loop.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;
use web_sys::{Document, Navigator, Window};

use super::audio::Audio;
use super::commands::obey;
use super::dom::Dom;
use super::extras::Devices;
use super::surfaces::Surfaces;
use super::{fail, gamepads};
use crate::app::{App, Command, Message};
use crate::web::JsResult;

const FRAME_OVERDUE_MS: f64 = 40.0;

/// Carries messages to the app, and its commands to the browser.
pub(super) struct Runtime {
    itself: Weak<Self>,
    window: Window,
    document: Document,
    navigator: Navigator,
    /// Obeying a command can raise an event at once, whose message waits its turn here.
    inbox: RefCell<VecDeque<(f64, Message)>>,
    parts: RefCell<Parts>,
    on_frame: OnceCell<Closure<dyn Fn(f64)>>,
    /// The name of the screen in the last frame.
    screen: Cell<&'static str>,
    is_stopped: Cell<bool>,
}

pub(super) struct Parts {
    pub app: App,
    pub audio: Audio,
    pub surfaces: Surfaces,
    pub extras: Devices,
    pub has_asked_to_persist: bool,
    dom: Dom,
}

impl Runtime {
    pub fn new(window: Window, app: App, extras: Devices) -> JsResult<Rc<Self>> {
        let document = window.document().ok_or("no document")?;
        let (dom, surfaces) = (Dom::new(&document)?, Surfaces::new()?);
        Ok(Rc::new_cyclic(|itself| Self {
            itself: itself.clone(),
            navigator: window.navigator(),
            window,
            document,
            inbox: RefCell::default(),
            parts: RefCell::new(Parts {
                app,
                audio: Audio::default(),
                surfaces,
                extras,
                has_asked_to_persist: false,
                dom,
            }),
            on_frame: OnceCell::new(),
            screen: Cell::default(),
            is_stopped: Cell::new(false),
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
        if self.is_stopped.get() {
            return false;
        }
        self.inbox.borrow_mut().push_back((at, message));
        let consumed = self.with(|parts| self.empty_inbox(parts));
        consumed.is_some_and(|consumed| consumed.inspect_err(fail).unwrap_or(false))
    }

    /// Posts a message that has no time of its own. The app takes a past time as the present.
    pub fn post_now(&self, message: Message) {
        self.post(0.0, message);
    }

    /// Posts a message that must not find the app's clock far behind, as it is when no frames come.
    /// While they do, it leaves the clock to them, and so to the stamps of the keys.
    pub fn post_lately(&self, message: Message) {
        self.post(
            self.window.performance().map_or(0.0, |clock| clock.now() - FRAME_OVERDUE_MS),
            message,
        );
    }

    /// Posts the message that some work ends in.
    pub fn post_later(&self, work: impl Future<Output = Message> + 'static) {
        // Boxed, so that the download holds one copy of what follows.
        fn spawn(runtime: Weak<Runtime>, work: Pin<Box<dyn Future<Output = Message>>>) {
            wasm_bindgen_futures::spawn_local(async move {
                let message = work.await;
                if let Some(runtime) = runtime.upgrade() {
                    runtime.post_now(message);
                }
            });
        }
        spawn(self.itself.clone(), Box::pin(work));
    }

    fn empty_inbox(&self, parts: &mut Parts) -> JsResult<bool> {
        let mut consumed = false;
        while let Some((at, message)) = self.next_message() {
            parts.app.set_date(js_sys::Date::now());
            let commands = parts.app.update(at, message);
            if let Some(page) = parts.app.page() {
                parts.dom.show(page, parts.app.strings())?;
                parts.surfaces.find(&self.document)?;
                parts.audio.set_volumes(parts.app.settings().volumes());
            }
            consumed |= commands.contains(&Command::ConsumeKey);
            if let Some(runtime) = self.itself.upgrade() {
                commands.into_iter().for_each(|command| _ = obey(&runtime, command, parts));
            }
        }
        Ok(consumed)
    }

    fn next_message(&self) -> Option<(f64, Message)> {
        self.inbox.borrow_mut().pop_front()
    }

    /// Leaves the page as it found it, and returns what the app hands over.
    pub fn stop(&self) -> Vec<Option<String>> {
        self.is_stopped.set(true);
        let Parts { app, audio, dom, .. } = &mut *self.parts.borrow_mut();
        audio.close();
        dom.clear();
        app.hand_over()
    }

    /// Starts the `requestAnimationFrame` loop. It ends at a fault, or when the runtime stops.
    pub fn run_frames(self: &Rc<Self>) -> JsResult {
        let on_frame = self.on_frame.get_or_init(|| {
            let runtime = self.clone();
            Closure::new(move |at| {
                if !runtime.is_stopped.get() {
                    _ = runtime.frame(at).and_then(|()| runtime.run_frames()).inspect_err(fail);
                }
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
        // Laying out a new screen is a frame's work on a slow device. Only play cannot wait for the next.
        let screen = app.screen_name();
        if self.screen.replace(screen) != screen && screen != "playing" && app.is_sparing() {
            return Ok(());
        }
        if !surfaces.paint(app, self.window.device_pixel_ratio())? {
            _ = audio.prepare();
        }
        Ok(())
    }
}
