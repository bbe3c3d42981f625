//! The `Tetris` class.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::values::{from_js, to_js};
use super::{JsResult, Painter};
use crate::engine::Command;
use crate::formats::{GameOptions, Invite, ReplayError, ReplayFile, State, envelope};
use crate::play::{BadTick, LiveGame};
use crate::ui::App;
use crate::view::{Effects, Hud, Layout, Look, Scene, Strings, compose_with};

// The other types are generated from the structs that they describe.
#[wasm_bindgen(typescript_custom_section)]
const OTHER_TYPES: &str = r#"
export type Mode = GameMode;

export type Action =
  | "left" | "right" | "softDrop" | "hardDrop" | "cw" | "ccw" | "flip" | "hold"
  | "pause" | "restart" | "continue";

/** An action, or a default key by its `KeyboardEvent.code` or `.key`. */
export type Key = Action | (string & {});
"#;

/// Far more than any valid options hold.
const MOST_OPTION_VALUES: usize = 10_000;

/// One game. It needs no DOM except in `draw`, so it also runs in Node and in a worker.
#[wasm_bindgen]
pub struct Tetris {
    game: Whose,
    /// Made by the first `draw`.
    artist: Option<(Painter, Strings)>,
}

enum Whose {
    Own(Box<RefCell<LiveGame>>),
    /// Whichever is on screen.
    Page(Rc<RefCell<App>>),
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
            serde_json::Map::new().into()
        } else {
            from_js(&options, MOST_OPTION_VALUES)
        };
        Ok(Self::owning(LiveGame::begin(GameOptions::read(&options)?)?))
    }

    /// Advances by `dt` milliseconds. Fractions add up. Throws if `dt` is negative or not finite.
    pub fn tick(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] dt: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.live_mut().tick(dt.as_f64().ok_or(BadTick)?)?)
    }

    /// Presses and releases a key, now. By the classic and master rules it is held for one frame.
    /// Returns whether `key` means anything.
    pub fn input(&self, #[wasm_bindgen(unchecked_param_type = "Key")] key: JsValue) -> bool {
        key.as_string().is_some_and(|key| self.live_mut().input(&key))
    }

    /// Holds a key down, for auto-shift and soft drop. Returns whether `key` means anything.
    pub fn press(&self, #[wasm_bindgen(unchecked_param_type = "Key")] key: JsValue) -> bool {
        key.as_string().is_some_and(|key| self.live_mut().press_key(&key))
    }

    /// Lets a held key go. Returns whether `key` means anything.
    pub fn release(&self, #[wasm_bindgen(unchecked_param_type = "Key")] key: JsValue) -> bool {
        key.as_string().is_some_and(|key| self.live_mut().release_key(&key))
    }

    /// An attack of so many rows arrives, now. Throws if `rows` is no whole number in range.
    #[wasm_bindgen(js_name = receiveGarbage)]
    pub fn receive_garbage(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] rows: JsValue,
    ) -> Result<(), JsError> {
        let rows = from_js(&rows, 0).as_u64().and_then(|rows| rows.try_into().ok());
        let rows = Command::GARBAGE.check(rows.ok_or_else(|| Command::GARBAGE.error())?)?;
        self.live_mut().apply(Command::Garbage(rows));
        Ok(())
    }

    /// The game so far, as URL-safe text.
    pub fn replay(&self) -> String {
        self.live().replay()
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
        let text = text.as_string().ok_or(ReplayError::Foreign)?;
        let file = ReplayFile::parse(&text)?;
        if envelope::find_all(&text).iter().filter(|sealed| !Invite::is_kind(sealed.kind)).count()
            > 1
        {
            return Err(JsError::new("this text holds several replays: give one at a time"));
        }
        Ok(Self::owning(LiveGame::resume(file.last_game(), at_ms as u32)?))
    }

    /// The game as a plain object.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        let live = self.live();
        to_js(&State::of(live.game(), live.is_paused()))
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
        let scene = Scene::of(self.live().game());
        let hud = Hud::of(self.live().game());
        let look = Look::default().for_game(self.live().game());
        let (painter, strings) =
            self.artist.get_or_insert_with(|| (Painter::default(), Strings::first_english()));
        let layout = Layout::new(canvas.width() as i32, canvas.height() as i32, &scene.board);
        let picture = compose_with(&scene, &hud, &Effects::default(), &look, strings, layout);
        // The caller may have drawn on the canvas since, so all of it is painted.
        painter.paint(ctx, &picture, picture.bounds, Some(look.theme.ground))
    }
}

impl Tetris {
    fn owning(live: LiveGame) -> Self {
        Self { game: Whose::Own(Box::new(RefCell::new(live))), artist: None }
    }

    /// `window.tetris`
    pub(super) fn on_page(app: Rc<RefCell<App>>) -> Self {
        Self { game: Whose::Page(app), artist: None }
    }

    fn live(&self) -> Ref<'_, LiveGame> {
        match &self.game {
            Whose::Own(live) => live.borrow(),
            Whose::Page(app) => Ref::map(app.borrow(), App::game),
        }
    }

    fn live_mut(&self) -> RefMut<'_, LiveGame> {
        match &self.game {
            Whose::Own(live) => live.borrow_mut(),
            Whose::Page(app) => RefMut::map(app.borrow_mut(), App::game_mut),
        }
    }
}
