//! The `Tetris` class.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{JsResult, Painter};
use crate::app::SharedGame;
use crate::engine::Command;
use crate::formats::{Json, Options, Recording, ReplayError};
use crate::play::{BadTick, LiveGame};
use crate::view::{Effects, Language, Layout, Look, Scene, Strings, compose};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("tetris.d.ts");

/// Far more than any valid options hold.
const MOST_OPTION_VALUES: usize = 10_000;

/// One game. It needs no DOM except in `draw`, so it also runs in Node and in a worker.
#[wasm_bindgen]
pub struct Tetris {
    live: SharedGame,
    /// Made by the first `draw`.
    artist: Option<(Painter, Strings)>,
}

// Arguments arrive as `JsValue`, because the generated glue would coerce "5" or null unseen.
#[wasm_bindgen]
impl Tetris {
    /// Starts a game at time 0, with its first piece in play.
    /// Throws an `Error` that names any option that is unknown, of the wrong type or out of range.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Tetris, JsError> {
        console_error_panic_hook::set_once();
        let options = if options.is_null_or_undefined() {
            Json::Object(Vec::new())
        } else {
            Json::from_js(&options, MOST_OPTION_VALUES)
        };
        let options = Options::parse(&options)?;
        Ok(Self::sharing(Rc::new(RefCell::new(LiveGame::new(options)?))))
    }

    /// Advances by `dt` milliseconds. Fractions add up. Throws if `dt` is negative or not finite.
    pub fn tick(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] dt: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.live.borrow_mut().tick(dt.as_f64().ok_or(BadTick)?)?)
    }

    /// Presses and releases a key, now. Returns whether `key` means anything.
    pub fn input(&self, #[wasm_bindgen(unchecked_param_type = "Key")] key: JsValue) -> bool {
        key.as_string().is_some_and(|key| self.live.borrow_mut().input(&key))
    }

    /// Holds a key down, for auto-shift and soft drop. Returns whether `key` means anything.
    pub fn press(&self, #[wasm_bindgen(unchecked_param_type = "Key")] key: JsValue) -> bool {
        key.as_string().is_some_and(|key| self.live.borrow_mut().press_key(&key))
    }

    /// Lets a held key go. Returns whether `key` means anything.
    pub fn release(&self, #[wasm_bindgen(unchecked_param_type = "Key")] key: JsValue) -> bool {
        key.as_string().is_some_and(|key| self.live.borrow_mut().release_key(&key))
    }

    /// An attack of so many rows arrives, now. Throws if `rows` is no whole number in range.
    #[wasm_bindgen(js_name = receiveGarbage)]
    pub fn receive_garbage(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] rows: JsValue,
    ) -> Result<(), JsError> {
        let rows = rows.as_f64().and_then(|rows| Json::Number(rows).whole());
        let rows = Command::GARBAGE.check(rows.ok_or_else(|| Command::GARBAGE.error())?)?;
        self.live.borrow_mut().apply(Command::Garbage(rows));
        Ok(())
    }

    /// The game so far, as URL-safe text.
    pub fn replay(&self) -> String {
        self.live.borrow().replay()
    }

    /// The game in a replay or a link to one: at its end, or after everything up to and including
    /// `atMs`. It can be played on. Throws an `Error` that names the cause if the text is damaged.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(js_name = atMs, unchecked_optional_param_type = "number")] at_ms: JsValue,
    ) -> Result<Tetris, JsError> {
        console_error_panic_hook::set_once();
        let at_ms = if at_ms.is_null_or_undefined() { Some(f64::MAX) } else { at_ms.as_f64() };
        let at_ms = at_ms.filter(|&ms| ms >= 0.0);
        let at_ms = at_ms
            .ok_or_else(|| JsError::new("atMs must be a number of milliseconds, 0 or more"))?;
        let recording = Recording::parse(&text.as_string().ok_or(ReplayError::Foreign)?)?;
        let live = LiveGame::from_replay(recording.last_game(), at_ms as u32)?;
        Ok(Self::sharing(Rc::new(RefCell::new(live))))
    }

    /// The game as a plain object.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        self.live.borrow().state().to_js()
    }

    /// Draws the game to fill the context's canvas.
    pub fn draw(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D"
        )]
        ctx: &CanvasRenderingContext2d,
    ) -> JsResult {
        let canvas = Some(ctx).filter(|ctx| ctx.is_object()).and_then(|ctx| ctx.canvas());
        let canvas = canvas.ok_or_else(|| JsError::new("ctx must be a canvas's 2D context"))?;
        let (painter, strings) = self
            .artist
            .get_or_insert_with(|| (Painter::default(), Strings::new(Language::ENGLISH)));
        let (scene, look) = (Scene::of(self.live.borrow().game()), Look::default());
        let layout = Layout::new(canvas.width() as i32, canvas.height() as i32, &scene.board);
        let picture = compose(&scene, &Effects::default(), &look, strings, layout);
        // The caller may have drawn on the canvas since, so all of it is painted.
        painter.paint(ctx, &picture, picture.bounds, Some(look.theme.ground))
    }
}

impl Tetris {
    /// The class's view of a game that the page also holds.
    pub(super) fn sharing(live: SharedGame) -> Self {
        Self { live, artist: None }
    }
}
